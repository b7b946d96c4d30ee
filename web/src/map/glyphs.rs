//! The shapes of units on the map, as SVG paths within the square from −1 to 1.

use hitsplat_engine::grid::Point;
use hitsplat_engine::present::{Glyph, Tone};

/// One for each side, pointing right, and last one for those who have no side.
pub const HULLS: [&str; 9] = [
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

/// The same for whatever stays upright.
const PLATES: [&str; 9] = [
    "M0-.95.92-.28.57.8H-.57L-.92-.28Z",
    "M0-1 1 0 0 1-1 0Z",
    "M-.75-.75H.75V.75H-.75Z",
    "M0-.95.82-.47V.47L0 .95-.82.47V-.47Z",
    "M-.8-.8H.8V.2L0 .95-.8.2Z",
    "M-.35-.85H.35L.85-.35V.35L.35.85H-.35L-.85.35V-.35Z",
    "M-.5-.75H.5L.92.75H-.92Z",
    "M0-.95.8-.2V.8H-.8V-.2Z",
    "M.85 0A.85.85 0 1 1-.85 0 .85.85 0 1 1 .85 0Z",
];

const BARREL: &str = "M0-.17H1.3V.17H0ZM.42 0A.42.42 0 1 1-.42 0 .42.42 0 1 1 .42 0Z";
const WALLS: &str = "M-.4.4V-.1L0-.45.4-.1V.4H.13V.08H-.13V.4Z";
const PERSON: &str = "M.21-.28A.21.21 0 1 1-.21-.28.21.21 0 1 1 .21-.28ZM-.4.48A.4.46 0 0 1 .4.48Z";
const CREATURE: &str = "M-.45-.5-.2-.25H.2L.45-.5V.12L0 .52-.45.12Z";
const SPARK: &str = "M1 0-.6.45-.6-.45Z";

pub fn style_of(tone: Tone) -> usize {
    match tone {
        Tone::Side(hue) => usize::from(hue) % (HULLS.len() - 1),
        _ => HULLS.len() - 1,
    }
}

pub struct Part {
    pub path: &'static str,
    pub turns: bool,
    /// Cut out of the part before it, in the colour of the ground.
    pub is_emblem: bool,
}

pub fn parts(glyph: Glyph, tone: Tone) -> Vec<Part> {
    let solid = |path, turns| Part { path, turns, is_emblem: false };
    let on_plate = |path, turns| {
        vec![solid(PLATES[style_of(tone)], false), Part { path, turns, is_emblem: true }]
    };
    match glyph {
        Glyph::Vehicle | Glyph::Aircraft => vec![solid(HULLS[style_of(tone)], true)],
        Glyph::Projectile => vec![solid(SPARK, true)],
        Glyph::Turret => vec![solid(PLATES[style_of(tone)], false), solid(BARREL, true)],
        Glyph::Structure => on_plate(WALLS, false),
        Glyph::Person => on_plate(PERSON, false),
        Glyph::Creature => on_plate(CREATURE, false),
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
