//! Where the machine's chance comes from.

use core::fmt;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, percent};

use super::trace::Trace;
use crate::limits;
use crate::syntax::{Keep, Pool};

/// One choice that is left to chance, however many dice it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Roll {
    Pool(Pool),
    /// Whole numbers, with `low` below `high`.
    Between {
        low: f64,
        high: f64,
    },
    /// Above 0 and below 1.
    Chance(f64),
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Roll::Pool(pool) => pool.fmt(f),
            Roll::Between { low, high } => write!(f, "{} to {}", decimal(low, 0), decimal(high, 0)),
            Roll::Chance(chance) => write!(f, "a chance of {}", percent(chance)),
        }
    }
}

pub(crate) trait Rolls {
    /// Whether the machine also pauses before it looks at the state of the fight.
    const PAUSES_AT_WORLD: bool = false;

    /// The result, or `None` to pause the machine. `faces` is working memory.
    fn roll(&mut self, roll: Roll, faces: &mut Vec<u64>, trace: &mut impl Trace) -> Option<f64>;
}

/// Leaves every roll to the caller, who can follow each of its results in turn.
pub(crate) struct Paused<const AT_WORLD: bool>;

impl<const AT_WORLD: bool> Rolls for Paused<AT_WORLD> {
    const PAUSES_AT_WORLD: bool = AT_WORLD;

    #[inline]
    fn roll(&mut self, _: Roll, _: &mut Vec<u64>, _: &mut impl Trace) -> Option<f64> {
        None
    }
}

pub(crate) struct Sampled<'a, D>(pub &'a mut D);

impl<D: Dice> Rolls for Sampled<'_, D> {
    #[inline(always)]
    fn roll(&mut self, roll: Roll, faces: &mut Vec<u64>, trace: &mut impl Trace) -> Option<f64> {
        faces.clear();
        let result = match roll {
            Roll::Pool(pool @ Pool { count: 1, keep: Keep::All, .. }) => {
                self.die(pool) as i64 as f64
            }
            Roll::Pool(pool) => self.pool(pool, faces),
            Roll::Between { low, high } => low + self.below(high - low + 1.0),
            Roll::Chance(chance) => f64::from(u8::from(self.0.unit() < chance)),
        };
        trace.rolled(roll, faces, result);
        Some(result)
    }
}

impl<D: Dice> Sampled<'_, D> {
    fn below(&mut self, count: f64) -> f64 {
        if count <= f64::from(u32::MAX) {
            return f64::from(self.0.below(count as u32));
        }
        // One draw has too few bits for so many results.
        let share = self.0.unit() + self.0.unit() / f64::from(1_u32 << 31);
        libm::floor(share * count).min(count - 1.0)
    }

    #[inline]
    fn die(&mut self, pool: Pool) -> u64 {
        let mut total = 0;
        for _ in 0..=limits::EXPLOSIONS {
            let face = self.0.below(pool.sides) + 1;
            total += u64::from(face);
            if !pool.explodes || face < pool.sides {
                break;
            }
        }
        total
    }

    #[inline]
    fn pool(&mut self, pool: Pool, faces: &mut Vec<u64>) -> f64 {
        for _ in 0..pool.count {
            faces.push(self.die(pool));
        }
        match pool.keep {
            Keep::All => {}
            Keep::Highest(_) => faces.sort_unstable_by(|a, b| b.cmp(a)),
            Keep::Lowest(_) => faces.sort_unstable(),
        }
        faces[..pool.kept() as usize].iter().sum::<u64>() as i64 as f64
    }
}
