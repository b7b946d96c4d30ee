//! One value of one item: finding it by its path, and changing it.

use super::{Absent, Field, Path, Table, pointer};
use crate::prelude::*;
use crate::present::UnitRef;
use crate::problem::Within;
use crate::scenario::Scenario;

/// One field of one item, with its value now and its value in the game.
#[derive(Clone, PartialEq)]
pub struct Knob {
    pub path: String,
    pub table: Table,
    pub item: String,
    pub field: Field,
    /// Null where the item does not have it.
    pub value: Value,
    /// The value without any tweak.
    pub game_value: Value,
}

impl Knob {
    /// Its path, parsed.
    pub fn place(&self) -> Path {
        Path { table: self.table.clone(), item: self.item.clone(), field: self.field.clone() }
    }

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
    pub table: Table,
    pub item: String,
    pub name: String,
    /// Empty for settings, which touch everyone.
    pub carriers: Vec<UnitRef>,
    /// What fields come to when they are not written down, such as a speed derived from a fit.
    pub derived: Vec<(Text, Value)>,
}

impl Subject {
    /// One for each of its table's fields.
    pub fn knobs(&self, scenario: &Scenario) -> Vec<Knob> {
        let mut knobs = scenario.knobs(&self.table, &self.item).unwrap_or_default();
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
        for other in self.knobs(&knob.table, &knob.item)? {
            let new = value.as_f64();
            let old = other.value.as_f64();
            let is_ceiling = knob.field.ceiling == Some(&other.field.key);
            let is_floor = other.field.ceiling == Some(&knob.field.key);
            let crossed = (is_ceiling && new > old) || (is_floor && (new < old || old.is_none()));
            if crossed || ((is_ceiling || is_floor) && value.is_null()) {
                self.store(other, &value)?;
            }
        }
        self.store(knob, &value)
    }

    /// Gives the value at a path back to the game.
    pub fn reset(&mut self, path: &str) -> Result<()> {
        self.set(path, self.knob(path).within(path)?.game_value)
    }

    /// The value at a path, with its field.
    pub fn knob(&self, path: &str) -> Result<Knob> {
        let Path { table, item, field } = Path::parse(&self.catalogue, path)?;
        let rows = [self.plain_row(&table, &item)?, self.tweaked_row(&table, &item)?];
        Ok(knob_in(&rows, &table, &item, &field))
    }

    /// One for each of the table's fields, whether the item has it or not.
    pub fn knobs(&self, table: &Table, item: &str) -> Result<Vec<Knob>> {
        let rows = [self.plain_row(table, item)?, self.tweaked_row(table, item)?];
        Ok(table.fields.iter().map(|field| knob_in(&rows, table, item, field)).collect())
    }

    fn store(&mut self, knob: Knob, value: &Value) -> Result<()> {
        if *value == knob.game_value {
            self.tweaks.remove(&knob.path);
            return Ok(());
        }
        self.tweaks.insert(knob.place(), value).within(&knob.path)
    }
}

fn knob_in([plain, tweaked]: &[Cow<Value>; 2], table: &Table, item: &str, field: &Field) -> Knob {
    Knob {
        path: table.path(item, &field.key),
        table: table.clone(),
        item: item.into(),
        field: field.clone(),
        value: value_in(tweaked, field),
        game_value: value_in(plain, field),
    }
}

fn value_in(row: &Value, field: &Field) -> Value {
    let has_parent =
        field.key.rsplit_once('.').is_none_or(|(parent, _)| pointer::get(row, parent).is_some());
    // Where other items have a number, this one may have an object with fields of its own.
    match (pointer::get(row, &field.key).filter(|value| !value.is_object()), field.absent) {
        // A decimal compares equal to its tweak whether it was written 1 or 1.0.
        (Some(value), _) => field.accept(value).unwrap_or_else(|_| value.clone()),
        (None, Absent::Means(value)) if has_parent => field.nearest(value as f64),
        (None, _) => Value::Null,
    }
}
