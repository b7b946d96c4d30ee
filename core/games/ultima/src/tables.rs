//! Every value that can be tweaked, described once.

use hitsplat_engine::grid::Floor;
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::values::{Field, Hints, Kind, Rows, Table};

pub fn all() -> [&'static Table; 7] {
    [&WEAPONS, &ARMOR, &SHIELDS, &CREATURES, &SETTINGS, &PLAYERS, &SPAWNS]
}

const MAX_DAMAGE: i64 = 2_000;
const MAX_HITS: i64 = 10_000;
const MAX_STAT: i64 = 2_000;
const KINDS: Kind = Kind::choice(&[
    ("fists", "Fists"),
    ("sword", "Sword"),
    ("axe", "Axe"),
    ("pole_arm", "Pole arm"),
    ("mace", "Mace"),
    ("staff", "Staff"),
    ("fencing", "Fencing"),
    ("bow", "Bow"),
    ("crossbow", "Crossbow"),
]);
const MOVES: Kind = Kind::choice(&[
    ("armor_ignore", "Armor ignore"),
    ("bleed_attack", "Bleed attack"),
    ("concussion_blow", "Concussion blow"),
    ("crushing_blow", "Crushing blow"),
    ("disarm", "Disarm"),
    ("double_strike", "Double strike"),
    ("mortal_strike", "Mortal strike"),
    ("moving_shot", "Moving shot"),
    ("paralyzing_blow", "Paralyzing blow"),
    ("shadow_strike", "Shadow strike"),
    ("whirlwind_attack", "Whirlwind attack"),
    ("dismount", "Dismount"),
    ("infectious_strike", "Infectious strike"),
]);
const ZONES: Kind = Kind::choice(&[
    ("neck", "Neck"),
    ("hands", "Hands"),
    ("arms", "Arms"),
    ("head", "Head"),
    ("legs", "Legs"),
    ("chest", "Chest"),
]);
const BEHAVIOURS: Kind = Kind::choice(&[
    ("monster", "Monster"),
    ("animal", "Animal"),
    ("scared_animal", "Scared animal"),
    ("guard", "Guard"),
    ("none", "None"),
    ("passive", "Passive"),
]);
const NOTORIETIES: Kind = Kind::choice(&[
    ("innocent", "Innocent"),
    ("attackable", "Attackable"),
    ("criminal", "Criminal"),
    ("murderer", "Murderer"),
    ("invulnerable", "Invulnerable"),
]);
const CONDUCTS: Kind = Kind::choice(&[
    ("hunt", "Picks targets"),
    ("pursue", "Follows its target"),
    ("manual", "Only obeys"),
]);

const RATING: Field =
    Field::integer("rating", "Rating", 0, 500).also(&["AR", "Armour", "Armour rating", "Defence"]);
const DURABILITY: Field = Field::integer("durability", "Durability", 0, 1_000).also(&["HP"]);
const STRENGTH_REQUIRED: Field =
    Field::integer("strength_required", "Strength asked (shown only)", 0, MAX_STAT)
        .also(&["Strength", "Min strength"])
        .minor();
const HIDDEN: Field = Field::switch("hidden", "Starts hidden").absent_means(0).minor();
const X: Field = Field::integer("position.0", "Starts at x", 0, Floor::MAX_SIDE as i64 - 1).minor();
const Y: Field = Field::integer("position.1", "Starts at y", 0, Floor::MAX_SIDE as i64 - 1).minor();
pub const HEIGHT: Field = Field::integer("z", "Height", -128, 127).absent_means(0).minor();

const fn resistance(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, 100).unit("%").minor()
}

const fn skill(key: &'static str, label: &'static str) -> Field {
    Field::decimal(key, label, 0.0, 120.0).in_steps_of(0.1).absent_means(0).in_group(SKILLS)
}

const fn seconds(key: &'static str, label: &'static str, most: i64) -> Field {
    Field::integer(key, label, 1, most).unit("s").minor()
}

pub static WEAPONS: Lazy<Table> = Lazy::new(|| Table {
    name: "weapons".into(),
    noun: "weapon".into(),
    title: "Weapons".into(),
    rows: Rows::Items,
    fields: [
        Field::integer("damage.min", "Min damage", 0, MAX_DAMAGE)
            .also(&["Min"])
            .at_most("damage.max"),
        Field::integer("damage.max", "Max damage", 0, MAX_DAMAGE).also(&["Max"]),
        Field::integer("speed", "Speed", 0, 500).also(&["Attack speed", "Swing speed"]),
        DURABILITY,
        Field::new("kind", "Kind", KINDS).minor(),
        Field::switch("two_handed", "Two-handed").also(&["2h"]).minor(),
        Field::new("first_move", "First move", MOVES).also(&["Primary", "Primary ability"]).minor(),
        Field::new("second_move", "Second move", MOVES)
            .also(&["Secondary", "Secondary ability"])
            .minor(),
        STRENGTH_REQUIRED,
    ]
    .into(),
    hints: Hints {
        kind: Some("kind"),
        usual_bases: &["longsword", "mace", "hatchet", "dagger", "bow"],
        ..Hints::NONE
    },
});

pub static ARMOR: Lazy<Table> = Lazy::new(|| Table {
    name: "armor".into(),
    noun: "piece of armour".into(),
    title: "Armour".into(),
    rows: Rows::Items,
    fields: [
        RATING,
        DURABILITY,
        resistance("resistances.physical", "Physical resistance").also(&["Physical"]),
        resistance("resistances.fire", "Fire resistance").also(&["Fire"]),
        resistance("resistances.cold", "Cold resistance").also(&["Cold"]),
        resistance("resistances.poison", "Poison resistance").also(&["Poison"]),
        resistance("resistances.energy", "Energy resistance").also(&["Energy"]),
        STRENGTH_REQUIRED,
        Field::new("zone", "Zone", ZONES).minor(),
    ]
    .into(),
    hints: Hints { kind: Some("zone"), usual_bases: &["leather_tunic"], ..Hints::NONE },
});

pub static SHIELDS: Lazy<Table> = Lazy::new(|| Table {
    name: "shields".into(),
    noun: "shield".into(),
    title: "Shields".into(),
    rows: Rows::Items,
    fields: ARMOR.fields.split_at(ARMOR.fields.len() - 1).0.into(),
    hints: Hints { usual_bases: &["buckler"], ..Hints::NONE },
});

pub static CREATURES: Lazy<Table> = Lazy::new(|| Table {
    name: "creatures".into(),
    noun: "creature".into(),
    title: "Creatures".into(),
    rows: Rows::Items,
    fields: [
        Field::integer("damage.min", "Min damage", 0, MAX_DAMAGE)
            .also(&["Min"])
            .at_most("damage.max"),
        Field::integer("damage.max", "Max damage", 0, MAX_DAMAGE).also(&["Max"]),
        Field::integer("strength.min", "Min strength", 0, MAX_STAT).at_most("strength.max"),
        Field::integer("strength.max", "Max strength", 0, MAX_STAT),
        Field::integer("hits.min", "Min hits", 1, MAX_HITS).at_most("hits.max").optional(100),
        Field::integer("hits.max", "Max hits", 1, MAX_HITS).optional(100),
        Field::integer("armor.min", "Min armour", 0, 1000).also(&["Min AR"]).at_most("armor.max"),
        Field::integer("armor.max", "Max armour", 0, 1000).also(&["Max AR"]),
        Field::integer("dexterity.min", "Min dexterity", 0, MAX_STAT).at_most("dexterity.max"),
        Field::integer("dexterity.max", "Max dexterity", 0, MAX_STAT),
        Field::integer("skills.wrestling.min", "Min wrestling", 0, 200)
            .at_most("skills.wrestling.max"),
        Field::integer("skills.wrestling.max", "Max wrestling", 0, 200),
        Field::integer("skills.tactics.min", "Min tactics", 0, 200).at_most("skills.tactics.max"),
        Field::integer("skills.tactics.max", "Max tactics", 0, 200),
        Field::integer("skills.anatomy.min", "Min anatomy", 0, 200)
            .at_most("skills.anatomy.max")
            .minor(),
        Field::integer("skills.anatomy.max", "Max anatomy", 0, 200).minor(),
        Field::integer("skills.archery.min", "Min archery", 0, 200)
            .at_most("skills.archery.max")
            .minor(),
        Field::integer("skills.archery.max", "Max archery", 0, 200).minor(),
        Field::integer("intelligence.min", "Min intelligence", 0, MAX_STAT)
            .at_most("intelligence.max")
            .minor(),
        Field::integer("intelligence.max", "Max intelligence", 0, MAX_STAT).minor(),
        Field::integer("resistances.physical.min", "Min resistance", 0, 100)
            .at_most("resistances.physical.max")
            .minor(),
        Field::integer("resistances.physical.max", "Max resistance", 0, 100).minor(),
        Field::integer("flee_at", "Flees under", -1, 100).unit("%"),
        Field::integer("low_health_at", "Low health under", 0, 100).unit("%").minor(),
        Field::new("behaviour", "Behaviour", BEHAVIOURS).minor(),
        Field::new("notoriety", "Notoriety", NOTORIETIES).minor(),
        Field::switch("bleeds", "Bleeds").minor(),
    ]
    .into(),
    hints: Hints {
        nouns: &["monster", "npc", "enemy", "mob"],
        usual_bases: &["orc"],
        ..Hints::NONE
    },
});

pub static SETTINGS: Lazy<Table> = Lazy::new(|| Table {
    name: "settings".into(),
    noun: "setting".into(),
    title: "Shard settings".into(),
    rows: Rows::Settings,
    fields: [
        Field::decimal("global_attack_speed", "Attack speed", 0.01, 100.0).unit("×").ratio(),
        Field::integer("attack_stamina", "Stamina a swing", 0, 100),
        Field::decimal("npc_damage_rate", "NPC damage divisor", 0.01, 100.0).ratio(),
        Field::integer("max_range", "Melee reach", 1, 24).unit("tiles"),
        Field::decimal("archery_stand_still_seconds", "Archers stand still", 0.0, 60.0).unit("s"),
        Field::switch("item_wear_enabled", "Items wear"),
        Field::switch("resistances", "Resistances"),
        Field::switch("special_moves", "Special moves"),
        seconds("combatant_seconds", "A fight lapses after", 3_600),
        seconds("criminal_seconds", "Criminal for", 3_600),
        seconds("aggressor_seconds", "Aggressor for", 3_600),
        Field::integer("view_range", "View range", 1, 25).unit("tiles").minor(),
        Field::switch("skill_gain", "Skill gain").minor(),
        Field::integer("skill_total", "Skill total", 1, 1_400).minor(),
        Field::switch("display_damage_numbers", "Damage numbers").minor(),
        Field::switch("blood_enabled", "Blood").minor(),
        Field::integer("blood_pieces", "Extra blood pieces", 0, 8).minor(),
        seconds("blood_seconds", "Blood lasts", 60),
        Field::switch("thinking", "Creatures think").minor(),
        Field::switch("regeneration", "Regeneration").minor(),
        Field::switch("random_creatures", "Creatures roll their stats").minor(),
    ]
    .into(),
    hints: Hints::NONE,
});

pub const STATS: &str = "stats";
/// In the order of `Skill::ALL`.
pub const SKILLS: &str = "skills";

pub static PLAYERS: Lazy<Table> = Lazy::new(|| Table {
    name: "players".into(),
    noun: "player".into(),
    title: "Players".into(),
    rows: Rows::Units,
    fields: [
        Field::integer("strength", "Strength", 0, 500).absent_means(100).in_group(STATS),
        Field::integer("dexterity", "Dexterity", 0, 500).absent_means(100).in_group(STATS),
        Field::integer("intelligence", "Intelligence", 0, 500).absent_means(25).in_group(STATS),
        skill("skills.swordsmanship", "Swordsmanship"),
        skill("skills.mace_fighting", "Mace Fighting"),
        skill("skills.fencing", "Fencing"),
        skill("skills.archery", "Archery"),
        skill("skills.wrestling", "Wrestling"),
        skill("skills.tactics", "Tactics"),
        skill("skills.anatomy", "Anatomy"),
        skill("skills.parry", "Parry"),
        skill("skills.lumberjacking", "Lumberjacking"),
        skill("skills.stealth", "Stealth").minor(),
        skill("skills.poisoning", "Poisoning").minor(),
        Field::integer("ammo", "Ammunition", 0, 60_000).absent_means(100),
        Field::new("conduct", "Unasked, it", CONDUCTS).absent_means(0).minor(),
        Field::integer("special", "Keeps move armed", 0, 2).absent_means(0).minor(),
        Field::integer("hits", "Own hits", 1, MAX_HITS).optional(100).minor(),
        Field::switch("walks", "Walks, never runs").absent_means(0).minor(),
        Field::new("notoriety", "Notoriety", NOTORIETIES).absent_means(0).minor(),
        Field::integer("kills", "Murders", 0, 1_000).absent_means(0).minor(),
        HIDDEN,
        X,
        Y,
        HEIGHT,
    ]
    .into(),
    hints: Hints::NONE,
});

pub static SPAWNS: Lazy<Table> = Lazy::new(|| Table {
    name: "spawns".into(),
    noun: "spawn".into(),
    title: "Creatures on the map".into(),
    rows: Rows::Units,
    fields: [Field::switch("tamed", "Tamed").absent_means(0).minor(), HIDDEN, X, Y, HEIGHT].into(),
    hints: Hints::NONE,
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::combat::Skill;
    use hitsplat_engine::prelude::*;

    #[test]
    fn each_skill_is_paired_with_its_own_field() {
        for (field, skill) in PLAYERS.group(SKILLS).zip(Skill::ALL) {
            assert_eq!(json!(field.key.strip_prefix("skills.")), json!(skill));
        }
    }
}
