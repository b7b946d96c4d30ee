//! The fights behind a patch's figures. Its preview, its tiers and its effects all play these, so
//! they give one number for one thing.

use hitsplat_engine::prelude::*;

use super::duels::{Bout, Duels};
use super::plan::FIRST_FRESH;

/// With fewer, an entrant's average is too rough to set against a band ten points wide.
const LEAST_PER_ENTRANT: u32 = 2_000;
const LEAST_PER_BOUT: u32 = 30;

/// Each bout has a run of seeds of its own, and is played to the end of it however it goes.
pub(super) struct Schedule {
    pub per_bout: u32,
    firsts: BTreeMap<Bout, u32>,
}

impl Schedule {
    /// Each entrant gets about `fights`, which are a million at most.
    pub fn of(duels: &Duels, fights: u32) -> Self {
        let seats: u64 = duels.bouts().map(|bout| 1 + u64::from(bout.column.is_some())).sum();
        let wanted = u64::from(fights.max(LEAST_PER_ENTRANT)) * duels.entrants.len() as u64;
        let per_bout = (wanted.div_ceil(seats.max(1)) as u32).max(LEAST_PER_BOUT);
        let firsts = duels.bouts().zip((FIRST_FRESH..).step_by(per_bout as usize)).collect();
        Self { per_bout, firsts }
    }

    /// The number of a bout's first fight.
    pub fn first(&self, bout: Bout) -> u32 {
        self.firsts[&bout]
    }
}
