//! Safe zones. They have no ids, and never overlap, so one that overlaps another stands for it.

use super::items::{integer, place};
use super::splice::Excerpt;
use super::text::Node;
use crate::formats::files::draft::Draft;
use crate::formats::files::{Change, Difference};
use crate::grid::Hex;
use crate::prelude::*;
use crate::problem::{ensure, read};
use crate::rules::taurion::load::{MAX_COORDINATE, MAX_ZONES, real_map};
use crate::rules::taurion::setup::{SafeZone, Setup};

pub const SECTION: &str = "safe_zones";

pub fn is_zone(entry: &Node) -> bool {
    entry.name == SECTION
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
        ensure!(zones.len() <= MAX_ZONES, "", "A file may have {MAX_ZONES} safe zones at most.");
        let real = if setup.real_map { real_map()? } else { Setup::default() };
        let known = [&setup.safe_zones[..], &real.safe_zones].concat();
        zones.iter().for_each(|zone| report.record(change(counterpart(&known, zone), zone)));

        // The real map cannot be edited, so a change to it is made on a copy.
        let alters = |old: &SafeZone| counterpart(&zones, old).is_some_and(|new| new != old);
        if real.safe_zones.iter().any(alters) {
            (setup.real_map, setup.safe_zones) = (false, known.clone());
            setup.buildings.extend(real.buildings);
        }
        setup.safe_zones.retain(|old| !alters(old));
        setup.safe_zones.extend(zones.iter().filter(|zone| !known.contains(zone)));
        Ok(())
    });
    draft.problems.extend(placed.err());
}

/// Moves and resizes a zone of the file as the scenario has.
pub fn write(
    zones: &[SafeZone],
    node: &Node,
    mut excerpt: Excerpt,
) -> Result<(Change, Option<Excerpt>)> {
    let old = zone(node)?;
    let new = counterpart(zones, &old).unwrap_or(&old);
    let values = |zone: &SafeZone| {
        [json!(zone.centre.x), json!(zone.centre.y), json!(zone.radius), json!(zone.faction)]
    };
    let paths = ["centre.x", "centre.y", "radius", "faction"];
    for (path, (before, after)) in paths.iter().zip(values(&old).into_iter().zip(values(new))) {
        match after {
            _ if after == before => {}
            Value::Null => excerpt.remove(path, 0)?,
            _ => excerpt.set(path, &after.to_string())?,
        }
    }
    Ok((change(Some(&old), new), (old != *new).then_some(excerpt)))
}

fn zone(node: &Node) -> Result<SafeZone> {
    let number = |path: &str, least: i32| {
        let text = node.at(path).map_or("0", |node| node.scalar().unwrap_or_default());
        let number = integer(text).and_then(|number| i32::try_from(number).ok());
        let number = number.filter(|number| (least..=MAX_COORDINATE).contains(number));
        number.ok_or_else(|| Problem::new(format!("“{text}” cannot be a safe zone’s {path}.")))
    };
    Ok(SafeZone {
        centre: Hex::new(
            number("centre.x", -MAX_COORDINATE)?,
            number("centre.y", -MAX_COORDINATE)?,
        ),
        radius: number("radius", 0)? as u32,
        faction: read(&json!(node.child("faction").and_then(Node::scalar)))?,
    })
}

fn counterpart<'a>(zones: &'a [SafeZone], zone: &SafeZone) -> Option<&'a SafeZone> {
    zones
        .iter()
        .find(|other| other.centre.distance(zone.centre) as u32 <= other.radius + zone.radius)
}

fn change(old: Option<&SafeZone>, new: &SafeZone) -> Change {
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
