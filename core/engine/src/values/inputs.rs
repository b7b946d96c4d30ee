//! The catalogue and the set-up with a scenario's clones and tweaks applied.

use serde::de::DeserializeOwned;

use super::items::has_id;
use super::{Path, Table, pointer};
use crate::prelude::*;
use crate::problem::{Gathered, ProblemKind, Within, read};
use crate::scenario::{COMMON_KEYS, Scenario, Setup, SetupType};

/// What a ruleset or a calculator reads. Each custom item and tweak has been checked and worked
/// into its row, once.
pub struct Inputs {
    /// The scenario that they were made from.
    pub scenario: Rc<Scenario>,
    /// The rows that are not as the catalogue has them, by table and item.
    changed_rows: Value,
    /// With the tweaks to its units.
    setup: Setup,
}

impl Inputs {
    /// Says what is wrong with each custom item and tweak, if anything is.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        Self::shared(Rc::new(scenario.clone()))
    }

    /// As [`new`](Self::new), without a copy of the scenario.
    pub fn shared(scenario: Rc<Scenario>) -> Result<Self> {
        let mut problems = Gathered::default();
        let inputs = Self::gather(scenario, &mut problems);
        problems.finish().map(|()| inputs)
    }

    /// Leaves out what is wrong, so that the caller can go on to find more.
    pub(crate) fn gather(scenario: Rc<Scenario>, problems: &mut Gathered) -> Self {
        let setup = scenario.setup.clone();
        let mut inputs = Self { scenario: scenario.clone(), changed_rows: json!({}), setup };
        for (index, custom) in scenario.custom.iter().enumerate() {
            let rows = &mut inputs.changed_rows[custom.source().0];
            let is_taken = rows.get(&custom.name).is_some();
            let row = custom.checked_row(&scenario, is_taken);
            if let Some(row) = problems.note(row.within(format_args!("custom[{index}]"))) {
                rows[&custom.name] = row;
            }
        }
        for ((path, value), text) in scenario.tweaks.iter().zip(scenario.tweaks.keys()) {
            let row = inputs.row_to_change(path).within(format_args!("tweaks.{text}"));
            if let Some(row) = problems.note(row) {
                pointer::set(row, &path.field.key, value);
            }
        }
        inputs
    }

    fn row_to_change(&mut self, Path { table, item, .. }: &Path) -> Result<&mut Value> {
        if self.scenario.lists_in_setup(table) {
            let units = self.setup.get_mut(&*table.name).and_then(Value::as_array_mut);
            let unit = units.into_iter().flatten().find(|unit| has_id(unit, item));
            return unit.ok_or_else(|| table.no_unit(item));
        }
        let rows = &mut self.changed_rows[&*table.name];
        if rows.get(item).is_none() {
            rows[item] = self.scenario.plain_row(table, item)?.into_owned();
        }
        Ok(&mut rows[item])
    }

    /// An item with its tweaks. The one row of a settings table is called "".
    pub fn row(&self, table: &Table, item: &str) -> Result<Cow<'_, Value>> {
        match self.changed_rows[&*table.name].get(item) {
            Some(row) => Ok(Cow::Borrowed(row)),
            None => self.scenario.tweaked_row(table, item),
        }
    }

    /// As [`row`](Self::row), in the game's own type.
    pub fn item<T: DeserializeOwned>(&self, table: &Table, item: &str) -> Result<T> {
        read(&*self.row(table, item)?).map_err(|problem| {
            Problem::new(format!("The changes to “{item}” leave it incomplete at {problem}"))
        })
    }

    /// The game's part of the scenario, with the tweaks to its units.
    pub fn setup<T: SetupType>(&self) -> Result<T> {
        self.setup.read().map_err(|problem| problem.map_each(|it| self.suggest_common_key(it)))
    }

    /// The game's own types suggest only their own keys.
    fn suggest_common_key(&self, problem: Problem) -> Problem {
        let is_at_top = !problem.path.contains('.');
        if problem.kind != (ProblemKind::UnknownKey { has_suggestion: false }) || !is_at_top {
            return problem;
        }
        let known = COMMON_KEYS.into_iter().chain([self.scenario.game.clock.steps]);
        Problem::unknown_key(&problem.path, known).within(&problem.path)
    }
}
