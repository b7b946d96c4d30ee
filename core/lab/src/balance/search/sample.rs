//! What the fights at one point came to, and the figures that goals are about.

use hitsplat_engine::prelude::*;

use super::Task;
use crate::cost::CostLine;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measurement {
    pub value: f64,
    /// Of the estimate, and so 0 for a fight without chance.
    pub variance: f64,
    /// In health left. It still moves while one side wins every fight.
    pub lead: f64,
    /// Those that it counts.
    pub fights: u32,
}

#[derive(Clone, Default)]
pub struct Sample {
    /// The row's share, at [`Task::duel`]. `None` where no fight had a winner.
    pub duels: Vec<Option<Measurement>>,
    pub checks: Vec<Option<Measurement>>,
    /// For each check, whether the undecided fights make it fail whatever its figure is.
    pub is_undermined: Vec<bool>,
}

#[derive(Clone, Default)]
pub struct Figures {
    /// For each score, its figure if it has one.
    pub scores: Vec<Option<Measurement>>,
    /// A forecast keeps its centre's.
    pub cost_line: Option<CostLine>,
    /// Empty in a forecast, which cannot tell.
    pub is_undermined: Vec<bool>,
}

impl Measurement {
    /// Of independent measurements.
    fn mean(all: impl Iterator<Item = Self>) -> Option<Self> {
        let mut sum = Self::default();
        let mut count = 0.0;
        for one in all {
            sum.value += one.value;
            sum.variance += one.variance;
            sum.lead += one.lead;
            sum.fights = sum.fights.saturating_add(one.fights);
            count += 1.0;
        }
        (count > 0.0).then(|| Self {
            value: sum.value / count,
            variance: sum.variance / (count * count),
            lead: sum.lead / count,
            fights: sum.fights,
        })
    }

    fn reversed(self) -> Self {
        Self { value: 1.0 - self.value, lead: -self.lead, ..self }
    }
}

impl Sample {
    pub fn empty(task: &Task) -> Self {
        Self {
            duels: vec![None; task.situations * task.entrants * task.entrants],
            checks: vec![None; task.checks.len()],
            is_undermined: vec![false; task.checks.len()],
        }
    }

    /// One entrant's share against another, over both seats.
    pub fn pair(
        &self,
        task: &Task,
        situation: usize,
        [one, other]: [usize; 2],
    ) -> Option<Measurement> {
        let first = self.duels[task.duel(situation, one, other)];
        let second = self.duels[task.duel(situation, other, one)].filter(|_| one != other);
        Measurement::mean(first.into_iter().chain(second.map(Measurement::reversed)))
    }

    /// An entrant's average against the others in a situation, or a check's figure.
    pub fn score(&self, task: &Task, score: usize) -> Option<Measurement> {
        let Some((situation, entrant)) = task.entrant_of(score) else {
            return self.checks[score - task.check_score(0)];
        };
        let pairs = (0..task.entrants).map(|other| self.pair(task, situation, [entrant, other]));
        Measurement::mean(pairs.flatten())
    }

    pub fn figures(&self, task: &Task, point: &[usize]) -> Figures {
        let mut figures = Figures {
            scores: (0..task.scores()).map(|score| self.score(task, score)).collect(),
            is_undermined: self.is_undermined.clone(),
            cost_line: None,
        };
        let priced = |(entrant, price)| Some((price, figures.overall(task, entrant)?.value));
        let priced: Vec<_> = task.prices(point).filter_map(priced).collect();
        figures.cost_line = CostLine::fit(&priced);
        figures
    }
}

impl Figures {
    /// An entrant's average over all situations.
    pub fn overall(&self, task: &Task, entrant: usize) -> Option<Measurement> {
        let scores = (0..task.situations).map(|situation| task.entrant_score(situation, entrant));
        Measurement::mean(scores.filter_map(|score| self.scores[score]))
    }
}
