//! Which emblem stands for a monster, or for a player with its weapon.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Glyph;
use hitsplat_engine::present::emblems::*;
use hitsplat_engine::scenario::Scenario;

use crate::arithmetic::{Delivery, Kit};
use crate::tables::MONSTERS;

/// The catalogues say little of what a monster is, so this goes by the words of its id and then
/// by its traits. The first row that has one counts, which makes a "giant rat" a rat.
#[rustfmt::skip]
const KINDS: [(Emblem, &str); 14] = [
    (RAT, "rat scurrius mouse"),
    (SPIDER, "spider kalphite scorpion araxxor araxyte sarachnis venenatis spindel scorpia crab scarab crawler"),
    (BIRD, "chicken bird duck rooster seagull aviansie bat vulture kreearra cockatrice flying"),
    (SERPENT, "snake zulrah snakeling wyrm basilisk kraken lizard lizardman leviathan crocodile"),
    (CATTLE, "cow calf bull minotaur goat ram yak unicorn"),
    (DRAGON, "dragon wyvern drake hydra"),
    (BEAST, "dog wolf bear hellhound jackal cerberus callisto fox boar beast kurask turoth bloodveld dagannoth"),
    (DEMON, "demon imp devil fiend pyrefiend nechryael"),
    (GHOST, "ghost spectre banshee shade revenant spirit wraith"),
    (SKULL, "skeleton zombie ghoul mummy ankou vampyre undead"),
    (GOLEM, "golem gargoyle elemental tzhaar"),
    (SLIME, "jelly slime slug"),
    (GOBLIN, "goblin hobgoblin gnome ork"),
    (GIANT, "giant ogre troll cyclops graardor obor bryophyta"),
];

const PEOPLE: &str = "man woman guard knight warrior wizard mage monk druid bandit barbarian \
    pirate archer ranger dwarf farmer thug mugger rogue paladin elf soldier highwayman";

pub fn of_monster(scenario: &Scenario, id: &str) -> Glyph {
    let custom = scenario.custom.iter().find(|custom| custom.is(&MONSTERS, id));
    let original = custom.map_or(id, |custom| custom.source().1);
    let traits = scenario.catalogue.rows(&MONSTERS)[original]["traits"].as_array();
    let traits = traits.into_iter().flatten().filter_map(Value::as_str);
    let kind_among = |words: &[&str]| {
        let mut kinds = KINDS.into_iter().chain([(PERSON, PEOPLE)]);
        kinds.find(|(_, known)| known.split(' ').any(|word| words.contains(&word)))
    };
    let kind = kind_among(&original.split('_').collect::<Vec<_>>());
    let kind = kind.or_else(|| kind_among(&traits.collect::<Vec<_>>()));
    Glyph::Emblem(kind.map_or(CREATURE, |(emblem, _)| emblem))
}

pub fn of_player(kit: &Kit) -> Glyph {
    Glyph::Emblem(match kit.delivery {
        Delivery::Melee => SWORD,
        Delivery::Thrown | Delivery::Shot => BOW,
        Delivery::Spell => STAFF,
    })
}
