//! Studies as programs ask for them and read them: the JavaScript package and the command.

mod checks;
mod roster;
mod search;

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::{Scenario, text_or_number};

use super::{
    Answer, Axis, LeftOut, Measure, Metric, Odds, Patch, Plan, Question, Reading, Roster, Solve,
    Sweep,
};
pub use checks::Judged;
pub use roster::{MatchupsOptions, RosterStudy};
pub use search::{CounterOptions, InfluenceOptions, RankOptions, counter, influence, rank};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OddsOptions {
    pub fights: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SweepOptions {
    pub x: Axis,
    pub y: Option<Axis>,
    pub metric: Option<Metric>,
    pub fights: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolveOptions {
    pub path: String,
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub metric: Option<Metric>,
    pub target: Option<f64>,
    pub fights: Option<u32>,
}

/// Of a unit or an item. A unit's is often a number.
#[derive(Clone, Deserialize)]
pub struct Id(#[serde(deserialize_with = "text_or_number")] pub String);

/// Unless told otherwise, as many fights as the page would play for this scenario.
fn playing(fights: Option<u32>, scenario: &Scenario) -> Result<Question> {
    Ok(Question { fights: fights.or(Question::of(scenario)?.fights), ..Question::default() })
}

/// What the page would ask of this scenario, as it was left there.
fn as_saved(scenario: &Scenario, roster: &Roster, fights: Option<u32>) -> Result<Question> {
    let saved = Question::of(scenario)?.kept_to(roster);
    Ok(Question { fights: fights.or(saved.fights), ..saved })
}

fn in_words(verdict: Option<(String, String)>) -> String {
    verdict.map_or("No fight had a winner.".into(), |(headline, rest)| format!("{headline} {rest}"))
}

pub(crate) fn left_out_json(all: &[LeftOut]) -> Value {
    all.iter().map(|it| json!({ "name": it.name, "reason": it.reason })).collect()
}

pub fn odds(scenario: &Scenario, options: OddsOptions) -> Result<Plan<Odds>> {
    let counts_words = Roster::of(scenario)?.counts_words();
    Odds::plan(scenario, &playing(options.fights, scenario)?, counts_words)
}

pub fn sweep(
    scenario: &Scenario,
    SweepOptions { x, y, metric, fights }: SweepOptions,
) -> Result<Plan<Sweep>> {
    Sweep::plan(scenario, &Question { x: Some(x), y, metric, ..playing(fights, scenario)? })
}

pub fn solve(scenario: &Scenario, options: SolveOptions) -> Result<Plan<Solve>> {
    let SolveOptions { path, from, to, metric, target, fights } = options;
    let x = Some(Axis { path, from, to, points: None });
    Solve::plan(scenario, &Question { x, metric, target, ..playing(fights, scenario)? })
}

/// What has changed since the scenario's baseline.
pub fn patch(scenario: &Scenario, options: OddsOptions) -> Result<Plan<Patch>> {
    let roster = Roster::of(scenario)?;
    let question = as_saved(scenario, &roster, options.fights)?;
    Patch::plan(scenario, &question.aimed_at_changes(scenario, &roster))
}

fn point(x: f64, y: Option<f64>, reading: &Reading) -> Value {
    let problem = reading.problem.as_ref().map(|problem| &problem.cause);
    let mut point = json!({
        "x": x,
        "figure": reading.figure,
        "fights": reading.fights,
        "undecided": reading.undecided,
        "problem": problem,
    });
    y.inspect(|y| point["y"] = json!(y));
    point
}

impl Plan<Odds> {
    pub fn to_json(&self) -> Result<Value> {
        let report = self.report()?.ok_or_else(|| Problem::new("No fight has been played."))?;
        let tally = report.tally();
        let count = |metric: Metric| tally.total(&metric) as u32;
        let wins = tally.sides.iter().map(|side| (side.id.clone(), count(Measure::Wins.of(side))));
        let metrics = Metric::all(&tally.sides)
            .into_iter()
            .filter(|it| it.measure != Measure::Damage)
            .chain(tally.words());
        let figures =
            metrics.filter_map(|metric| Some((metric.to_string(), tally.figure(&metric)?)));
        Ok(json!({
            "fights": tally.fights,
            "exact": tally.exact && tally.was_fought(),
            "wins": BTreeMap::from_iter(wins),
            "draws": count(Measure::Draws.overall()),
            "undecided": count(Measure::Undecided.overall()),
            "reasons": tally.reasons,
            "figures": BTreeMap::from_iter(figures),
        }))
    }
}

impl Plan<Sweep> {
    pub fn to_json(&self) -> Value {
        let report = self.report();
        let points =
            report.points().zip(&report.readings).map(|((x, y), reading)| point(x, y, reading));
        json!({
            "metric": report.metric,
            "points": Value::from_iter(points),
            "breakpoints": Value::from_iter(report.breakpoints.iter().map(|index| report.x.values[*index])),
        })
    }
}

impl Plan<Solve> {
    pub fn to_json(&self) -> Value {
        let report = self.report();
        let (status, bracket) = match report.answer {
            Some(Answer::Found(_)) => ("found", None),
            Some(Answer::Between { low, high, .. }) => ("between", Some([low, high])),
            Some(Answer::Unconfirmed(_)) => ("unconfirmed", None),
            Some(Answer::Unreached { .. }) | None => ("unreached", None),
        };
        let value = report.answer.and_then(Answer::value);
        let reading = value.and_then(|value| report.at(value));
        json!({
            "status": status,
            "value": value,
            "bracket": bracket,
            "figure": reading.and_then(|reading| reading.figure),
            "fights": reading.map(|reading| reading.fights),
            "undecided": reading.map(|reading| reading.undecided),
            "monotonic": report.is_monotonic,
            "text": report.verdict(),
            "points": Value::from_iter(report.tried.iter().map(|(x, reading)| point(*x, None, reading))),
        })
    }
}
