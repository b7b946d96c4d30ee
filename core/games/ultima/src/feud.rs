//! SANDBOX: sides for a fight within the only team, so that it too has a winner.

use hitsplat_engine::prelude::*;

use super::setup::{Action, Order};
use super::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Camp {
    Attackers,
    Defenders,
    Onlookers,
}

impl Camp {
    pub const ALL: [Self; 3] = [Self::Attackers, Self::Defenders, Self::Onlookers];

    pub fn name(self) -> &'static str {
        ["Attackers", "Defenders", "Onlookers"][self as usize]
    }

    fn opponent(self) -> Self {
        if self == Self::Attackers { Self::Defenders } else { Self::Attackers }
    }
}

/// Each unit's camp, or `None` if nobody is ordered to attack. An order puts whichever of its two
/// has no camp yet opposite the other.
pub fn camps(world: &World, orders: &[Order]) -> Option<Vec<Camp>> {
    let mut camps = vec![Camp::Onlookers; world.units.len()];
    for order in world.schedule.all().map(|index| &orders[index]) {
        let Action::Attack(target) = order.action else { continue };
        let [who, target] = [order.who, target].map(|id| world.by_id[&id]);
        if who == target {
            continue;
        }
        if camps[who] == Camp::Onlookers {
            camps[who] = camps[target].opponent();
        }
        if camps[target] == Camp::Onlookers {
            camps[target] = camps[who].opponent();
        }
    }
    camps.contains(&Camp::Defenders).then_some(camps)
}
