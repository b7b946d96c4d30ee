//! What is particular to each game on the page.

mod arena;
mod calculator;
mod curves;
mod darker;
mod edit_check;
mod loadouts;
mod osrs;
mod pickers;
mod settings;
mod taurion;
mod ultima;

use std::rc::Rc;

use hitsplat_core::GAMES;
use hitsplat_engine::Scenario;
use hitsplat_engine::game::{Game, Games};
use hitsplat_engine::values::{Inputs, Table};
use yew::prelude::*;

use crate::rest;
use crate::ui::Choice;
pub use edit_check::EditCheck;
use pickers::{ItemPicker, SlotPickers};

pub struct GameUi {
    /// The map with the game's tools.
    pub map: fn() -> Html,
    /// Shown under the inspector, for the selected piece.
    pub editor: fn(Rc<str>) -> Html,
    /// Its own panels: about its sides, under the editor, and about what has happened, above the log.
    pub aside: fn() -> Html,
    pub bulletin: fn() -> Html,
    /// Its own settings of a scenario.
    pub settings: fn() -> Html,

    /// Of the real game's data files, if tweaks can be written into them.
    pub data_extension: Option<&'static str>,
    /// An item's figures in a line.
    pub detail: fn(&Inputs, &Table, &str) -> Option<String>,
}

/// The game of the first screen. The others come with the [`rest`] of the app.
pub static FIRST: Games = &[&hitsplat_taurion::GAME];

/// A game's id, its part of the Fight view, and its Calculator view.
type Entry = (&'static str, &'static GameUi, fn() -> Html);

static ALL: &[Entry] = &[
    ("taurion", &taurion::UI, || html!(<taurion::Calculator />)),
    ("darker", &darker::UI, || html!(<darker::Calculator />)),
    ("osrs", &osrs::UI, || html!(<osrs::Calculator />)),
    ("ultima", &ultima::UI, || html!(<ultima::Calculator />)),
    ("arena", &arena::UI, || html!(<arena::Calculator />)),
];

/// Each game's id and name, copied out when compiling so that listing a game does not download it.
pub static NAMES: [(&str, &str); GAMES.len()] = {
    let mut names = [("", ""); GAMES.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = (GAMES[index].id, GAMES[index].name);
        index += 1;
    }
    names
};

fn entry(game: &Game) -> &'static Entry {
    ALL.iter().find(|(id, ..)| *id == game.id).expect("every game has a page")
}

pub fn ui(game: &Game) -> &'static GameUi {
    entry(game).1
}

pub fn calculator(game: &Game) -> Html {
    entry(game).2()
}

pub fn of(game: &Game) -> &'static GameUi {
    if game == FIRST[0] { &taurion::UI } else { (rest::arrived().game_ui)(game) }
}

pub fn detail(scenario: &Scenario, table: &Table, item: &str) -> String {
    (of(scenario.game).detail)(&Inputs { scenario }, table, item).unwrap_or_default()
}

/// A whole table, for a picker.
pub fn choices(scenario: &Scenario, table: &Table) -> Vec<Choice> {
    let choice = |id| Choice::of(scenario.item(table, id), detail(scenario, table, id));
    scenario.item_ids(table).map(choice).collect()
}
