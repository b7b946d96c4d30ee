//! The description of one table of a catalogue.

use super::{Field, Inputs, pointer};
use crate::prelude::*;
use crate::problem::ProblemKind;

/// Items of one kind, and the fields that they may have. A copy shares the fields.
#[derive(Clone)]
pub struct Table {
    /// The first part of a path.
    pub name: Text,
    /// One of its items, as in "fitment".
    pub noun: Text,
    /// All of them, as a heading.
    pub title: Text,
    pub rows: Rows,
    pub fields: Arc<[Field]>,
    pub hints: Hints,
}

/// What the importer of spreadsheets and the lab cannot tell from a table's fields.
#[derive(Clone, Copy)]
pub struct Hints {
    /// Other words for its items, which may head the column of their names.
    pub nouns: &'static [&'static str],
    /// The key in the catalogue that says what sort of item a row is, such as `slot`.
    pub kind: Option<&'static str>,
    /// The key of the field that says what an item costs in the game.
    pub cost: Option<&'static str>,
    /// Ordinary items, the most ordinary first, to suggest as the base of new ones.
    pub usual_bases: &'static [&'static str],
    /// Refuses an item that nobody could use, though each of its values is within its limits.
    pub check: Option<fn(&Inputs, &str) -> Result<()>>,
}

impl Hints {
    /// For a table that needs none.
    pub const NONE: Self =
        Self { nouns: &[], kind: None, cost: None, usual_bases: &[], check: None };
}

/// Where a table's rows are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// The catalogue's object of this name, by item id. A row has a `name`, and `"our_name": true`
    /// if the game publishes none. Items can be cloned.
    Items,
    /// As `Items`, for rows that nobody carries and so cannot be cloned.
    Groups,
    /// The catalogue's object of this name is the only row, and paths have no item.
    Settings,
    /// The scenario's list of this name, by each entry's `id`, unless the catalogue has rows for it.
    Units,
}

impl Table {
    pub fn describes_units(&self) -> bool {
        self.rows == Rows::Units
    }

    /// The field with this key.
    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// The fields of one [`group`](Field::group), in order.
    pub fn group(&self, group: &'static str) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.group == group)
    }

    pub(super) fn unknown_field(&self, key: &str) -> Problem {
        let known = self.fields.iter().map(|field| &field.key);
        Problem::unknown(&format!("{} value", self.noun), key, known)
    }

    pub(super) fn no_unit(&self, id: &str) -> Problem {
        let cause = format!("There is no {} with the id {id}.", self.noun);
        Problem::new(cause).of_kind(ProblemKind::UnknownName)
    }

    /// Refuses a row that has a value outside its field's limits.
    pub fn check(&self, row: &Value) -> Result<()> {
        self.fields.iter().try_for_each(|field| match pointer::get(row, &field.key) {
            Some(value) => {
                field.accept(value).map(drop).map_err(|problem| problem.within(&field.key))
            }
            None => Ok(()),
        })
    }

    /// The text of the path to one value.
    pub fn path(&self, item: &str, key: &str) -> String {
        match self.rows {
            Rows::Settings => format!("{}.{key}", self.name),
            _ => format!("{}.{item}.{key}", self.name),
        }
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && (Arc::ptr_eq(&self.fields, &other.fields) || self.fields == other.fields)
    }
}

impl core::fmt::Debug for Table {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(&self.name)
    }
}
