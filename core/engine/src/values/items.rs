//! Looking items up in a scenario: the catalogue's, and the user's own.

use super::{Rows, Table, pointer};
use crate::prelude::*;
use crate::problem::ProblemKind;
use crate::scenario::Scenario;

/// A catalogue entry, for lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub id: String,
    pub name: String,
    /// The game publishes no name for it, and this one is the sandbox's.
    pub our_name: bool,
    pub custom: bool,
}

impl Scenario {
    /// The user's own items of a table, then the catalogue's.
    pub fn items(&self, table: &Table) -> Vec<Item> {
        self.item_ids(table).map(|id| self.item(table, id)).collect()
    }

    /// How one item is listed.
    pub fn item(&self, table: &Table, id: &str) -> Item {
        let row = self.catalogue.rows(table).get(id).unwrap_or(&Value::Null);
        Item {
            id: id.into(),
            name: if table.rows == Rows::Settings {
                &*table.title
            } else {
                row["name"].as_str().unwrap_or(id)
            }
            .into(),
            our_name: row["our_name"] == true,
            custom: self.custom.iter().any(|custom| custom.is(table, id)),
        }
    }

    /// What sort of item it is in the catalogue, or what sort its base is.
    pub fn kind_of(&self, table: &Table, id: &str) -> Option<&str> {
        self.catalogue.rows(table)[self.base_of(table, id)][table.hints.kind?].as_str()
    }

    /// The id of the catalogue's item that one of the user's copies. Any other is its own base.
    pub fn base_of<'a>(&'a self, table: &Table, id: &'a str) -> &'a str {
        let custom = self.custom.iter().find(|custom| custom.is(table, id));
        custom.map_or(id, |custom| custom.source().1)
    }

    /// The ids of [`items`](Self::items).
    pub fn item_ids(&self, table: &Table) -> impl Iterator<Item = &str> + use<'_> {
        let name = table.name.clone();
        let custom = self.custom.iter().filter(move |custom| custom.source().0 == name);
        let catalogue = self.catalogue.rows(table).as_object().into_iter().flatten();
        custom.map(|custom| custom.name.as_str()).chain(catalogue.map(|(id, _)| id.as_str()))
    }

    pub(super) fn catalogue_row(&self, table: &Table, item: &str) -> Result<&Value> {
        let rows = self.catalogue.rows(table);
        rows.get(item).ok_or_else(|| {
            // Somebody who typed an item's name is told its code.
            let by_name =
                self.items(table).into_iter().find(|known| known.name.eq_ignore_ascii_case(item));
            match by_name {
                Some(known) => {
                    Problem::new(format!("The {} “{item}” is written “{}”.", table.noun, known.id))
                        .of_kind(ProblemKind::UnknownName)
                }
                None => Problem::unknown(&table.noun, item, self.item_ids(table)),
            }
        })
    }

    /// Whether the table's rows are entries of the set-up, and not of the catalogue.
    pub(super) fn lists_in_setup(&self, table: &Table) -> bool {
        table.describes_units() && self.catalogue.rows(table).is_null()
    }

    pub(super) fn plain_row(&self, table: &Table, item: &str) -> Result<Cow<'_, Value>> {
        if let Some(custom) = self.custom.iter().find(|custom| custom.is(table, item)) {
            return custom.row(self).map(Cow::Owned);
        }
        let row = match table.rows {
            Rows::Settings => Some(self.catalogue.rows(table)),
            Rows::Items | Rows::Groups => Some(self.catalogue_row(table, item)?),
            Rows::Units if self.lists_in_setup(table) => {
                let units = self.setup.get(&*table.name).and_then(Value::as_array);
                units.into_iter().flatten().find(|unit| has_id(unit, item))
            }
            Rows::Units => self.catalogue.rows(table).get(item),
        };
        row.map(Cow::Borrowed).ok_or_else(|| table.no_unit(item))
    }

    pub(super) fn tweaked_row(&self, table: &Table, item: &str) -> Result<Cow<'_, Value>> {
        let mut row = self.plain_row(table, item)?;
        for (field, value) in self.tweaks.of(table, item) {
            pointer::set(row.to_mut(), &field.key, value);
        }
        Ok(row)
    }
}

pub(super) fn has_id(unit: &Value, id: &str) -> bool {
    unit["id"] == id || id.parse::<u64>().is_ok_and(|number| unit["id"] == number)
}
