//! What a vehicle's fit or a building's type comes to in a fight.

use hitsplat_engine::prelude::*;

use super::event::Weapon;
use super::stats::{CombatData, Damage, Effects, Modifier, RegenData};
use super::strike::Live;

/// All that the rules need to know of a vehicle or a building.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub speed: u32,
    pub cargo_space: i64,
    pub combat: CombatData,
    pub regen: RegenData,
    /// The longest reach of its attacks on enemies, and of those on friends.
    pub enemy_reach: Option<u32>,
    pub friend_reach: Option<u32>,
    pub drains: bool,
    /// From fitments, and already part of `combat`.
    pub damage_bonus: Modifier,
    pub(super) attack_sources: Vec<Source>,
    pub(super) blast_sources: Vec<Source>,
}

/// Where an attack or a blast comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: Rc<str>,
    /// Its damage before the fit's bonus.
    pub listed: Option<Damage>,
}

impl Stats {
    /// Stats that are given outright. Their attacks are all called `weapon`.
    pub fn new(combat: CombatData, regen: RegenData, weapon: &str) -> Self {
        let reach = |friendlies| {
            let attacks = combat.attacks.iter().filter(|attack| attack.friendlies == friendlies);
            attacks.map(|attack| attack.reach()).max()
        };
        let source = |name: &str, listed| Source { name: name.into(), listed };
        Self {
            speed: 0,
            cargo_space: 0,
            enemy_reach: reach(false),
            friend_reach: reach(true),
            drains: combat.attacks.iter().any(|attack| attack.gain_hp),
            damage_bonus: Modifier::default(),
            attack_sources: combat
                .attacks
                .iter()
                .map(|attack| source(weapon, attack.damage))
                .collect(),
            blast_sources: combat
                .self_destructs
                .iter()
                .map(|blast| source("Self-destruct", Some(blast.damage)))
                .collect(),
            combat,
            regen,
        }
    }

    pub fn weapon(&self, weapon: Weapon) -> &Source {
        match weapon {
            Weapon::Attack(index) => &self.attack_sources[index],
            Weapon::SelfDestruct(index) => &self.blast_sources[index],
        }
    }

    #[inline]
    pub(crate) fn live(&self, armour: u32, effects: &Effects) -> Live {
        Live::of(&self.combat, armour, self.regen.max_hp.armour, effects)
    }
}
