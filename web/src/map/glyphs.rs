//! The shapes of units on the map, as SVG paths within the square from −1 to 1.

use hitsplat_engine::grid::Point;
use hitsplat_engine::present::{Emblem, Glyph, Tone, emblems};

/// One for each side, pointing right, and last one for those who have no side.
const HULLS: [&str; 9] = [
    "M.95 0-.75.75-.35 0-.75-.75Z",
    "M.95 0-.15.72-.85 0-.15-.72Z",
    "M1 0 0 .58H-.8V-.58H0Z",
    "M.95 0-.7.75V-.75Z",
    "M.9 0 .4.68H-.85L-.4 0-.85-.68H.4Z",
    "M.95 0 .1.62A.68.68 0 1 1 .1-.62Z",
    "M.95 0 .25.28 0 .85-.3.28-.85 0-.3-.28 0-.85.25-.28Z",
    "M.9.25H0V.8H-.7V-.8H0V-.25H.9Z",
    "M.7 0A.7.7 0 1 1-.7 0 .7.7 0 1 1 .7 0Z",
];

/// The same for whatever stays upright. Each has room for an emblem.
const PLATES: [&str; 9] = [
    "M-1.1 0-.58-.95H.58L1.1 0 .58.95H-.58Z",
    "M-.92-.92H.92V.45L0 1.1-.92.45Z",
    "M-.7-.92H.7L.92-.7V.7L.7.92H-.7L-.92.7V-.7Z",
    "M0-1.1.92-.45V.92H-.92V-.45Z",
    "M-.2-1.1H.2L1.1-.2V.2L.2 1.1H-.2L-1.1.2V-.2Z",
    "M-.68-.9H.68L1.08.9H-1.08Z",
    "M-1.08-.9H1.08L.68.9H-.68Z",
    "M-.92-.92H0Q.92-.92.92 0V.92H0Q-.92.92-.92 0Z",
    "M1 0A1 1 0 1 1-1 0 1 1 0 1 1 1 0Z",
];

const BARREL: &str = "M0-.17H1.3V.17H0ZM.42 0A.42.42 0 1 1-.42 0 .42.42 0 1 1 .42 0Z";
const SPARK: &str = "M1 0-.6.45-.6-.45Z";
/// How much of its plate an emblem fills.
const EMBLEM_SHARE: f64 = 0.72;

fn style_of(tone: Tone) -> usize {
    match tone {
        Tone::Side(hue) => usize::from(hue) % (HULLS.len() - 1),
        _ => HULLS.len() - 1,
    }
}

pub struct Part {
    pub path: &'static str,
    /// What the path is multiplied by, to lie within the square.
    pub scale: f64,
    pub turns: bool,
    /// Cut out of the part before it, in the colour of the ground.
    pub is_emblem: bool,
}

/// An initial is left to the caller, to write on the plate.
pub fn parts(glyph: Glyph, tone: Tone) -> Vec<Part> {
    let solid = |path, turns| Part { path, scale: 1.0, turns, is_emblem: false };
    let plate = solid(PLATES[style_of(tone)], false);
    let cut_out = |Emblem(path)| Part {
        path,
        scale: EMBLEM_SHARE / Emblem::RADIUS,
        turns: false,
        is_emblem: true,
    };
    match glyph {
        Glyph::Vehicle | Glyph::Aircraft => vec![solid(HULLS[style_of(tone)], true)],
        Glyph::Projectile => vec![solid(SPARK, true)],
        Glyph::Outline(Emblem(path)) => {
            vec![Part { scale: Emblem::RADIUS.recip(), ..solid(path, true) }]
        }
        Glyph::Turret => vec![Part { scale: 0.85, ..plate }, solid(BARREL, true)],
        Glyph::Structure => vec![plate, cut_out(emblems::KEEP)],
        Glyph::Person => vec![plate, cut_out(emblems::PERSON)],
        Glyph::Creature => vec![plate, cut_out(emblems::CREATURE)],
        Glyph::Emblem(emblem) => vec![plate, cut_out(emblem)],
        Glyph::Initial(_) => vec![plate],
    }
}

/// The corners of a splat.
pub fn star(centre: Point, radius: f64) -> impl Iterator<Item = Point> {
    const SPIKES: u8 = 10;
    (0..2 * SPIKES).map(move |corner| {
        let angle = std::f64::consts::PI * (f64::from(corner) / f64::from(SPIKES) - 0.5);
        centre + Point::polar(if corner % 2 == 0 { radius } else { radius * 0.76 }, angle)
    })
}

/// The same, as an SVG polygon's `points`.
pub fn star_points(centre: Point, radius: f64) -> String {
    star(centre, radius).map(|at| format!("{:.2},{:.2} ", at.x, at.y)).collect()
}
