//! One value of one item: finding it by its path, and changing it.

use super::{Absent, Field, Rows, Table, pointer};
use crate::prelude::*;
use crate::present::UnitRef;
use crate::problem::Within;
use crate::scenario::Scenario;

#[derive(Clone, PartialEq)]
pub struct Knob {
    pub path: String,
    pub table: &'static Table,
    pub item: String,
    pub field: &'static Field,
    /// Null where the item does not have it.
    pub value: Value,
    /// The value without any tweak.
    pub game_value: Value,
}

impl Knob {
    pub fn is_tweaked(&self) -> bool {
        self.value != self.game_value
    }

    pub fn is_present(&self) -> bool {
        !self.value.is_null()
    }
}

/// An item or unit whose values bear on a fight, and whom a change to it touches.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub table: &'static Table,
    pub item: String,
    pub name: String,
    /// Empty for settings, which touch everyone.
    pub carriers: Vec<UnitRef>,
    /// What fields come to when they are not written down, such as a speed derived from a fit.
    pub derived: Vec<(&'static str, Value)>,
}

impl Subject {
    pub fn knobs(&self, scenario: &Scenario) -> Vec<Knob> {
        let mut knobs = scenario.knobs(self.table, &self.item).unwrap_or_default();
        for (key, derived) in &self.derived {
            let knob = knobs.iter_mut().filter(|knob| knob.field.key == *key);
            let values = knob.flat_map(|knob| [&mut knob.value, &mut knob.game_value]);
            values.filter(|value| value.is_null()).for_each(|value| value.clone_from(derived));
        }
        knobs
    }
}

impl Scenario {
    /// Tweaks the value at a path, such as `fitments.lf beam.attack.damage.min`.
    /// A minimum pushes its maximum along, and a maximum its minimum.
    pub fn set(&mut self, path: &str, value: impl Into<Value>) -> Result<()> {
        let knob = self.knob(path).within(path)?;
        let value = value.into();
        let value = if value == knob.game_value {
            value
        } else {
            knob.field.accept(&value).within(path)?
        };
        for other in self.knobs(knob.table, &knob.item)? {
            let new = value.as_f64();
            let old = other.value.as_f64();
            let is_ceiling = knob.field.ceiling == Some(other.field.key);
            let is_floor = other.field.ceiling == Some(knob.field.key);
            let crossed = (is_ceiling && new > old) || (is_floor && (new < old || old.is_none()));
            if crossed || ((is_ceiling || is_floor) && value.is_null()) {
                self.store(other, value.clone());
            }
        }
        self.store(knob, value);
        Ok(())
    }
}

impl Scenario {
    pub fn reset(&mut self, path: &str) -> Result<()> {
        self.set(path, self.knob(path).within(path)?.game_value)
    }

    pub fn knob(&self, path: &str) -> Result<Knob> {
        let (table, item, field) = self.resolve(path)?;
        let knob = self.knobs(table, item)?.into_iter().find(|knob| knob.field.key == field.key);
        Ok(knob.expect("there is a knob for each field"))
    }

    /// One for each of the table's fields, whether the item has it or not.
    pub fn knobs(&self, table: &'static Table, item: &str) -> Result<Vec<Knob>> {
        let plain = self.plain_row(table, item)?;
        let tweaked = self.tweaked_row(table, item)?;
        let knob = |field: &'static Field| Knob {
            path: table.path(item, field.key),
            table,
            item: item.into(),
            field,
            value: value_in(&tweaked, field),
            game_value: value_in(&plain, field),
        };
        Ok(table.fields.iter().map(knob).collect())
    }

    /// An item's name may hold dots, so the field is matched from the end of the path.
    pub(super) fn resolve<'a>(
        &self,
        path: &'a str,
    ) -> Result<(&'static Table, &'a str, &'static Field)> {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        let table = self.game.table(name)?;
        let item_before = |field: &Field| match table.rows {
            Rows::Settings => (rest == field.key).then_some(""),
            _ => rest.strip_suffix(field.key)?.strip_suffix('.'),
        };
        let matches = table.fields.iter().filter_map(|field| Some((item_before(field)?, field)));
        if let Some((item, field)) = matches.min_by_key(|(item, _)| item.len()) {
            return Ok((table, item, field));
        }
        let key = if table.rows == Rows::Settings {
            rest
        } else {
            rest.split_once('.').map_or("", |(_, key)| key)
        };
        Err(Problem::unknown(
            &format!("{} value", table.noun),
            key,
            table.fields.iter().map(|field| field.key),
        ))
    }

    fn store(&mut self, knob: Knob, value: Value) {
        if value == knob.game_value {
            self.tweaks.remove(&knob.path);
        } else {
            self.tweaks.insert(knob.path, value);
        }
    }
}

fn value_in(row: &Value, field: &Field) -> Value {
    let has_parent =
        field.key.rsplit_once('.').is_none_or(|(parent, _)| pointer::get(row, parent).is_some());
    match (pointer::get(row, field.key), field.absent) {
        // A decimal compares equal to its tweak whether it was written 1 or 1.0.
        (Some(value), _) => field.accept(value).unwrap_or_else(|_| value.clone()),
        (None, Absent::Means(value)) if has_parent => field.nearest(value as f64),
        (None, _) => Value::Null,
    }
}
