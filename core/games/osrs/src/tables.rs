//! Every value that can be tweaked, described once.

use hitsplat_engine::grid::Floor;
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::values::{Field, Hints, Kind, Rows, Table};

pub fn all() -> [&'static Table; 8] {
    [&WEAPONS, &ARMOUR, &MONSTERS, &PRAYERS, &BOOSTS, &RULES, &PLAYERS, &SPAWNS]
}

pub(crate) const MAX_LEVEL: i32 = 99;

const TYPES: Kind = Kind::choice(&[("stab", "Stab"), ("slash", "Slash"), ("crush", "Crush")]);
const CATEGORIES: Kind = Kind::choice(&[
    ("unarmed", "Unarmed"),
    ("stab_sword", "Stab sword"),
    ("slash_sword", "Slash sword"),
    ("two_handed_sword", "2h sword"),
    ("axe", "Axe"),
    ("pickaxe", "Pickaxe"),
    ("blunt", "Blunt"),
    ("bludgeon", "Bludgeon"),
    ("mace", "Mace"),
    ("spear", "Spear"),
    ("polearm", "Polearm"),
    ("claw", "Claw"),
    ("whip", "Whip"),
    ("staff", "Staff"),
    ("bow", "Bow"),
    ("crossbow", "Crossbow"),
    ("powered_staff", "Powered staff"),
]);

pub(crate) const fn bonus(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, -2_000, 2_000)
}

pub(crate) const fn speed(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 1, 100).unit("ticks")
}

const fn level(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 1, MAX_LEVEL as i64)
}

const fn drain(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_LEVEL as i64).absent_means(0).minor().in_group(DRAINS)
}

const fn extra(key: &'static str, label: &'static str) -> Field {
    bonus(key, label).absent_means(0).minor().in_group(EXTRA_BONUSES)
}

pub(crate) const fn monster_level(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 5_000)
}

pub(crate) const fn prayer(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 1, 300).unit("%")
}

const fn tiles(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, Floor::MAX_SIDE as i64).unit("tiles")
}

const fn coordinate(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, Floor::MAX_SIDE as i64 - 1).minor()
}

pub(crate) static WEAPONS: Lazy<Table> = Lazy::new(|| Table {
    name: "weapons".into(),
    noun: "weapon".into(),
    title: "Weapons".into(),
    rows: Rows::Items,
    fields: [
        bonus("strength", "Strength").also(&["Strength bonus", "Melee strength"]),
        bonus("modern.strength", "Strength today"),
        speed("speed", "Speed").also(&["Attack speed"]),
        speed("modern.speed", "Speed today"),
        bonus("attack.stab", "Stab attack").also(&["Stab", "Stab bonus", "astab"]),
        bonus("attack.slash", "Slash attack").also(&["Slash", "Slash bonus", "aslash"]),
        bonus("attack.crush", "Crush attack").also(&["Crush", "Crush bonus", "acrush"]),
        bonus("defence.stab", "Stab defence").also(&["dstab"]).minor(),
        bonus("defence.slash", "Slash defence").also(&["dslash"]).minor(),
        bonus("defence.crush", "Crush defence").also(&["dcrush"]).minor(),
        Field::new("category", "Category", CATEGORIES).minor(),
        Field::switch("two_handed", "Two-handed").also(&["2h"]).minor(),
    ]
    .into(),
    hints: Hints {
        kind: Some("category"),
        usual_bases: &["bronze_sword", "bronze_scimitar"],
        ..Hints::NONE
    },
});

pub(crate) static ARMOUR: Lazy<Table> = Lazy::new(|| Table {
    name: "armour".into(),
    noun: "piece of armour".into(),
    title: "Armour".into(),
    rows: Rows::Items,
    fields: [
        bonus("strength", "Strength").also(&["Strength bonus", "Melee strength"]),
        bonus("attack.stab", "Stab attack").also(&["astab"]),
        bonus("attack.slash", "Slash attack").also(&["aslash"]),
        bonus("attack.crush", "Crush attack").also(&["acrush"]),
        bonus("defence.stab", "Stab defence").also(&["dstab"]),
        bonus("defence.slash", "Slash defence").also(&["dslash"]),
        bonus("defence.crush", "Crush defence").also(&["dcrush"]),
    ]
    .into(),
    hints: Hints { kind: Some("slot"), usual_bases: &["leather_body"], ..Hints::NONE },
});

pub(crate) static MONSTERS: Lazy<Table> = Lazy::new(|| Table {
    name: "monsters".into(),
    noun: "monster".into(),
    title: "Monsters".into(),
    rows: Rows::Items,
    fields: [
        Field::integer("hitpoints", "Hitpoints", 1, 100_000).also(&["Max HP"]),
        monster_level("levels.attack", "Attack level").also(&["Attack"]),
        monster_level("levels.strength", "Strength level").also(&["Strength"]),
        monster_level("levels.defence", "Defence level").also(&["Defence"]),
        speed("speed", "Speed").also(&["Attack speed"]),
        Field::new("type", "Attack type", TYPES).also(&["Attack style", "Style"]),
        bonus("attack_bonus", "Attack bonus"),
        bonus("strength_bonus", "Strength bonus"),
        Field::integer("max_hit", "Max hit", 0, 10_000).also(&["Max damage"]).optional(10),
        bonus("defence.stab", "Stab defence").also(&["dstab"]),
        bonus("modern.stab_defence", "Stab defence today"),
        bonus("defence.slash", "Slash defence").also(&["dslash"]),
        bonus("defence.crush", "Crush defence").also(&["dcrush"]),
        Field::integer("aggression_cap", "Attacks up to level", 0, 10_000),
        Field::integer("size", "Size", 1, 8).unit("tiles").minor(),
        Field::integer("combat_level", "Combat level", 0, 5_000).also(&["Level", "Combat"]).minor(),
    ]
    .into(),
    hints: Hints {
        nouns: &["npc", "creature", "enemy", "mob"],
        usual_bases: &["man"],
        ..Hints::NONE
    },
});

pub static PRAYERS: Lazy<Table> = Lazy::new(|| Table {
    name: "prayers".into(),
    noun: "prayer".into(),
    title: "Prayers".into(),
    rows: Rows::Groups,
    fields: [
        prayer("percent.attack", "Attack"),
        prayer("percent.strength", "Strength"),
        prayer("percent.defence", "Defence"),
    ]
    .into(),
    hints: Hints::NONE,
});

pub static BOOSTS: Lazy<Table> = Lazy::new(|| Table {
    name: "boosts".into(),
    noun: "boost".into(),
    title: "Boosts".into(),
    rows: Rows::Groups,
    fields: [
        Field::integer("flat", "Levels", 0, 100),
        Field::integer("percent", "Share of base level", 0, 200).unit("%"),
    ]
    .into(),
    hints: Hints::NONE,
});

pub static RULES: Lazy<Table> = Lazy::new(|| Table {
    name: "rules".into(),
    noun: "rule".into(),
    title: "Game rules".into(),
    rows: Rows::Settings,
    fields: [
        Field::switch("zero_hit_becomes_one", "A rolled 0 deals 1"),
        Field::switch("weak_prayer_adds_one", "Weak prayer adds 1"),
        Field::switch("modern_figures", "Today’s item figures"),
        tiles("aggression_range", "Aggression range").minor(),
        tiles("leash_margin", "Leash margin").minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

/// The groups of a player's fields.
pub(crate) const LEVELS: &str = "levels";
pub(crate) const EXTRA_BONUSES: &str = "extra bonuses";
pub(crate) const DRAINS: &str = "drains";

pub(crate) const STYLE: Field =
    Field::integer("style", "Style button", 1, 4).absent_means(1).minor();
pub(crate) const SPEED: Field = speed("speed", "Own speed").optional(4).minor();

pub(crate) static PLAYERS: Lazy<Table> = Lazy::new(|| Table {
    name: "players".into(),
    noun: "player".into(),
    title: "Players".into(),
    rows: Rows::Units,
    fields: [
        level("levels.attack", "Attack").in_group(LEVELS),
        level("levels.strength", "Strength").in_group(LEVELS),
        level("levels.defence", "Defence").in_group(LEVELS),
        level("levels.hitpoints", "Hitpoints").in_group(LEVELS),
        level("levels.prayer", "Prayer").minor().in_group(LEVELS),
        level("levels.ranged", "Ranged").minor().in_group(LEVELS),
        level("levels.magic", "Magic").minor().in_group(LEVELS),
        extra("extra_bonuses.attack.stab", "Extra stab attack"),
        extra("extra_bonuses.attack.slash", "Extra slash attack"),
        extra("extra_bonuses.attack.crush", "Extra crush attack"),
        extra("extra_bonuses.strength", "Extra strength"),
        extra("extra_bonuses.defence.stab", "Extra stab defence"),
        extra("extra_bonuses.defence.slash", "Extra slash defence"),
        extra("extra_bonuses.defence.crush", "Extra crush defence"),
        drain("drained.attack", "Attack drained"),
        drain("drained.strength", "Strength drained"),
        drain("drained.defence", "Defence drained"),
        STYLE,
        SPEED,
        coordinate("position.0", "Starts at x"),
        coordinate("position.1", "Starts at y"),
    ]
    .into(),
    hints: Hints::NONE,
});

pub(crate) const WANDER_RADIUS: Field = tiles("wander_radius", "Wander radius")
    .absent_means(super::setup::DEFAULT_WANDER_RADIUS as i64);

pub(crate) static SPAWNS: Lazy<Table> = Lazy::new(|| Table {
    name: "spawns".into(),
    noun: "spawn".into(),
    title: "Monsters on the map".into(),
    rows: Rows::Units,
    fields: [
        WANDER_RADIUS,
        coordinate("position.0", "Spawns at x"),
        coordinate("position.1", "Spawns at y"),
    ]
    .into(),
    hints: Hints::NONE,
});

#[cfg(test)]
mod tests {
    use crate::setup::Player;
    use hitsplat_engine::prelude::*;

    #[test]
    fn each_figure_of_a_player_is_paired_with_its_own_field() {
        let mut player = Player::default();
        player.figures().zip(1..).for_each(|((_, figure), number)| *figure = number);
        let written = json!(player);
        for (field, figure) in player.figures() {
            let found = field.key.split('.').fold(&written, |json, key| &json[key]);
            assert_eq!(*found, *figure, "{}", field.key);
        }
    }
}
