//! What matters most: each number nudged down and up, ranked by the difference that makes.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::axis::{is_whole, tidy};
use super::plan::Cells;
use super::runner::Recipe;
use super::{
    Confidence, Edit, Estimate, LeftOut, Measure, Metric, Number, Plan, Question, Reading, Roster,
    Rows, Study,
};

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
    pub left_out: Vec<LeftOut>,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lever {
    pub path: String,
    pub label: String,
    /// Nudged down, as it is, and nudged up.
    pub values: [f64; 3],
    /// The same, as the user reads them.
    pub shown: [String; 3],
    pub down: Reading,
    pub up: Reading,
    /// Up less down, on paired seeds. The greatest of many effects is likely to be a lucky one, so
    /// the intervals are wide enough for all of them to hold at once.
    pub effect: Option<Estimate>,
}

impl Influence {
    pub fn plan(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let roster = Roster::of(scenario)?;
        let fights = setup.fights()?;
        let mut metric = roster.metric(setup.metric.as_ref(), Measure::Wins)?;
        // A share has no value in a single fight, so it cannot be paired.
        if metric.measure == Measure::Share {
            metric.measure = Measure::Wins;
        }
        let mut cells = Cells::new(scenario);
        let inputs = Inputs::new(scenario)?;
        let mut levers = Vec::new();
        let mut left_out = Vec::new();
        for number in roster.numbers(scenario) {
            let label = number.label();
            if levers.len() == MAX_NUMBERS {
                let reason = format!("Only the fight’s first {MAX_NUMBERS} numbers are tried.");
                left_out.push(LeftOut::new(format!("{label}, and all that follow"), reason));
                break;
            }
            if let Some(reason) = why_not_nudged(&inputs, &number) {
                left_out.push(LeftOut::new(label, reason));
                continue;
            }
            let values = nudged(scenario, &number);
            let shown = values.map(|value| number.knob.field.show(&json!(value)));
            let path = number.knob.path;
            let edits = |value| vec![Edit::Set(path.clone(), number.knob.field.nearest(value))];
            let baseline = Some(edits(values[0]));
            cells.add(Recipe { baseline, ..Recipe::of(edits(values[2]), &metric) }, fights);
            let (down, up, effect) = Default::default();
            levers.push(Lever { path, label, values, shown, down, up, effect });
        }
        ensure!(!levers.is_empty(), "", "This fight has no number to nudge.");
        let label = metric.label(&roster.sides, &scenario.game.clock);
        let outline = InfluenceReport { label, metric, levers, left_out, is_done: false };
        Ok(Plan { cells, study: Self(outline) })
    }
}

fn why_not_nudged(inputs: &Inputs, number: &Number) -> Option<String> {
    if number.knob.field.minor {
        return Some("It seldom has a bearing on who wins. Sweep can try it.".into());
    }
    let clause = inputs.scenario.game.editor.why_unused(inputs, &number.knob)?;
    Some(format!("It has no effect: {clause}."))
}

fn nudged(scenario: &Scenario, number: &Number) -> [f64; 3] {
    let field = &number.knob.field;
    let value = number.knob.value.as_f64().unwrap_or_default();
    let nudge = match (is_whole(field), value.abs() * NUDGE) {
        (true, nudge) => libm::round(nudge).max(1.0),
        (_, 0.0) => NUDGE,
        (_, nudge) => nudge,
    };
    let (least, greatest) = number.limits(scenario);
    let nearest = |moved: f64| field.nearest(tidy(moved)).as_f64().unwrap_or(value);
    [nearest((value - nudge).max(least)), value, nearest((value + nudge).min(greatest))]
}

impl Study for Influence {
    fn question(Question { fights, metric, .. }: Question) -> Question {
        Question { fights, metric, ..Question::default() }
    }
}

impl Plan<Influence> {
    pub fn report(&self) -> InfluenceReport {
        let mut report = self.study.0.clone();
        report.is_done = self.is_done();
        let metric = &report.metric;
        let confidence = Confidence::shared_by(report.levers.len());
        for (index, mut lever) in core::mem::take(&mut report.levers).into_iter().enumerate() {
            let cell = self.cells.get(index);
            let [down, _, up] = &lever.shown;
            if let Some(Problem { cause, .. }) = &cell.problem {
                let reason = format!("At {down} or at {up} it is invalid. {cause}");
                report.left_out.push(LeftOut::new(lever.label, reason));
                continue;
            }
            lever.down = cell.baseline_reading(metric, format!("{} {down}", lever.label));
            lever.up = cell.reading(metric, format!("{} {up}", lever.label));
            lever.effect = cell.difference(metric, confidence);
            report.levers.push(lever);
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
            "Low (95%, all at once)",
            "High (95%, all at once)",
            "Pairs",
            "Problem",
        ];
        let rows = self.levers.iter().map(|lever| {
            let mut row = vec![json!(lever.label), json!(lever.path)];
            row.extend(lever.values.map(Value::from));
            row.extend(
                [&lever.down, &lever.up]
                    .map(|reading| json!(reading.figure.map(|it| tidy(it.value)))),
            );
            row.extend(Estimate::cells(lever.effect));
            row.extend([json!(Estimate::counted(lever.effect)), Value::Null]);
            row
        });
        let left_out = self.left_out.iter().map(|it| it.row(headings.len()));
        [headings.map(Value::from).into()].into_iter().chain(rows).chain(left_out).collect()
    }
}
