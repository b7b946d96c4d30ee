//! Where a rule's chances come from: from dice for one result, or from a walk through them all.

use hitsplat_engine::dice::Dice;
use smallvec::SmallVec;

pub(super) trait Luck {
    /// For a chance that is neither 0 nor 1.
    fn toss(&mut self, chance: f64) -> bool;

    /// Evenly, with both ends included.
    fn between(&mut self, low: u32, high: u32) -> u32;

    #[inline(always)]
    fn chance(&mut self, chance: f64) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.toss(chance))
    }
}

pub(super) struct Rolled<'a, D: ?Sized>(pub &'a mut D);

impl<D: Dice + ?Sized> Luck for Rolled<'_, D> {
    fn toss(&mut self, chance: f64) -> bool {
        self.0.unit() < chance
    }

    fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0.between(low, high)
    }
}

#[derive(Clone, Copy)]
struct Fork {
    taken: u32,
    last: u32,
}

/// Leads a rule down one of its paths, and knows how likely that is.
pub(super) struct Walk {
    forks: SmallVec<[Fork; 12]>,
    depth: usize,
    chance: f64,
}

impl Walk {
    /// Runs the rule once for each way that its chances can fall.
    pub fn every_path<T>(mut rule: impl FnMut(&mut Self) -> T, mut visit: impl FnMut(T, f64)) {
        let mut walk = Self { forks: SmallVec::new(), depth: 0, chance: 1.0 };
        loop {
            let result = rule(&mut walk);
            visit(result, walk.chance);
            if !walk.advance() {
                return;
            }
        }
    }

    /// As an odometer does. False once every path has been taken.
    fn advance(&mut self) -> bool {
        self.depth = 0;
        self.chance = 1.0;
        while let Some(fork) = self.forks.last_mut() {
            if fork.taken < fork.last {
                fork.taken += 1;
                return true;
            }
            self.forks.pop();
        }
        false
    }

    #[inline(always)]
    fn fork(&mut self, last: u32) -> u32 {
        self.depth += 1;
        match self.forks.get(self.depth - 1) {
            Some(fork) => fork.taken,
            None => {
                self.forks.push(Fork { taken: 0, last });
                0
            }
        }
    }
}

impl Luck for Walk {
    #[inline(always)]
    fn toss(&mut self, chance: f64) -> bool {
        let happens = self.fork(1) == 0;
        self.chance *= if happens { chance } else { 1.0 - chance };
        happens
    }

    #[inline(always)]
    fn between(&mut self, low: u32, high: u32) -> u32 {
        self.chance /= f64::from(high - low + 1);
        low + self.fork(high - low)
    }
}

#[cfg(test)]
mod tests {
    use hitsplat_engine::prelude::*;

    use super::*;

    #[test]
    fn a_walk_takes_each_path_once_with_its_chance() {
        let mut paths = Vec::new();
        let rule = |walk: &mut Walk| walk.chance(0.25).then(|| walk.between(3, 4));
        Walk::every_path(rule, |result, chance| paths.push((result, chance)));
        assert_eq!(paths, [(Some(3), 0.125), (Some(4), 0.125), (None, 0.75)]);
    }
}
