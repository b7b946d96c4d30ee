//! Which value of a number gives a metric its target: scan, close in, then confirm on fresh seeds.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::checks::TOLERATED_UNDECIDED;
use super::plan::Cells;
use super::runner::Recipe;
use super::verdicts::undecided;
use super::{Estimate, Measure, Metric, Plan, Question, Reading, Roster, Rows, Scale, Study};

const SCAN_POINTS: u32 = 13;
/// Each round cuts the bracket into this many parts.
const PARTS: u32 = 4;
/// A decimal is found to this share of the range.
const RESOLUTION: f64 = 0.001;
/// An answer needs a margin of no more than five points for an even chance, or for an average 5% of the target.
const PRECISION: f64 = 0.05;

pub struct Solve {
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

#[derive(Clone, Debug, PartialEq)]
pub struct SolveReport {
    pub metric: Metric,
    pub label: String,
    pub target: f64,
    pub scale: Scale,
    pub tried: Vec<(f64, Reading)>,
    pub confirmed: Vec<(f64, Reading)>,
    /// If not, the metric clearly both rises and falls, and other values may do as well.
    pub is_monotonic: bool,
    /// `None` until the study is done.
    pub answer: Option<Answer>,
}

impl Solve {
    /// Unless told otherwise, it looks for an even fight.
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
        let axis =
            setup.x.as_ref().ok_or_else(|| Problem::at("path", "Choose a number to solve for."))?;
        let scale = axis.scale(scenario, &roster, SCAN_POINTS)?;
        let fights = setup.fights()?;

        let mut cells = Cells::new(scenario);
        let scan = scale.values.clone();
        let (tried, confirming) = Default::default();
        let mut study = Self { metric, label, target, scale, fights, tried, confirming };
        study.try_values(&scan, &mut cells);
        Ok(Plan { cells, study })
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

fn widest_margin(metric: &Metric, target: f64) -> f64 {
    if !metric.is_chance() {
        return PRECISION * target.max(1.0);
    }
    // It narrows towards 0% and 100% as an interval does, down to a tenth.
    PRECISION * libm::sqrt(4.0 * target * (1.0 - target)).max(0.1)
}

/// The length of the fights that finished says nothing of those that did not.
fn counts_only_short_fights(metric: &Metric, reading: &Reading) -> bool {
    metric.measure == Measure::Steps
        && f64::from(reading.undecided) > TOLERATED_UNDECIDED * f64::from(reading.fights)
}

impl Study for Solve {
    fn question(Question { fights, metric, x, target, .. }: Question) -> Question {
        Question { fights, metric, x, target, ..Question::default() }
    }

    fn next_round(&mut self, cells: &mut Cells) {
        let figures = self.figures(&self.tried, cells);
        let mut plausible = figures.clone();
        plausible.retain(|point| point.1.covers(self.target));
        let near_miss = self.nearest(&plausible);
        let bracket = self.bracket(&figures).or(near_miss.map(|point| (point.0, point.0)));
        let (Some((low, high)), true) = (bracket, self.confirming.is_empty()) else { return };

        let range = self.scale.values[self.scale.values.len() - 1] - self.scale.values[0];
        if self.scale.is_whole() || high - low > range * RESOLUTION {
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

impl SolveReport {
    /// On fresh seeds, if it has been played on those.
    pub fn at(&self, value: f64) -> Option<&Reading> {
        self.confirmed
            .iter()
            .chain(&self.tried)
            .find(|point| point.0 == value)
            .map(|point| &point.1)
    }

    /// The answer in words.
    pub fn verdict(&self) -> Option<String> {
        let answer = self.answer?;
        let relied_on = match answer.value() {
            Some(value) => Vec::from_iter(self.at(value)),
            None => self.tried.iter().map(|(_, reading)| reading).collect(),
        };
        let invalid = self.tried.iter().filter(|(_, reading)| reading.problem.is_some());
        let values: Vec<_> = invalid.clone().map(|(value, _)| *value).collect();
        let cause = invalid.filter_map(|(_, reading)| reading.problem.as_ref()).next();
        let caveats = [
            undecided(relied_on)
                .filter(|_| self.metric.measure != Measure::Undecided)
                .map(|share| share + "."),
            cause.map(|problem| {
                format!(
                    "Invalid, and left out: {}. {}",
                    self.scale.show_some(&values),
                    problem.cause
                )
            }),
            (!self.is_monotonic)
                .then(|| "The curve both rises and falls, so other values may do as well.".into()),
        ];
        let sentences = [self.finding(answer)].into_iter().chain(caveats.into_iter().flatten());
        Some(sentences.collect::<Vec<_>>().join(" "))
    }

    fn finding(&self, answer: Answer) -> String {
        let target = self.metric.show(self.target);
        let gives = |value| self.gives(value);
        let is_exact = |value| self.at(value).is_some_and(|reading| reading.exact);
        let is_vague = |value| {
            let figure = self.at(value).and_then(|reading| reading.figure);
            figure.is_none_or(|it| it.margin() > widest_margin(&self.metric, self.target))
        };
        match answer {
            Answer::Found(value) if is_exact(value) => format!("{}, exactly.", gives(value)),
            Answer::Found(value) => format!("{}, confirmed on fresh seeds.", gives(value)),
            Answer::Between { low, high, .. } if is_exact(low) && is_exact(high) => {
                format!("It jumps: {}, and {}.", gives(low), gives(high))
            }
            Answer::Between { low, high, .. } => {
                format!(
                    "It steps past {target}: on fresh seeds {}, and {}.",
                    gives(low),
                    gives(high)
                )
            }
            Answer::Unconfirmed(value)
                if self
                    .confirmed
                    .iter()
                    .any(|(_, it)| counts_only_short_fights(&self.metric, it)) =>
            {
                format!(
                    "Unconfirmed: {}, and the longer ones are left out. Raise the step limit.",
                    gives(value)
                )
            }
            Answer::Unconfirmed(value) if is_vague(value) => format!(
                "Unconfirmed: on fresh seeds {}, which is too few to tell. Try more fights.",
                gives(value)
            ),
            Answer::Unconfirmed(value) => format!(
                "Unconfirmed: the search led to {}, but on fresh seeds {}. Try more fights.",
                self.scale.show(value),
                gives(value)
            ),
            Answer::Unreached { nearest: Some(value) } => {
                let measured = self.tried.iter().filter(|(_, reading)| reading.figure.is_some());
                let values: Vec<_> = measured.map(|(value, _)| self.scale.show(*value)).collect();
                format!(
                    "No value tried from {} to {} gives {target}. At best, {}. \
                    Widen the range, or try another number.",
                    values[0],
                    values[values.len() - 1],
                    gives(value)
                )
            }
            Answer::Unreached { nearest: None } => {
                format!("No value that was tried gives a figure for “{}”.", self.label)
            }
        }
    }

    /// As in "14 gives 50.3% ±1.1 in 8,412 fights".
    fn gives(&self, value: f64) -> String {
        let reading = self.at(value).cloned().unwrap_or_default();
        let result = reading.figure.map_or("no figure".into(), |it| it.show(&self.metric));
        let played = counted(reading.fights, "fight", "fights");
        let evidence = match reading.figure {
            _ if reading.exact => String::new(),
            Some(figure) if figure.fights < reading.fights => {
                format!(", counting {} of {played}", grouped(figure.fights))
            }
            _ => format!(" in {played}"),
        };
        format!("{} gives {result}{evidence}", self.scale.show(value))
    }

    pub fn rows(&self) -> Rows {
        let headings = [json!(self.scale.label), json!("Seeds")];
        let mut rows = vec![headings.into_iter().chain(Reading::headings(&self.label)).collect()];
        for (seeds, points) in [("search", &self.tried), ("fresh", &self.confirmed)] {
            for (value, reading) in points {
                rows.push(
                    [self.scale.json(*value), json!(seeds)]
                        .into_iter()
                        .chain(reading.cells())
                        .collect(),
                );
            }
        }
        rows
    }
}
