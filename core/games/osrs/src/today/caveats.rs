//! What an answer leaves out, so that it is not called exact when it is not.

use hitsplat_engine::prelude::*;

use super::damage::MAX_HIT;
use super::items::{Item, Omission};
use super::loadout::Loadout;
use super::monster::Opponent;

/// Reads as "subject: reason".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caveat {
    /// An item or a monster.
    pub subject: String,
    pub reason: String,
}

impl core::fmt::Display for Caveat {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{}: {}", self.subject, self.reason)
    }
}

impl Loadout {
    /// Of its ordinary attack or its special one. An answer with none may be called exact.
    pub fn caveats(&self, opponent: &Opponent, is_special: bool) -> Vec<Caveat> {
        let mut caveats = Vec::new();
        let mut add = |subject: String, reason: &str| {
            caveats.push(Caveat { subject, reason: reason.into() });
        };
        if let Some(reason) = &opponent.monster.unmodelled {
            add(opponent.monster.title(), reason);
        }
        for item in self.gear.iter() {
            reasons(item, is_special).for_each(|reason| add(item.title(), reason));
        }
        let weapon = self.weapon();
        let is_unknown = weapon.special.is_some() && weapon.unmodelled_special.is_none();
        if is_special && is_unknown && self.special().is_none() {
            add(weapon.title(), "its special attack is newer than these rules");
        }
        let attack = if is_special { self.special_attack(opponent) } else { self.attack(opponent) };
        let splats = attack.map(|attack| attack.damage.hit_distributions()).unwrap_or_default();
        if splats.iter().any(|splat| splat.len() > MAX_HIT as usize) {
            add(weapon.title(), "its hits are held at the sandbox’s limit of 1,000");
        }
        caveats
    }
}

fn reasons(item: &Item, is_special: bool) -> impl Iterator<Item = &str> {
    let omitted = item.not_modelled.iter().filter_map(move |omission| match omission {
        Omission::Special => is_special.then_some("its special attack is left out"),
        Omission::PartOfSpecial => is_special.then_some("part of its special attack is left out"),
        Omission::Passive => Some("its passive effect is left out"),
        Omission::Recoil => Some("the damage that it reflects is left out"),
        Omission::Other => Some("one of its effects is left out"),
    });
    let special = item.unmodelled_special.as_deref().filter(|_| is_special);
    item.unmodelled.as_deref().into_iter().chain(special).chain(omitted)
}
