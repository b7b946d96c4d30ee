//! Which splats there are, and where each goes on the screen.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use hashbrown::HashMap;
use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Mark, SplatKind};
use hitsplat_engine::sandbox::EventId;

use super::camera::Camera;
use super::cast::{Figure, IMPACT};
use super::shot::Shot;

/// A unit shows this many splats. More blows in one step are added up by kind.
const MAX_SEPARATE_SPLATS: usize = 3;
const MAX_STRUCK_FROM_AFAR: usize = 24;
/// Neighbouring splats overlap by their spikes.
const SPACING: f64 = 0.88;

pub struct Splat {
    pub at: Point,
    pub radius: f64,
    pub text: String,
    pub kind: SplatKind,
    pub events: Vec<EventId>,
}

struct Blow {
    event: EventId,
    amount: u32,
    word: Option<Rc<str>>,
    kind: SplatKind,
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
        let groups = latest_groups(&blows, is_far || is_in_melee);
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
        if let Mark::Splat { unit, at, amount, word, kind } = mark
            && (event.step < shot.step || progress >= IMPACT)
        {
            let blow = Blow { event: *event, amount: *amount, word: word.clone(), kind: *kind };
            let unhurt = Struck { unit, at: *at, blows: Vec::new() };
            let struck = by_unit.entry(&**unit).or_insert(unhurt);
            struck.at = *at;
            struck.blows.push(blow);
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
            blows.iter().any(|blow| blow.kind == SplatKind::Kill),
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

/// The blows behind each splat, oldest first. No splat adds up two steps: where there is no room
/// for a lingering step, it gives way.
fn latest_groups(blows: &[Blow], is_cramped: bool) -> Vec<Vec<&Blow>> {
    let room = if is_cramped { 1 } else { MAX_SEPARATE_SPLATS };
    let mut groups = Vec::new();
    for step in blows.chunk_by(|a, b| a.event.step == b.event.step).rev() {
        let earlier = groups_of_one_step(step, is_cramped);
        if !groups.is_empty() && groups.len() + earlier.len() > room {
            break;
        }
        groups.splice(..0, earlier);
    }
    groups
}

fn groups_of_one_step(blows: &[Blow], is_cramped: bool) -> Vec<Vec<&Blow>> {
    if blows.len() <= MAX_SEPARATE_SPLATS && !is_cramped {
        return blows.iter().map(|blow| vec![blow]).collect();
    }
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for blow in blows {
        let is_merged = is_cramped && !blow.kind.is_gain();
        by_kind.entry(if is_merged { SplatKind::Hit } else { blow.kind }).or_default().push(blow);
    }
    by_kind.into_values().collect()
}

fn total<'a>(blows: impl IntoIterator<Item = &'a Blow>) -> u64 {
    blows.into_iter().map(|blow| u64::from(blow.amount)).sum()
}

fn splat(blows: &[&Blow], radius: f64) -> Splat {
    let amount = total(blows.iter().copied());
    let gravest = blows.iter().max_by_key(|blow| (blow.kind == SplatKind::Kill, blow.amount));
    let gravest = gravest.expect("a group has a blow");
    let text = match &gravest.word {
        Some(word) if blows.len() == 1 || amount == 0 => word.to_string(),
        _ if gravest.kind.is_gain() => format!("+{}", grouped(amount)),
        _ => grouped(amount),
    };
    let radius = radius * (0.62 + 0.12 * text.chars().count() as f64).clamp(1.0, 1.6);
    Splat {
        at: Point::default(),
        radius,
        text,
        kind: gravest.kind,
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
            kind: if n == 2 { SplatKind::Kill } else { SplatKind::Hit },
        };
        let marks = (1..=100).map(|n| (EventId { step: 0, index: n as usize }, mark(n))).collect();
        let mut shot = Shot { marks, selected: Some("1".into()), ..Shot::default() };
        shot.scene.grid = Grid::Square;
        let camera = Camera { scale, size: Point::new(4000.0, 4000.0), ..Camera::default() };
        arrange(&shot, &camera, 1.0, &[]).into_iter().map(|splat| splat.text).collect()
    }

    /// What the splats on one unit say, given each blow's step, amount and kind.
    fn said(blows: &[(u32, u32, SplatKind)], is_cramped: bool) -> Vec<String> {
        let blow = |&(step, amount, kind)| Blow {
            event: EventId { step, index: 0 },
            amount,
            word: None,
            kind,
        };
        let blows: Vec<_> = blows.iter().map(blow).collect();
        latest_groups(&blows, is_cramped).iter().map(|group| splat(group, 1.0).text).collect()
    }

    #[test]
    fn a_splat_never_adds_up_two_steps() {
        assert_eq!(said(&[(1, 3, SplatKind::Hit), (2, 3, SplatKind::Kill)], true), ["3"]);
        assert_eq!(
            said(
                &[(1, 9, SplatKind::Hit), (2, 3, SplatKind::Hit), (2, 4, SplatKind::Shield)],
                true
            ),
            ["7"]
        );
        let burst = [1, 2, 3, 4, 5].map(|step| (step, 10 * step, SplatKind::Hit));
        assert_eq!(said(&burst, false), ["30", "40", "50"]);
    }

    #[test]
    fn a_gain_is_not_added_to_damage() {
        let mut texts =
            said(&[(1, 2, SplatKind::Hit), (1, 5, SplatKind::Loot), (1, 1, SplatKind::Heal)], true);
        texts.sort();
        assert_eq!(texts, ["+1", "+5", "2"]);
    }

    #[test]
    fn from_afar_only_the_selected_the_killed_and_the_hardest_hit_have_splats() {
        assert_eq!(shown_at(30.0).len(), 100);
        assert_eq!(shown_at(5.0).len(), MAX_STRUCK_FROM_AFAR);
        assert_eq!(shown_at(5.0)[MAX_STRUCK_FROM_AFAR - 4..], ["99", "100", "2", "1"]);
        assert_eq!(shown_at(0.1), ["1"]);
    }
}
