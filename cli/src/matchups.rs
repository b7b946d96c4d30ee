//! `matchups`: a roster's tiers, and with situations or prices its niches and fair prices.

use anyhow::{Context, Result};
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::{counted, decimal, percent};
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_lab::requests::{Id, MatchupsOptions};
use hitsplat_lab::{
    CostColumn, CostReport, Deal, Entrant, Flag, MatchupsReport, Question, Roster, Rows,
    Situations, SlotItems, Tier,
};
use serde_json::{Value, json};

use crate::input::Source;
use crate::output::{Output, table};
use crate::studies::{Effort, count};

/// Which roster, in which situations.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Roster")]
pub struct RosterArguments {
    /// The slot to vary, counted from 0 [default: the first with something that is carried]
    #[arg(long)]
    slot: Option<usize>,
    /// The id of the unit whose slot it is [default: the first]
    #[arg(long)]
    unit: Option<String>,
    /// The id of its rival [default: the first]
    #[arg(long)]
    rival: Option<String>,
    /// An item to enter, or without --slot a unit; repeat it [default: all that fit]
    #[arg(long, value_name = "ID")]
    entrant: Vec<String>,
    /// A hull, or other kind of unit, to carry the entrants; repeat it
    #[arg(long, value_name = "ID")]
    hull: Vec<String>,
    /// A kind of unit for each entrant to fight, in place of the others; repeat it
    #[arg(long, value_name = "ID")]
    opponent: Vec<String>,
    /// Starting distances in tiles, as in 1,4,8
    #[arg(long, value_delimiter = ',', value_parser = count)]
    distances: Vec<u32>,
    /// How many a side, as in 1,3,5
    #[arg(long, value_delimiter = ',', value_parser = count)]
    groups: Vec<u32>,
    /// Another scenario in which to try each entrant; repeat it
    #[arg(long, value_name = "SCENARIO")]
    also_in: Vec<String>,
    /// The key of the column that says what an item costs [default: the game's]
    #[arg(long, value_name = "COLUMN")]
    cost: Option<String>,
}

impl RosterArguments {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn question(self, scenario: &Scenario, fights: Option<u32>) -> Result<Question> {
        let options = MatchupsOptions {
            unit: self.unit.map(Id),
            rival: self.rival.map(Id),
            slot: self.slot,
            entrants: (!self.entrant.is_empty())
                .then(|| self.entrant.into_iter().map(Id).collect()),
            situations: None,
            cost: self.cost.map(CostColumn::Field),
            fights,
        };
        let mut question = options.question(scenario)?;
        let roster = Roster::of(scenario)?;
        let [unit, rival] = hitsplat_lab::Matchups::opponents(&roster, &question)?;
        let slot_items = |items: Vec<String>, slot: Option<(usize, _)>, option: &str| {
            let slot = slot.with_context(|| format!("{option}: that unit has no slot for it."));
            (!items.is_empty()).then(|| slot.map(|(slot, _)| SlotItems { slot, items })).transpose()
        };
        let others = self.also_in.iter().map(|name| Ok(crate::input::scenario(name)?.to_json()));
        let situations = Situations {
            hulls: slot_items(self.hull, unit.hull_slot(scenario, question.slot), "--hull")?,
            opponents: slot_items(self.opponent, rival.hull_slot(scenario, None), "--opponent")?,
            distances: self.distances,
            groups: self.groups,
            scenarios: others.collect::<Result<_>>()?,
        };
        question.situations = Some(situations).filter(|it| *it != Situations::default());
        Ok(question)
    }
}

#[derive(Args)]
pub struct Matchups {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    roster: RosterArguments,
    #[command(flatten)]
    effort: Effort,
}

impl Matchups {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        let question = self.roster.question(&scenario, self.effort.fights)?;
        let plan = self.effort.threads.play(hitsplat_lab::Matchups::plan(&scenario, &question)?);
        let report = plan.report();
        let costs = report.costs(&scenario, &question).ok();
        let has_niches = question.situations.is_some();

        let summary: Vec<_> = report.summary().iter().map(|it| without_controls(it)).collect();
        let mut parts = vec![summary.join("\n") + "\n", table(&standings(&report, costs.as_ref()))];
        parts.extend(has_niches.then(|| table(&report.best_rows())));
        if !report.left_out.is_empty() {
            let count = counted(report.left_out.len(), "other is", "others are");
            parts.push(format!("{count} left out. --json says why.\n"));
        }
        Ok(Output {
            text: parts.join("\n"),
            json: plan.to_json(&question),
            rows: if has_niches { report.niche_rows() } else { report.rows() },
            failed: report.entrants[0].score.share.is_none(),
        })
    }
}

fn standings(report: &MatchupsReport, costs: Option<&CostReport>) -> Rows {
    let headings =
        ["Tier", "Entrant", "Average", "Before", "Change", "Cost", "Deal", "Fair price", "Note"];
    let row = |(place, entrant): (usize, &Entrant)| {
        let score = &entrant.score;
        let item = costs.map(|costs| &costs.items[place]);
        let price = |price: Option<f64>| json!(price.map(|price| decimal(price, 2)));
        let note = entrant.handicap.map(|it| it.name()).or(entrant.flag.map(Flag::name));
        vec![
            json!(entrant.tier.map(Tier::name)),
            json!(entrant.name),
            json!(score.share.map_or_else(|| score.in_words(), |it| it.show(&report.metric))),
            json!(score.before.map(|before| percent(before.value))),
            json!(score.change.map(|change| change.show_difference(&report.metric))),
            price(item.and_then(|item| item.price)),
            json!(item.and_then(|item| item.deal).map(Deal::name)),
            price(item.and_then(|item| item.fair_price)),
            json!(score.problem.as_deref().or(note)),
        ]
    };
    let rows = report.entrants.iter().enumerate().map(row);
    [headings.map(Value::from).into()].into_iter().chain(rows).collect()
}
