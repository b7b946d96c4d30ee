//! The Forbes Diffuser: gas a building, wait, then set the gas off.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::building::{Cause, Struck, Verdict};
use crate::catalogue::{Action, Rules};

/// The gas in the world. The retail game remembers one cell for ever. Redux keeps a cloud for
/// each, until it clears.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gas {
    /// Each cell with its deadline, in ticks that do not wrap.
    pub clouds: Vec<(Square, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Spreading { ready_in: u32 },
    Ready { clears_in: u32 },
    Cleared,
}

impl Gas {
    pub(crate) fn phase(&self, cell: Square, now: u32, rules: &Rules) -> Option<Phase> {
        let left = self.left(cell, now, rules)?;
        Some(match left {
            _ if left == 0 || left > rules.gas_ticks => Phase::Cleared,
            _ if left <= rules.window_ticks => Phase::Ready { clears_in: left },
            _ => Phase::Spreading { ready_in: left - rules.window_ticks },
        })
    }

    fn left(&self, cell: Square, now: u32, rules: &Rules) -> Option<u32> {
        let (_, deadline) = self.clouds.iter().find(|(gassed, _)| *gassed == cell)?;
        if rules.redux {
            deadline.checked_sub(now)
        } else {
            // Oddity: the clock wraps, so the window reopens every 131 seconds.
            Some(u32::from(deadline.wrapping_sub(now) as u16))
        }
    }

    /// Judges a hit on a building by any weapon, and keeps the record if it is the Diffuser's.
    pub fn judge(
        &mut self,
        cause: Cause,
        cell: Square,
        struck: Struck,
        now: u32,
        rules: &Rules,
    ) -> Verdict {
        match (cause.rule.admit(struck, rules.redux), cause.action) {
            (Err(verdict), _) => verdict,
            (Ok(()), Action::Gas) => self.release(cell, now, rules),
            (Ok(()), Action::Trigger) => self.ignite(cell, now, rules),
            (Ok(()), _) => Verdict::Destroyed,
        }
    }

    fn release(&mut self, cell: Square, now: u32, rules: &Rules) -> Verdict {
        if rules.redux && self.left(cell, now, rules).is_some() {
            return Verdict::AlreadyGassed;
        }
        self.clouds.retain(|(_, deadline)| rules.redux && *deadline >= now);
        self.clouds.push((cell, now + rules.gas_ticks));
        Verdict::Gassed
    }

    fn ignite(&mut self, cell: Square, now: u32, rules: &Rules) -> Verdict {
        match self.phase(cell, now, rules) {
            None => return Verdict::NoGas,
            Some(Phase::Spreading { .. }) => return Verdict::TooEarly,
            Some(Phase::Cleared) => return Verdict::TooLate,
            Some(Phase::Ready { .. }) if rules.redux => {
                self.clouds.retain(|(gassed, _)| *gassed != cell);
            }
            Some(Phase::Ready { .. }) => self.clouds = vec![(cell, now)],
        }
        Verdict::Destroyed
    }
}
