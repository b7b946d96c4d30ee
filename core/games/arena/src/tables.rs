//! Every value that can be tweaked, described once.

use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::values::{Field, Hints, Kind, Rows, Table};

pub fn all() -> [&'static Table; 4] {
    [&TYPES, &RULES, &PLAYERS, &OBJECTS]
}

pub(crate) const MAX_POINTS: u32 = 1_000;
pub(crate) const MAX_RESOURCES: u32 = 1_000_000;
pub(crate) const MAX_OBJECTS: u32 = 500;

const STANCES: Kind =
    Kind::choice(&[("none", "None"), ("hold", "Hold"), ("raid", "Raid"), ("defend", "Defend")]);
pub(crate) const DEFENCES: Kind = Kind::choice(&[
    ("wait", "Waits"),
    ("heal", "Heals"),
    ("repair", "Repairs"),
    ("both", "Heals, else repairs"),
]);

const fn points(key: &'static str, label: &'static str, least: i64) -> Field {
    Field::integer(key, label, least, MAX_POINTS as i64)
}

const fn cells(key: &'static str, label: &'static str, most: i64) -> Field {
    Field::integer(key, label, 1, most).unit("cells")
}

const fn coordinate(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, -1_000_000, 1_000_000).minor()
}

pub static TYPES: Lazy<Table> = Lazy::new(|| Table {
    name: "types".into(),
    noun: "type".into(),
    title: "Cores and Units".into(),
    rows: Rows::Items,
    fields: [
        points("damage", "Damage", 1).also(&["Attack"]),
        cells("min_range", "Min range", 20).at_most("max_range"),
        cells("max_range", "Max range", 20).also(&["Range"]),
        points("hp", "HP", 1).also(&["Max HP"]),
        points("shield", "Shield", 0).also(&["Max shield"]),
        points("beacon_shield", "Shield cap with the Beacon", 0),
        points("price", "Base price", 1),
        points("harvest", "Harvest", 1),
        points("beacon_harvest", "Harvest with the Beacon", 1).minor(),
        Field::integer("migration_ticks", "Migration", 2, 100).unit("ticks").minor(),
    ]
    .into(),
    hints: Hints {
        nouns: &["unit"],
        kind: Some("role"),
        usual_bases: &["VANGUARD", "RANGER", "WORKER", "CORE"],
        ..Hints::NONE
    },
});

pub static RULES: Lazy<Table> = Lazy::new(|| Table {
    name: "rules".into(),
    noun: "rule".into(),
    title: "Game rules".into(),
    rows: Rows::Settings,
    fields: [
        points("heal_cost", "Cost of 1 HP", 1),
        points("repair_cost", "Cost of a repair", 0),
        points("repair_shield", "Shield a repair", 1),
        points("least_capacity", "Least capacity", 0),
        points("capacity_per_unit", "Capacity a Unit", 0),
        points("prices_rise_from", "Prices rise from", 0).unit("Units").minor(),
        points("prices_rise_every", "Prices rise every", 1).unit("Units").minor(),
        points("prices_rise_percent", "Prices rise by", 0).unit("%").minor(),
        points("regrow_every", "Points regrow every", 1).unit("ticks").minor(),
        points("respawn_resources", "Resources at a respawn", 0).minor(),
        cells("respawn_min_distance", "Nearest respawn", 60)
            .at_most("respawn_max_distance")
            .minor(),
        cells("respawn_max_distance", "Furthest respawn", 60).minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

pub static PLAYERS: Lazy<Table> = Lazy::new(|| Table {
    name: "players".into(),
    noun: "player".into(),
    title: "Players".into(),
    rows: Rows::Units,
    fields: [
        Field::integer("resources", "Resources", 0, MAX_RESOURCES as i64).absent_means(0),
        Field::new("stance", "Stance", STANCES).absent_means(0),
        Field::new("defence", "Core under attack", DEFENCES).absent_means(0),
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) static OBJECTS: Lazy<Table> = Lazy::new(|| Table {
    name: "objects".into(),
    noun: "object".into(),
    title: "Objects on the map".into(),
    rows: Rows::Units,
    fields: [
        points("hp", "Starting HP", 1).optional(1),
        points("shield", "Starting shield", 0),
        points("cargo", "Starting cargo", 0).minor(),
        coordinate("position.0", "Starts at x"),
        coordinate("position.1", "Starts at y"),
    ]
    .into(),
    hints: Hints::NONE,
});
