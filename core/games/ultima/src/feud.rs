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

/// By unit.
pub struct Feud {
    pub camps: Vec<Camp>,
    /// The step of the order that put it into its camp.
    pub since: Vec<Option<u32>>,
}

impl Feud {
    /// An order to attack puts whichever of its two has no camp yet opposite the other.
    pub fn of(world: &World) -> Self {
        let mut camps = vec![Camp::Onlookers; world.units.len()];
        let mut since = vec![None; world.units.len()];
        for order in world.schedule.all().map(|index| &world.orders[index]) {
            let Some([who, target]) = opponents(world, order) else { continue };
            for (one, other) in [(who, target), (target, who)] {
                if camps[one] == Camp::Onlookers {
                    camps[one] = camps[other].opponent();
                    since[one] = Some(order.step);
                }
            }
        }
        Self { camps, since }
    }
}

/// Whether one more order, after all others of its step, could put anybody into another camp.
pub fn could_change_camps(world: &World, order: &Order) -> bool {
    let (Some(since), Some(pair)) = (&world.in_camp_since, opponents(world, order)) else {
        return false;
    };
    pair.iter().any(|&who| since[who].is_none_or(|step| step > order.step))
}

fn opponents(world: &World, order: &Order) -> Option<[usize; 2]> {
    let Action::Attack(target) = order.action else { return None };
    (order.who != target).then(|| [order.who, target].map(|id| world.by_id[&id]))
}
