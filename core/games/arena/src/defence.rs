//! One tick of a Core under attack, which the calculator repeats and a Core's defence foresees.

use super::action::{Action, Defence};
use super::arithmetic::absorb;
use super::catalogue::Rules;

/// What a Core has between ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pools {
    pub hp: u32,
    pub shield: u32,
    pub stock: u32,
}

/// What a Core does in a tick, and what that leaves it with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub action: Action,
    pub after: Pools,
}

pub(crate) struct Defender<'a> {
    pub rules: &'a Rules,
    pub defence: Defence,
    pub max_hp: u32,
    pub shield_cap: u32,
}

impl Defender<'_> {
    /// The damage, then the Core's action if it still stands.
    pub fn take(&self, damage: u32, Pools { hp, shield, stock }: Pools) -> Turn {
        let (from_shield, from_hp) = absorb(damage, shield, hp);
        let mut after = Pools { hp: hp - from_hp, shield: shield - from_shield, stock };
        let missing_hp = self.max_hp - after.hp;
        let missing_shield = self.shield_cap - after.shield;
        let (action, purchase, pool) = match (self.defence, missing_hp) {
            (defence, _) if defence == Defence::Wait || after.hp == 0 => {
                return Turn { action: Action::Wait, after };
            }
            (Defence::Heal, _) | (Defence::Both, 1..) => {
                (Action::Heal, self.rules.heal(missing_hp, stock), &mut after.hp)
            }
            _ => {
                (Action::RepairShield, self.rules.repair(missing_shield, stock), &mut after.shield)
            }
        };
        let Ok(purchase) = purchase else { return Turn { action: Action::Wait, after } };
        *pool += purchase.amount;
        after.stock -= purchase.cost;
        Turn { action, after }
    }
}
