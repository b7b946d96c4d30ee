//! Which splats there are, and where each goes on the screen.

use std::cmp::Reverse;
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
const MAX_STRUCK_FROM_AFAR: usize = 24;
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

/// A unit in view, and the blows on it that have landed.
struct Struck<'a> {
    unit: &'a str,
    at: Point,
    blows: Vec<Blow>,
}

pub fn arrange(shot: &Shot, camera: &Camera, progress: f64, figures: &[Figure]) -> Vec<Splat> {
    let has_tiles = shot.scene.grid != Grid::None;
    let is_far = has_tiles && camera.scale < 24.0;
    let full_radius = if has_tiles { (camera.scale * 0.42).clamp(13.0, 18.0) } else { 17.0 };
    let growth = ((progress - IMPACT) / 0.08).clamp(0.4, 1.0);
    let poses: HashMap<_, _> = figures.iter().map(|one| (&*one.unit.who.id, one.pose)).collect();
    let mut struck = struck(shot, camera, progress);
    if is_far {
        struck = gravest(struck, shot, camera, full_radius * 1.5);
    }

    let mut splats = Vec::new();
    for Struck { unit, at, blows } in struck {
        let (centre, clearance) =
            poses.get(unit).map_or((camera.screen(at), 0.0), |pose| (pose.at, pose.radius));
        // Above a unit in a melee, a splat would seem to be its neighbour's.
        let is_in_melee = has_tiles && !is_far && has_two_neighbours(at, figures);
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
            splats.push(splat);
        }
    }
    splats
}

fn struck<'a>(shot: &'a Shot, camera: &Camera, progress: f64) -> Vec<Struck<'a>> {
    let mut by_unit = BTreeMap::new();
    for (event, mark) in &shot.marks {
        if let Mark::Splat { unit, at, amount, word, tone } = mark
            && (event.step < shot.step || progress >= IMPACT)
        {
            let blow = Blow { event: *event, amount: *amount, word: word.clone(), tone: *tone };
            let unhurt = Struck { unit, at: *at, blows: Vec::new() };
            by_unit.entry(&**unit).or_insert(unhurt).blows.push(blow);
        }
    }
    by_unit.into_values().filter(|one| camera.sees((one.at, one.at), 60.0)).collect()
}

/// From far away, a splat on every unit would hide the battle. These few stand `gap` pixels apart.
fn gravest<'a>(
    mut all: Vec<Struck<'a>>,
    shot: &Shot,
    camera: &Camera,
    gap: f64,
) -> Vec<Struck<'a>> {
    tiny_sort::stable::sort_by_key(&mut all, |Struck { unit, blows, .. }| {
        Reverse((
            blows.iter().any(|blow| shot.explained.contains(&blow.event)),
            shot.is_selected(unit),
            blows.iter().any(|blow| blow.tone == Tone::Kill),
            total(blows),
        ))
    });
    let mut kept = Vec::<Struck>::new();
    for one in all {
        let is_apart = |other: &Struck| (other.at - one.at).length() * camera.scale >= gap;
        if kept.len() < MAX_STRUCK_FROM_AFAR && kept.iter().all(is_apart) {
            kept.push(one);
        }
    }
    // The gravest is painted last, on top.
    kept.reverse();
    kept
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

fn total(blows: &[Blow]) -> u64 {
    blows.iter().map(|blow| u64::from(blow.amount)).sum()
}

fn splat(blows: &[Blow], radius: f64) -> Splat {
    let amount = total(blows);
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

#[cfg(test)]
mod tests {
    use super::*;

    /// What the splats say when unit `n` of a hundred takes `n` damage, and unit 2 dies of it.
    fn shown_at(scale: f64) -> Vec<String> {
        let mark = |n: u32| Mark::Splat {
            unit: n.to_string().into(),
            at: Point::new((n % 10).into(), (n / 10).into()) * 5.0,
            amount: n,
            word: None,
            tone: if n == 2 { Tone::Kill } else { Tone::Hit },
        };
        let marks = (1..=100).map(|n| (EventId { step: 0, index: n as usize }, mark(n))).collect();
        let mut shot = Shot { marks, selected: Some("1".into()), ..Shot::default() };
        shot.scene.grid = Grid::Square;
        let camera = Camera { scale, size: Point::new(4000.0, 4000.0), ..Camera::default() };
        arrange(&shot, &camera, 1.0, &[]).into_iter().map(|splat| splat.text).collect()
    }

    #[test]
    fn from_afar_only_the_selected_the_killed_and_the_hardest_hit_have_splats() {
        assert_eq!(shown_at(30.0).len(), 100);
        assert_eq!(shown_at(5.0).len(), MAX_STRUCK_FROM_AFAR);
        assert_eq!(shown_at(5.0)[MAX_STRUCK_FROM_AFAR - 4..], ["99", "100", "2", "1"]);
        assert_eq!(shown_at(0.1), ["1"]);
    }
}
