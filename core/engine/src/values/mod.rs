//! Every number has a path, such as `fitments.lf beam.attack.damage.min`: a table, an item of it
//! and a field. A game describes its tables once, and sliders, messages and sweeps follow.

mod custom;
mod field;
mod inputs;
mod knob;
mod pointer;
mod reading;
mod sets;
mod subjects;
mod typed;

pub use custom::Custom;
pub use field::{Absent, Field, Kind};
pub use inputs::{Inputs, Item};
pub use knob::{Knob, Subject};
pub use reading::{NONE, folded};
pub use subjects::Subjects;
pub use typed::{
    Notation, hundredths, is_number, parse_amount, parse_count, parse_percentage, parse_share,
    without_percent,
};

pub struct Table {
    /// The first part of a path.
    pub name: &'static str,
    /// One of its items, as in "fitment".
    pub noun: &'static str,
    /// All of them, as a heading.
    pub title: &'static str,
    pub rows: Rows,
    pub fields: &'static [Field],
    pub hints: Hints,
}

/// What the importer of spreadsheets cannot tell from a table's fields.
pub struct Hints {
    /// Other words for its items, which may head the column of their names.
    pub nouns: &'static [&'static str],
    /// The key in the catalogue that says what sort of item a row is, such as `slot`.
    pub kind: Option<&'static str>,
    /// Ordinary items, the most ordinary first, to suggest as the base of new ones.
    pub usual_bases: &'static [&'static str],
    /// Refuses an item that nobody could use, though each of its values is within its limits.
    pub check: Option<fn(&Inputs, &str) -> crate::problem::Result<()>>,
}

impl Hints {
    pub const NONE: Self = Self { nouns: &[], kind: None, usual_bases: &[], check: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// The catalogue's object of this name, by item id. A row has a `name`, and `"our_name": true`
    /// if the game publishes none. Items can be cloned.
    Items,
    /// As `Items`, for rows that nobody carries and so cannot be cloned.
    Groups,
    /// The catalogue's object of this name is the only row, and paths have no item.
    Settings,
    /// The scenario's list of this name, by each entry's `id`.
    Units,
}

impl Table {
    pub fn describes_units(&self) -> bool {
        self.rows == Rows::Units
    }

    pub fn field(&self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// Refuses a row that has a value outside its field's limits.
    pub fn check(&self, row: &serde_json::Value) -> crate::problem::Result<()> {
        self.fields.iter().try_for_each(|field| match pointer::get(row, field.key) {
            Some(value) => {
                field.accept(value).map(drop).map_err(|problem| problem.within(field.key))
            }
            None => Ok(()),
        })
    }

    pub fn path(&self, item: &str, key: &str) -> alloc::string::String {
        match self.rows {
            Rows::Settings => alloc::format!("{}.{key}", self.name),
            _ => alloc::format!("{}.{item}.{key}", self.name),
        }
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.fields.len()) == (other.name, other.fields.len())
    }
}
