//! Every value that can be tweaked, described once.

use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::values::{Field, Hints, Kind, Rows, Table};

use super::catalogue::Fitment;
use super::load::MAX_COORDINATE;
use super::stats::{MAX_PERCENT, MAX_POINTS, MAX_REACH, MAX_SPEED};

pub fn all() -> [&'static Table; 7] {
    [&FITMENTS, &VEHICLES, &BUILDING_TYPES, &FAMILIES, &PARAMS, &CHARACTERS, &BUILDINGS]
}

const FACTIONS: Kind = Kind::choice(&[("r", "Red"), ("g", "Green"), ("b", "Blue")]);
const SLOTS: Kind = Kind::choice(&[("high", "High"), ("mid", "Mid"), ("low", "Low")]);
const SIZES: Kind = Kind::choice(&[
    ("starter", "Starter"),
    ("light", "Light"),
    ("medium", "Medium"),
    ("heavy", "Heavy"),
    ("very_heavy", "Very heavy"),
]);

const fn points(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_POINTS as i64)
}

const fn tiles(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_REACH as i64).unit("tiles")
}

const fn percent(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_PERCENT as i64).unit("%")
}

/// A percentage that is added, and may be left out.
const fn bonus(key: &'static str, label: &'static str, starting_at: i64) -> Field {
    Field::integer(key, label, -(MAX_PERCENT as i64), MAX_PERCENT as i64)
        .unit("%")
        .optional(starting_at)
}

const fn size(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 1, 100_000)
}

const fn rate(key: &'static str, label: &'static str) -> Field {
    points(key, label).unit("thousandths a block")
}

const fn speed(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_SPEED as i64).unit("thousandths of a tile a block")
}

const fn coordinate(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, -MAX_COORDINATE as i64, MAX_COORDINATE as i64).minor()
}

pub static FITMENTS: Lazy<Table> = Lazy::new(|| Table {
    name: "fitments".into(),
    noun: "fitment".into(),
    title: "Fitments".into(),
    rows: Rows::Items,
    fields: [
        points("attack.damage.min", "Min damage")
            .also(&["Min"])
            .at_most("attack.damage.max")
            .optional(5),
        points("attack.damage.max", "Max damage").also(&["Max"]).optional(10),
        tiles("attack.range", "Range").also(&["Max range", "Reach"]).optional(5),
        tiles("attack.area", "Area").also(&["Radius", "Area of effect"]).optional(2),
        percent("attack.damage.shield_percent", "vs shield")
            .also(&["Shield %", "Shield damage", "Damage vs shield"])
            .absent_means(100),
        percent("attack.damage.armour_percent", "vs armour")
            .also(&["Armour %", "Armour damage", "Damage vs armour"])
            .absent_means(100),
        size("attack.damage.weapon_size", "Weapon size").optional(30),
        Field::switch("attack.gain_hp", "Drains shield").optional(1),
        Field::switch("attack.friendlies", "Aims at friends").optional(1),
        bonus("attack.effects.speed.percent", "Their speed", -15),
        bonus("attack.effects.range.percent", "Their range", -15),
        bonus("attack.effects.hit_chance.percent", "Their hit chance", -10),
        bonus("attack.effects.shield_regen.percent", "Their shield regen", 15),
        Field::switch("attack.effects.mentecon", "Mentecon").optional(1),
        points("self_destruct.damage.min", "Min blast")
            .at_most("self_destruct.damage.max")
            .optional(30),
        points("self_destruct.damage.max", "Max blast").optional(50),
        tiles("self_destruct.area", "Blast area").optional(5),
        size("self_destruct.damage.weapon_size", "Blast size").optional(30),
        percent("low_hp_boost.max_hp_percent", "Boost at armour").optional(10),
        bonus("low_hp_boost.damage.percent", "Boost damage", 20),
        bonus("low_hp_boost.range.percent", "Boost range", 20),
        bonus("modifiers.damage.percent", "Damage bonus", 5),
        bonus("modifiers.range.percent", "Range bonus", 10),
        bonus("modifiers.hit_chance.percent", "Hit chance bonus", 10),
        bonus("modifiers.received_damage.percent", "Damage taken", -5),
        bonus("modifiers.max_shield.percent", "Shield bonus", 10),
        bonus("modifiers.max_armour.percent", "Armour bonus", 10),
        bonus("modifiers.shield_regen.percent", "Shield regen bonus", 15),
        rate("modifiers.armour_regen.absolute", "Armour repair").optional(2000),
        bonus("modifiers.speed.percent", "Speed bonus", 10),
        bonus("modifiers.complexity.percent", "Complexity bonus", 20).minor(),
        bonus("modifiers.cargo_space.percent", "Cargo bonus", 10).minor(),
        bonus("modifiers.mining_rate.percent", "Mining bonus", 20).minor(),
        bonus("modifiers.prospecting_blocks.percent", "Prospecting time", -20).minor(),
        Field::integer("complexity", "Complexity", 0, 1_000_000).minor(),
        Field::new("slot", "Slot", SLOTS).minor(),
        Field::new("vehicle_size", "Only for size", SIZES).optional(1).minor(),
        Field::new("faction", "Only for faction", FACTIONS).optional(0).minor(),
    ]
    .into(),
    hints: Hints {
        nouns: &["weapon", "gun", "module"],
        kind: Some("family"),
        cost: Some("complexity"),
        usual_bases: &[
            "lf gun",
            "lf bomb",
            "lf missile",
            "lf syphon",
            "lf retarder",
            "lf selfdestruct",
            "lf turbo",
            "lf shield",
            "lf plating",
            "lf dmgext",
        ],
        check: Some(|inputs, id| Fitment::read(inputs, id).map(drop)),
    },
});

pub static VEHICLES: Lazy<Table> = Lazy::new(|| Table {
    name: "vehicles".into(),
    noun: "vehicle".into(),
    title: "Vehicles".into(),
    rows: Rows::Items,
    fields: [
        points("regen_data.max_hp.shield", "Shield").also(&["Shield HP", "Max shield"]),
        points("regen_data.max_hp.armour", "Armour").also(&["Armour HP", "Max armour", "HP"]),
        rate("regen_data.regeneration_mhp.shield", "Shield regen"),
        rate("regen_data.regeneration_mhp.armour", "Armour regen"),
        size("combat_data.target_size", "Target size"),
        speed("speed", "Speed"),
        Field::integer("complexity", "Complexity", 0, 1_000_000).minor(),
        Field::integer("slots.high", "High slots", 0, 20).minor(),
        Field::integer("slots.mid", "Mid slots", 0, 20).minor(),
        Field::integer("slots.low", "Low slots", 0, 20).minor(),
        Field::integer("cargo_space", "Cargo space", 0, u32::MAX as i64).also(&["Cargo"]).minor(),
        Field::new("size", "Size", SIZES).minor(),
        Field::new("faction", "Faction", FACTIONS).minor(),
    ]
    .into(),
    hints: Hints { nouns: &["hull", "ship", "tank"], usual_bases: &["rv st"], ..Hints::NONE },
});

macro_rules! gun {
    ($key:literal) => {
        concat!("full_building.combat_data.attacks.0.", $key)
    };
}

pub static BUILDING_TYPES: Lazy<Table> = Lazy::new(|| Table {
    name: "building_types".into(),
    noun: "building type".into(),
    title: "Buildings".into(),
    rows: Rows::Items,
    fields: [
        points(gun!("damage.min"), "Min damage").also(&["Min"]).at_most(gun!("damage.max")),
        points(gun!("damage.max"), "Max damage").also(&["Max"]),
        tiles(gun!("range"), "Range"),
        tiles(gun!("area"), "Area"),
        percent(gun!("damage.shield_percent"), "vs shield")
            .also(&["Shield %", "Shield damage", "Damage vs shield"])
            .absent_means(100),
        percent(gun!("damage.armour_percent"), "vs armour")
            .also(&["Armour %", "Armour damage", "Damage vs armour"])
            .absent_means(100),
        size(gun!("damage.weapon_size"), "Weapon size"),
        points("full_building.regen_data.max_hp.shield", "Shield")
            .also(&["Shield HP", "Max shield"]),
        points("full_building.regen_data.max_hp.armour", "Armour").also(&[
            "Armour HP",
            "Max armour",
            "HP",
        ]),
        rate("full_building.regen_data.regeneration_mhp.shield", "Shield regen"),
        rate("full_building.regen_data.regeneration_mhp.armour", "Armour regen"),
        points("foundation.regen_data.max_hp.shield", "Foundation shield").minor(),
        points("foundation.regen_data.max_hp.armour", "Foundation armour").minor(),
        rate("foundation.regen_data.regeneration_mhp.shield", "Foundation shield regen").minor(),
        rate("foundation.regen_data.regeneration_mhp.armour", "Foundation armour regen").minor(),
        tiles("enter_radius", "Enter from").minor(),
    ]
    .into(),
    hints: Hints { nouns: &["turret"], usual_bases: &["r rt"], ..Hints::NONE },
});

pub static FAMILIES: Lazy<Table> = Lazy::new(|| Table {
    name: "families".into(),
    noun: "family".into(),
    title: "Families".into(),
    rows: Rows::Groups,
    fields: [
        percent("damage", "Damage").minor(),
        percent("reach", "Range and area").minor(),
        percent("strength", "Effects").minor(),
        percent("complexity", "Complexity").minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) static PARAMS: Lazy<Table> = Lazy::new(|| Table {
    name: "params".into(),
    noun: "rule".into(),
    title: "Game rules".into(),
    rows: Rows::Settings,
    fields: [
        Field::integer("step_cost", "Cost of a step", 100, 1_000_000).minor(),
        Field::integer("own_starter_zone_step_cost", "Step at home", 100, 1_000_000).minor(),
        Field::integer("occupied_tile_factor", "Crowded tile", 1, 1_000).unit("×").minor(),
        Field::integer("blocked_step_retries", "Retries if blocked", 0, 10_000).minor(),
        Field::integer("fitment_drop_percent", "Fitment drops", 0, 100).unit("%").minor(),
        Field::integer("building_drop_percent", "Stores drop", 0, 100).unit("%").minor(),
        Field::integer("damage_list_blocks", "Kill credit lasts", 1, 1_000_000)
            .unit("blocks")
            .minor(),
        Field::integer("initial_fame", "Starting fame", 0, 1_000_000).at_most("max_fame").minor(),
        Field::integer("max_fame", "Most fame", 0, 1_000_000).minor(),
        Field::integer("fame_per_kill", "Fame a kill", 0, 1_000_000).minor(),
        Field::integer("fame_per_level", "Fame a level", 1, 1_000_000).minor(),
        Field::integer("max_fame_level", "Top fame level", 0, 1_000).minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) static CHARACTERS: Lazy<Table> = Lazy::new(|| Table {
    name: "characters".into(),
    noun: "character".into(),
    title: "Vehicles on the map".into(),
    rows: Rows::Units,
    fields: [
        coordinate("position.0", "Starts at x"),
        coordinate("position.1", "Starts at y"),
        speed("speed", "Own speed").optional(1000).minor(),
        speed("chosen_speed", "Chosen speed").optional(1000).minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) static BUILDINGS: Lazy<Table> = Lazy::new(|| Table {
    name: "buildings".into(),
    noun: "building".into(),
    title: "Buildings on the map".into(),
    rows: Rows::Units,
    fields: [coordinate("centre.0", "Stands at x"), coordinate("centre.1", "Stands at y")].into(),
    hints: Hints::NONE,
});
