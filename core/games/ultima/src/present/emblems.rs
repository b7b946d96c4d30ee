//! The picture of each kind of creature, and of a player by what it holds.

use hitsplat_engine::present::Emblem;
use hitsplat_engine::present::emblems::*;

use crate::combat::{Kind, Weapon};

/// By its id in the catalogue. People have none, and are known by their weapons.
pub fn of_creature(id: &str) -> Option<Emblem> {
    Some(match id {
        "brigand" | "peasant" | "guard" => return None,
        "rabbit" | "giant_rat" | "ratman" | "ratman_archer" => RAT,
        "chicken" | "harpy" | "mongbat" => BIRD,
        "hind" => CATTLE,
        "grey_wolf" | "timber_wolf" | "black_bear" => BEAST,
        "slime" => SLIME,
        "skeleton" | "bone_knight" | "lich" => SKULL,
        "zombie" | "ghoul" | "mummy" => GHOST,
        "orc" | "orc_lord" => GOBLIN,
        "lizardman" => SERPENT,
        "giant_spider" => SPIDER,
        "headless" | "ettin" | "ogre" | "ogre_lord" | "troll" => GIANT,
        "gargoyle" | "daemon" => DEMON,
        "earth_elemental" | "golem" => GOLEM,
        "drake" | "dragon" => DRAGON,
        "practice_dummy" => SHIELD,
        _ => CREATURE,
    })
}

pub fn of_weapon(weapon: &Weapon) -> Emblem {
    match weapon.kind {
        Kind::Fists => PERSON,
        Kind::Sword => SWORD,
        Kind::Axe | Kind::PoleArm => AXE,
        Kind::Mace => MACE,
        Kind::Staff => STAFF,
        Kind::Fencing if weapon.two_handed => SPEAR,
        Kind::Fencing => DAGGER,
        Kind::Bow | Kind::Crossbow => BOW,
    }
}
