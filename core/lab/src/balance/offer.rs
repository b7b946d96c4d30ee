//! What the page offers to tick, and what it ticks until the user chooses.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Inputs, Knob};

use super::numbers::{Column, Finder};
use super::{Fairness, Vary};
use crate::cost::Prices;
use crate::duels::Duels;
use crate::{Number, Question, Roster};

#[derive(Clone, PartialEq)]
pub struct Offer {
    /// Each is ticked if the question varies its path, and then has the question's range.
    pub columns: Vec<Column>,
    /// The path and label of each single number that could be added, and of each that is kept.
    pub others: Vec<(String, String)>,
    pub kept: Vec<(String, String)>,
    /// Why the goals for a roster cannot be had, if they cannot.
    pub no_roster: Option<Problem>,
    pub has_situations: bool,
    pub has_prices: bool,
}

impl Offer {
    pub fn of(scenario: &Scenario, roster: &Roster, question: &Question) -> Self {
        let fairness = question.fair.clone().unwrap_or_default();
        let duels = Duels::of(scenario, question);
        let matched = duels.as_ref().ok().filter(|_| fairness.has_roster());
        let finder = Finder { scenario, roster, duels: matched };
        let (mut columns, rare) = finder.all_columns(question);
        for column in fairness.vary.iter().flatten().flat_map(|vary| finder.columns(vary)).flatten()
        {
            match columns.iter_mut().find(|known| known.path == column.path) {
                Some(known) => *known = column,
                None => columns.push(column),
            }
        }
        let table = duels.as_ref().ok().and_then(|duels| duels.table.as_ref());
        let prices = table.and_then(|table| Prices::of(scenario, question, table).ok());
        let mut others: Vec<_> = columns.iter().flat_map(|it| it.numbers.clone()).collect();
        let is_free = |it: &Number| matched.is_none() || !it.knob.table.describes_units();
        others.extend(roster.numbers(scenario).filter(is_free));
        let mut listed: BTreeSet<_> = columns.iter().map(|column| column.path.clone()).collect();
        let rare = rare.into_iter().filter(|it| listed.insert(it.path.clone())).collect::<Vec<_>>();
        let rare = rare.into_iter().map(|it| (it.path, format!("Each entrant: {}", it.label)));
        others.retain(|number| listed.insert(number.knob.path.clone()));
        let kept = fairness.keep.iter().flat_map(|path| roster.number(scenario, path));
        let labelled = |number: Number| (number.knob.path.clone(), number.label());
        Self {
            columns,
            others: rare.chain(others.into_iter().map(labelled)).collect(),
            kept: kept.map(labelled).collect(),
            has_situations: duels.as_ref().is_ok_and(|duels| duels.situations.len() > 1),
            has_prices: prices.is_some_and(|prices| !prices.is_empty()),
            no_roster: duels.err(),
        }
    }
}

impl Finder<'_> {
    /// The entrants' columns, or without a slot the numbers of the fight. The rare ones come second.
    fn all_columns(self, question: &Question) -> (Vec<Column>, Vec<Column>) {
        let paths: Vec<_> = match self.duels.and_then(|duels| duels.table.as_ref()) {
            Some(table) => {
                let fields = table.fields.iter().filter(|field| !field.minor);
                fields.map(|field| table.path("*", &field.key)).collect()
            }
            None => {
                let knobs = self.roster.numbers(self.scenario).map(|number| number.knob);
                let is_listed = |knob: &Knob| !knob.field.minor && !knob.table.describes_units();
                knobs.filter(is_listed).map(|knob| knob.path).collect()
            }
        };
        let exactly = |path: String| {
            self.columns(&Vary::along(&path)).ok()?.into_iter().find(|column| column.path == path)
        };
        // A game's own table holds many sorts of item, and the unit's is of the sort that is meant.
        let held = || {
            let unit = self.roster.member(question.unit.as_deref()).ok()?;
            let is_mixed = !self.scenario.game.catalogue.is_setup();
            let slot = question.slot.filter(|_| is_mixed && self.duels.is_some())?;
            let item = unit.slot(self.scenario, slot).ok()?.item?;
            self.duels?.entrants.iter().any(|entrant| entrant.id == item).then_some(item)
        };
        let held = held();
        let is_usual = |column: &Column| {
            held.as_ref().is_none_or(|held| column.numbers.iter().any(|it| it.knob.item == *held))
        };
        paths.into_iter().filter_map(exactly).partition(is_usual)
    }
}

impl Question {
    /// With the usual entrants, goals and numbers, where the user has chosen none.
    pub fn with_fairness(&self, scenario: &Scenario, roster: &Roster) -> Self {
        let mut question = self.with_entrants(scenario, roster);
        let duels = Duels::of(scenario, &question).ok();
        let mut fairness = self.fair.clone().unwrap_or_else(|| match duels {
            Some(_) => Fairness::usual(),
            None => Fairness { checks: true, ..Fairness::default() },
        });
        let duels = duels.as_ref().filter(|_| fairness.has_roster());
        let finder = Finder { scenario, roster, duels };
        // Ticks that were made for another slot or another fight name nothing here.
        let had_ticks = fairness.vary.as_ref().is_some_and(|vary| !vary.is_empty());
        fairness.vary.iter_mut().for_each(|vary| vary.retain(|it| finder.columns(it).is_ok()));
        if fairness.vary.as_ref().is_none_or(|vary| had_ticks && vary.is_empty()) {
            fairness.vary = Some(usual_ticks(finder, &question, fairness.in_line_with_cost));
        }
        fairness.own_checks.clone_from(&scenario.expect);
        question.fair = Some(fairness);
        question
    }
}

/// The prices if strength is to match them, and otherwise the numbers that bear on a fight.
fn usual_ticks(finder: Finder, question: &Question, is_about_cost: bool) -> Vec<Vary> {
    let scenario = finder.scenario;
    let table = finder.duels.and_then(|duels| duels.table.as_ref());
    let prices = table.and_then(|table| Prices::of(scenario, question, table).ok());
    let is_price = |column: &Column| {
        let knob = &column.numbers[0].knob;
        prices.as_ref().and_then(|prices| prices.path(&knob.item)).as_ref() == Some(&knob.path)
    };
    let inputs = Inputs::new(scenario);
    let is_used = |column: &Column| {
        let why_unused = |knob| scenario.game.editor.why_unused(inputs.as_ref().ok()?, knob);
        column.numbers.iter().any(|it| it.knob.value != 0.0 && why_unused(&it.knob).is_none())
    };
    let (prices, others): (Vec<_>, Vec<_>) =
        finder.all_columns(question).0.into_iter().partition(is_price);
    let others = others.into_iter().filter(is_used).collect();
    let ticked: Vec<_> = if is_about_cost && !prices.is_empty() { prices } else { others };
    ticked.into_iter().map(|column| Vary::along(column.path)).collect()
}
