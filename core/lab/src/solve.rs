//! Which value of a number gives a metric its target: scan, close in, then confirm on fresh seeds.

use hitsplat_engine::prelude::*;

use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::checks::TOLERATED_UNDECIDED;
use super::plan::Cells;
use super::runner::Recipe;
use super::{
    Axis, Estimate, Measure, Metric, Plan, Question, Reading, Roster, Scale, SolveReport, Study,
};

const SCAN_POINTS: u32 = 13;
/// Each round cuts the bracket into this many parts.
const PARTS: u32 = 4;
/// A decimal is found to this share of the range.
const RESOLUTION: f64 = 0.001;
/// An answer needs a margin of no more than five points for an even chance, or for an average 5% of the target.
const PRECISION: f64 = 0.05;

/// Where no number is named, this many are tried at both ends of their range, with this many fights.
const MOST_CANDIDATES: usize = 30;
const SCREENING_FIGHTS: u32 = 200;
/// From this size on, a whole number moves in steps small enough to come near the target.
const FINE_ENOUGH: f64 = 30.0;

pub struct Solve {
    /// Until one is chosen: each number that could be solved for, and the cells of its ends.
    candidates: Vec<(Scale, [usize; 2])>,
    metric: Metric,
    label: String,
    target: f64,
    scale: Scale,
    fights: u32,
    /// Each value tried and its cell, ascending.
    tried: Vec<(f64, usize)>,
    /// The same for the bracket's ends, on fresh seeds.
    confirming: Vec<(f64, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// Fresh seeds agree that this value gives the target.
    Found(f64),
    /// The metric jumps past the target between two neighbouring values.
    Between { low: f64, high: f64, nearest: f64 },
    /// The search led here, but fresh seeds disagree or are too few to tell.
    Unconfirmed(f64),
    /// The range holds no such value.
    Unreached { nearest: Option<f64> },
}

impl Solve {
    /// Unless told otherwise, it looks for an even fight, and for a number that can make one.
    pub fn plan(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let roster = Roster::of(scenario)?;
        let metric = roster.metric(setup.metric.as_ref(), Self::usual_measure(scenario))?;
        let label = metric.label(&roster.sides, &scenario.game.clock);
        ensure!(
            setup.target.is_some() || metric.is_chance(),
            "target",
            "Give a target for “{label}”."
        );
        let target = setup.target.unwrap_or(0.5);
        metric.check_value(target).within("target")?;
        let fights = setup.fights()?;
        let scale_of = |axis: &Axis| axis.scale(scenario, &roster, SCAN_POINTS);
        let scales: Vec<_> = match &setup.x {
            Some(axis) => vec![scale_of(axis)?],
            None => {
                let numbers = roster.numbers(scenario).filter(|number| !number.knob.field.minor);
                let scales = numbers.filter_map(|it| scale_of(&Axis::along(it.knob.path)).ok());
                scales.take(MOST_CANDIDATES).collect()
            }
        };
        let scale = scales.first().cloned();
        let scale = scale.ok_or_else(|| Problem::at("path", "Choose a number to solve for."))?;

        let mut cells = Cells::new(scenario);
        let (candidates, tried, confirming) = Default::default();
        let mut study =
            Self { metric, label, target, scale, fights, candidates, tried, confirming };
        match scales.len() {
            1 => study.scan(&mut cells),
            _ => scales.into_iter().for_each(|scale| study.screen(scale, &mut cells)),
        }
        Ok(Plan { cells, study })
    }

    fn screen(&mut self, scale: Scale, cells: &mut Cells) {
        let ends = scale.ends().map(|end| {
            let recipe = Recipe::of(vec![scale.edit(end)], &self.metric);
            cells.add(recipe, SCREENING_FIGHTS.min(self.fights))
        });
        self.candidates.push((scale, ends));
    }

    /// The first whose ends lie on either side of the target, and by preference a fine one.
    fn choose_number(&mut self, cells: &Cells) {
        let straddles = |(_, ends): &(Scale, [usize; 2])| {
            let [from, to] = ends.map(|cell| cells.get(cell).figure(&self.metric));
            let is_across =
                |low: Estimate, high: Estimate| low.high < self.target && self.target <= high.low;
            from.zip(to).is_some_and(|(from, to)| is_across(from, to) || is_across(to, from))
        };
        let is_coarse = |(scale, _): &(Scale, _)| {
            scale.is_whole() && scale.current.is_none_or(|value| value.abs() < FINE_ENOUGH)
        };
        let candidates = core::mem::take(&mut self.candidates);
        if let Some((scale, _)) = candidates.into_iter().filter(straddles).min_by_key(is_coarse) {
            self.scale = scale;
        }
    }

    fn scan(&mut self, cells: &mut Cells) {
        self.scale.take_in_current();
        self.try_values(&self.scale.values.clone(), cells);
    }

    /// Without chance no fight is even, and the question is where a side starts to win.
    pub fn usual_measure(scenario: &Scenario) -> Measure {
        if scenario.game.generator.is_some() { Measure::Share } else { Measure::Wins }
    }

    fn recipe(&self, value: f64) -> Recipe {
        Recipe::of(vec![self.scale.edit(value)], &self.metric)
    }

    fn try_values(&mut self, values: &[f64], cells: &mut Cells) {
        for &value in values {
            if let Err(place) = self.tried.binary_search_by(|tried| tried.0.total_cmp(&value)) {
                self.tried.insert(place, (value, cells.add(self.recipe(value), self.fights)));
            }
        }
    }

    fn figures(&self, points: &[(f64, usize)], cells: &Cells) -> Vec<(f64, Estimate)> {
        let figure = |&(value, cell)| Some((value, cells.get(cell).figure(&self.metric)?));
        points.iter().filter_map(figure).collect()
    }

    /// Neighbours on either side of the target, or twice a value that hits it. Of several, the
    /// one that changes the scenario least.
    fn bracket(&self, figures: &[(f64, Estimate)]) -> Option<(f64, f64)> {
        let miss = |point: &(f64, Estimate)| point.1.value - self.target;
        let hits =
            figures.iter().filter(|point| miss(point) == 0.0).map(|point| (point.0, point.0));
        let crossings = figures.windows(2).filter(|pair| miss(&pair[0]) * miss(&pair[1]) < 0.0);
        let current = self.scale.current.unwrap_or_default();
        let distance = |(low, high): &(f64, f64)| (current.clamp(*low, *high) - current).abs();
        let brackets = hits.chain(crossings.map(|pair| (pair[0].0, pair[1].0)));
        brackets.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn nearest(&self, figures: &[(f64, Estimate)]) -> Option<(f64, Estimate)> {
        let miss = |point: &(f64, Estimate)| (point.1.value - self.target).abs();
        // Of two that are as near, the one that reaches the target.
        let order = |a: &(f64, Estimate), b: &(f64, Estimate)| {
            miss(a).total_cmp(&miss(b)).then(b.1.value.total_cmp(&a.1.value))
        };
        figures.iter().copied().min_by(order)
    }

    fn answer(&self, cells: &Cells) -> Answer {
        let tried = self.figures(&self.tried, cells);
        let fresh = self.figures(&self.confirming, cells);
        let Some((nearest, figure)) = self.nearest(&fresh) else {
            return match self.confirming.first() {
                Some(&(value, _)) => Answer::Unconfirmed(value),
                None => Answer::Unreached { nearest: self.nearest(&tried).map(|point| point.0) },
            };
        };
        let widest = widest_margin(&self.metric, self.target);
        // The search and the confirmation are each off by their own luck.
        let tolerance = (figure.margin() * core::f64::consts::SQRT_2).min(widest / 2.0);
        let agrees = figure.covers(self.target) || (figure.value - self.target).abs() <= tolerance;
        let is_cut_off = |&(value, cell): &(f64, usize)| {
            counts_only_short_fights(
                &self.metric,
                &cells.get(cell).reading(&self.metric, self.scale.caption(value)),
            )
        };
        match self.bracket(&fresh) {
            _ if self.confirming.iter().any(is_cut_off) => Answer::Unconfirmed(nearest),
            _ if agrees && figure.margin() <= widest => Answer::Found(nearest),
            Some((low, high)) if fresh.iter().all(|point| point.1.margin() <= widest) => {
                Answer::Between { low, high, nearest }
            }
            _ => Answer::Unconfirmed(nearest),
        }
    }
}

pub(super) fn widest_margin(metric: &Metric, target: f64) -> f64 {
    if !metric.is_chance() {
        return PRECISION * target.max(1.0);
    }
    // It narrows towards 0% and 100% as an interval does, down to a tenth.
    PRECISION * libm::sqrt(4.0 * target * (1.0 - target)).max(0.1)
}

/// The length of the fights that finished says nothing of those that did not.
pub(super) fn counts_only_short_fights(metric: &Metric, reading: &Reading) -> bool {
    metric.measure == Measure::Steps
        && f64::from(reading.undecided) > TOLERATED_UNDECIDED * f64::from(reading.fights)
}

impl Study for Solve {
    fn question(Question { fights, metric, x, target, .. }: Question) -> Question {
        Question { fights, metric, x, target, ..Question::default() }
    }

    fn next_round(&mut self, cells: &mut Cells) {
        if !self.candidates.is_empty() {
            self.choose_number(cells);
            return self.scan(cells);
        }
        let figures = self.figures(&self.tried, cells);
        let mut plausible = figures.clone();
        plausible.retain(|point| point.1.covers(self.target));
        let near_miss = self.nearest(&plausible);
        let bracket = self.bracket(&figures).or(near_miss.map(|point| (point.0, point.0)));
        let (Some((low, high)), true) = (bracket, self.confirming.is_empty()) else { return };

        let [from, to] = self.scale.ends();
        if self.scale.is_whole() || high - low > (to - from) * RESOLUTION {
            self.try_values(&self.scale.spread(low, high, PARTS + 1), cells);
        }
        if cells.is_idle() {
            for value in self.scale.spread(low, high, 2) {
                self.confirming.push((value, cells.add_fresh(self.recipe(value), self.fights)));
            }
        }
    }
}

impl Plan<Solve> {
    pub fn report(&self) -> SolveReport {
        let Self { cells, study } = self;
        let read = |&(value, cell): &(f64, usize)| {
            (value, cells.get(cell).reading(&study.metric, study.scale.caption(value)))
        };
        let figures = study.figures(&study.tried, cells);
        let pairs = || {
            figures
                .iter()
                .enumerate()
                .flat_map(|(place, a)| figures[place..].iter().map(|b| (a.1, b.1)))
        };
        SolveReport {
            metric: study.metric.clone(),
            label: study.label.clone(),
            target: study.target,
            scale: study.scale.clone(),
            is_choosing: !study.candidates.is_empty(),
            tried: study.tried.iter().map(read).collect(),
            confirmed: study.confirming.iter().map(read).collect(),
            is_monotonic: !(pairs().any(|(a, b)| a.high < b.low)
                && pairs().any(|(a, b)| a.low > b.high)),
            answer: self.is_done().then(|| study.answer(cells)),
        }
    }
}

impl Answer {
    pub fn is_confirmed(self) -> bool {
        matches!(self, Self::Found(_) | Self::Between { .. })
    }

    /// The best value to take, unless the target is out of reach.
    pub fn value(self) -> Option<f64> {
        match self {
            Self::Found(value)
            | Self::Unconfirmed(value)
            | Self::Between { nearest: value, .. } => Some(value),
            Self::Unreached { .. } => None,
        }
    }
}
