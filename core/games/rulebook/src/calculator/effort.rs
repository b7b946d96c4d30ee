//! Shares a budget of work among several answers: exact where that fits, and otherwise sampled.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::spread::Basis;

use crate::Rulebook;
use crate::odds::{
    AttackOdds, Budget, FightOdds, KillOdds, exact_attack, exact_fight, exact_kill, sampled_attack,
    sampled_fight, sampled_kill,
};

/// A kill is followed for this many attacks.
pub const MOST_ATTACKS: u32 = 1_000;
const MOST_TRIALS: u32 = 20_000;
/// The ids that two have in a duel.
const ATTACKER: u32 = 1;
const TARGET: u32 = 2;

pub struct Effort {
    left: u64,
    /// How many more answers it has to last for.
    answers: u64,
    /// By how many the exact answers outnumber those that proved too large.
    lead: i32,
}

impl Effort {
    /// With this share of what can be done between two keystrokes.
    pub fn new(share: f64, answers: usize) -> Self {
        Self {
            left: (Budget::QUICK.left() as f64 * share) as u64,
            answers: answers as u64,
            lead: 0,
        }
    }

    pub fn fight(&mut self, fight: &Rulebook) -> Result<FightOdds> {
        self.answer(|budget, is_exact| match is_exact {
            true => exact_fight(fight, budget),
            false => sampled_fight(fight, MOST_TRIALS, budget),
        })
    }

    pub fn attack(&mut self, duel: &Rulebook) -> Result<AttackOdds> {
        self.answer(|budget, is_exact| match is_exact {
            true => exact_attack(duel, ATTACKER, TARGET, budget),
            false => sampled_attack(duel, ATTACKER, TARGET, MOST_TRIALS, budget),
        })
    }

    pub fn kill(&mut self, duel: &Rulebook) -> Result<KillOdds> {
        self.answer(|budget, is_exact| match is_exact {
            true => exact_kill(duel, ATTACKER, TARGET, MOST_ATTACKS, budget),
            false => sampled_kill(duel, ATTACKER, TARGET, MOST_ATTACKS, MOST_TRIALS, budget),
        })
    }

    /// Fails if not even one trial fits. What an answer leaves over goes to those after it.
    fn answer<T>(&mut self, work: impl Fn(&mut Budget, bool) -> Result<T>) -> Result<T> {
        let share = self.left / self.answers.max(1);
        self.answers = self.answers.saturating_sub(1);
        let mut spend = |units: u64, is_exact| {
            let mut budget = Budget::new(units);
            let result = work(&mut budget, is_exact);
            self.left -= units - budget.left();
            result
        };
        // Once most have proved too large, the rest are better spent on more trials.
        let for_exact = if self.lead > -2 { share * 2 / 3 } else { 0 };
        if for_exact > 0 {
            match spend(for_exact, true) {
                Err(problem) if problem.kind == ProblemKind::Limit => self.lead -= 1,
                result => {
                    self.lead += 1;
                    return result;
                }
            }
        }
        spend(share - for_exact, false)
    }
}

/// `trials` is 0 for what is exact.
pub fn basis(trials: u32) -> Basis {
    if trials == 0 { Basis::Exact } else { Basis::Sampled(trials) }
}
