//! A forecast of the figures at any point, from those at the centre and each variable's curve.
//!
//! Entrants follow Bradley and Terry's model: a change shifts an entrant's log odds against every
//! other by the same amount, and shifts add up. Each pair starts from the odds that it really has.

use hitsplat_engine::prelude::*;

use super::curve::Curve;
use super::goal::Standing;
use super::{Figures, Measurement, Point, Sample, Task};

/// A share of 0 or 1 has no log odds, and is taken to be this far from that.
const LEAST_SHARE: f64 = 0.002;
const EXTREME_SHARE: f64 = 0.03;
const MOST_SHIFT: f64 = 16.0;
/// The shift that stands for wiping out the winner's whole lead in health.
const SHIFT_PER_LEAD: f64 = 5.0;
/// A smaller shift from a lead alone may be noise.
const LEAST_SHIFT_FROM_LEAD: f64 = 0.1;
/// In standard errors of an unpaired difference, which are larger than the real ones.
const SIGNIFICANT: f64 = 2.5;

/// The point that was played last, around which the probes are made.
pub struct Centre {
    pub point: Point,
    pub sample: Sample,
    pub figures: Figures,
    /// Of each pair, at [`Task::duel`].
    odds: Vec<Option<f64>>,
}

impl Centre {
    pub fn new(task: &Task, point: Point, sample: Sample) -> Self {
        let pair = |place: usize| {
            let (situation, row) = task.entrant_of(place / task.entrants)?;
            let share = bounded(sample.pair(task, situation, [row, place % task.entrants])?.value);
            Some(share / (1.0 - share))
        };
        let odds = (0..sample.duels.len()).map(pair).collect();
        Self { figures: sample.figures(task, &point), odds, point, sample }
    }

    pub fn standing<'a>(&'a self, task: &'a Task) -> Standing<'a> {
        Standing { task, point: &self.point, figures: &self.figures }
    }

    /// Whether some chance here is so near 0% or 100% that probes would show little, and is not so
    /// at the other.
    pub fn is_blinder_than(&self, other: &Self, task: &Task) -> bool {
        let is_extreme = |centre: &Self, score: usize| {
            centre.figures.scores[score]
                .is_none_or(|it| it.value.min(1.0 - it.value) < EXTREME_SHARE)
        };
        let mut chances = (0..task.scores()).filter(|it| Scale::of(task, *it) == Scale::LogOdds);
        chances.any(|it| is_extreme(self, it) && !is_extreme(other, it))
    }

    /// The shifts of these scores that account for a probe, and whether they are more than noise.
    /// `None` if the probe has lost a figure.
    pub fn shifts(
        &self,
        task: &Task,
        scores: &[usize],
        probe: &Sample,
    ) -> Option<(Vec<f64>, bool)> {
        let mut shifts = self.fit(task, scores, probe);
        let mut changes = BTreeMap::<usize, Measurement>::new();
        let mut matters = false;
        for (&score, shift) in scores.iter().zip(&mut shifts) {
            let Some(before) = self.figures.scores[score] else { continue };
            let after = probe.score(task, score)?;
            let entrant = task.entrant_of(score).map(|(_, entrant)| entrant);
            let scale = Scale::of(task, score);
            if entrant.is_none() {
                *shift = scale.forward(after.value) - scale.forward(before.value);
            }
            if scale == Scale::LogOdds && is_one_sided(before, after) {
                let size = before.lead.abs().max(after.lead.abs()).max(f64::MIN_POSITIVE);
                *shift = SHIFT_PER_LEAD * (after.lead - before.lead) / size;
                matters |= shift.abs() > LEAST_SHIFT_FROM_LEAD;
            }
            // An effect may show in one situation alone, or only in all of them together.
            let overall = changes.entry(entrant.unwrap_or(score)).or_default();
            overall.value += after.value - before.value;
            overall.variance += after.variance + before.variance;
            matters |= is_significant(after.value - before.value, after.variance + before.variance);
        }
        matters |= changes.values().any(|change| is_significant(change.value, change.variance));
        Some((shifts, matters))
    }

    /// The shifts at which each of these entrants has its average in the probe.
    fn fit(&self, task: &Task, scores: &[usize], probe: &Sample) -> Vec<f64> {
        let mut factors = vec![1.0; task.scores()];
        let sweeps = if scores.len() > task.situations + task.checks.len() { 4 } else { 1 };
        for &score in scores.iter().cycle().take(sweeps * scores.len()) {
            let Some((situation, entrant)) = task.entrant_of(score) else { continue };
            let pair = |other| {
                let odds = self.odds[task.duel(situation, entrant, other)]?;
                let share = probe.pair(task, situation, [entrant, other])?.value;
                let rival = task.entrant_score(situation, other);
                Some((if rival == score { odds } else { odds / factors[rival] }, bounded(share)))
            };
            let pairs: Vec<_> = (0..task.entrants).filter_map(pair).collect();
            let excess = |shift: f64| {
                let factor = libm::exp(shift);
                pairs.iter().map(|(odds, found)| share(odds * factor) - found).sum::<f64>()
            };
            if !pairs.is_empty() {
                factors[score] = libm::exp(root(excess));
            }
        }
        scores.iter().map(|score| libm::log(factors[*score])).collect()
    }
}

/// The figures at a point that can be moved one variable at a time.
pub struct Forecast<'a> {
    pub task: &'a Task,
    centre: &'a Centre,
    pub curves: &'a [Curve],
    pub point: Point,
    /// Of the patch, as [`Task::size`] has it.
    pub size: f64,
    figures: Figures,
    /// For each score, e to the power of its shift from the centre.
    factors: Vec<f64>,
    /// For each entrant's score, what one pair counts for in its average.
    weights: Vec<f64>,
}

impl<'a> Forecast<'a> {
    pub fn new(task: &'a Task, centre: &'a Centre, curves: &'a [Curve]) -> Self {
        let rows = centre.odds.chunks(task.entrants.max(1));
        Self {
            task,
            centre,
            curves,
            point: centre.point.clone(),
            size: task.size(&centre.point),
            figures: Figures { is_undermined: Vec::new(), ..centre.figures.clone() },
            factors: vec![1.0; task.scores()],
            weights: rows.map(|row| 1.0 / row.iter().flatten().count() as f64).collect(),
        }
    }

    pub fn standing(&self) -> Standing<'_> {
        Standing { task: self.task, point: &self.point, figures: &self.figures }
    }

    pub fn set(&mut self, place: usize, level: usize) {
        let old = core::mem::replace(&mut self.point[place], level);
        if old == level {
            return;
        }
        let variable = &self.task.variables[place];
        let curve = &self.curves[place];
        self.size += variable.size(level) - variable.size(old);
        let shifts = curve.shifts(variable, level).zip(curve.shifts(variable, old));
        for (&score, (new, old)) in variable.scores.iter().zip(shifts) {
            self.scale(score, libm::exp(new - old));
        }
    }

    pub fn go_to(&mut self, point: &[usize]) {
        point.iter().enumerate().for_each(|(place, level)| self.set(place, *level));
    }

    fn scale(&mut self, score: usize, by: f64) {
        let old = self.factors[score];
        let new = old * by;
        self.factors[score] = new;
        let Some((situation, entrant)) = self.task.entrant_of(score) else {
            let scale = Scale::of(self.task, score);
            let shifted = |it: Measurement| {
                let from = scale.forward(it.value);
                let change = scale.back(from + libm::log(new)) - scale.back(from);
                Measurement { value: it.value + change, ..it }
            };
            self.figures.scores[score] = self.centre.figures.scores[score].map(shifted);
            return;
        };
        let row = &self.centre.odds[self.task.duel(situation, entrant, 0)..][..self.task.entrants];
        for (other, odds) in (self.task.entrant_score(situation, 0)..).zip(row) {
            let Some(odds) = *odds else { continue };
            let odds = if other == score { odds } else { odds / self.factors[other] };
            let gain = share(odds * new) - share(odds * old);
            self.add_to_average(score, gain);
            if other != score {
                self.add_to_average(other, -gain);
            }
        }
    }

    fn add_to_average(&mut self, score: usize, gain: f64) {
        if let Some(average) = &mut self.figures.scores[score] {
            average.value += gain * self.weights[score];
        }
    }
}

/// The scale on which a figure's shifts add up.
#[derive(Clone, Copy, PartialEq)]
enum Scale {
    LogOdds,
    Logarithm,
}

impl Scale {
    fn of(task: &Task, score: usize) -> Self {
        match score.checked_sub(task.check_score(0)) {
            Some(check) if !task.checks[check].metric.is_chance() => Self::Logarithm,
            _ => Self::LogOdds,
        }
    }

    fn forward(self, value: f64) -> f64 {
        match self {
            Self::LogOdds => libm::log(bounded(value) / (1.0 - bounded(value))),
            Self::Logarithm => libm::log1p(value),
        }
    }

    fn back(self, scaled: f64) -> f64 {
        match self {
            Self::LogOdds => share(libm::exp(scaled)),
            Self::Logarithm => libm::expm1(scaled),
        }
    }
}

fn bounded(share: f64) -> f64 {
    share.clamp(LEAST_SHARE, 1.0 - LEAST_SHARE)
}

fn share(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

/// Whether the same side won all but a few of the fights both times.
fn is_one_sided(before: Measurement, after: Measurement) -> bool {
    bounded(before.value) != before.value && bounded(before.value) == bounded(after.value)
}

fn is_significant(difference: f64, variance: f64) -> bool {
    difference * difference > SIGNIFICANT * SIGNIFICANT * variance + f64::EPSILON
}

/// The shift at which a rising function is zero.
fn root(function: impl Fn(f64) -> f64) -> f64 {
    let mut low = -MOST_SHIFT;
    let mut high = MOST_SHIFT;
    while high - low > 1e-6 {
        let middle = low.midpoint(high);
        if function(middle) < 0.0 { low = middle } else { high = middle }
    }
    low.midpoint(high)
}
