//! Loadouts side by side: choosing among them, comparing their figures, and ranking items for one.
//!
//! The question holds them in a list, and the place of the one on show in `selected`, so that a
//! link shows the answer that its sender saw.

use super::{Action, Block, Button, ButtonStyle, Column, Figure, Layout, Options, Row, Table};
use crate::prelude::*;
use crate::problem::ensure;
use crate::values::Item;

/// The most that can stand side by side.
pub const MAX_LOADOUTS: usize = 6;

/// The name of the loadout in this place.
pub fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

/// Refuses a list of `count` that cannot be shown. `key` is that of the list in the question.
pub fn check_count(key: &str, count: usize) -> Result<()> {
    ensure!(
        (1..=MAX_LOADOUTS).contains(&count),
        key,
        "There must be from 1 to {MAX_LOADOUTS} {key}."
    );
    Ok(())
}

/// A problem with one of the question's `loadouts`, which says with which.
pub fn in_loadout(place: usize, problem: Problem) -> Problem {
    let name =
        |it: Problem| Problem { cause: format!("Loadout {}: {}", letter(place), it.cause), ..it };
    problem.map_each(name).within(format_args!("loadouts[{place}]"))
}

/// The tabs that select, add and remove one. `key` is that of the list in the question.
pub fn tabs(key: &str, list: &[impl Serialize], selected: usize) -> Block {
    tabs_of_json(key, list.iter().map(|loadout| json!(loadout)).collect(), selected)
}

fn tabs_of_json(key: &str, list: Vec<Value>, selected: usize) -> Block {
    let count = list.len();
    let replace = |list: Vec<Value>, selected: usize| {
        Action::Set(vec![(key.into(), list.into()), ("selected".into(), selected.into())])
    };
    let add = (count < MAX_LOADOUTS).then(|| {
        let mut longer = list.clone();
        longer.push(list[selected].clone());
        replace(longer, count)
    });
    let remove = (count > 1).then(|| {
        let mut shorter = list.clone();
        shorter.remove(selected);
        replace(shorter, selected.min(count - 2))
    });
    let places = (0..count).map(|place| (letter(place), place));
    Block::Row(vec![
        Options::new("Loadout", "selected", &selected, places).into(),
        Button::new("Add", ButtonStyle::Quiet, add).into(),
        Button::new("Remove", ButtonStyle::Quiet, remove).into(),
    ])
}

/// A table with a column for each loadout, by its name, and no rows yet.
pub fn comparison(names: impl IntoIterator<Item = String>) -> Table {
    let column =
        |(place, name)| Column { loadout: Some(place), ..Column::new(letter(place), name) };
    Table {
        layout: Layout::Roomy,
        columns: names.into_iter().enumerate().map(column).collect(),
        ..Table::new("Comparison", "", &[])
    }
}

/// A ranking's row. `displaced` is the name of what `equip` would take off.
pub fn ranked(item: Item, displaced: Option<String>, equip: Action, figures: Vec<Figure>) -> Row {
    let note = displaced.map(|other| format!("without {other}"));
    Row { note, ..Row::new(item.id, item.name, figures).does(equip) }
}
