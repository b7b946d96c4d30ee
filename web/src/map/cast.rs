//! Where each unit and splat goes on the screen. The painter and the pointer both go by this.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use hashbrown::HashMap;
use hitsplat_core::grid::{Grid, Point};
use hitsplat_core::present::words::grouped;
use hitsplat_core::present::{Glyph, Mark, Tone, Unit};
use hitsplat_core::sandbox::EventId;

use super::camera::Camera;
use super::pen::Pose;
use super::shot::Shot;

/// Within a step, shots fly until here, and then units move.
pub const IMPACT: f64 = 0.3;
/// More splats than this on one unit are added up by kind.
const MAX_SEPARATE_SPLATS: usize = 3;
/// Neighbouring splats overlap by their spikes.
const SPACING: f64 = 0.88;

pub struct Figure {
    pub unit: Unit,
    pub pose: Pose,
    /// Below 1 for the newly dead.
    pub opacity: f64,
}

pub struct Splat {
    pub at: Point,
    pub radius: f64,
    pub text: String,
    pub tone: Tone,
    pub events: Vec<EventId>,
}

#[derive(Default)]
pub struct Cast {
    pub figures: Vec<Figure>,
    pub splats: Vec<Splat>,
}

impl Cast {
    /// `progress` runs from 0 to 1 as a step is played.
    pub fn arrange(shot: &Shot, camera: &Camera, progress: f64) -> Self {
        let figures = figures(shot, camera, progress);
        let splats = splats(shot, camera, progress, &figures);
        Self { figures, splats }
    }

    pub fn splat_at(&self, pixel: Point) -> Option<&Splat> {
        self.splats.iter().rev().find(|splat| (splat.at - pixel).length() <= splat.radius)
    }

    /// Among several, the one after the selected, so that more clicks reach them all.
    pub fn figure_at(&self, pixel: Point, after: Option<&str>) -> Option<&Figure> {
        let gap = |figure: &Figure| (figure.pose.at - pixel).length();
        let is_near = |figure: &&Figure| {
            figure.opacity == 1.0 && gap(figure) <= (figure.pose.radius * 1.25).max(11.0)
        };
        let nearest =
            self.figures.iter().filter(is_near).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        if after != Some(&nearest.unit.who.id) {
            return Some(nearest);
        }
        let stack = self.figures.iter().filter(|other| other.unit.at == nearest.unit.at);
        stack.cycle().skip_while(|other| other.unit.who != nearest.unit.who).nth(1)
    }
}

fn figures(shot: &Shot, camera: &Camera, progress: f64) -> Vec<Figure> {
    let moved = ((progress - IMPACT) / (1.0 - IMPACT)).clamp(0.0, 1.0);
    let eased = moved * moved * (3.0 - 2.0 * moved);
    let poses = |units| fanned(units, shot.scene.grid, camera);
    let earlier = if progress < 1.0 { &shot.before[..] } else { &[] };
    let mut before: HashMap<_, _> = poses(earlier).map(|was| (&was.0.who.id, was)).collect();

    let mut figures = Vec::new();
    for (unit, mut pose) in poses(&shot.scene.units) {
        let mut shown = unit;
        if let Some((old_unit, old)) = before.remove(&unit.who.id) {
            let turn = (pose.angle - old.angle + PI).rem_euclid(TAU) - PI;
            pose.at = old.at.towards(pose.at, eased);
            pose.angle = old.angle + turn * eased;
            // Health drops when the shot lands.
            shown = if progress < IMPACT { old_unit } else { unit };
        }
        figures.push((shown, pose, 1.0));
    }
    figures.extend(before.into_values().map(|(unit, pose)| (unit, pose, 0.999 - eased)));
    let in_view = |at: Point| camera.sees((camera.place(at), camera.place(at)), 60.0);
    let visible = figures.into_iter().filter(|(_, pose, _)| in_view(pose.at));
    visible.map(|(unit, pose, opacity)| Figure { unit: unit.clone(), pose, opacity }).collect()
}

/// Units that share a tile stand in a ring on it.
fn fanned<'a>(
    units: &'a [Unit],
    grid: Grid,
    camera: &Camera,
) -> impl Iterator<Item = (&'a Unit, Pose)> {
    let shown = units.iter().filter(|unit| !unit.hidden);
    let tile = |unit: &Unit| (unit.at.x.to_bits(), unit.at.y.to_bits());
    let mut stacks = HashMap::<_, (f64, f64)>::with_capacity(units.len());
    for unit in shown.clone().filter(|_| grid != Grid::None) {
        stacks.entry(tile(unit)).or_default().0 += 1.0;
    }
    shown.map(move |unit| {
        let least = match (grid, unit.glyph) {
            (Grid::None, Glyph::Projectile) | (Grid::Hex | Grid::Square, _) => 3.5,
            (Grid::None, _) => 11.0,
        };
        let mut pose = Pose {
            at: camera.screen(unit.at),
            radius: (unit.size * camera.scale * 0.44).max(least),
            angle: unit.heading,
        };
        if let Some((count, placed)) = stacks.get_mut(&tile(unit)).filter(|stack| stack.0 > 1.0) {
            pose.at = pose.at + Point::polar(camera.scale * 0.27, TAU * *placed / *count + PI);
            pose.radius = (pose.radius * 0.66).max(least);
            *placed += 1.0;
        }
        (unit, pose)
    })
}

struct Blow {
    event: EventId,
    amount: u32,
    word: Option<Rc<str>>,
    tone: Tone,
}

fn splats(shot: &Shot, camera: &Camera, progress: f64, figures: &[Figure]) -> Vec<Splat> {
    let mut by_unit = BTreeMap::<&str, (Point, Vec<Blow>)>::new();
    for (event, mark) in &shot.marks {
        if let Mark::Splat { unit, at, amount, word, tone } = mark
            && (event.step < shot.step || progress >= IMPACT)
        {
            let blow = Blow { event: *event, amount: *amount, word: word.clone(), tone: *tone };
            by_unit.entry(unit).or_insert((*at, Vec::new())).1.push(blow);
        }
    }
    let poses: HashMap<_, _> = figures.iter().map(|one| (&*one.unit.who.id, one.pose)).collect();
    let full_radius = match shot.scene.grid {
        Grid::None => 17.0,
        _ => (camera.scale * 0.42).clamp(13.0, 18.0),
    };
    let growth = ((progress - IMPACT) / 0.08).clamp(0.4, 1.0);

    let mut splats: Vec<Splat> = Vec::new();
    let mut taken = HashMap::new();
    for (unit, (at, blows)) in
        by_unit.into_iter().filter(|(_, (at, _))| camera.sees((*at, *at), 60.0))
    {
        let (centre, clearance) =
            poses.get(unit).map_or((camera.screen(at), 0.0), |pose| (pose.at, pose.radius));
        let is_far = shot.scene.grid != Grid::None && camera.scale < 24.0;
        let groups = grouped_blows(blows, is_far);
        let row: Vec<_> = groups.iter().map(|group| splat(group, full_radius)).collect();
        let mut across = -SPACING * row.iter().map(|splat| splat.radius).sum::<f64>();
        for mut splat in row {
            across += SPACING * 2.0 * splat.radius;
            splat.at = centre
                + Point::new(across - SPACING * splat.radius, -clearance - splat.radius * 0.75);
            if splat.events.iter().all(|event| event.step == shot.step) {
                splat.radius *= growth;
            }
            // In a crowd, one splat to a patch of screen, and a kill before any other.
            let patch = at * (full_radius * 1.5).recip();
            let index = *taken.entry((patch.x as i32, patch.y as i32)).or_insert(splats.len());
            match splats.get_mut(index).filter(|_| is_far) {
                None => splats.push(splat),
                Some(other) if splat.tone == Tone::Kill => *other = splat,
                Some(_) => {}
            }
        }
    }
    splats
}

fn grouped_blows(blows: Vec<Blow>, is_far: bool) -> Vec<Vec<Blow>> {
    if blows.len() <= MAX_SEPARATE_SPLATS && !is_far {
        return blows.into_iter().map(|blow| vec![blow]).collect();
    }
    let mut by_tone = BTreeMap::<_, Vec<_>>::new();
    for blow in blows {
        let is_merged = is_far && blow.tone != Tone::Health;
        by_tone.entry(if is_merged { Tone::Hit } else { blow.tone }).or_default().push(blow);
    }
    by_tone.into_values().collect()
}

fn splat(blows: &[Blow], radius: f64) -> Splat {
    let amount: u64 = blows.iter().map(|blow| u64::from(blow.amount)).sum();
    let gravest = blows.iter().max_by_key(|blow| (blow.tone == Tone::Kill, blow.amount));
    let gravest = gravest.expect("a group has a blow");
    let text = match &gravest.word {
        Some(word) if blows.len() == 1 || amount == 0 => word.to_string(),
        _ if gravest.tone == Tone::Health => format!("+{}", grouped(amount)),
        _ => grouped(amount),
    };
    let radius = radius * (0.62 + 0.12 * text.chars().count() as f64).clamp(1.0, 1.6);
    Splat {
        at: Point::default(),
        radius,
        text,
        tone: gravest.tone,
        events: blows.iter().map(|blow| blow.event).collect(),
    }
}
