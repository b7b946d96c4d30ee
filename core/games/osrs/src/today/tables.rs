//! Every value of today's game that can be tweaked, described once.

use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::prelude::*;
use hitsplat_engine::values::{Field, Hints, Kind, Rows, Table};

use super::damage::MAX_HIT;
use crate::fields;
use crate::tables::{self as classic, MAX_LEVEL, bonus, monster_level, prayer, speed};
use crate::timing::TIMING;

/// Those whose rows are lists in the file. Weapons come before armour.
pub(super) fn lists() -> [&'static Table; 10] {
    [&WEAPONS, &ARMOUR, &MONSTERS, &SPELLS, &PRAYERS, &BOOSTS, &FOODS, &SPECIALS, &EFFECTS, &DRAINS]
}

pub(super) fn all() -> Vec<&'static Table> {
    lists().into_iter().chain([&*RULES, &TIMING, &PLAYERS, &SPAWNS]).collect()
}

const TYPES: Kind = Kind::choice(&[
    ("stab", "Stab"),
    ("slash", "Slash"),
    ("crush", "Crush"),
    ("ranged", "Ranged"),
    ("magic", "Magic"),
]);

const PRICE: Field = Field::integer("price", "Price", 0, i32::MAX as i64)
    .unit("coins")
    .also(&["Cost", "GE price"])
    .optional(1_000)
    .minor();

/// The file leaves out a bonus of 0.
const fn usual(key: &'static str, label: &'static str) -> Field {
    bonus(key, label).absent_means(0)
}

const fn hit(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_HIT as i64)
}

const fn percent(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 1_000).unit("%")
}

const fn times(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 10_000)
}

const fn over(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 1, 10_000)
}

const fn monster_defence(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, -2_000, 20_000).absent_means(0)
}

const MAGIC_DAMAGE: Field = usual("magic_damage", "Magic damage").unit("‰");

fn bonuses() -> [Field; 14] {
    [
        usual("strength", "Strength").also(&["Strength bonus", "Melee strength"]),
        usual("ranged_strength", "Ranged strength").also(&["rstr"]),
        MAGIC_DAMAGE,
        usual("attack.stab", "Stab attack").also(&["astab"]),
        usual("attack.slash", "Slash attack").also(&["aslash"]),
        usual("attack.crush", "Crush attack").also(&["acrush"]),
        usual("attack.ranged", "Ranged attack").also(&["arange"]),
        usual("attack.magic", "Magic attack").also(&["amagic"]),
        usual("defence.stab", "Stab defence").also(&["dstab"]).minor(),
        usual("defence.slash", "Slash defence").also(&["dslash"]).minor(),
        usual("defence.crush", "Crush defence").also(&["dcrush"]).minor(),
        usual("defence.ranged", "Ranged defence").also(&["drange"]).minor(),
        usual("defence.magic", "Magic defence").also(&["dmagic"]).minor(),
        usual("prayer", "Prayer bonus").minor(),
    ]
}

/// The table of the same name in 2017, with today's fields.
fn successor(table: &Table, fields: impl IntoIterator<Item = Field>) -> Table {
    Table { fields: fields.into_iter().collect(), ..table.clone() }
}

fn priced(table: Table) -> Table {
    Table { hints: Hints { cost: Some("price"), ..table.hints }, ..table }
}

fn new_table(names: [&'static str; 3], rows: Rows, fields: Vec<Field>) -> Table {
    let [name, noun, title] = names.map(Text::from);
    Table { name, noun, title, rows, fields: fields.into(), hints: Hints::NONE }
}

pub static WEAPONS: Lazy<Table> = Lazy::new(|| {
    let rest = [
        Field::integer("energy", "Special attack energy", 1, 100).unit("%"),
        Field::integer("range", "Range", 1, 20).unit("tiles").optional(1).minor(),
        Field::switch("two_handed", "Two-handed").also(&["2h"]).absent_means(0).minor(),
        times("built_in.times", "Own spell: Magic level times").absent_means(0).minor(),
        usual("built_in.add", "Own spell: plus, before dividing").minor(),
        over("built_in.over", "Own spell: divided by").minor(),
        usual("built_in.plus", "Own spell: plus"),
        hit("built_in.least", "Own spell: lowest max hit").minor(),
        percent("vampyrebane.accuracy", "Accuracy against vampyres").minor(),
        percent("vampyrebane.damage", "Damage against vampyres").minor(),
        PRICE,
    ];
    let speed = speed("speed", "Speed").also(&["Attack speed"]);
    priced(successor(&classic::WEAPONS, [speed].into_iter().chain(bonuses()).chain(rest)))
});

pub static ARMOUR: Lazy<Table> =
    Lazy::new(|| priced(successor(&classic::ARMOUR, bonuses().into_iter().chain([PRICE]))));

pub static MONSTERS: Lazy<Table> = Lazy::new(|| {
    let level = |key, label| monster_level(key, label).absent_means(0);
    let fields = [
        Field::integer("hitpoints", "Hitpoints", 1, 100_000).also(&["Max HP"]),
        level("levels.attack", "Attack level").also(&["Attack"]),
        level("levels.strength", "Strength level").also(&["Strength"]),
        level("levels.defence", "Defence level").also(&["Defence"]),
        level("levels.ranged", "Ranged level").also(&["Ranged"]),
        level("levels.magic", "Magic level").also(&["Magic"]),
        speed("speed", "Speed").also(&["Attack speed"]).optional(4),
        Field::new("type", "Attack type", TYPES).also(&["Attack style", "Style"]),
        usual("attack_bonus", "Attack bonus"),
        usual("strength_bonus", "Strength bonus"),
        usual("ranged_attack_bonus", "Ranged attack bonus").minor(),
        usual("ranged_strength_bonus", "Ranged strength bonus").minor(),
        usual("magic_attack_bonus", "Magic attack bonus").minor(),
        hit("max_hit", "Listed max hit").also(&["Max hit", "Max damage"]).optional(10),
        hit("guarded.max_hit", "Max hit through slayer gear").minor(),
        monster_defence("defence.stab", "Stab defence").also(&["dstab"]),
        monster_defence("defence.slash", "Slash defence").also(&["dslash"]),
        monster_defence("defence.crush", "Crush defence").also(&["dcrush"]),
        monster_defence("defence.light", "Light ranged defence").also(&["dlight"]),
        monster_defence("defence.standard", "Standard ranged defence").also(&["dstandard"]),
        monster_defence("defence.heavy", "Heavy ranged defence").also(&["dheavy"]),
        monster_defence("defence.magic", "Magic defence").also(&["dmagic"]),
        Field::integer("flat_armour", "Flat armour", -100, 100).absent_means(0).minor(),
        percent("weakness.percent", "Elemental weakness"),
        percent("demonbane_percent", "Demonbane’s effect").absent_means(100).minor(),
        level("defence_floor", "Lowest Defence after drains").minor(),
        monster_level("levels_at_death.strength", "Strength level at death").minor(),
        monster_level("levels_at_death.defence", "Defence level at death").minor(),
        Field::integer("aggression_cap", "Attacks up to level", 0, 10_000).absent_means(0).minor(),
        Field::integer("size", "Size", 1, 12).unit("tiles").optional(1).minor(),
        level("combat_level", "Combat level").also(&["Level", "Combat"]).minor(),
    ];
    successor(&classic::MONSTERS, fields)
});

pub static SPELLS: Lazy<Table> = Lazy::new(|| {
    let fields = vec![
        hit("max_hit", "Max hit").also(&["Max damage"]),
        Field::integer("magic_level", "Magic level", 1, 200).minor(),
    ];
    new_table(["spells", "spell", "Spells"], Rows::Items, fields)
});

pub static PRAYERS: Lazy<Table> = Lazy::new(|| {
    let fields = [
        prayer("percent.attack", "Attack"),
        prayer("percent.strength", "Strength"),
        prayer("percent.defence", "Defence"),
        prayer("percent.ranged_attack", "Ranged attack"),
        prayer("percent.ranged_strength", "Ranged strength"),
        prayer("percent.magic_attack", "Magic attack"),
        prayer("percent.magic_defence", "Magic defence"),
        bonus("magic_damage", "Magic damage").unit("‰"),
        Field::integer("drain", "Drain", 0, 1_000).minor(),
        Field::integer("prayer_level", "Prayer level", 1, MAX_LEVEL as i64).minor(),
    ];
    successor(&classic::PRAYERS, fields)
});

pub static BOOSTS: Lazy<Table> = Lazy::new(|| classic::BOOSTS.clone());

pub static FOODS: Lazy<Table> = Lazy::new(|| {
    let fields = vec![Field::integer("heals", "Heals", 1, 200).unit("hitpoints"), PRICE];
    priced(new_table(["foods", "food", "Food"], Rows::Items, fields))
});

fn multipliers() -> [Field; 4] {
    [
        times("attack.times", "Accuracy times"),
        over("attack.over", "Accuracy divided by"),
        times("max_hit.times", "Max hit times"),
        over("max_hit.over", "Max hit divided by"),
    ]
}

pub static SPECIALS: Lazy<Table> = Lazy::new(|| {
    let rest = [
        times("then.times", "Then max hit times"),
        over("then.over", "Then divided by"),
        Field::new("against", "Rolls against", TYPES).minor(),
    ];
    let fields = multipliers().into_iter().chain(rest).collect();
    new_table(["specials", "special attack", "Special attacks"], Rows::Groups, fields)
});

pub static EFFECTS: Lazy<Table> = Lazy::new(|| {
    let rest = [
        times("attack.amount", "Accuracy amount"),
        times("attack.limit", "Accuracy limit"),
        times("max_hit.amount", "Max hit amount"),
        times("max_hit.limit", "Max hit limit"),
        times("change.times", "Times"),
        over("change.over", "Divided by"),
        bonus("change.amount", "Amount"),
        times("change.least", "Minimum"),
        times("change.limit", "Maximum"),
        times("chance.times", "Chances"),
        over("chance.over", "Out of"),
        hit("pieces.head", "Head counts for"),
        hit("pieces.body", "Body counts for"),
        hit("pieces.legs", "Legs count for"),
    ];
    let fields = multipliers().into_iter().chain(rest).collect();
    new_table(["effects", "effect", "Gear effects"], Rows::Groups, fields)
});

pub static DRAINS: Lazy<Table> = Lazy::new(|| {
    let fields = vec![
        times("times", "Takes"),
        times("times_for_demons", "Takes from a demon"),
        over("over", "Out of"),
    ];
    new_table(["drains", "drain", "Drains"], Rows::Groups, fields)
});

/// The switches of 2017 are always on, so they are no fields here.
pub static RULES: Lazy<Table> = Lazy::new(|| {
    let fields = classic::RULES.fields.iter().filter(|field| field.kind != Kind::Switch);
    successor(&classic::RULES, fields.cloned())
});

pub static PLAYERS: Lazy<Table> = Lazy::new(|| {
    let shared = classic::PLAYERS.fields.iter().cloned().map(|field| match &*field.key {
        "style" => Field { kind: Kind::Integer { min: 1, max: 5 }, ..field },
        "levels.ranged" | "levels.magic" => Field { minor: false, ..field },
        _ => field,
    });
    let option = |key, label, min, max| Field::integer(key, label, min, max).minor();
    let rest = [
        option("hitpoints", "Hitpoints left", 1, 200).optional(1),
        option("options.soul_stacks", "Soul stacks", 0, 5).optional(0),
        option("options.distance", "Distance", 0, 20).unit("tiles").optional(4),
        option("options.herblore", "Herblore", 1, MAX_LEVEL.into()).optional(MAX_LEVEL.into()),
    ];
    successor(&classic::PLAYERS, shared.chain(fields::of_player()).chain(rest))
});

pub static SPAWNS: Lazy<Table> = Lazy::new(|| {
    successor(&classic::SPAWNS, classic::SPAWNS.fields.iter().cloned().chain(fields::of_spawn()))
});
