//! A table that is sorted, searched and edited as a spreadsheet is. It draws only the rows in view.
//!
//! One text field lies over the current cell and keeps the focus. It is unseen, with its text
//! selected, until something is typed. So typing replaces, whatever the keyboard or the language.

mod clipboard;
mod controller;
mod keys;
mod layout;
mod order;
mod selection;
mod view;

use std::rc::Rc;

use hitsplat_engine::problem::Result;
use yew::prelude::*;

use super::Choice;
pub use view::Grid;

/// A cell, by the order in which rows and columns were given. Column 0 holds the rows' names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Default, PartialEq)]
pub struct Column {
    pub title: String,
    /// Shown small under the title, as a unit is.
    pub note: String,
    /// Whether it makes no difference to the fight.
    pub is_unused: bool,
    pub is_read_only: bool,
    /// Suggested while typing.
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// What it sorts by, if not by its text.
    pub number: Option<f64>,
    /// What it would be without its tweak, if it has one.
    pub original: Option<String>,
}

/// What was typed or pasted into a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub place: Place,
    pub text: String,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub columns: Rc<[Column]>,
    /// A search looks at each one's name, id and detail.
    pub rows: Rc<[Choice]>,
    /// Not asked for the names.
    pub cell: Callback<Place, Cell>,
    /// Takes all of them or none. What it refuses stays in its cell, with the reason.
    pub on_edit: Callback<Vec<Entry>, Result<()>>,
    /// Takes a cell's tweak away.
    pub on_restore: Callback<Place>,
    /// Whether a paste may run past the last row. Its entries then have rows that are not there yet.
    #[prop_or_default]
    pub can_grow: bool,
    /// Beside the search, and under the grid. Each is given the current cell, if there are any rows.
    pub tools: Callback<Option<Place>, Html>,
    #[prop_or_default]
    pub below: Option<Callback<Place, Html>>,
}

impl Props {
    fn cell_at(&self, place: Place) -> Cell {
        match place.column {
            0 => Cell { text: self.rows[place.row].name.clone(), ..Cell::default() },
            _ => self.cell.emit(place),
        }
    }
}
