//! Gathering the items and units that a fight uses.

use super::{Subject, Table};
use crate::prelude::*;
use crate::present::UnitRef;

/// Items come out in the order in which they were first named, and then the units.
#[derive(Default)]
pub struct Subjects {
    items: Vec<Subject>,
    places: BTreeMap<(Text, String), usize>,
    units: Vec<Subject>,
}

fn subject(table: &Table, item: &str, name: &str) -> Subject {
    Subject {
        table: table.clone(),
        item: item.into(),
        name: name.into(),
        carriers: Vec::new(),
        derived: Vec::new(),
    }
}

impl Subjects {
    /// Notes that a unit has an item.
    pub fn carried(&mut self, table: &Table, item: &str, name: &str, by: &UnitRef) {
        let place =
            *self.places.entry((table.name.clone(), item.into())).or_insert(self.items.len());
        if place == self.items.len() {
            self.items.push(subject(table, item, name));
        }
        let carriers = &mut self.items[place].carriers;
        carriers.extend((carriers.last() != Some(by)).then(|| by.clone()));
    }

    /// Adds a unit's own row.
    pub fn unit(&mut self, table: &Table, who: &UnitRef) -> &mut Subject {
        self.units
            .push(Subject { carriers: vec![who.clone()], ..subject(table, &who.id, &who.name) });
        self.units.last_mut().expect("one has just been added")
    }

    /// Ends the list with the game's table of settings.
    pub fn with_settings(self, table: &Table) -> Vec<Subject> {
        self.items.into_iter().chain([subject(table, "", &table.title)]).chain(self.units).collect()
    }
}
