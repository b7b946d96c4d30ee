//! Which columns of the units name rows of other tables.

use std::collections::BTreeSet;

use hitsplat_rulebook::{Sheet, UNITS, name_in_rules};
use serde_json::Value;

use super::meanings::{Meaning, holds_words};
use crate::naming::{self, WEAPONS};
use crate::{is_named, some_quoted};

pub struct Slot {
    /// As the rules spell the units' column.
    pub name: String,
    /// The places of that column, and of the table whose rows it names.
    pub column: usize,
    pub table: usize,
}

pub fn words(table: &Sheet, column: usize) -> BTreeSet<&str> {
    table.rows.iter().filter_map(|(_, cells)| cells[column].as_str()).collect()
}

/// Whether its columns are named as its rows are, as where elements meet elements.
pub fn is_chart(table: &Sheet) -> bool {
    let shared = table.columns.iter().filter(|column| table.row(column).is_some());
    shared.count() * 2 > table.columns.len()
}

fn is_equipment(table: &Sheet) -> bool {
    !is_named(table, UNITS) && !is_chart(table)
}

/// The place of the table that attacks are made with.
pub fn weapons(tables: &[Sheet]) -> Option<usize> {
    let named = tables.iter().position(|table| is_named(table, WEAPONS));
    named.or_else(|| tables.iter().position(|it| is_equipment(it) && naming::has_damage(it)))
}

/// A column is a slot if at least half of its words are rows of one table.
pub fn find(units: &Sheet, tables: &[Sheet]) -> Vec<Slot> {
    let slot = |column: usize| {
        let words = words(units, column);
        let known = |table: &usize| words.iter().filter_map(|it| tables[*table].row(it)).count();
        let equipment = (0..tables.len()).filter(|table| is_equipment(&tables[*table]));
        let table = equipment.rev().max_by_key(known).filter(|it| known(it) * 2 >= words.len())?;
        Some(Slot { name: name_in_rules(&units.columns[column]), column, table })
    };
    (0..units.columns.len()).filter(|column| holds_words(units, *column)).filter_map(slot).collect()
}

/// Gives the units a column for the weapons and for any armour that none of theirs names.
pub fn add_missing(units: &mut Sheet, tables: &[Sheet], slots: &mut Vec<Slot>) -> Vec<String> {
    let protects = |table: &Sheet| {
        let has = |meaning: Meaning| meaning.column_in(table).is_some();
        (has(Meaning::Armour) || has(Meaning::ArmourClass)) && !has(Meaning::Health)
    };
    let mut added = Vec::new();
    for (place, table) in tables.iter().enumerate() {
        let is_wanted = Some(place) == weapons(tables) || (is_equipment(table) && protects(table));
        if !is_wanted || slots.iter().any(|slot| slot.table == place) {
            continue;
        }
        let mut heading = naming::one_of(&table.name);
        while units.column(&heading).is_some() {
            heading += " slot";
        }
        let first = table.rows.first().map_or(Value::Null, |(name, _)| name.as_str().into());
        units.rows.iter_mut().for_each(|(_, cells)| cells.push(first.clone()));
        slots.push(Slot {
            name: name_in_rules(&heading),
            column: units.columns.len(),
            table: place,
        });
        units.columns.push(heading.clone());
        added.push(heading);
    }
    added
}

/// Adds an empty row for each name in a slot that its table lacks, and says so.
pub fn add_unknown_rows(units: &Sheet, slot: &Slot, table: &mut Sheet) -> Option<String> {
    let mut added = Vec::new();
    for word in words(units, slot.column) {
        if table.row(word).is_none() {
            table.rows.push((word.into(), vec![Value::Null; table.columns.len()]));
            added.push(word);
        }
    }
    (!added.is_empty()).then(|| {
        let names = some_quoted(added);
        format!("The units name {names}, which “{}” lacks. Each gets an empty row.", table.name)
    })
}
