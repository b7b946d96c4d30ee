//! The game's item that is nearest to a new entry in one of the game's own files.
//!
//! Such an entry gives every value, so it inherits only what has no field, such as its family.

use super::draft::{Cell, Entry, is_same};
use crate::prelude::*;
use crate::scenario::Scenario;
use crate::values::{Absent, Knob};

/// The knobs of the game's items by table, once a new item has needed them.
#[derive(Default)]
pub struct Models(BTreeMap<Text, Vec<Vec<Knob>>>);

impl Models {
    pub fn most_alike(&mut self, game: &Scenario, entry: &Entry) -> String {
        let table = &entry.table;
        let models = self.0.entry(table.name.clone()).or_insert_with(|| {
            game.item_ids(table).filter_map(|item| game.knobs(table, item).ok()).collect()
        });
        let cells: Vec<_> = table.fields.iter().map(|field| entry.cell(field)).collect();
        let distance = |knobs: &&Vec<Knob>| -> u32 {
            knobs.iter().zip(&cells).map(|(knob, cell)| unlikeness(knob, *cell)).sum()
        };
        let nearest = models.iter().min_by_key(distance).and_then(|knobs| knobs.first());
        nearest.map(|knob| knob.item.clone()).unwrap_or_default()
    }
}

/// What the entry leaves unsaid counts too, so that a plain item beats one with extras.
fn unlikeness(knob: &Knob, cell: Option<&Cell>) -> u32 {
    let Some(Cell { value, .. }) = cell else {
        let is_extra = match knob.field.absent {
            Absent::Means(usual) => knob.value != knob.field.nearest(usual as f64),
            _ => true,
        };
        return 1_000 * u32::from(knob.is_present() && is_extra);
    };
    match (value.as_f64(), knob.value.as_f64()) {
        _ if is_same(&knob.field, value, &knob.value) => 0,
        _ if value.is_null() || !knob.is_present() => 10_000,
        (Some(a), Some(b)) => 1 + (100.0 * (a - b).abs() / (a.abs() + b.abs())) as u32,
        _ => 100,
    }
}
