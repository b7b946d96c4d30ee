//! Every value that can be tweaked, described once.

use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::values::{Field, Hints, Rows, Table};

use super::combat::space::{CELL, MAP_CELLS};

pub fn all() -> [&'static Table; 7] {
    [&WEAPONS, &AIRCRAFT_TYPES, &BUILDING_TYPES, &RULES, &PLAYERS, &AIRCRAFT, &BUILDINGS]
}

const fn strength(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 255)
}

const fn energy(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 65_535)
}

/// A deadline further off than half the clock would read as already passed.
const fn ticks(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 32_767).unit("ticks")
}

const fn height(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 32_767)
}

const fn coordinate(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, (MAP_CELLS * CELL - 1) as i64).minor()
}

pub(crate) const X: Field = coordinate("position.0", "Starts at x");
pub(crate) const Y: Field = coordinate("position.1", "Starts at y");
pub(crate) const HEIGHT: Field = Field::integer("position.2", "Height", 0, 24_000);
pub const HEADING: Field = Field::decimal("heading", "Heading", 0.0, 360.0).unit("°");
pub const PITCH: Field = Field::decimal("pitch", "Pitch", -89.0, 89.0).unit("°");
pub const ROLL: Field = Field::decimal("roll", "Bank", -90.0, 90.0).unit("°");
pub const SPEED: Field = Field::integer("speed", "Speed", 0, 4_000);
pub(crate) const COLUMN: Field =
    Field::integer("cell.0", "Column", 0, MAP_CELLS as i64 - 1).minor();
pub(crate) const ROW: Field = Field::integer("cell.1", "Row", 0, MAP_CELLS as i64 - 1).minor();

pub static WEAPONS: Lazy<Table> = Lazy::new(|| Table {
    name: "weapons".into(),
    noun: "weapon".into(),
    title: "Weapons".into(),
    rows: Rows::Items,
    fields: [
        strength("strength", "Strength").also(&["Damage", "Power"]),
        strength("strength_underground", "Underground").optional(59).minor(),
        energy("energy_cost", "Energy"),
        Field::integer("cruise_speed", "Cruise speed", 0, 8_000).also(&["Speed"]),
        ticks("lifetime", "Lifetime"),
        Field::integer("range", "Range", 0, 8_192).unit("units"),
        Field::integer("magazine", "Rounds a load", 1, 255).also(&["Ammo", "Rounds"]),
        Field::integer("spare_magazines", "Spare loads", 0, 255).minor(),
        ticks("reload_ticks", "Reload").also(&["Reload time"]).minor(),
        Field::integer("steer_gain", "Steering", 0, 1_500),
        Field::integer("bank_gain", "Banking", -32_768, 0).minor(),
        Field::integer("bank_limit", "Bank limit", 0, 8_191).minor(),
        Field::integer("turn_gain", "Turn when banked", 0, 32_767).minor(),
    ]
    .into(),
    hints: Hints {
        nouns: &["missile"],
        usual_bases: &["pinner_direct", "brent_hunter"],
        ..Hints::NONE
    },
});

pub(crate) static AIRCRAFT_TYPES: Lazy<Table> = Lazy::new(|| Table {
    name: "aircraft_types".into(),
    noun: "aircraft type".into(),
    title: "Aircraft".into(),
    rows: Rows::Items,
    fields: [
        // The game gives an object of resistance 0 no accumulator.
        Field::integer("resistance", "Resistance", 1, 255).also(&["Armour", "HP"]),
        Field::integer("recovery_shift", "Recovery shift", 0, 7).also(&["Recovery"]),
        SPEED,
        Field::integer("half_size", "Half size", 1, 128).unit("units").minor(),
    ]
    .into(),
    hints: Hints { nouns: &["enemy", "craft"], usual_bases: &["stalker"], ..Hints::NONE },
});

pub(crate) static BUILDING_TYPES: Lazy<Table> = Lazy::new(|| Table {
    name: "building_types".into(),
    noun: "building type".into(),
    title: "Buildings".into(),
    rows: Rows::Items,
    fields: [Field::switch("damage_link", "Has a damage link").minor()].into(),
    hints: Hints::NONE,
});

pub static RULES: Lazy<Table> = Lazy::new(|| Table {
    name: "rules".into(),
    noun: "rule".into(),
    title: "Game rules".into(),
    rows: Rows::Settings,
    fields: [
        Field::switch("redux", "Redux rules"),
        Field::integer("refill", "Refill", 0, 4_096).unit("a frame"),
        energy("reserve_capacity", "Energy reserve").minor(),
        energy("underground_energy_cost", "Cost underground").minor(),
        Field::integer("projectile_slots", "Projectile slots", 1, 64).minor(),
        ticks("spent_ticks", "Spent shots last").minor(),
        Field::integer("projectile_margin", "Shot margin", 0, 64).unit("units").minor(),
        Field::integer("craft_margin", "Craft margin", 0, 64).unit("units").minor(),
        height("ceiling", "Shot ceiling").minor(),
        Field::integer("detonation_separation", "Dual Launch fuse", 0, 1_024).minor(),
        ticks("gas_ticks", "Gas lasts").minor(),
        ticks("window_ticks", "Gas window").at_most("gas_ticks").minor(),
        height("lamp_height", "Lamp height").minor(),
        height("beacon_ceiling", "Power ceiling").minor(),
        ticks("crash_ticks", "A crash lasts").minor(),
        strength("ram_strength", "Ramming strength").minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) static PLAYERS: Lazy<Table> = Lazy::new(|| Table {
    name: "players".into(),
    noun: "player".into(),
    title: "The player’s craft".into(),
    rows: Rows::Units,
    fields: [
        HEIGHT,
        SPEED.absent_means(0),
        HEADING.absent_means(0).minor(),
        PITCH.absent_means(0).minor(),
        energy("reserve", "Starting energy").optional(0).minor(),
        X,
        Y,
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) static AIRCRAFT: Lazy<Table> = Lazy::new(|| Table {
    name: "aircraft".into(),
    noun: "aircraft".into(),
    title: "Aircraft on the range".into(),
    rows: Rows::Units,
    fields: [HEIGHT, SPEED.optional(496), HEADING.optional(0).minor(), X, Y].into(),
    hints: Hints::NONE,
});

pub(crate) static BUILDINGS: Lazy<Table> = Lazy::new(|| Table {
    name: "buildings".into(),
    noun: "building".into(),
    title: "Buildings on the range".into(),
    rows: Rows::Units,
    fields: [
        Field::switch("permitted", "Permitted target").absent_means(0),
        Field::switch("damaged", "Starts ruined").absent_means(0).minor(),
        Field::integer("output", "Beacon output", 0, 255),
        COLUMN,
        ROW,
    ]
    .into(),
    hints: Hints::NONE,
});
