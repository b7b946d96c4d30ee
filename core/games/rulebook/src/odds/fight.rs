//! The exact odds of a whole fight, worked out a slice at a time.

use core::task::Poll;

use hitsplat_engine::goal::Referee;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;

use super::explorer::{Explorer, Share};
use super::{Budget, FightOdds, NEGLIGIBLE, Verdict, judge, referee};
use crate::Rulebook;

/// One step from one state cannot be paused. If it takes so many slices' work, the fight is too large.
const LONGEST_SLICE: u64 = 4;

/// The odds of a fight that has just been loaded, to its scenario's goal or step limit.
pub fn exact_fight(fight: &Rulebook, budget: Budget) -> Result<FightOdds> {
    let mut solver = FightSolver::new(fight, budget, u64::MAX)?;
    loop {
        if let Poll::Ready(odds) = solver.work()? {
            return Ok(odds);
        }
    }
}

/// As [`exact_fight`], for a caller that has other things to do meanwhile.
pub struct FightSolver {
    explorer: Explorer,
    /// The work in a slice, and what is kept back for later ones.
    slice: u64,
    reserve: u64,
    referee: Referee,
    limit: u32,
    step: u32,
    /// The fights that are still open at `step`.
    shares: Vec<Share>,
    /// By state. Only the first step and those at which time runs out can be judged otherwise.
    verdicts: Vec<Option<Verdict>>,
    odds: FightOdds,
}

impl FightSolver {
    /// The budget is for all of its slices together, each of about `slice` units.
    pub fn new(fight: &Rulebook, budget: Budget, slice: u64) -> Result<Self> {
        let has_orders = fight.world.stage.program.ordered_target.is_some();
        ensure!(!has_orders, "orders", "The odds of a fight with orders can only be sampled.");
        let mut reserve = budget.left();
        let budget = grant(&mut reserve, slice);
        let entry = fight.world.stage.program.entries.step;
        let mut explorer = Explorer::new(fight, entry, [None; 2], budget)?;
        let mut solver = Self {
            referee: referee(fight)?,
            limit: fight.world.scenario.limit,
            step: 0,
            shares: explorer.openings()?,
            explorer,
            slice,
            reserve,
            verdicts: Vec::new(),
            odds: FightOdds::of(fight),
        };
        solver.settle();
        Ok(solver)
    }

    /// Does a slice. After a failure it must not be called again.
    pub fn work(&mut self) -> Result<Poll<FightOdds>> {
        let budget = self.explorer.budget();
        self.reserve += budget.left();
        *budget = grant(&mut self.reserve, self.slice);
        let pause_at = budget.left().saturating_sub(self.slice);
        while !self.shares.is_empty() {
            if self.explorer.explore_from(&self.shares, pause_at)?.is_pending() {
                return Ok(Poll::Pending);
            }
            self.explorer.advance(&mut self.shares)?;
            self.step += 1;
            self.settle();
        }
        let (states, mishap) = (self.explorer.size(), self.explorer.mishap());
        Ok(Poll::Ready(FightOdds { states, mishap, ..self.odds.clone() }))
    }

    /// Moves the fights that have ended from the shares to the odds.
    fn settle(&mut self) {
        let Self { explorer, referee, shares, verdicts, odds, .. } = self;
        let (step, limit) = (self.step, self.limit);
        verdicts.resize(explorer.size(), None);
        let is_usual = step > 0 && step < referee.deadline();
        let mut still_open = 0.0;
        shares.retain(|&Share { state, chance }| {
            let known = verdicts[state as usize].filter(|_| is_usual);
            let verdict = known.unwrap_or_else(|| {
                let fight = explorer.fight_at(state);
                fight.map_or(Verdict::Undecided, |fight| judge(referee, fight, step))
            });
            verdicts[state as usize] = Some(verdict).filter(|_| is_usual);
            match verdict {
                Verdict::Open => still_open += chance,
                _ => odds.add(verdict, step, limit, chance),
            }
            verdict == Verdict::Open
        });
        if step == limit || still_open * f64::from(limit) < NEGLIGIBLE {
            odds.add(Verdict::Open, step, limit, still_open);
            shares.clear();
        }
    }
}

/// Takes from the reserve the most that one slice may spend.
fn grant(reserve: &mut u64, slice: u64) -> Budget {
    let units = slice.saturating_mul(LONGEST_SLICE).min(*reserve);
    *reserve -= units;
    Budget::new(units)
}
