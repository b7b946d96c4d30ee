//! Rank, Counter and What matters, which each try many changes and put them in order.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::scenario::Scenario;

use super::{Id, as_saved, in_words, left_out_json};
use crate::{
    Candidate, CostColumn, Counter, Edit, Influence, Lever, Metric, Plan, Question, Rank, Ranking,
    Reading, Roster,
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RankOptions {
    pub unit: Option<Id>,
    pub slot: Option<usize>,
    pub fights: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CounterOptions {
    pub unit: Option<Id>,
    pub change_all: Option<bool>,
    pub budget: Option<f64>,
    pub allowed: Option<Vec<Id>>,
    pub costs: Option<BTreeMap<String, CostColumn>>,
    pub fights: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InfluenceOptions {
    pub metric: Option<Metric>,
    pub fights: Option<u32>,
}

/// As in the page, another unit leaves behind what was chosen for the last.
fn about(unit: Option<Id>, scenario: &Scenario, fights: Option<u32>) -> Result<Question> {
    let saved = as_saved(scenario, &Roster::of(scenario)?, fights)?;
    Ok(match unit {
        Some(Id(unit)) if saved.unit.as_ref() != Some(&unit) => {
            Question { unit: Some(unit), slot: None, allowed: None, ..saved }
        }
        _ => saved,
    })
}

pub fn rank(scenario: &Scenario, options: RankOptions) -> Result<Plan<Rank>> {
    let question = about(options.unit, scenario, options.fights)?;
    Rank::plan(scenario, &Question { slot: options.slot.or(question.slot), ..question })
}

pub fn counter(scenario: &Scenario, options: CounterOptions) -> Result<Plan<Counter>> {
    let CounterOptions { unit, change_all, budget, allowed, costs, fights } = options;
    let allowed = allowed.map(|ids| ids.into_iter().map(|id| id.0).collect::<Vec<_>>());
    let items = || scenario.catalogue.item_tables().flat_map(|table| scenario.item_ids(table));
    if let Some(unknown) = allowed.iter().flatten().find(|id| !items().any(|it| it == *id)) {
        return Err(Problem::unknown("item", unknown, items()).within("allowed"));
    }
    for table in costs.iter().flat_map(BTreeMap::keys) {
        scenario.catalogue.table(table).within("costs")?;
    }
    let saved = about(unit, scenario, fights)?;
    let question = Question {
        change_all: change_all.or(saved.change_all),
        budget: budget.or(saved.budget),
        allowed: allowed.or(saved.allowed),
        costs: costs.or(saved.costs),
        ..saved
    };
    Counter::plan(scenario, &question)
}

pub fn influence(scenario: &Scenario, options: InfluenceOptions) -> Result<Plan<Influence>> {
    let mut question = as_saved(scenario, &Roster::of(scenario)?, options.fights)?;
    // Solve has a metric of its own, which this sets aside.
    question.open("influence");
    Influence::plan(scenario, &Question { metric: options.metric.or(question.metric), ..question })
}

impl Candidate {
    fn to_json(&self) -> Value {
        json!({
            "name": self.name,
            "current": self.is_current,
            "figure": self.wins.figure,
            "fights": self.wins.fights,
            "undecided": self.wins.undecided,
            "health": self.health,
            "steps": self.steps,
            "before": self.before,
            "change": self.gain,
            "cost": self.cost,
        })
    }

    /// The slot and the item of its last change.
    fn equipped(&self) -> Option<(usize, Option<&str>)> {
        match self.edits.last()? {
            Edit::Equip(_, slot, item) => Some((*slot, item.as_deref())),
            _ => None,
        }
    }
}

impl Ranking {
    /// `scenario` is the one that was studied. The result has it with the best candidate.
    fn to_json(&self, scenario: &Scenario, candidates: Vec<Value>) -> Result<Value> {
        let best = self.candidates.first().map_or(&[][..], |best| &best.edits);
        let mut fitted = Edit::apply_all(best, scenario)?;
        fitted.note_refit(scenario, Some(&self.unit));
        Ok(json!({
            "unit": self.unit,
            "metric": self.metric,
            "candidates": candidates,
            "leftOut": left_out_json(&self.left_out),
            "scenario": fitted.to_json(),
            "text": in_words(self.verdict()),
        }))
    }
}

impl Plan<Rank> {
    pub fn to_json(&self, scenario: &Scenario) -> Result<Value> {
        let ranking = self.report();
        let candidates = ranking.candidates.iter().map(|candidate| {
            let mut json = candidate.to_json();
            json["id"] = json!(candidate.equipped().and_then(|(_, item)| item));
            json
        });
        let mut json = ranking.to_json(scenario, candidates.collect())?;
        let slots = scenario.game.editor.slots(scenario, &ranking.unit);
        json["slots"] = slots.iter().map(|slot| &*slot.label).collect();
        json["slot"] = json!(ranking.candidates.iter().find_map(|it| Some(it.equipped()?.0)));
        Ok(json)
    }
}

impl Plan<Counter> {
    pub fn to_json(&self, scenario: &Scenario) -> Result<Value> {
        let ranking = self.report();
        let candidates = ranking.candidates.iter().map(|candidate| {
            let fitted = Edit::apply_all(&candidate.edits, scenario)?;
            let slots = scenario.game.editor.slots(&fitted, &ranking.unit);
            let mut json = candidate.to_json();
            json["items"] = slots.into_iter().filter_map(|slot| slot.item).collect();
            json["allowed"] = json!(candidate.is_allowed);
            Ok(json)
        });
        let mut json = ranking.to_json(scenario, candidates.collect::<Result<_>>()?)?;
        json["tried"] = json!(ranking.tried);
        Ok(json)
    }
}

impl Plan<Influence> {
    pub fn to_json(&self) -> Value {
        let report = self.report();
        let nudged = |value: f64, it: &Reading| json!({ "value": value, "figure": it.figure });
        let number = |lever: &Lever| {
            let [down, value, up] = lever.values;
            json!({
                "path": lever.path,
                "label": lever.label,
                "value": value,
                "down": nudged(down, &lever.down),
                "up": nudged(up, &lever.up),
                "effect": lever.effect,
            })
        };
        json!({
            "metric": report.metric,
            "numbers": Value::from_iter(report.levers.iter().map(number)),
            "leftOut": left_out_json(&report.left_out),
            "text": in_words(report.verdict()),
        })
    }
}
