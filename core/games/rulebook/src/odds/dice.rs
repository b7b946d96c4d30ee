//! The results that a roll can have, with their chances.

use hitsplat_engine::prelude::*;

use super::{Budget, TooLarge};
use crate::limits;
use crate::machine::rolls::Roll;
use crate::syntax::{Keep, Pool};

/// A roll with more results than this is not followed.
const MOST_RESULTS: f64 = 2e6;

/// Each result and its chance, from the lowest.
pub(super) type Results = Rc<[(f64, f64)]>;

#[derive(Default)]
pub(super) struct KnownPools(BTreeMap<Pool, Results>);

impl KnownPools {
    pub fn results(&mut self, roll: Roll, budget: &mut Budget) -> Result<Results, TooLarge> {
        match roll {
            Roll::Chance(chance) => Ok([(0.0, 1.0 - chance), (1.0, chance)].into()),
            Roll::Between { low, high } => {
                let count = high - low + 1.0;
                Ok((0..size(count)?).map(|offset| (low + offset as f64, 1.0 / count)).collect())
            }
            Roll::Pool(pool) => {
                if let Some(results) = self.0.get(&pool) {
                    return Ok(results.clone());
                }
                let totals = totals(pool, budget)?
                    .into_iter()
                    .enumerate()
                    .filter(|(_, chance)| *chance > 0.0);
                let results: Results =
                    totals.map(|(total, chance)| (total as f64, chance)).collect();
                // They are kept, so they count for more than the work of finding them.
                budget.spend(100 * results.len() as u64)?;
                self.0.insert(pool, results.clone());
                Ok(results)
            }
        }
    }
}

fn size(count: f64) -> Result<usize, TooLarge> {
    if count <= MOST_RESULTS { Ok(count as usize) } else { Err(TooLarge) }
}

/// The chance of each total, from 0.
fn totals(pool: Pool, budget: &mut Budget) -> Result<Vec<f64>, TooLarge> {
    let rolls = if pool.explodes { limits::EXPLOSIONS + 1 } else { 1 };
    let highest = size(f64::from(pool.sides) * f64::from(rolls))?;
    let width = size(f64::from(pool.kept()) * highest as f64 + 1.0)?;
    let mut faces = faces(pool.sides as usize, rolls as usize);
    let [count, kept] = [pool.count, pool.kept()].map(|number| number as usize);
    if kept == count {
        budget.spend(count as u64 * width as u64 / 2 * faces.len() as u64)?;
        return Ok((0..count).fold(vec![1.0], |so_far, _| with_one_more(&so_far, &faces, highest)));
    }
    size(kept as f64 * width as f64)?;
    budget.spend(faces.len() as u64 * (kept * kept) as u64 * (width as u64 + 20))?;
    if matches!(pool.keep, Keep::Highest(_)) {
        faces.reverse();
    }
    Ok(best_of(count, kept, &faces, width))
}

/// What one die can come to, from the lowest. It is rolled again on its top face, up to `rolls` times in all.
fn faces(sides: usize, rolls: usize) -> Vec<(usize, f64)> {
    let mut faces = Vec::new();
    let mut chance = 1.0;
    for roll in 0..rolls {
        chance /= sides as f64;
        let last = if roll + 1 == rolls { sides } else { sides - 1 };
        faces.extend((1..=last).map(|face| (roll * sides + face, chance)));
    }
    faces
}

fn with_one_more(totals: &[f64], faces: &[(usize, f64)], highest: usize) -> Vec<f64> {
    let mut next = vec![0.0; totals.len() + highest];
    for (face, chance) in faces {
        next[*face..].iter_mut().zip(totals).for_each(|(sum, before)| *sum += before * chance);
    }
    next
}

/// Goes through the faces from the best, and asks how many of the remaining dice show each.
fn best_of(count: usize, kept: usize, faces: &[(usize, f64)], width: usize) -> Vec<f64> {
    // By how many dice have shown a better face, the chance of each of their totals.
    let mut partial = vec![vec![0.0; width]; kept + 1];
    partial[0][0] = 1.0;
    let mut no_better: Vec<f64> = faces
        .iter()
        .rev()
        .scan(0.0, |sum, face| {
            *sum += face.1;
            Some(*sum)
        })
        .collect();
    for (face, chance) in faces {
        let share = chance / no_better.pop().unwrap_or(1.0);
        for settled in (0..kept).rev() {
            let before = core::mem::replace(&mut partial[settled], vec![0.0; width]);
            let wanted = kept - settled;
            let mut ways = 1.0;
            let mut enough = 1.0;
            for showing in 0..=wanted {
                let others = (count - settled - showing) as f64;
                let exactly =
                    ways * libm::pow(share, showing as f64) * libm::pow(1.0 - share, others);
                let weight = if showing == wanted { f64::max(enough, 0.0) } else { exactly };
                let totals = partial[settled + showing][showing * face..].iter_mut();
                totals.zip(&before).for_each(|(total, before)| *total += before * weight);
                ways *= others / (showing + 1) as f64;
                enough -= exactly;
            }
        }
    }
    partial.swap_remove(kept)
}
