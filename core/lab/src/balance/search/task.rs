//! What the search is asked, in plain numbers.

use hitsplat_engine::check::Check;
use hitsplat_engine::prelude::*;

use super::Goal;

/// What changing a number at all counts for, so that one change is preferred to several.
const CHARGE_PER_CHANGE: f64 = 0.1;

/// For each variable, the place of its value among those that it may have.
pub type Point = Vec<usize>;

#[derive(Clone, Default)]
pub struct Task {
    pub variables: Vec<Variable>,
    /// Pairs of variables of which the first may not exceed the second.
    pub orders: Vec<[usize; 2]>,
    pub entrants: usize,
    pub situations: usize,
    /// For each entrant that has one.
    pub prices: Vec<Option<Price>>,
    pub checks: Vec<Check>,
    pub goals: Vec<Goal>,
}

/// A number that may move.
#[derive(Clone)]
pub struct Variable {
    /// Ascending.
    pub values: Vec<f64>,
    /// The place of the value that it has now.
    pub start: usize,
    /// A change of this much counts as 1.
    pub unit: f64,
    /// The scores that it can bear on, ascending.
    pub scores: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Price {
    Fixed(f64),
    Variable(usize),
}

impl Task {
    /// There is a score for each entrant in each situation, and then one for each check.
    pub fn entrant_score(&self, situation: usize, entrant: usize) -> usize {
        situation * self.entrants + entrant
    }

    pub fn check_score(&self, check: usize) -> usize {
        self.situations * self.entrants + check
    }

    pub fn scores(&self) -> usize {
        self.check_score(self.checks.len())
    }

    /// The situation and the entrant, unless the score is a check's.
    pub fn entrant_of(&self, score: usize) -> Option<(usize, usize)> {
        (score < self.check_score(0)).then(|| (score / self.entrants, score % self.entrants))
    }

    /// The place of a duel in a [`Sample`](super::Sample). An entrant's own column stands for an
    /// opponent who is no entrant.
    pub fn duel(&self, situation: usize, row: usize, column: usize) -> usize {
        self.entrant_score(situation, row) * self.entrants + column
    }

    pub fn start(&self) -> Point {
        self.variables.iter().map(|variable| variable.start).collect()
    }

    pub fn value(&self, point: &[usize], variable: usize) -> f64 {
        self.variables[variable].values[point[variable]]
    }

    /// Each entrant that has a price, with that price.
    pub fn prices(&self, point: &[usize]) -> impl Iterator<Item = (usize, f64)> {
        self.prices.iter().enumerate().filter_map(|(entrant, price)| match (*price)? {
            Price::Fixed(price) => Some((entrant, price)),
            Price::Variable(variable) => Some((entrant, self.value(point, variable))),
        })
    }

    /// How large a patch is.
    pub fn size(&self, point: &[usize]) -> f64 {
        self.variables.iter().zip(point).map(|(variable, level)| variable.size(*level)).sum()
    }

    /// The first and last level that a variable can take while the others stay as they are.
    pub fn room(&self, point: &[usize], variable: usize) -> (usize, usize) {
        let values = &self.variables[variable].values;
        let mut first = 0;
        let mut last = values.len() - 1;
        for &[lesser, greater] in &self.orders {
            if greater == variable {
                first = first.max(values.partition_point(|it| *it < self.value(point, lesser)));
            } else if lesser == variable {
                let allowed = values.partition_point(|it| *it <= self.value(point, greater));
                last = last.min(allowed.saturating_sub(1));
            }
        }
        (first.min(point[variable]), last.max(point[variable]))
    }
}

impl Variable {
    pub fn size(&self, level: usize) -> f64 {
        if level == self.start {
            return 0.0;
        }
        CHARGE_PER_CHANGE + (self.values[level] - self.values[self.start]).abs() / self.unit
    }

    pub fn shares_a_score_with(&self, other: &Self) -> bool {
        self.scores.iter().any(|score| other.scores.binary_search(score).is_ok())
    }
}
