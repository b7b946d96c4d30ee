//! One attacker swinging at one defender, with every roll weighed.

use hitsplat_engine::prelude::*;
use hitsplat_engine::spread::{Basis, KillTime, Spread};

use crate::TICK_SECONDS;
use crate::combat::{Swing, hit_chance};

/// This many max hits from death, the chance of overkill no longer shows in an `f64`: each further
/// hitpoint adds the same to a kill.
const MAX_HITS_TO_SETTLE: u32 = 40;

#[derive(Clone, Copy)]
pub struct Duel {
    pub swing: Swing,
    pub defence_roll: i32,
    /// What a successful swing that rolls 0 deals.
    pub least: u32,
}

/// A swing's chances: of dealing nothing, of each amount from 1 to the max hit, and of 1 besides.
struct Chances {
    nothing: f64,
    each: f64,
    extra_one: f64,
}

impl Duel {
    pub fn accuracy(self) -> f64 {
        hit_chance(self.swing.attack_roll, self.defence_roll)
    }

    fn chances(self) -> Chances {
        let each = self.accuracy() / f64::from(self.swing.max_hit + 1);
        let extra_one = if self.least.min(self.swing.max_hit) > 0 { each } else { 0.0 };
        Chances { nothing: 1.0 - self.accuracy() + each - extra_one, each, extra_one }
    }

    fn can_hurt(self) -> bool {
        self.swing.max_hit > 0 && self.accuracy() > 0.0
    }

    /// Of one swing, before the cap.
    pub fn damage(self) -> Spread<u32> {
        let Chances { nothing, each, extra_one } = self.chances();
        let amounts = (1..=self.swing.max_hit).map(|amount| (amount, each));
        [(0, nothing), (1, extra_one)].into_iter().chain(amounts).collect()
    }

    pub fn seconds_a_swing(self) -> f64 {
        f64::from(self.swing.speed) * TICK_SECONDS
    }

    fn mean_damage(self) -> f64 {
        let Chances { each, extra_one, .. } = self.chances();
        let max = f64::from(self.swing.max_hit);
        each * max * (max + 1.0) / 2.0 + extra_one
    }

    pub fn dps(self) -> f64 {
        self.mean_damage() / self.seconds_a_swing()
    }

    pub(crate) fn one_hit_chance(self, hitpoints: u32) -> f64 {
        let Chances { each, extra_one, .. } = self.chances();
        let rolls = (self.swing.max_hit + 1).saturating_sub(hitpoints);
        each * f64::from(rolls) + if hitpoints == 1 { extra_one } else { 0.0 }
    }

    /// On average, with overkill allowed for.
    pub fn swings_to_kill(self, hitpoints: u32) -> Option<f64> {
        self.total_over_a_kill(hitpoints, |_| 1.0)
    }

    /// The mean total over a kill of something that each swing earns by its capped damage.
    pub(crate) fn earned_in_a_kill(
        self,
        hitpoints: u32,
        earned: impl Fn(u32) -> f64,
    ) -> Option<f64> {
        let Chances { each, extra_one, .. } = self.chances();
        let max = self.swing.max_hit;
        let mut uncapped = 0.0;
        self.total_over_a_kill(hitpoints, |left| {
            uncapped += if left <= max { earned(left) } else { 0.0 };
            each * (uncapped + f64::from(max.saturating_sub(left)) * earned(left))
                + extra_one * earned(1)
        })
    }

    /// How many of these hitpoints a mean over a kill has to work through one by one.
    pub(super) fn unsettled(self, hitpoints: u32) -> u32 {
        hitpoints.min(self.swing.max_hit.saturating_mul(MAX_HITS_TO_SETTLE))
    }

    /// Works up from 1 hitpoint left, asking what a swing yields at each. That may depend on the
    /// hitpoints only while they are within a hit.
    fn total_over_a_kill(self, hitpoints: u32, mut yields: impl FnMut(u32) -> f64) -> Option<f64> {
        if !self.can_hurt() {
            return None;
        }
        let Chances { each, extra_one, .. } = self.chances();
        let max = self.swing.max_hit as usize;
        let hurts = each * max as f64 + extra_one;
        let unsettled = self.unsettled(hitpoints);
        let mut totals = vec![0.0];
        let mut reachable = 0.0;
        for left in 1..=unsettled as usize {
            let total =
                (yields(left as u32) + each * reachable + extra_one * totals[left - 1]) / hurts;
            totals.push(total);
            reachable += total - totals[left.saturating_sub(max)];
        }
        let per_hitpoint = yields(unsettled + 1) / self.mean_damage();
        Some(totals.pop()? + f64::from(hitpoints - unsettled) * per_hitpoint)
    }

    /// Followed until less than `tail` is left. A running sum makes a swing one pass over the hitpoints.
    pub fn kill_time(self, hitpoints: u32, tail: f64, most_swings: usize) -> KillTime {
        let Chances { nothing, each, extra_one } = self.chances();
        let max = self.swing.max_hit as usize;
        let top = hitpoints as usize;
        let mut by = Vec::with_capacity(64);
        let mut dead = 0.0;
        // By hitpoints left, with room for the sum to run off the top.
        let mut alive = vec![0.0; top + max + 2];
        alive[top] = 1.0;
        let mut lowest = top;
        while self.can_hurt() && 1.0 - dead >= tail && by.len() < most_swings {
            let finishable =
                (lowest..=max.min(top)).map(|left| alive[left] * (max - left + 1) as f64);
            dead += each * finishable.sum::<f64>() + extra_one * alive[1];
            by.push(f64::min(dead, 1f64.next_down()));

            lowest = lowest.saturating_sub(max).max(1);
            let mut within_a_hit: f64 = alive[lowest + 1..=top.min(lowest + max)].iter().sum();
            for left in lowest..=top {
                let above = alive[left + 1];
                alive[left] = nothing * alive[left] + each * within_a_hit + extra_one * above;
                within_a_hit += alive[left + max + 1] - above;
            }
        }
        KillTime { by, basis: Basis::Exact }
    }
}
