//! How a fight goes, and how that differs from a baseline.

use hitsplat_engine::game::Clock;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::plan::Cells;
use super::runner::{Played, Recipe};
use super::{Bin, Confidence, Edit, Estimate, Measure, Metric, Plan, Question, Rows, Study, Tally};

pub struct Odds {
    cell: usize,
    fights: u32,
    baseline_problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OddsReport {
    played: Played,
    /// Why there is no comparison, though one was asked for.
    pub baseline_problem: Option<Problem>,
}

impl Odds {
    /// The fight alone. Reading its events, for damage and words, makes it slower.
    pub fn plan(scenario: &Scenario, setup: &Question, reads_events: bool) -> Result<Plan<Self>> {
        Self::of(scenario, setup, Recipe { reads_events, ..Recipe::default() })
    }

    /// With damage and words, and beside the scenario's baseline if it has one.
    pub fn compared(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let baseline = (scenario.baseline() != Ok(None)).then(|| vec![Edit::Baseline]);
        Self::of(scenario, setup, Recipe { edits: Vec::new(), baseline, reads_events: true })
    }

    fn of(scenario: &Scenario, setup: &Question, recipe: Recipe) -> Result<Plan<Self>> {
        let mut cells = Cells::new(scenario);
        let fights = setup.fights()?;
        let study = Self { cell: cells.add(recipe, fights), fights, baseline_problem: None };
        Ok(Plan { cells, study })
    }
}

impl Study for Odds {
    fn question(question: Question) -> Question {
        question.comparison()
    }

    fn next_round(&mut self, cells: &mut Cells) {
        let retried = cells.retry_alone(self.cell, self.fights);
        if retried != self.cell {
            self.baseline_problem.clone_from(&cells.get(self.cell).problem);
            self.cell = retried;
        }
    }
}

impl Plan<Odds> {
    /// `None` until the first totals are in.
    pub fn report(&self) -> Result<Option<OddsReport>> {
        let cell = self.cells.get(self.study.cell);
        if let (Some(problem), true) = (&cell.problem, self.is_done()) {
            return Err(problem.clone());
        }
        let baseline_problem = self.study.baseline_problem.clone();
        Ok(cell.played.clone().map(|played| OddsReport { played, baseline_problem }))
    }
}

impl OddsReport {
    pub fn tally(&self) -> &Tally {
        &self.played.tally
    }

    pub fn baseline(&self) -> Option<&Tally> {
        self.played.baseline.as_ref()
    }

    /// The fight's figure less the baseline's, on paired seeds.
    pub fn difference(&self, metric: &Metric) -> Option<Estimate> {
        self.played.difference(metric, Confidence::USUAL)
    }

    /// What to make of that difference, in a few words.
    pub fn difference_note(&self, metric: &Metric) -> Option<&'static str> {
        Some(match self.difference(metric)?.is_noise() {
            _ if !self.played.ever_differed(metric) => "same as the baseline",
            true => "may be only noise",
            false => "against the baseline",
        })
    }

    /// The lengths of the finished fights and of the baseline's, in the same bars.
    pub fn histograms(&self, most: u32) -> (Vec<Bin>, Option<Vec<Bin>>) {
        let tallies = || [Some(self.tally()), self.baseline()].into_iter().flatten();
        let from = tallies().filter_map(Tally::fastest).map(|fight| fight.steps).min().unwrap_or(0);
        let to = tallies().filter_map(Tally::slowest).map(|fight| fight.steps).max().unwrap_or(0);
        let histogram = |tally: &Tally| tally.histogram(from, to, most);
        (histogram(self.tally()), self.baseline().map(histogram))
    }

    /// Those that have been counted and that have a paired difference.
    pub fn metrics(&self) -> Vec<Metric> {
        let mut metrics = Metric::all(&self.tally().sides);
        metrics.retain(|metric| match metric.measure {
            Measure::Share => false,
            Measure::Damage => !self.tally().damage.is_empty(),
            _ => true,
        });
        metrics.extend(self.tally().words());
        metrics
    }

    pub fn rows(&self, clock: &Clock) -> Rows {
        let compared = ["Baseline", "Difference", "Difference low", "Difference high", "Pairs"];
        let compared = self.baseline().map(|_| compared).into_iter().flatten();
        let own = ["Metric", "Value", "Low (95%)", "High (95%)", "Fights"];
        let headings = own.into_iter().chain(compared);
        let row = |metric: &Metric| {
            let mut row = vec![json!(metric.label(&self.tally().sides, clock))];
            let figure = self.tally().figure(metric);
            row.extend(Estimate::cells(figure));
            row.push(json!(Estimate::counted(figure)));
            if let Some(baseline) = self.baseline() {
                row.push(Estimate::cell(baseline.figure(metric)));
                let difference = self.difference(metric);
                row.extend(Estimate::cells(difference));
                row.push(json!(Estimate::counted(difference)));
            }
            row
        };
        [headings.map(Value::from).collect()]
            .into_iter()
            .chain(self.metrics().iter().map(row))
            .collect()
    }

    pub fn damage_rows(&self) -> Rows {
        let headings = ["Unit", "Weapon", "Damage a fight", "Overkill a fight", "Fights"];
        let rows = self.tally().damage.iter().map(|damage| {
            let [dealt, overkill] = self.per_fight(damage).map(Value::from);
            vec![
                json!(damage.name),
                json!(damage.weapon),
                dealt,
                overkill,
                json!(self.tally().fights),
            ]
        });
        [headings.map(Value::from).into()].into_iter().chain(rows).collect()
    }

    /// What was dealt, and the overkill, in the average fight.
    pub fn per_fight(&self, damage: &super::Damage) -> [f64; 2] {
        [damage.dealt, damage.overkill].map(|total| total as f64 / f64::from(self.tally().fights))
    }
}
