//! Answers within a budget of work: exactly where that fits, and otherwise by sampling.

use core::task::Poll;

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::spread::Basis;

use crate::Rulebook;
use crate::odds::{
    AttackOdds, Budget, FightOdds, FightSolver, KillOdds, exact_attack, exact_fight, exact_kill,
    sampled_attack, sampled_fight, sampled_kill,
};

/// A kill is followed for this many attacks.
pub const MOST_ATTACKS: u32 = 1_000;
const MOST_TRIALS: u32 = 20_000;
/// The ids that two have in a duel.
const ATTACKER: u32 = 1;
const TARGET: u32 = 2;

/// What one answer may cost, in shares of the work that can be done between two keystrokes.
#[derive(Clone, Copy)]
pub struct Effort {
    exact: f64,
    sampled: f64,
}

impl Effort {
    pub fn new(share: f64) -> Self {
        Self { exact: share * 0.75, sampled: share * 0.25 }
    }

    pub fn exact_only(share: f64) -> Self {
        Self { exact: share, sampled: 0.0 }
    }

    pub fn sampled_only(share: f64) -> Self {
        Self { exact: 0.0, sampled: share }
    }

    pub fn fight(self, fight: &Rulebook) -> Result<FightOdds> {
        self.answer(
            |budget| exact_fight(fight, budget),
            |budget| sampled_fight(fight, MOST_TRIALS, budget),
        )
    }

    pub fn attack(self, duel: &Rulebook) -> Result<AttackOdds> {
        self.answer(
            |budget| exact_attack(duel, ATTACKER, TARGET, budget),
            |budget| sampled_attack(duel, ATTACKER, TARGET, MOST_TRIALS, budget),
        )
    }

    pub fn kill(self, duel: &Rulebook) -> Result<KillOdds> {
        self.answer(
            |budget| exact_kill(duel, ATTACKER, TARGET, MOST_ATTACKS, budget),
            |budget| sampled_kill(duel, ATTACKER, TARGET, MOST_ATTACKS, MOST_TRIALS, budget),
        )
    }

    /// Fails if not even one trial fits.
    fn answer<T>(
        self,
        exact: impl FnOnce(Budget) -> Result<T>,
        sampled: impl FnOnce(Budget) -> Result<T>,
    ) -> Result<T> {
        match exact(budget(self.exact)) {
            Err(problem) if problem.kind == ProblemKind::Limit && self.sampled > 0.0 => {
                sampled(budget(self.sampled))
            }
            result => result,
        }
    }
}

fn budget(share: f64) -> Budget {
    Budget::new((Budget::QUICK.left() as f64 * share) as u64)
}

/// Exact odds that take longer than a keystroke, and so are worked out in slices.
pub struct SlowOdds(Stage);

enum Stage {
    Waiting(Rulebook, Budget),
    Working(Box<FightSolver>),
    Done(Result<FightOdds>),
}

impl SlowOdds {
    /// About 25 ms.
    const SLICE: u64 = 8_000_000;

    /// `share` is for all slices together.
    pub fn new(fight: Rulebook, share: f64) -> Self {
        Self(Stage::Waiting(fight, budget(share)))
    }

    /// Does a slice. Once it has given an answer, it gives that again.
    pub fn work(&mut self) -> Poll<Result<FightOdds>> {
        if let Stage::Waiting(fight, budget) = &self.0 {
            self.0 = match FightSolver::new(fight, budget.clone(), Self::SLICE) {
                Ok(solver) => Stage::Working(solver.into()),
                Err(problem) => Stage::Done(Err(problem)),
            };
        }
        if let Stage::Working(solver) = &mut self.0 {
            match solver.work() {
                Ok(Poll::Pending) => {}
                Ok(Poll::Ready(odds)) => self.0 = Stage::Done(Ok(odds)),
                Err(problem) => self.0 = Stage::Done(Err(problem)),
            }
        }
        match &self.0 {
            Stage::Done(odds) => Poll::Ready(odds.clone()),
            Stage::Waiting(..) | Stage::Working(_) => Poll::Pending,
        }
    }
}

/// `trials` is 0 for what is exact.
pub fn basis(trials: u32) -> Basis {
    if trials == 0 { Basis::Exact } else { Basis::Sampled(trials) }
}
