//! Which splats there are, and where each goes on the screen.

use std::collections::BTreeMap;
use std::rc::Rc;

use hashbrown::HashMap;
use hitsplat_core::grid::{Grid, Point};
use hitsplat_core::present::words::grouped;
use hitsplat_core::present::{Mark, Tone};
use hitsplat_core::sandbox::EventId;

use super::camera::Camera;
use super::cast::{Figure, IMPACT};
use super::shot::Shot;

/// More splats than this on one unit are added up by kind.
const MAX_SEPARATE_SPLATS: usize = 3;
/// Neighbouring splats overlap by their spikes.
const SPACING: f64 = 0.88;

pub struct Splat {
    pub at: Point,
    pub radius: f64,
    pub text: String,
    pub tone: Tone,
    pub events: Vec<EventId>,
}

struct Blow {
    event: EventId,
    amount: u32,
    word: Option<Rc<str>>,
    tone: Tone,
}

pub fn arrange(shot: &Shot, camera: &Camera, progress: f64, figures: &[Figure]) -> Vec<Splat> {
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
        // Above a unit in a melee, a splat would seem to be its neighbour's.
        let is_in_melee =
            shot.scene.grid != Grid::None && !is_far && has_two_neighbours(at, figures);
        let radius = if is_in_melee { full_radius * 0.8 } else { full_radius };
        let groups = grouped_blows(blows, is_far || is_in_melee);
        let row: Vec<_> = groups.iter().map(|group| splat(group, radius)).collect();
        let mut across = -SPACING * row.iter().map(|splat| splat.radius).sum::<f64>();
        for mut splat in row {
            across += SPACING * 2.0 * splat.radius;
            let rise = if is_in_melee { clearance * 0.75 } else { clearance + splat.radius * 0.75 };
            splat.at = centre + Point::new(across - SPACING * splat.radius, -rise);
            if splat.events.iter().all(|event| event.step == shot.step) {
                splat.radius *= growth;
            }
            // In a crowd, one splat to a patch of screen, and a kill before any other.
            let patch = splat.at * (full_radius * 1.5).recip();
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

fn has_two_neighbours(at: Point, figures: &[Figure]) -> bool {
    let is_neighbour = |other: &&Figure| (0.5..1.5).contains(&(other.unit.at - at).length());
    figures.iter().filter(is_neighbour).nth(1).is_some()
}

fn grouped_blows(blows: Vec<Blow>, is_cramped: bool) -> Vec<Vec<Blow>> {
    if blows.len() <= MAX_SEPARATE_SPLATS && !is_cramped {
        return blows.into_iter().map(|blow| vec![blow]).collect();
    }
    let mut by_tone = BTreeMap::<_, Vec<_>>::new();
    for blow in blows {
        let is_merged = is_cramped && blow.tone != Tone::Health;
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
