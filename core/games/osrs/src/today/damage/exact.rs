//! An attack's damage with every roll weighed.

use hitsplat_engine::prelude::*;

use super::{Damage, Strike};
use crate::today::effects::Pattern;
use crate::today::hit_steps::bounded;

impl Damage {
    /// Of the total, misses included.
    pub fn mean(&self) -> f64 {
        let mut reaches = 1.0;
        let mut mean = 0.0;
        for strike in &self.strikes {
            let accuracy = reaches * strike.accuracy;
            mean += self.mean_of(Strike { accuracy, ..*strike });
            if self.pattern == Some(Pattern::ChainedHalves) {
                reaches = accuracy;
            }
        }
        mean
    }

    fn mean_of(&self, strike: Strike) -> f64 {
        let floor = self.steps.iter().try_fold(0, |floor, step| Some(step.floor()?.max(floor)));
        match floor {
            Some(floor) if !self.is_claws() => strike.accuracy * mean_draw(strike, bounded(floor)),
            _ => {
                let mut mean = 0.0;
                self.every_result(&[strike], &mut |hits, chance| {
                    mean += f64::from(hits.total()) * chance;
                });
                mean
            }
        }
    }

    /// The most that all its hits can deal together.
    pub fn max_hit(&self) -> u32 {
        let mut sum = 0;
        for strike in &self.strikes {
            let mut most = 0;
            self.every_result(&[*strike], &mut |hits, _| most = hits.total().max(most));
            sum += most;
        }
        sum
    }

    /// The chance of each total, from 0 to the max hit.
    pub fn distribution(&self) -> Vec<f64> {
        let parts = self.independent_parts().map(|strikes| {
            let mut chances = Vec::new();
            self.every_result(strikes, &mut |hits, chance| add(&mut chances, hits.total(), chance));
            chances
        });
        parts.reduce(|first, second| sum_of(&first, &second)).unwrap_or_default()
    }

    /// For each splat, the chance of each amount. One that does not appear counts as 0.
    pub fn hit_distributions(&self) -> Vec<Vec<f64>> {
        let mut all = Vec::new();
        for strikes in self.independent_parts() {
            let mut splats: Vec<Vec<f64>> = Vec::new();
            self.every_result(strikes, &mut |hits, chance| {
                splats.resize(splats.len().max(hits.len()), vec![0.0]);
                for (splat, hit) in splats.iter_mut().zip(&*hits) {
                    add(splat, hit.damage, chance);
                }
            });
            for splat in &mut splats {
                splat[0] = (1.0 - splat[1..].iter().sum::<f64>()).max(0.0);
            }
            all.append(&mut splats);
        }
        all
    }

    fn independent_parts(&self) -> impl Iterator<Item = &[Strike]> {
        let is_chained = self.pattern == Some(Pattern::ChainedHalves);
        self.strikes.chunks(if is_chained { self.strikes.len() } else { 1 })
    }
}

/// Of an even draw that is raised to at least `floor`.
fn mean_draw(Strike { low, high, .. }: Strike, floor: u32) -> f64 {
    let raised: u32 = (low..floor.min(high + 1)).map(|drawn| floor - drawn).sum();
    f64::from(low + high) / 2.0 + f64::from(raised) / f64::from(high - low + 1)
}

fn add(chances: &mut Vec<f64>, amount: u32, chance: f64) {
    let amount = amount as usize;
    chances.resize(chances.len().max(amount + 1), 0.0);
    chances[amount] += chance;
}

fn sum_of(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (amount, chance) in first.iter().enumerate() {
        for (sum, other) in sums[amount..].iter_mut().zip(second) {
            *sum += chance * other;
        }
    }
    sums
}
