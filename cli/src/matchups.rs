//! `matchups`, `niches` and `cost`: a roster's tiers, who is best where, and fair prices.

use anyhow::{Context, Result};
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::{decimal, percent};
use hitsplat_lab::requests::{Id, MatchupsOptions, RosterStudy};
use hitsplat_lab::{
    CostColumn, CostReport, Deal, Entrant, Flag, MatchupsReport, PricedItem, Question, Roster,
    Situations, SlotItems, Tier,
};
use serde_json::{Value, json};

use crate::input::Source;
use crate::output::{Output, table};
use crate::studies::{Effort, count, study_text};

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

    pub fn question(
        self,
        study: RosterStudy,
        scenario: &Scenario,
        fights: Option<u32>,
    ) -> Result<Question> {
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
        let mut question = study.question(options, scenario)?;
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
        if situations != Situations::default() {
            question.situations = Some(situations);
        }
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
    pub fn run(self, study: RosterStudy) -> Result<Output> {
        let scenario = self.source.load()?;
        let question = self.roster.question(study, &scenario, self.effort.fights)?;
        let plan = self.effort.threads.play(hitsplat_lab::Matchups::plan(&scenario, &question)?);
        let report = plan.report();
        let costs = report.costs(&scenario, &question);
        let failed = report.entrants[0].score.share.is_none();
        let json = match study {
            RosterStudy::Matchups => plan.to_json(&question),
            RosterStudy::Niches => plan.niches_json(&question),
            RosterStudy::Cost => plan.cost_json(&question)?,
        };
        let (text, rows) = if study == RosterStudy::Cost {
            let costs = costs?;
            (prices(&report, &costs, &json), costs.rows())
        } else if question.situations.is_some() {
            let best = table(&report.best_rows());
            (standings(&report, costs.ok(), &json) + "\n" + &best, report.niche_rows())
        } else {
            (standings(&report, costs.ok(), &json), report.rows())
        };
        Ok(Output { text, json, rows, failed })
    }
}

fn price(price: Option<f64>) -> Value {
    json!(price.map(|price| decimal(price, 2)))
}

fn prices(report: &MatchupsReport, costs: &CostReport, json: &Value) -> String {
    let row = |item: &PricedItem| {
        vec![
            json!(item.name),
            price(item.price),
            json!(item.strength.map(|it| it.show(&report.metric))),
            json!(item.deal.map(Deal::name)),
            price(item.fair_price),
        ]
    };
    let headings = ["Entrant", costs.prices.label(), "Average", "Deal", "Fair price"];
    study_text(&headings, costs.items.iter().map(row), json)
}

fn standings(report: &MatchupsReport, costs: Option<CostReport>, json: &Value) -> String {
    let headings =
        ["Tier", "Entrant", "Average", "Before", "Change", "Cost", "Deal", "Fair price", "Note"];
    let row = |(place, entrant): (usize, &Entrant)| {
        let score = &entrant.score;
        let item = costs.as_ref().map(|costs| &costs.items[place]);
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
    study_text(&headings, report.entrants.iter().enumerate().map(row), json)
}
