//! Going for a hostile Core, and through whatever keeps a raider from it.

use super::{Errand, Motive, Plan, Planner};
use crate::action::Action;
use crate::cell::Cell;
use crate::state::State;

/// For how many ticks a raider waits for hostiles to leave its way. Most are only passing.
const PATIENCE: u32 = 10;

impl Planner<'_> {
    pub(super) fn raid(&self, core: Cell) -> Plan {
        let Self { world, object, .. } = self;
        let posts = world.goals(Errand::Hit(object.kind, core));
        let plan = self.walk(Motive::Hunting, &posts);
        if plan.motive != Motive::NoWay {
            return plan;
        }
        match self.blockage(&posts.cells) {
            None => plan,
            Some(_) if object.shut_out_for < PATIENCE => Motive::ShutOut.to(Action::Wait),
            Some(cell) => {
                self.walk(Motive::BreakingIn, &world.goals(Errand::Hit(object.kind, cell)))
            }
        }
    }

    /// The hostile to attack for a way to a post. None if only friends or terrain are in the way.
    fn blockage(&self, posts: &[Cell]) -> Option<Cell> {
        let here = self.object.cell;
        let mut regions = self.camp.regions.borrow_mut();
        let known = regions.iter().position(|region| region.is_open(here));
        let place = known.unwrap_or_else(|| {
            regions.push(self.floor_less_hostiles().region(here));
            regions.len() - 1
        });
        self.terrain().blockage(&regions[place], posts)
    }
}

/// Counts how long each raider has been shut out. Where nothing else happens, it waits no longer.
pub fn lose_patience(state: &mut State, plans: &[Plan]) {
    let is_deadlocked = state.is_at_rest;
    for (object, plan) in state.objects.iter_mut().zip(plans) {
        match plan.motive {
            Motive::ShutOut => {
                object.shut_out_for =
                    if is_deadlocked { PATIENCE } else { object.shut_out_for + 1 };
                state.is_at_rest = false;
            }
            Motive::Hunting => object.shut_out_for = 0,
            _ => {}
        }
    }
}
