//! Every value that can be tweaked, described once.

use hitsplat_engine::values::{Field, Hints, Rows, Table};

use super::combat::space::{CELL, MAP_CELLS};

pub const ALL: [Table; 7] =
    [WEAPONS, AIRCRAFT_TYPES, BUILDING_TYPES, RULES, PLAYERS, AIRCRAFT, BUILDINGS];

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

pub const X: Field = coordinate("position.0", "Starts at x");
pub const Y: Field = coordinate("position.1", "Starts at y");
pub const HEIGHT: Field = Field::integer("position.2", "Height", 0, 24_000);
pub const HEADING: Field = Field::decimal("heading", "Heading", 0.0, 360.0).unit("°");
pub const PITCH: Field = Field::decimal("pitch", "Pitch", -89.0, 89.0).unit("°");
pub const ROLL: Field = Field::decimal("roll", "Bank", -90.0, 90.0).unit("°");
pub const SPEED: Field = Field::integer("speed", "Speed", 0, 4_000);
pub const COLUMN: Field = Field::integer("cell.0", "Column", 0, MAP_CELLS as i64 - 1).minor();
pub const ROW: Field = Field::integer("cell.1", "Row", 0, MAP_CELLS as i64 - 1).minor();

pub const WEAPONS: Table = Table {
    name: "weapons",
    noun: "weapon",
    title: "Weapons",
    rows: Rows::Items,
    fields: &[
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
    ],
    hints: Hints {
        nouns: &["missile"],
        usual_bases: &["pinner_direct", "brent_hunter"],
        ..Hints::NONE
    },
};

pub const AIRCRAFT_TYPES: Table = Table {
    name: "aircraft_types",
    noun: "aircraft type",
    title: "Aircraft",
    rows: Rows::Items,
    fields: &[
        // The game gives an object of resistance 0 no accumulator.
        Field::integer("resistance", "Resistance", 1, 255).also(&["Armour", "HP"]),
        Field::integer("recovery_shift", "Recovery shift", 0, 7).also(&["Recovery"]),
        SPEED,
        Field::integer("half_size", "Half size", 1, 128).unit("units").minor(),
    ],
    hints: Hints { nouns: &["enemy", "craft"], usual_bases: &["stalker"], ..Hints::NONE },
};

pub const BUILDING_TYPES: Table = Table {
    name: "building_types",
    noun: "building type",
    title: "Buildings",
    rows: Rows::Items,
    fields: &[Field::switch("damage_link", "Has a damage link").minor()],
    hints: Hints::NONE,
};

pub const RULES: Table = Table {
    name: "rules",
    noun: "rule",
    title: "Game rules",
    rows: Rows::Settings,
    fields: &[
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
    ],
    hints: Hints::NONE,
};

pub const PLAYERS: Table = Table {
    name: "players",
    noun: "player",
    title: "The player’s craft",
    rows: Rows::Units,
    fields: &[
        HEIGHT,
        SPEED.absent_means(0),
        HEADING.absent_means(0).minor(),
        PITCH.absent_means(0).minor(),
        energy("reserve", "Starting energy").optional(0).minor(),
        X,
        Y,
    ],
    hints: Hints::NONE,
};

pub const AIRCRAFT: Table = Table {
    name: "aircraft",
    noun: "aircraft",
    title: "Aircraft on the range",
    rows: Rows::Units,
    fields: &[HEIGHT, SPEED.optional(496), HEADING.optional(0).minor(), X, Y],
    hints: Hints::NONE,
};

pub const BUILDINGS: Table = Table {
    name: "buildings",
    noun: "building",
    title: "Buildings on the range",
    rows: Rows::Units,
    fields: &[
        Field::switch("permitted", "Permitted target").absent_means(0),
        Field::switch("damaged", "Starts ruined").absent_means(0).minor(),
        Field::integer("output", "Beacon output", 0, 255),
        COLUMN,
        ROW,
    ],
    hints: Hints::NONE,
};
