//! What is asked where neither the map nor the scenario says: a lance and a crossbow at Vorkath.

use hitsplat_engine::prelude::*;

use super::Question;
use crate::catalogue::Slot::{self, *};
use crate::combat::Levels;
use crate::setup::Player;
use crate::today::Drains;

const LANCE: [(Slot, &str); 10] = [
    (Weapon, "dragon_hunter_lance"),
    (Shield, "avernic_defender"),
    (Head, "neitiznot_faceguard"),
    (Body, "bandos_chestplate"),
    (Legs, "bandos_tassets"),
    (Cape, "fire_cape"),
    (Neck, "salve_amulet_ei"),
    (Hands, "ferocious_gloves"),
    (Feet, "primordial_boots"),
    (Ring, "berserker_ring_i"),
];

const CROSSBOW: [(Slot, &str); 11] = [
    (Weapon, "dragon_hunter_crossbow"),
    (Ammo, "diamond_dragon_bolts_e"),
    (Shield, "dragonfire_ward"),
    (Head, "void_ranger_helm"),
    (Body, "elite_void_top"),
    (Legs, "elite_void_robe"),
    (Cape, "avas_assembler"),
    (Neck, "salve_amulet_ei"),
    (Hands, "void_knight_gloves"),
    (Feet, "pegasian_boots"),
    (Ring, "archers_ring_i"),
];

const MAXED: Levels = Levels {
    attack: 99,
    strength: 99,
    defence: 99,
    hitpoints: 99,
    prayer: 99,
    ranged: 99,
    magic: 99,
};

fn loadout(gear: &[(Slot, &str)], style: usize, prayer: &str, boost: &str) -> Player {
    Player {
        levels: MAXED,
        gear: gear.iter().map(|&(slot, item)| (slot, item.into())).collect(),
        style,
        prayers: vec![prayer.into()],
        boosts: vec![boost.into()],
        ..Player::default()
    }
}

impl Default for Question {
    fn default() -> Self {
        Self {
            loadouts: vec![
                loadout(&LANCE, 1, "piety", "super_combat"),
                loadout(&CROSSBOW, 2, "rigour", "ranging_potion"),
            ],
            monster: "vorkath_post_quest".into(),
            monster_hitpoints: None,
            drains: Drains::default(),
            food: "shark".into(),
            selected: 0,
            ranked_slot: Weapon,
            best: Value::Null,
        }
    }
}
