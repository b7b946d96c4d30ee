//! What matters most: each number nudged down and up, ranked by the difference that makes.

use super::axis::tidy;
use super::plan::Cells;
use super::player::Recipe;
use super::{Edit, Figure, Measure, Metric, Number, Plan, Reading, Roster, Rows, Setup, Study};
use crate::prelude::*;
use crate::problem::ensure;
use crate::scenario::Scenario;
use crate::values::Kind;

/// Of a number's value. A whole number moves by at least 1.
const NUDGE: f64 = 0.1;
const MAX_NUMBERS: usize = 300;

/// Its report before any fight has been played, with the levers in the order of their cells.
pub struct Influence(InfluenceReport);

#[derive(Clone, Debug, PartialEq)]
pub struct InfluenceReport {
    pub metric: Metric,
    pub label: String,
    /// The greatest effect first.
    pub levers: Vec<Lever>,
    /// Whether the fight has more numbers than were tried.
    pub is_cut_short: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lever {
    pub path: String,
    pub label: String,
    /// Nudged down, as it is, and nudged up.
    pub values: [f64; 3],
    pub down: Reading,
    pub up: Reading,
    /// Up less down, on paired seeds.
    pub effect: Option<Figure>,
}

impl Influence {
    pub fn plan(scenario: &Scenario, setup: &Setup) -> Result<Plan<Self>> {
        let (roster, fights) = (Roster::of(scenario)?, setup.fights()?);
        let mut metric = roster.metric(setup.metric.as_ref(), Measure::Wins)?;
        // A share has no value in a single fight, so it cannot be paired.
        if metric.measure == Measure::Share {
            metric.measure = Measure::Wins;
        }
        let mut cells = Cells::new(scenario);
        let mut numbers = roster.numbers(scenario).filter(|number| !number.knob.field.minor);
        let mut levers = Vec::new();
        for number in numbers.by_ref().take(MAX_NUMBERS) {
            let (values, path) = (nudged(&number), number.knob.path.clone());
            let edits = |value| vec![Edit::Set(path.clone(), number.knob.field.nearest(value))];
            let baseline = Some(edits(values[0]));
            cells.add(Recipe { baseline, ..Recipe::of(edits(values[2]), &metric) }, fights);
            let (down, up, effect) = Default::default();
            levers.push(Lever { path, label: number.label(), values, down, up, effect });
        }
        ensure!(!levers.is_empty(), "", "This fight has no number to nudge.");
        let outline = InfluenceReport {
            label: metric.label(&roster.sides, &scenario.game.clock),
            metric,

            levers,
            is_cut_short: numbers.next().is_some(),
        };
        Ok(Plan { cells, study: Self(outline) })
    }
}

fn nudged(number: &Number) -> [f64; 3] {
    let (field, value) = (number.knob.field, number.knob.value.as_f64().unwrap_or_default());
    let nudge = match (field.kind, value.abs() * NUDGE) {
        (Kind::Integer { .. }, nudge) => libm::round(nudge).max(1.0),
        (_, 0.0) => NUDGE,
        (_, nudge) => nudge,
    };
    [-nudge, 0.0, nudge].map(|by| field.nearest(tidy(value + by)).as_f64().unwrap_or(value))
}

impl Study for Influence {}

impl Plan<Influence> {
    pub fn report(&self) -> InfluenceReport {
        let mut report = self.study.0.clone();
        let metric = &report.metric;

        for (index, lever) in report.levers.iter_mut().enumerate() {
            let cell = self.cells.get(index);
            (lever.down, lever.up) = (cell.baseline_reading(metric), cell.reading(metric));
            lever.effect = cell.difference(metric);
        }
        let size = |lever: &Lever| lever.effect.map_or(-1.0, |effect| effect.value.abs());
        tiny_sort::stable::sort_by(&mut report.levers, |a, b| size(b).total_cmp(&size(a)));
        report
    }
}

impl InfluenceReport {
    pub fn rows(&self) -> Rows {
        let [down, up] = ["down", "up"].map(|way| format!("{}, nudged {way}", self.label));
        let headings = [
            "Number",
            "Path",
            "Down",
            "Value",
            "Up",
            &down,
            &up,
            "Effect",
            "Low (95%)",
            "High (95%)",
            "Problem",
        ];
        let rows = self.levers.iter().map(|lever| {
            let mut row = vec![json!(lever.label), json!(lever.path)];
            row.extend(lever.values.map(Value::from));
            row.extend(
                [&lever.down, &lever.up]
                    .map(|reading| json!(reading.figure.map(|it| tidy(it.value)))),
            );
            row.extend(Figure::cells(lever.effect));
            row.push(json!(lever.up.problem.as_ref().map(|problem| &problem.cause)));
            row
        });
        [headings.map(Value::from).into()].into_iter().chain(rows).collect()
    }
}
