//! The catalogue and the set-up with a scenario's clones and tweaks applied.

use serde::de::DeserializeOwned;

use super::{Rows, Table, pointer};
use crate::prelude::*;
use crate::problem::{Within, read};
use crate::scenario::{COMMON_KEYS, Scenario};

/// A catalogue entry, for lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub id: String,
    pub name: String,
    /// The game publishes no name for it, and this one is the sandbox's.
    pub our_name: bool,
    pub custom: bool,
}

/// What a ruleset or a calculator reads from a scenario whose tweaks have been checked.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub scenario: &'a Scenario,
}

impl<'a> Inputs<'a> {
    pub fn new(scenario: &'a Scenario) -> Result<Self> {
        for (index, custom) in scenario.custom.iter().enumerate() {
            custom.check(scenario).within(format_args!("custom[{index}]"))?;
        }
        for (path, value) in &scenario.tweaks {
            let checked = scenario.resolve(path).and_then(|(table, item, field)| {
                scenario.plain_row(table, item)?;
                field.accept(value)
            });
            checked.within(format_args!("tweaks.{path}"))?;
        }
        Ok(Self { scenario })
    }

    /// An item with its tweaks. The one row of a settings table is called "".
    pub fn item<T: DeserializeOwned>(&self, table: &Table, item: &str) -> Result<T> {
        read(&self.scenario.tweaked_row(table, item)?).map_err(|problem| {
            Problem::new(format!("The changes to “{item}” leave it incomplete at {problem}"))
        })
    }

    /// The game's part of the scenario, with the tweaks to its units.
    pub fn setup<T: DeserializeOwned>(&self) -> Result<T> {
        read(&self.tweaked_setup()).map_err(|problem| self.hint_at_common_key(problem))
    }

    fn tweaked_setup(&self) -> Value {
        let mut setup = Value::Object(self.scenario.setup.clone());
        for (path, value) in &self.scenario.tweaks {
            if let Ok((table, item, field)) = self.scenario.resolve(path)
                && let (Rows::Units, Some(Value::Array(units))) =
                    (table.rows, setup.get_mut(table.name))
                && let Some(unit) = units.iter_mut().find(|unit| has_id(unit, item))
            {
                pointer::set(unit, field.key, &field.accept(value).unwrap_or_default());
            }
        }
        setup
    }

    /// The game's own types suggest only their own keys.
    fn hint_at_common_key(&self, problem: Problem) -> Problem {
        if !problem.cause.starts_with("There is no key")
            || !problem.cause.ends_with('.')
            || problem.path.contains('.')
        {
            return problem;
        }
        let known = COMMON_KEYS.into_iter().chain([self.scenario.game.clock.steps]);
        Problem::unknown("key", &problem.path, known).within(&problem.path)
    }
}

impl Scenario {
    /// The user's own items of a table, then the catalogue's.
    pub fn items(&self, table: &Table) -> Vec<Item> {
        self.item_ids(table).map(|id| self.item(table, id)).collect()
    }

    pub fn item(&self, table: &Table, id: &str) -> Item {
        let row = self.game.catalogue.json()[table.name].get(id).unwrap_or(&Value::Null);
        Item {
            id: id.into(),
            name: if table.rows == Rows::Settings {
                table.title
            } else {
                row["name"].as_str().unwrap_or(id)
            }
            .into(),
            our_name: row["our_name"] == true,
            custom: self.custom.iter().any(|custom| custom.is(table, id)),
        }
    }

    /// What sort of item it is in the catalogue, or what sort its base is.
    pub fn kind_of(&self, table: &Table, id: &str) -> Option<&'static str> {
        let custom = self.custom.iter().find(|custom| custom.is(table, id));
        let source = custom.map_or(id, |custom| custom.source().1);
        self.game.catalogue.json()[table.name][source][table.hints.kind?].as_str()
    }

    pub fn item_ids(&self, table: &Table) -> impl Iterator<Item = &str> {
        let name = table.name;
        let custom = self.custom.iter().filter(move |custom| custom.source().0 == name);
        let catalogue = self.game.catalogue.json()[name].as_object().into_iter().flatten();
        custom.map(|custom| custom.name.as_str()).chain(catalogue.map(|(id, _)| id.as_str()))
    }

    pub(super) fn catalogue_row(&self, table: &Table, item: &str) -> Result<&'static Value> {
        let rows = &self.game.catalogue.json()[table.name];
        rows.get(item).ok_or_else(|| {
            // Somebody who typed an item's name is told its code.
            let by_name =
                self.items(table).into_iter().find(|known| known.name.eq_ignore_ascii_case(item));
            match by_name {
                Some(known) => {
                    Problem::new(format!("The {} “{item}” is written “{}”.", table.noun, known.id))
                }
                None => Problem::unknown(table.noun, item, self.item_ids(table)),
            }
        })
    }

    pub(super) fn plain_row(&self, table: &Table, item: &str) -> Result<Value> {
        match table.rows {
            Rows::Settings => Ok(self.game.catalogue.json()[table.name].clone()),
            Rows::Items | Rows::Groups => {
                match self.custom.iter().find(|custom| custom.is(table, item)) {
                    Some(custom) => custom.row(self),
                    None => self.catalogue_row(table, item).cloned(),
                }
            }
            Rows::Units => {
                let mut units =
                    self.setup.get(table.name).and_then(Value::as_array).into_iter().flatten();
                let unit = units.find(|unit| has_id(unit, item)).cloned();
                unit.ok_or_else(|| {
                    Problem::new(format!("There is no {} with the id {item}.", table.noun))
                })
            }
        }
    }

    pub(super) fn tweaked_row(&self, table: &Table, item: &str) -> Result<Value> {
        let mut row = self.plain_row(table, item)?;
        let prefix = table.path(item, "");
        for (path, value) in self.tweaks.iter().filter(|(path, _)| path.starts_with(&prefix)) {
            if let Some(field) =
                table.fields.iter().find(|field| field.key == &path[prefix.len()..])
            {
                pointer::set(&mut row, field.key, &field.accept(value)?);
            }
        }
        Ok(row)
    }
}

fn has_id(unit: &Value, id: &str) -> bool {
    unit["id"] == id || id.parse::<u64>().is_ok_and(|number| unit["id"] == number)
}
