//! `rank`, `counter` and `influence`. They ask as the JavaScript package does, and print its JSON.

use anyhow::Result;
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::{capitalised, decimal};
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_engine::values::parse_amount;
use hitsplat_lab::requests::{self, CounterOptions, Id, InfluenceOptions, RankOptions};
use hitsplat_lab::{Candidate, CostColumn, Estimate, Lever, Metric, Ranking, Reading};
use serde_json::{Value, json};

use crate::input::{Source, pair};
use crate::output::Output;
use crate::studies::{Effort, metric, study_text};

#[derive(Args)]
pub struct Rank {
    /// The id of the unit to fit [default: as in the page]
    #[arg(long)]
    unit: Option<String>,
    /// Its slot, counted from 0 [default: as in the page]
    #[arg(long)]
    slot: Option<usize>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    source: Source,
}

impl Rank {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        let Self { unit, slot, effort, .. } = self;
        let options = RankOptions { unit: unit.map(Id), slot, fights: effort.fights };
        let plan = effort.threads.play(requests::rank(&scenario, options)?);
        let ranking = plan.report();
        let mut output = ranked(&ranking, &scenario, plan.to_json(&scenario)?);
        let slots = scenario.game.editor.slots(&scenario, &ranking.unit);
        let slots: Vec<_> =
            (0..).zip(slots).map(|(n, slot)| format!("{n} {}", slot.label)).collect();
        let (unit, slot) = (&ranking.unit, &output.json["slot"]);
        let chosen =
            format!("This is --unit {unit} --slot {slot}. Its slots: {}.", slots.join(", "));
        output.text += &(without_controls(&chosen) + "\n");
        Ok(output)
    }
}

#[derive(Args)]
pub struct Counter {
    /// The id of the unit to fit [default: as in the page]
    #[arg(long)]
    unit: Option<String>,
    /// Also change what it is built on, such as its hull
    #[arg(long)]
    change_all: bool,
    /// The most that a fit may cost
    #[arg(long, value_parser = parse_amount)]
    budget: Option<f64>,
    /// An item that it may take; repeat it [default: any]
    #[arg(long, value_name = "ID")]
    allow: Vec<String>,
    /// The column that says what a table's items cost, as in "weapons=weight" [default: the game's]
    #[arg(long, value_name = "TABLE=COLUMN", value_parser = pair)]
    cost: Vec<(String, String)>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    source: Source,
}

impl Counter {
    pub fn run(self) -> Result<Output> {
        let Self { unit, change_all, budget, allow, cost, effort, source } = self;
        let scenario = source.load()?;
        let column = |(table, key)| (table, CostColumn::Field(key));
        let options = CounterOptions {
            unit: unit.map(Id),
            change_all: change_all.then_some(true),
            budget,
            allowed: (!allow.is_empty()).then(|| allow.into_iter().map(Id).collect()),
            costs: (!cost.is_empty()).then(|| cost.into_iter().map(column).collect()),
            fights: effort.fights,
        };
        let plan = effort.threads.play(requests::counter(&scenario, options)?);
        Ok(ranked(&plan.report(), &scenario, plan.to_json(&scenario)?))
    }
}

fn ranked(ranking: &Ranking, scenario: &Scenario, json: Value) -> Output {
    let metric = &ranking.metric;
    let length = capitalised(scenario.game.clock.steps);
    let headings = ["Option", &ranking.label, "Change", "Cost", "Health left", &length, "Note"];
    let row = |candidate: &Candidate| {
        let mean = |figure: Option<Estimate>| json!(figure.map(|it| decimal(it.value, 1)));
        let note = match (candidate.is_current, candidate.is_allowed) {
            (true, true) => Some("has it now"),
            (true, false) => Some("has it now, outside the limits"),
            (false, _) => None,
        };
        vec![
            json!(candidate.name),
            json!(candidate.wins.in_words(metric)),
            json!(candidate.gain.map(|gain| gain.show_difference(metric))),
            json!(candidate.cost),
            mean(candidate.health),
            mean(candidate.steps),
            json!(note),
        ]
    };
    let text = study_text(&headings, ranking.candidates.iter().map(row), &json);
    Output { text, json, rows: ranking.rows(), failed: ranking.verdict().is_none() }
}

#[derive(Args)]
pub struct Influence {
    /// What to measure, as for sweep [default: as in the page, or the first side's wins]
    #[arg(long, value_parser = metric)]
    metric: Option<Metric>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    source: Source,
}

impl Influence {
    pub fn run(self) -> Result<Output> {
        let Self { metric, effort, source } = self;
        let options = InfluenceOptions { metric, fights: effort.fights };
        let plan = effort.threads.play(requests::influence(&source.load()?, options)?);
        let report = plan.report();
        let metric = &report.metric;
        let nudged = |value: f64, reading: &Reading| {
            json!(reading.figure.map(|it| format!(
                "{} at {}",
                metric.show(it.value),
                decimal(value, 3)
            )))
        };
        let row = |lever: &Lever| {
            vec![
                json!(lever.label),
                nudged(lever.values[0], &lever.down),
                nudged(lever.values[2], &lever.up),
                json!(lever.effect.map(|effect| effect.show_difference(metric))),
                json!(lever.path),
            ]
        };
        let json = plan.to_json();
        let headings = ["Number", "Nudged down", "Nudged up", "Effect", "Path"];
        let text = study_text(&headings, report.levers.iter().map(row), &json);
        Ok(Output { text, json, rows: report.rows(), failed: report.verdict().is_none() })
    }
}
