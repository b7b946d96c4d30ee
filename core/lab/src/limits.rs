//! What a search for a fit may use: which slots, which items, and how much it may spend.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use super::rank::choices;
use super::{Edit, Member, Prices, Question};

/// More than any unit has slots.
const MOST_CUTS: usize = 200;

pub(super) struct Limits {
    change_all: bool,
    budget: Option<f64>,
    allowed: Option<BTreeSet<String>>,
    /// Of the unit's tables, those that have any.
    prices: Vec<Prices>,
}

impl Limits {
    pub fn of(scenario: &Scenario, question: &Question, slots: &[Slot]) -> Result<Self> {
        let mut prices = Prices::of_slots(scenario, question, slots)?;
        prices.retain(|prices| !prices.is_empty());
        let budget = question.budget;
        ensure!(budget.is_none_or(|most| most >= 0.0), "budget", "A budget must be 0 or more.");
        ensure!(
            budget.is_none() || !prices.is_empty(),
            "budget",
            "A budget needs prices. Choose a cost column, or type your own prices under Cost."
        );
        Ok(Self {
            change_all: question.change_all == Some(true)
                || slots.iter().all(|slot| !slot.may_be_empty),
            budget,
            allowed: question.allowed.as_ref().map(|ids| ids.iter().cloned().collect()),
            prices,
        })
    }

    pub fn may_change(&self, slot: &Slot) -> bool {
        slot.may_be_empty || self.change_all
    }

    /// An item without a price is free.
    fn price(&self, slot: &Slot, item: Option<&str>) -> f64 {
        let prices = self.prices.iter().find(|prices| prices.table.name == slot.table);
        prices.zip(item).and_then(|(prices, item)| prices.price(item)).unwrap_or(0.0)
    }

    /// `None` where nothing has a price.
    pub fn cost(&self, slots: &[Slot]) -> Option<f64> {
        let prices = slots.iter().map(|slot| self.price(slot, slot.item.as_deref()));
        (!self.prices.is_empty()).then(|| super::axis::tidy(prices.sum()))
    }

    fn is_listed(&self, item: Option<&str>) -> bool {
        self.allowed.as_ref().zip(item).is_none_or(|(allowed, item)| allowed.contains(item))
    }

    /// What the search may not change need not be on the list.
    fn holds_unlisted(&self, slot: &Slot) -> bool {
        self.may_change(slot) && !self.is_listed(slot.item.as_deref())
    }

    pub fn allow(&self, slots: &[Slot]) -> bool {
        !slots.iter().any(|slot| self.holds_unlisted(slot))
            && self.budget.zip(self.cost(slots)).is_none_or(|(budget, cost)| cost <= budget)
    }

    /// Why no fit can have this item.
    pub fn objection(&self, slot: &Slot, item: &str) -> Option<String> {
        let price = self.price(slot, Some(item));
        Some(if !self.may_change(slot) {
            format!("The search was told to leave the slot “{}” alone.", slot.label)
        } else if !self.is_listed(Some(item)) {
            "It is not on the list of what is allowed.".into()
        } else if self.budget.is_some_and(|budget| price > budget) {
            format!("At {} it is over the budget.", decimal(price, 2))
        } else {
            return None;
        })
    }

    /// A fit within the limits to start from. What is not allowed goes first, and then the dearest.
    pub fn cut_back(&self, scenario: &Scenario, unit: &Member) -> Result<(Vec<Edit>, Vec<Slot>)> {
        let mut edits = Vec::new();
        loop {
            let slots = unit.slots(&Edit::apply_all(&edits, scenario)?);
            if self.allow(&slots) {
                return Ok((edits, slots));
            }
            let cuts = slots.iter().enumerate().filter_map(|(index, slot)| {
                let (item, saving) = self.cheapest(slot)?;
                let is_needed = self.holds_unlisted(slot);
                (is_needed || saving > 0.0).then_some((is_needed, saving, index, item))
            });
            let cut = cuts.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
            let Some((.., index, item)) = cut.filter(|_| edits.len() < MOST_CUTS) else {
                let cause = format!("{} has no fit that is allowed and within budget.", unit.name);
                return Err(Problem::at("budget", cause));
            };
            edits.push(Edit::Equip(unit.id.clone(), index, item));
        }
    }

    /// The cheapest that is allowed in a slot, and what it would save.
    fn cheapest(&self, slot: &Slot) -> Option<(Option<String>, f64)> {
        let price = |item: &Option<String>| self.price(slot, item.as_deref());
        let options = choices(slot).filter(|item| self.is_listed(item.as_deref()));
        let cheapest = options.min_by(|a, b| price(a).total_cmp(&price(b)))?;
        let saving = price(&slot.item) - price(&cheapest);
        self.may_change(slot).then_some((cheapest, saving))
    }
}
