//! Matchups, Niches and Cost, which study one roster.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Table;

use super::{Id, as_saved, in_words, left_out_json, playing};
use crate::{CostColumn, Matchups, Plan, PricedItem, Prices, Question, Roster, Situations};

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

/// The page's three views of a roster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RosterStudy {
    Matchups,
    Niches,
    Cost,
}

impl RosterStudy {
    /// Unless the options say who takes part, the roster is the one that was left in the page.
    pub fn question(self, options: MatchupsOptions, scenario: &Scenario) -> Result<Question> {
        let roster = Roster::of(scenario)?;
        let MatchupsOptions { unit, rival, slot, entrants, situations, .. } = &options;
        let is_chosen = unit.is_some() || rival.is_some() || slot.is_some() || entrants.is_some();
        let mut question = if is_chosen {
            options.question(scenario)?
        } else {
            let mut saved =
                as_saved(scenario, &roster, options.fights)?.with_entrants(scenario, &roster);
            saved.situations =
                situations.clone().or(saved.situations.filter(|_| self != Self::Matchups));
            saved.priced_by(options.cost, scenario, &roster)?
        };
        question.situations = question.situations.or_else(|| match self {
            Self::Matchups => None,
            Self::Niches => Some(Situations::usual(scenario, &roster)),
            Self::Cost => Some(Situations::default()),
        });
        Ok(question)
    }
}

impl Question {
    /// With this as the cost of what goes into its slot, if that is given.
    fn priced_by(
        mut self,
        cost: Option<CostColumn>,
        scenario: &Scenario,
        roster: &Roster,
    ) -> Result<Self> {
        if let Some(column) = cost {
            let table = self.slot_table(scenario, roster)?;
            self.costs = Some([(table.name.to_string(), column)].into());
            Prices::of(scenario, &self, table)?;
        }
        Ok(self)
    }

    fn slot_table<'a>(&self, scenario: &'a Scenario, roster: &Roster) -> Result<&'a Table> {
        let unit = roster.member(self.unit.as_deref()).within("unit")?;
        scenario.catalogue.table(&unit.slot(scenario, self.slot.unwrap_or_default())?.table)
    }
}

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

        let costs = Question::of(scenario)?.costs;
        let question = Question { entrants, costs, ..asked.with_entrants(scenario, &roster) };
        let table = question.slot_table(scenario, &roster)?;
        for id in question.entrants.iter().flatten() {
            if !scenario.item_ids(table).any(|known| known == id) {
                return Err(
                    Problem::unknown(&table.noun, id, scenario.item_ids(table)).within("entrants")
                );
            }
        }
        question.priced_by(cost, scenario, &roster)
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

    /// As Matchups, with the verdict of Niches.
    pub fn niches_json(&self, question: &Question) -> Value {
        let mut json = self.to_json(question);
        json["text"] = json!(in_words(self.report().niche_verdict()));
        json
    }

    pub fn cost_json(&self, question: &Question) -> Result<Value> {
        let report = self.report();
        let costs = report.costs(self.scenario(), question)?;
        let item = |item: &PricedItem| {
            json!({
                "id": item.id,
                "name": item.name,
                "price": item.price,
                "figure": item.strength,
                "deal": item.deal,
                "fair": item.fair_price,
            })
        };
        Ok(json!({
            "label": costs.prices.label(),
            "entrants": Value::from_iter(costs.items.iter().map(item)),
            "leftOut": left_out_json(&report.left_out),
            "text": in_words(costs.verdict()),
        }))
    }
}
