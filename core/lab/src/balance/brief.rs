//! A question, turned into the search's numbers and the fights that give them.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, at_most, ensure};
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Knob;

use super::Fairness;
use super::numbers::Finder;
use super::search::{Goal, Price, Task, Variable};
use crate::cost::{COST_TOLERANCE, Prices};
use crate::duels::{Bout, Duels};
use crate::variant::bounded_pairs;
use crate::{Edit, Number, Question, Roster};

const MAX_NUMBERS: usize = 2_000;
const MAX_SCENARIOS: usize = 50;

pub(super) struct Brief {
    /// One for each of the task's variables.
    pub numbers: Vec<Number>,
    pub duels: Option<Duels>,
    pub judged: Vec<Judged>,
    /// The ids of the entrants that lack some number which may move in others.
    pub unlike: BTreeSet<String>,
}

/// A scenario whose balance checks are goals.
pub(super) struct Judged {
    pub scenario: Scenario,
    pub sides: Vec<Side>,
    /// What turns the study's scenario into it.
    pub edits: Vec<Edit>,
    /// The place of its first check in the task's.
    pub first_check: usize,
    /// Its own value for each variable that it has.
    pub values: Vec<Option<Value>>,
}

impl Brief {
    pub fn of(scenario: &Scenario, question: &Question) -> Result<(Self, Task)> {
        let fairness = question.fair.clone().unwrap_or_default();
        let roster = Roster::of(scenario)?;
        let duels = fairness.has_roster().then(|| Duels::of(scenario, question)).transpose()?;
        let mut brief =
            Self { numbers: Vec::new(), duels, judged: Vec::new(), unlike: BTreeSet::new() };
        let mut task = Task::default();
        match &fairness.patch {
            Some(patch) => brief.add_patch(scenario, &roster, patch, &mut task)?,
            None => brief.add_numbers(scenario, &roster, &fairness, &mut task)?,
        }
        brief.add_roster(scenario, question, &fairness, &mut task)?;
        if fairness.checks {
            brief.add_checks(scenario.clone(), Vec::new(), &mut task)?;
        }
        at_most(MAX_SCENARIOS, "scenarios", fairness.scenarios.len())?;
        for (index, json) in fairness.scenarios.iter().enumerate() {
            let added = Scenario::from_json(&[scenario.game], json.clone()).and_then(|other| {
                let name = &other.name;
                ensure!(!other.expect.is_empty(), "expect", "“{name}” has no balance check.");
                brief.add_checks(other, vec![Edit::Replace(json.clone())], &mut task)
            });
            added.within(format_args!("scenarios[{index}]"))?;
        }
        ensure!(
            !task.goals.is_empty(),
            "",
            "There is no goal. Choose a roster and a band, or give the scenario a balance check."
        );
        ensure!(
            fairness.patch.is_some() || !task.variables.is_empty(),
            "vary",
            "Choose at least one number that may move."
        );
        Ok((brief, task))
    }

    fn add_numbers(
        &mut self,
        scenario: &Scenario,
        roster: &Roster,
        fairness: &Fairness,
        task: &mut Task,
    ) -> Result<()> {
        let finder = Finder { scenario, roster, duels: self.duels.as_ref() };
        let mut columns = Vec::new();
        for (index, vary) in fairness.vary.iter().flatten().enumerate() {
            let named = finder.columns(vary).within(format_args!("vary[{index}]"))?;
            self.unlike.extend(finder.entrants_without(&named));
            columns.extend(named);
        }
        let mut chosen = BTreeMap::new();
        for column in &columns {
            chosen.extend(column.numbers.iter().map(|it| (&it.knob.path, (it, column))));
        }
        chosen.retain(|path, _| !fairness.keep.contains(path));
        at_most(MAX_NUMBERS, "vary", chosen.len())?;

        let paths: Vec<_> = chosen.keys().copied().collect();
        let place = |knob: &Knob| paths.binary_search(&&knob.path).ok();
        for (own, (number, column)) in chosen.into_values().enumerate() {
            let mut limits = (f64::NEG_INFINITY, f64::INFINITY);
            for [min, max] in bounded_pairs(scenario, &number.knob) {
                match (place(&min), place(&max)) {
                    (Some(min), Some(max)) => {
                        task.orders.extend((min == own).then_some([min, max]))
                    }
                    (None, _) => limits.0 = min.value.as_f64().unwrap_or(limits.0),
                    (_, None) => limits.1 = max.value.as_f64().unwrap_or(limits.1),
                }
            }
            let values = column.values(&number.knob, limits);
            let start = values.iter().position(|it| number.knob.value == *it).unwrap_or(0);
            task.variables.push(Variable { values, start, unit: column.unit, scores: Vec::new() });
            self.numbers.push(number.clone());
        }
        Ok(())
    }

    /// Each of its numbers is a variable with one value.
    fn add_patch(
        &mut self,
        scenario: &Scenario,
        roster: &Roster,
        patch: &BTreeMap<String, Value>,
        task: &mut Task,
    ) -> Result<()> {
        for (path, value) in patch {
            let values = vec![value.as_f64().unwrap_or_default()];
            task.variables.push(Variable { values, start: 0, unit: 1.0, scores: Vec::new() });
            self.numbers.push(roster.number(scenario, path)?);
        }
        Ok(())
    }

    fn add_roster(
        &self,
        scenario: &Scenario,
        question: &Question,
        fairness: &Fairness,
        task: &mut Task,
    ) -> Result<()> {
        let Some(duels) = &self.duels else { return Ok(()) };
        task.entrants = duels.entrants.len();
        task.situations = duels.situations.len();
        if let Some(band) = fairness.band {
            Fairness::check_band(band).within("band")?;
            task.goals.push(Goal::Band(band));
        }
        if fairness.best_somewhere {
            ensure!(
                task.situations > 1,
                "bestSomewhere",
                "For each to be best somewhere there must be several situations, such as distances."
            );
            task.goals.push(Goal::BestSomewhere);
        }
        if fairness.in_line_with_cost {
            task.prices = self.prices(scenario, question, duels).within("inLineWithCost")?;
            task.goals.push(Goal::InLineWithCost(COST_TOLERANCE));
        }
        // Each entrant's fight against itself shows which items it has, and which everyone has.
        let mut seen = BTreeSet::new();
        for bout in duels.bouts().filter(|bout| seen.insert((bout.situation, bout.row))) {
            let mirror = Bout { column: bout.column.map(|_| bout.row), ..bout };
            let roster = Roster::of(&Edit::apply_all(&duels.edits(mirror), scenario)?)?;
            let score = task.entrant_score(bout.situation, bout.row);
            self.connect(&roster, score..score + 1, task);
        }
        task.variables.iter_mut().for_each(|it| tiny_sort::stable::sort(&mut it.scores));
        Ok(())
    }

    fn prices(
        &self,
        scenario: &Scenario,
        question: &Question,
        duels: &Duels,
    ) -> Result<Vec<Option<Price>>> {
        let prices = duels.table.as_ref().map(|table| Prices::of(scenario, question, table));
        let prices = prices.transpose()?;
        let price = |item: &str| {
            let path = prices.as_ref()?.path(item);
            let variable = self.numbers.iter().position(|it| Some(&it.knob.path) == path.as_ref());
            variable.map(Price::Variable).or(prices.as_ref()?.price(item).map(Price::Fixed))
        };
        let prices: Vec<_> = duels.entrants.iter().map(|entrant| price(&entrant.id)).collect();
        ensure!(
            prices.iter().flatten().count() >= 3,
            "",
            "For strength to be in line with cost, at least three entrants must have a cost."
        );
        Ok(prices)
    }

    fn add_checks(&mut self, scenario: Scenario, edits: Vec<Edit>, task: &mut Task) -> Result<()> {
        if scenario.expect.is_empty() {
            return Ok(());
        }
        let roster = Roster::of(&scenario)?;
        let first_check = task.checks.len();
        task.checks.extend(scenario.expect.iter().cloned());
        task.goals.extend((first_check..task.checks.len()).map(Goal::Check));
        self.connect(&roster, task.check_score(first_check)..task.scores(), task);
        let value = |it: &Number| Some(roster.number(&scenario, &it.knob.path).ok()?.knob.value);
        let values = self.numbers.iter().map(value).collect();
        self.judged.push(Judged { scenario, sides: roster.sides, edits, first_check, values });
        Ok(())
    }

    /// Lets each number that a fight may read bear on that fight's scores. Rules can look up a
    /// table of which nobody carries a row.
    fn connect(&self, roster: &Roster, scores: core::ops::Range<usize>, task: &mut Task) {
        for (Number { knob, .. }, variable) in self.numbers.iter().zip(&mut task.variables) {
            let subjects = roster.subjects.iter();
            let mut of_table = subjects.filter(|it| it.table.name == knob.table.name).peekable();
            if of_table.peek().is_none() || of_table.any(|subject| subject.item == knob.item) {
                variable.scores.extend(scores.clone());
            }
        }
    }
}
