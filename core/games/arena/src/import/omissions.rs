//! What a bot's state holds that its scenario does not.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, listed, some_of};

use crate::catalogue::Role;
use crate::tables::TYPES;

/// The keys that are read, or that follow from those that are.
const STATE_KEYS: &[&str] = &[
    "status",
    "respawn_at_tick",
    "resources",
    "population",
    "champion_beacon",
    "objects",
    "events",
];
const BEACON_KEYS: &[&str] = &["position", "status", "carrier_id"];
const OBJECT_KEYS: &[&str] = &[
    "kind",
    "positions",
    "id",
    "controlled",
    "owner_username",
    "position",
    "hp",
    "shield",
    "state",
    "move_direction",
    "move_progress",
    "move_required_ticks",
    "destination",
    "unit_type",
    "cargo",
];

/// One sentence, if anything was left out.
pub fn of(state: &Value) -> Option<String> {
    let list = |key: &str| state[key].as_array().map_or(&[][..], Vec::as_slice);
    let objects = list("objects");
    let mut omitted = Vec::new();

    let events = list("events").len();
    omitted.extend((events > 0).then(|| counted(events, "past event", "past events")));

    let own = objects.iter().filter(|it| it["kind"] == "UNIT" && it["controlled"] == true);
    let unlisted = state["population"].as_u64().unwrap_or(0).saturating_sub(own.count() as u64);
    omitted.extend((unlisted > 0).then(|| {
        format!("{} of your population that the objects lack", counted(unlisted, "Unit", "Units"))
    }));

    let usual = &crate::CATALOGUE.rows(&TYPES)[Role::Core.id()]["migration_ticks"];
    let mut migrations = objects.iter().filter_map(|object| object.get("move_required_ticks"));
    if migrations.any(|ticks| ticks != usual) {
        omitted.push(format!("a migration time other than {usual} ticks"));
    }

    let unknown: BTreeSet<&str> = (objects.iter().flat_map(|it| unknown_keys(it, OBJECT_KEYS)))
        .chain(unknown_keys(state, STATE_KEYS))
        .chain(unknown_keys(&state["champion_beacon"], BEACON_KEYS))
        .collect();
    if !unknown.is_empty() {
        omitted.push(format!(
            "keys that the sandbox does not know ({})",
            some_of(unknown.into_iter())
        ));
    }
    (!omitted.is_empty()).then(|| format!("Left out: {}.", listed(omitted)))
}

fn unknown_keys<'a>(json: &'a Value, known: &'static [&str]) -> impl Iterator<Item = &'a str> {
    let keys = json.as_object().into_iter().flat_map(|object| object.keys());
    keys.map(String::as_str).filter(move |key| !known.contains(key))
}
