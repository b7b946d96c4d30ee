//! Safe zones. They have no ids, and never overlap, so one that overlaps another stands for it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::import::draft::Draft;
use hitsplat_engine::import::{Change, Difference};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::{limit, read};
use hitsplat_engine::scenario::Scenario;

use super::items::{number, place, sole};
use super::splice::Excerpt;
use super::text::Node;
use crate::load::{MAX_COORDINATE, MAX_ZONE_RADIUS, MAX_ZONES, REAL_MAP_ALIAS, real_map};
use crate::setup::{Building, SafeZone, Setup};

pub const SECTION: &str = "safe_zones";
const PATHS: [&str; 4] = ["centre.x", "centre.y", "radius", "faction"];

pub fn is_zone(entry: &Node) -> bool {
    entry.name == SECTION
}

/// Where each of the values starts that are read from a zone's entry.
pub fn read_in(entry: &Node) -> Vec<usize> {
    PATHS.iter().filter_map(|path| Some(entry.at(path)?.value.start)).collect()
}

/// Puts the file's zones on the map, each in place of any that it overlaps.
pub fn import(draft: &mut Draft, entries: &[Node]) {
    let mut zones = Vec::new();
    for node in entries.iter().filter(|node| is_zone(node)) {
        match zone(node) {
            Ok(zone) => zones.push(zone),
            Err(problem) => draft.problems.push(place(node, "").problem(problem.cause)),
        }
    }
    if zones.is_empty() {
        return;
    }
    let report = &mut draft.report;
    let placed = draft.after.edit_setup(|setup: &mut Setup| {
        limit!(zones.len() <= MAX_ZONES, "", "A file may have {MAX_ZONES} safe zones at most.");
        let real = if setup.real_map { real_map()? } else { Setup::default() };
        let known = [&setup.safe_zones[..], &real.safe_zones].concat();
        zones.iter().for_each(|zone| report.record(change(counterpart(&known, zone), zone)));

        // The real map cannot be edited, so a change to it is made on a copy.
        let alters = |old: &SafeZone| counterpart(&zones, old).is_some_and(|new| new != old);
        if real.safe_zones.iter().any(alters) {
            setup.real_map = false;
            setup.safe_zones.clone_from(&known);
            adopt(setup, real.buildings);
        }
        setup.safe_zones.retain(|old| !alters(old));
        setup.safe_zones.extend(zones.iter().filter(|zone| !known.contains(zone)));
        Ok(())
    });
    draft.problems.extend(placed.err());
}

/// Makes the real map's buildings the scenario's own, under the ids by which it knows them.
fn adopt(setup: &mut Setup, real: Vec<Building>) {
    let characters = setup.characters.iter();
    let own: BTreeSet<_> =
        characters.clone().map(|it| it.id).chain(setup.buildings.iter().map(|it| it.id)).collect();
    let visited: BTreeSet<_> = characters
        .flat_map(|character| [character.in_building, character.enter_building])
        .chain(setup.orders.iter().map(|order| order.enter_building))
        .flatten()
        .collect();
    for building in real {
        let alias = building.id + REAL_MAP_ALIAS;
        let goes_by_alias = own.contains(&building.id) || visited.contains(&alias);
        let id = if goes_by_alias { alias } else { building.id };
        setup.buildings.push(Building { id, ..building });
    }
}

/// What becomes of a file's zones so that they are the scenario's.
#[derive(Default)]
pub struct Revision {
    /// For each of the file's zones in turn: what it is, and what it becomes unless it is deleted.
    pub fates: Vec<(SafeZone, Option<SafeZone>)>,
    pub added: Vec<SafeZone>,
    pub note: Option<String>,
}

impl Revision {
    pub fn of(written: &[SafeZone], scenario: &Scenario) -> Result<Self> {
        limit!(written.len() <= MAX_ZONES, "", "A file may have {MAX_ZONES} safe zones at most.");
        let setup: Setup = scenario.read_setup()?;
        let lists_zones = scenario.setup.contains_key(SECTION);
        let real = real_map()?.safe_zones;
        let mut wanted = setup.safe_zones.clone();
        wanted.extend(real.iter().filter(|_| setup.real_map));
        // The game's own zones are in one of its files already, and may not be in two.
        let uses_real_map = wanted.iter().any(|zone| real.contains(zone));
        wanted.retain(|zone| !real.contains(zone) || counterpart(written, zone).is_some());
        if written.is_empty() {
            let count = counted(wanted.len(), "safe zone", "safe zones");
            let note =
                format!("This file has no safe zones, so it is not given the scenario’s {count}.");
            return Ok(Self { note: (!wanted.is_empty()).then_some(note), ..Self::default() });
        }

        // A scenario that says nothing of a part of the world has not deleted it.
        let is_unknown = |zone: &SafeZone| {
            let is_beyond = if real.contains(zone) { !uses_real_map } else { !lists_zones };
            is_beyond && counterpart(&wanted, zone).is_none()
        };
        let mut fates: Vec<_> =
            written.iter().map(|zone| (*zone, is_unknown(zone).then_some(*zone))).collect();
        let kept = fates.iter().filter(|(_, new)| new.is_some()).count();
        let likenesses: [fn(&SafeZone, &SafeZone) -> bool; 3] =
            [SafeZone::eq, overlap, |a, b| a.radius == b.radius && a.faction == b.faction];
        for is_alike in likenesses {
            for (old, new) in fates.iter_mut().filter(|(_, new)| new.is_none()) {
                *new =
                    wanted.iter().position(|zone| is_alike(old, zone)).map(|at| wanted.remove(at));
            }
        }
        let note = (kept > 0).then(|| {
            let count = counted(kept, "safe zone", "safe zones");
            if written.iter().any(|zone| real.contains(zone)) && !uses_real_map {
                format!("The file keeps {count}, as the scenario is not on the real map.")
            } else {
                format!(
                    "The file keeps {count}, as the scenario has none. To delete them all, give \
                     it \"safe_zones\": []."
                )
            }
        });
        Ok(Self { fates, added: wanted, note })
    }
}

/// Moves and resizes a zone of the file.
pub fn rewrite(excerpt: &mut Excerpt, old: &SafeZone, new: &SafeZone) -> Result<()> {
    for (path, (before, after)) in PATHS.iter().zip(values(old).into_iter().zip(values(new))) {
        match after {
            _ if after == before => {}
            Value::Null => excerpt.remove(path, 0)?,
            _ => excerpt.set(path, &after.to_string())?,
        }
    }
    Ok(())
}

/// A whole entry.
pub fn literal(zone: &SafeZone) -> String {
    let [x, y, radius, faction] = values(zone);
    let faction = if faction.is_null() { String::new() } else { format!(" faction: {faction}") };
    format!("{SECTION}: {{ centre: {{ x: {x} y: {y} }} radius: {radius}{faction} }}")
}

fn values(zone: &SafeZone) -> [Value; 4] {
    [json!(zone.centre.x), json!(zone.centre.y), json!(zone.radius), json!(zone.faction)]
}

pub fn zone(node: &Node) -> Result<SafeZone> {
    let axis = |path| number(node, path, -MAX_COORDINATE, MAX_COORDINATE);
    Ok(SafeZone {
        centre: Hex::new(axis("centre.x")?, axis("centre.y")?),
        radius: number(node, "radius", 0, MAX_ZONE_RADIUS as i32)? as u32,
        faction: read(&json!(sole(node, "faction")?.and_then(Node::scalar)))?,
    })
}

fn overlap(one: &SafeZone, other: &SafeZone) -> bool {
    one.centre.distance(other.centre) as u32 <= one.radius + other.radius
}

fn counterpart<'a>(zones: &'a [SafeZone], zone: &SafeZone) -> Option<&'a SafeZone> {
    zones.iter().find(|other| overlap(other, zone))
}

pub fn deletion(old: &SafeZone) -> Change {
    let before = format!("radius {}", old.radius);
    let gone = Difference { label: "Deleted".into(), before, after: "none".into() };
    Change::edit(format!("Safe zone at {}", old.centre), vec![gone])
}

pub fn change(old: Option<&SafeZone>, new: &SafeZone) -> Change {
    let facts = |zone: &SafeZone| {
        let faction = zone.faction.map_or("none", |faction| faction.colour());
        [zone.centre.to_string(), zone.radius.to_string(), faction.into()]
    };
    let before = old.map_or([&new.centre.to_string(), "none", "none"].map(String::from), facts);
    let differences = ["Centre", "Radius", "Starter zone of"]
        .into_iter()
        .zip(before.into_iter().zip(facts(new)))
        .filter(|(_, (before, after))| before != after)
        .map(|(label, (before, after))| Difference { label: label.into(), before, after });
    Change {
        name: format!("Safe zone at {}", old.unwrap_or(new).centre),
        is_new: old.is_none(),
        based_on: None,
        differences: differences.collect(),
    }
}
