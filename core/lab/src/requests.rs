//! Studies as programs ask for them and read them: the JavaScript package and the command.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::scenario::{Scenario, text_or_number};

use super::{
    Answer, Axis, CostColumn, Matchups, Measure, Metric, Odds, Plan, Prices, Question, Reading,
    Roster, Situations, Solve, Sweep,
};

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

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchupsOptions {
    pub unit: Option<Id>,
    pub rival: Option<Id>,
    pub slot: Option<usize>,
    pub entrants: Option<Vec<Id>>,
    pub situations: Option<Situations>,
    pub cost: Option<CostColumn>,
    pub fights: Option<u32>,
}

/// Of a unit or an item. A unit's is often a number.
#[derive(Clone, Deserialize)]
pub struct Id(#[serde(deserialize_with = "text_or_number")] pub String);

impl MatchupsOptions {
    /// The page drops an entrant that has gone. A program is told of it.
    pub fn question(self, scenario: &Scenario) -> Result<Question> {
        let Self { unit, rival, slot, entrants, situations, cost, fights } = self;
        let [unit, rival] = [unit, rival].map(|id| id.map(|id| id.0));
        let entrants = entrants.map(|ids| ids.into_iter().map(|id| id.0).collect::<Vec<_>>());
        let roster = Roster::of(scenario)?;
        roster.member(rival.as_deref()).within("rival")?;
        let asked = Question { unit, rival, slot, situations, ..playing(fights, scenario)? };
        let is_unit = |id: &String| roster.member(Some(id)).is_ok();
        let are_units = entrants.as_ref().is_some_and(|ids| ids.iter().all(is_unit));
        if slot.is_none() && are_units {
            return Ok(Question { entrants, ..asked });
        }

        let mut question = Question { entrants, ..asked.with_entrants(scenario, &roster) };
        let unit = roster.member(question.unit.as_deref()).within("unit")?;
        let table = unit.slot(scenario, question.slot.unwrap_or_default())?.table;
        let table = scenario.catalogue.table(&table)?;
        for id in question.entrants.iter().flatten() {
            if !scenario.item_ids(table).any(|known| known == id) {
                return Err(
                    Problem::unknown(&table.noun, id, scenario.item_ids(table)).within("entrants")
                );
            }
        }
        question.costs = match cost {
            Some(column) => Some([(table.name.to_string(), column)].into()),
            None => Question::of(scenario)?.costs,
        };
        Prices::of(scenario, &question, table)?;
        Ok(question)
    }
}

/// Unless told otherwise, as many fights as the page would play for this scenario.
fn playing(fights: Option<u32>, scenario: &Scenario) -> Result<Question> {
    Ok(Question { fights: fights.or(Question::of(scenario)?.fights), ..Question::default() })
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

impl Plan<Matchups> {
    /// The question gives the costs.
    pub fn to_json(&self, question: &Question) -> Value {
        let report = self.report();
        let mut json = report.to_json();
        let costs = report.costs(self.scenario(), question).map(|costs| costs.items);
        let entrants = json["entrants"].as_array_mut().into_iter().flatten();
        for (entrant, item) in entrants.zip(costs.unwrap_or_default()) {
            if let Some(price) = item.price {
                entrant["cost"] =
                    json!({ "price": price, "deal": item.deal, "fair": item.fair_price });
            }
        }
        json
    }
}
