//! How many attacks a kill takes, exactly, also where the odds change as hitpoints fall.

use hitsplat_engine::prelude::*;
use hitsplat_engine::spread::{Basis, KillTime};

use super::attack::{Attack, Refusal};
use super::damage::Damage;
use super::loadout::Loadout;
use super::monster::Opponent;

/// A kill is followed no further than this many attacks, or this many sums.
const MAX_ATTACKS: usize = 20_000;
const MAX_WORK: usize = 10_000_000;
/// Hitpoints that are less likely than this to be left, at either end, are dropped.
const VANISHING: f64 = 1e-14;

/// Amounts of damage, from `low` to `high`, that each have this chance.
#[derive(Clone, Copy)]
struct Run {
    low: usize,
    high: usize,
    each: f64,
}

/// One attack's distribution. Most are flat for long stretches, which a running sum takes at once.
struct Odds {
    /// The chance that it deals anything.
    hurts: f64,
    runs: Vec<Run>,
}

impl Odds {
    fn of(damage: &Damage) -> Self {
        let chances = damage.distribution();
        let mut runs: Vec<Run> = Vec::new();
        for (amount, &each) in chances.iter().enumerate().skip(1) {
            match runs.last_mut() {
                Some(run) if run.each == each && run.high + 1 == amount => run.high = amount,
                _ if each > 0.0 => runs.push(Run { low: amount, high: amount, each }),
                _ => {}
            }
        }
        Self { hurts: chances[1..].iter().sum(), runs }
    }
}

/// One loadout attacking until one monster is dead. Burns are not counted.
pub struct Kill {
    /// By hitpoints left. That for 0 is not used.
    odds: Vec<Rc<Odds>>,
    /// The mean attacks from each number of hitpoints, as far up as a kill is sure to come.
    means: Vec<f64>,
}

impl Loadout {
    pub fn kill(&self, opponent: &Opponent) -> Result<Kill, Refusal> {
        self.kill_by(Self::attack, opponent)
    }

    /// As if special attacks cost nothing, and drained nothing.
    pub fn special_kill(&self, opponent: &Opponent) -> Result<Kill, Refusal> {
        self.kill_by(Self::special_attack, opponent)
    }

    fn kill_by(
        &self,
        attack: fn(&Self, &Opponent) -> Result<Attack, Refusal>,
        opponent: &Opponent,
    ) -> Result<Kill, Refusal> {
        let mut damage = attack(self, opponent)?.damage;
        let first = Rc::new(Odds::of(&damage));
        let mut odds = vec![first; opponent.hitpoints as usize + 1];
        if damage.depends_on_hitpoints() || opponent.monster.levels_at_death.is_some() {
            for left in (1..opponent.hitpoints).rev() {
                let monster = opponent.monster.clone();
                let wounded = Opponent::new(&self.data, monster, left, opponent.drains);
                let now = attack(self, &wounded)?.damage;
                let left = left as usize;
                odds[left] =
                    if now == damage { odds[left + 1].clone() } else { Odds::of(&now).into() };
                damage = now;
            }
        }
        Ok(Kill { means: means(&odds), odds })
    }
}

fn means(odds: &[Rc<Odds>]) -> Vec<f64> {
    let mut means = vec![0.0];
    // Entry `n` sums the means from up to `n` hitpoints.
    let mut sums = vec![0.0];
    for (left, odds) in odds.iter().enumerate().skip(1).take_while(|(_, odds)| odds.hurts > 0.0) {
        let after = |run: &Run| {
            let within =
                sums[left.saturating_sub(run.low)] - sums[left.saturating_sub(run.high + 1)];
            run.each * within
        };
        let mean = (1.0 + odds.runs.iter().map(after).sum::<f64>()) / odds.hurts;
        means.push(mean);
        sums.push(sums[left - 1] + mean);
    }
    means
}

impl Kill {
    /// With overkill allowed for. None if the monster may never die.
    pub fn mean_attacks(&self) -> Option<f64> {
        self.means.get(self.odds.len() - 1).copied()
    }

    /// As [`mean_attacks`](Self::mean_attacks), from no more hitpoints than the monster has.
    pub fn mean_attacks_from(&self, hitpoints: u32) -> Option<f64> {
        self.means.get(hitpoints as usize).copied()
    }

    /// Followed until next to nothing is left, or until it has been too much work.
    pub fn time(&self) -> KillTime {
        let top = self.odds.len() - 1;
        let mut by = Vec::new();
        let mut alive = vec![0.0; top + 1];
        // How much more arrives at each number of hitpoints than at the one above it.
        let mut rises = vec![0.0; top + 1];
        let mut dead = 0.0;
        let mut work = 0;
        alive[top] = 1.0;
        let [mut lowest, mut highest] = [top, top];
        let can_end = top > 0 && self.mean_attacks().is_some();
        // Rounding must not make certain a kill that misses can put off for ever.
        let ceiling = if self.odds[top].hurts < 1.0 { 1f64.next_down() } else { 1.0 };
        while can_end && 1.0 - dead >= KillTime::NEGLIGIBLE {
            if by.len() >= MAX_ATTACKS || work >= MAX_WORK {
                break;
            }
            let mut reached = lowest;
            for (left, chance) in (lowest..).zip(&mut alive[lowest..=highest]) {
                let odds = &self.odds[left];
                dead += spread(odds, left, *chance, &mut rises);
                *chance *= (1.0 - odds.hurts).max(0.0);
                reached =
                    reached.min(left.saturating_sub(odds.runs.last().map_or(0, |it| it.high)));
                work += odds.runs.len() + 1;
            }
            lowest = reached.max(1);
            let mut arriving = 0.0;
            for left in (lowest..=highest).rev() {
                arriving += core::mem::take(&mut rises[left]);
                alive[left] += f64::max(arriving, 0.0);
            }
            rises[lowest - 1] = 0.0;
            while lowest < highest && alive[highest] < VANISHING {
                highest -= 1;
            }
            while lowest < highest && alive[lowest] < VANISHING {
                alive[lowest] = 0.0;
                lowest += 1;
            }
            by.push(f64::min(dead, ceiling));
        }
        KillTime { by, basis: Basis::Exact }
    }
}

/// Sends `chance` down from `left` hitpoints by one attack, and gives the part of it that kills.
#[inline(always)]
fn spread(odds: &Odds, left: usize, chance: f64, rises: &mut [f64]) -> f64 {
    let mut kills = 0.0;
    for &Run { low, high, each } in &odds.runs {
        let each = each * chance;
        if high >= left {
            kills += each * (high + 1 - low.max(left)) as f64;
        } else {
            rises[left - high - 1] -= each;
        }
        if low < left {
            rises[left - low] += each;
        }
    }
    kills
}
