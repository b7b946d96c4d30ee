//! Which two of an item's bonuses an attack uses.

use super::frontier::Sum;
use super::pool::Offer;
use crate::catalogue::Slot;
use crate::today::{Bonuses, Class, DamageType, Item};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Measure {
    pub kind: DamageType,
    /// Whose strength bonus sets the max hit.
    pub strength: Class,
    /// Whether the least accurate is sought. A bolt that hurts on a miss can deal more by missing
    /// than by landing on thick armour.
    pub seeks_misses: bool,
    /// How much defence a bulwark turns into a point of strength. The two are then added up, in
    /// points of defence.
    pub defence_a_strength: Option<i32>,
}

impl Measure {
    pub fn plain(kind: DamageType, strength: Class) -> Self {
        Self { kind, strength, seeks_misses: false, defence_a_strength: None }
    }

    /// Of a piece that is worn and not fired.
    pub fn worn(self, offer: &Offer) -> Sum {
        let bonuses = offer.item.as_deref().map_or_else(Bonuses::default, unfired);
        self.of(&bonuses, offer.cost)
    }

    pub fn of(self, bonuses: &Bonuses, cost: u64) -> Sum {
        let accuracy = bonuses.attack[self.kind];
        let strength = match self.strength {
            Class::Melee => bonuses.strength,
            Class::Ranged => bonuses.ranged_strength,
            Class::Magic => bonuses.magic_damage,
        };
        let defence = &bonuses.defence;
        let defence = defence.stab + defence.slash + defence.crush + defence.ranged;
        Sum {
            accuracy: if self.seeks_misses { -accuracy } else { accuracy },
            strength: self.defence_a_strength.map_or(strength, |rate| rate * strength + defence),
            cost,
        }
    }

    /// The bonuses that would make up the difference between two sums.
    pub fn shortfall(self, from: Sum, to: Sum) -> Bonuses {
        let mut extra = Bonuses::default();
        let attack = &mut extra.attack;
        let accuracy = match self.kind {
            DamageType::Stab => &mut attack.stab,
            DamageType::Slash => &mut attack.slash,
            DamageType::Crush => &mut attack.crush,
            DamageType::Ranged => &mut attack.ranged,
            DamageType::Magic => &mut attack.magic,
        };
        *accuracy = (to.accuracy - from.accuracy) * if self.seeks_misses { -1 } else { 1 };
        let strength = match self.strength {
            _ if self.defence_a_strength.is_some() => &mut extra.defence.stab,
            Class::Melee => &mut extra.strength,
            Class::Ranged => &mut extra.ranged_strength,
            Class::Magic => &mut extra.magic_damage,
        };
        *strength = to.strength - from.strength;
        extra
    }
}

fn unfired(item: &Item) -> Bonuses {
    let mut bonuses = item.bonuses;
    if item.slot == Slot::Ammo {
        bonuses.attack.ranged = 0;
        bonuses.ranged_strength = 0;
    }
    bonuses
}
