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
use super::frame::Frame;
use super::layout::{IMPACT, Sprite};
use super::room::{AROUND, Filling, Room};

/// A unit shows this many splats. More hits in one step are added up by kind.
const MAX_SEPARATE_SPLATS: usize = 3;
const MAX_VICTIMS_FROM_AFAR: usize = 24;
/// So many all have their splats, however close together they stand.
const FEW_VICTIMS: usize = 6;
/// Neighbouring splats overlap by their spikes.
const SPACING: f64 = 0.88;

pub struct Splat {
    pub at: Point,
    pub radius: f64,
    /// The end of a tail that points at who was hit. One splat in a row has it.
    pub tip: Option<Point>,
    pub text: String,
    pub kind: SplatKind,
    pub events: Vec<EventId>,
}

struct Hit {
    event: EventId,
    amount: u32,
    word: Option<Rc<str>>,
    kind: SplatKind,
}

/// A unit in view, and the hits on it that have landed.
struct Victim<'a> {
    unit: &'a str,
    at: Point,
    hits: Vec<Hit>,
}

pub fn arrange(
    frame: &Frame,
    camera: &Camera,
    progress: f64,
    sprites: &[Sprite],
    room: &mut Room,
) -> Vec<Splat> {
    let has_tiles = frame.scene.grid != Grid::None;
    let is_far = has_tiles && camera.scale < 24.0;
    let full_radius = if has_tiles { (camera.scale * 0.42).clamp(13.0, 18.0) } else { 17.0 };
    let growth = ((progress - IMPACT) / 0.08).clamp(0.4, 1.0);
    let by_id: HashMap<_, _> = sprites.iter().map(|one| (&*one.unit.who.id, one)).collect();
    let mut victims = victims(frame, camera, progress);
    if is_far && victims.len() > FEW_VICTIMS {
        victims = most_important(victims, frame, camera, full_radius * 1.5);
    }

    let mut splats = Vec::new();
    for Victim { unit, at, hits } in victims {
        let place = camera.screen(at);
        let (centre, rest, body) =
            by_id.get(unit).map_or((place, place, 0.0), |it| (it.pose.at, it.rest, it.pose.radius));
        let is_cramped = is_far || (has_tiles && has_two_neighbours(at, sprites));
        let radius = if is_cramped { full_radius * 0.85 } else { full_radius };
        let groups = latest_groups(&hits, is_cramped);
        let mut row: Vec<_> = groups.iter().map(|group| splat(group, radius)).collect();
        let half = Point::new(
            SPACING * row.iter().map(|splat| splat.radius).sum::<f64>(),
            SPACING * row.iter().map(|splat| splat.radius).fold(0.0, f64::max),
        );
        let offset = clearest_offset(rest, body, half, room);
        room.fill(rest + offset, half, Filling::Splat);

        let mut across = -half.x;
        for splat in &mut row {
            splat.at = centre + offset + Point::new(across + SPACING * splat.radius, 0.0);
            across += SPACING * 2.0 * splat.radius;
            if splat.events.iter().all(|event| event.step == frame.step) {
                splat.radius *= growth;
            }
        }
        let gap = |splat: &Splat| (splat.at - centre).length();
        if let Some(nearest) = row.iter_mut().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            nearest.tip = Some(centre + Point::polar(body * 0.55, (nearest.at - centre).angle()));
        }
        splats.extend(row);
    }
    splats
}

/// Where a row of splats hides the least, from the middle of its victim. Above is best.
fn clearest_offset(victim: Point, body: f64, half: Point, room: &Room) -> Point {
    let offsets = [1.0, 0.75 * half.y + 4.0].into_iter().flat_map(|gap| {
        let reach = half + Point::new(body + gap, body + gap);
        AROUND.map(|way| Point::new(way.x * reach.x, way.y * reach.y))
    });
    let cost = |(order, offset): &(usize, Point)| room.cost(victim + *offset, half) + *order as u32;
    offsets.enumerate().min_by_key(cost).map(|(_, offset)| offset).unwrap_or_default()
}

fn victims<'a>(frame: &'a Frame, camera: &Camera, progress: f64) -> Vec<Victim<'a>> {
    let mut by_unit = BTreeMap::new();
    for (event, mark) in &frame.marks {
        if let Mark::Splat { unit, at, amount, word, kind } = mark
            && (event.step < frame.step || progress >= IMPACT)
        {
            let hit = Hit { event: *event, amount: *amount, word: word.clone(), kind: *kind };
            let unhurt = Victim { unit, at: *at, hits: Vec::new() };
            let victim = by_unit.entry(&**unit).or_insert(unhurt);
            victim.at = *at;
            victim.hits.push(hit);
        }
    }
    by_unit.into_values().filter(|one| camera.sees((one.at, one.at), 60.0)).collect()
}

/// From far away, a splat on every unit would hide the battle. These few stand `gap` pixels apart.
fn most_important<'a>(
    mut all: Vec<Victim<'a>>,
    frame: &Frame,
    camera: &Camera,
    gap: f64,
) -> Vec<Victim<'a>> {
    tiny_sort::stable::sort_by_key(&mut all, |Victim { unit, hits, .. }| {
        Reverse((
            hits.iter().any(|hit| frame.explained.contains(&hit.event)),
            frame.is_selected(unit),
            hits.iter().any(|hit| hit.kind == SplatKind::Kill),
            total(hits),
        ))
    });
    let mut kept = Vec::<Victim>::new();
    for one in all {
        let is_apart = |other: &Victim| (other.at - one.at).length() * camera.scale >= gap;
        if kept.len() < MAX_VICTIMS_FROM_AFAR && kept.iter().all(is_apart) {
            kept.push(one);
        }
    }
    // The most important is painted last, on top.
    kept.reverse();
    kept
}

fn has_two_neighbours(at: Point, sprites: &[Sprite]) -> bool {
    let is_neighbour = |other: &&Sprite| (0.5..1.5).contains(&(other.unit.at - at).length());
    sprites.iter().filter(is_neighbour).nth(1).is_some()
}

/// The hits behind each splat, oldest first. No splat adds up two steps: where there is no room
/// for a lingering step, it gives way.
fn latest_groups(hits: &[Hit], is_cramped: bool) -> Vec<Vec<&Hit>> {
    let room = if is_cramped { 1 } else { MAX_SEPARATE_SPLATS };
    let mut groups = Vec::new();
    for step in hits.chunk_by(|a, b| a.event.step == b.event.step).rev() {
        let earlier = groups_of_one_step(step, is_cramped);
        if !groups.is_empty() && groups.len() + earlier.len() > room {
            break;
        }
        groups.splice(..0, earlier);
    }
    groups
}

fn groups_of_one_step(hits: &[Hit], is_cramped: bool) -> Vec<Vec<&Hit>> {
    if hits.len() <= MAX_SEPARATE_SPLATS && !is_cramped {
        return hits.iter().map(|hit| vec![hit]).collect();
    }
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for hit in hits {
        let is_merged = is_cramped && !hit.kind.is_gain();
        by_kind.entry(if is_merged { SplatKind::Hit } else { hit.kind }).or_default().push(hit);
    }
    by_kind.into_values().collect()
}

fn total<'a>(hits: impl IntoIterator<Item = &'a Hit>) -> u64 {
    hits.into_iter().map(|hit| u64::from(hit.amount)).sum()
}

fn splat(hits: &[&Hit], radius: f64) -> Splat {
    let amount = total(hits.iter().copied());
    let worst = hits.iter().max_by_key(|hit| (hit.kind == SplatKind::Kill, hit.amount));
    let worst = worst.expect("a group has a hit");
    let text = match &worst.word {
        Some(word) if hits.len() == 1 || amount == 0 => word.to_string(),
        _ if worst.kind.is_gain() => format!("+{}", grouped(amount)),
        _ => grouped(amount),
    };
    let radius = radius * (0.62 + 0.12 * text.chars().count() as f64).clamp(1.0, 1.6);
    Splat {
        at: Point::default(),
        radius,
        tip: None,
        text,
        kind: worst.kind,
        events: hits.iter().map(|hit| hit.event).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::layout::Layout;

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
        let mut frame = Frame { marks, selected: Some("1".into()), ..Frame::default() };
        frame.scene.grid = Grid::Square;
        let camera = Camera { scale, size: Point::new(4000.0, 4000.0), ..Camera::default() };
        Layout::arrange(&frame, &camera, 1.0).splats.into_iter().map(|splat| splat.text).collect()
    }

    /// What the splats on one unit say, given each hit's step, amount and kind.
    fn said(hits: &[(u32, u32, SplatKind)], is_cramped: bool) -> Vec<String> {
        let hit = |&(step, amount, kind)| Hit {
            event: EventId { step, index: 0 },
            amount,
            word: None,
            kind,
        };
        let hits: Vec<_> = hits.iter().map(hit).collect();
        latest_groups(&hits, is_cramped).iter().map(|group| splat(group, 1.0).text).collect()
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
        assert_eq!(shown_at(5.0).len(), MAX_VICTIMS_FROM_AFAR);
        assert_eq!(shown_at(5.0)[MAX_VICTIMS_FROM_AFAR - 4..], ["99", "100", "2", "1"]);
        assert_eq!(shown_at(0.1), ["1"]);
    }
}
