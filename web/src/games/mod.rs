//! What is particular to each game on the page.

mod arena;
mod calculator;
mod curves;
mod darker;
mod osrs;
mod pickers;
mod settings;
mod taurion;
mod ultima;

use std::rc::Rc;

use hitsplat_core::Scenario;
use hitsplat_core::game::Game;
use hitsplat_core::values::{Inputs, Table};
use yew::prelude::*;

use crate::ui::Choice;
use pickers::{ItemPicker, SlotPickers};

pub struct GameUi {
    pub id: &'static str,
    /// The map with the game's tools.
    pub map: fn() -> Html,
    /// Shown under the inspector, for the selected piece.
    pub editor: fn(Rc<str>) -> Html,
    /// Its own panels: about its sides, under the editor, and about what has happened, above the log.
    pub aside: fn() -> Html,
    pub bulletin: fn() -> Html,
    /// Its own settings of a scenario.
    pub settings: fn() -> Html,
    pub calculator: fn() -> Html,
    /// An item's figures in a line.
    pub detail: fn(&Inputs, &Table, &str) -> Option<String>,
}

static ALL: &[&GameUi] = &[
    // One game to a line.
    &taurion::UI,
    &darker::UI,
    &osrs::UI,
    &ultima::UI,
    &arena::UI,
];

pub fn of(game: &Game) -> &'static GameUi {
    ALL.iter().find(|ui| ui.id == game.id).expect("every game has a page")
}

pub fn detail(scenario: &Scenario, table: &Table, item: &str) -> String {
    (of(scenario.game).detail)(&Inputs { scenario }, table, item).unwrap_or_default()
}

/// A whole table, for a picker.
pub fn choices(scenario: &Scenario, table: &Table) -> Vec<Choice> {
    let choice = |id| Choice::of(scenario.item(table, id), detail(scenario, table, id));
    scenario.item_ids(table).map(choice).collect()
}
