//! What is particular to each game on the page.

mod calculator;
mod curves;
mod taurion;

use std::rc::Rc;

use hitsplat_core::Scenario;
use hitsplat_core::game::Game;
use hitsplat_core::values::{Inputs, Table};
use yew::prelude::*;

use crate::ui::Choice;

pub struct GameUi {
    pub id: &'static str,
    /// The map with the game's tools.
    pub map: fn() -> Html,
    /// Shown under the inspector, for the selected piece.
    pub editor: fn(Rc<str>) -> Html,
    /// Its own panels in the right column, and its own settings of a scenario.
    pub aside: fn() -> Html,
    pub settings: fn() -> Html,
    pub calculator: fn() -> Html,
    /// An item's figures in a line.
    pub detail: fn(&Inputs, &Table, &str) -> Option<String>,
}

static ALL: &[&GameUi] = &[
    // One game to a line.
    &taurion::UI,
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

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub label: AttrValue,
    pub table: &'static Table,
    pub item: AttrValue,
    pub on_pick: Callback<String>,
    /// Narrows the list, by each item's id.
    #[prop_or_default]
    pub only: Option<Callback<String, bool>>,
}

/// Picks one item of a table.
#[component]
pub fn ItemPicker(PickerProps { label, table, item, on_pick, only }: &PickerProps) -> Html {
    let (scenario, table, only) = (crate::state::use_desk().scenario, *table, only.clone());
    let current = scenario.item(table, item).name;
    let choices = move |()| {
        let mut all = choices(&scenario, table);
        all.retain(|choice| only.as_ref().is_none_or(|only| only.emit(choice.id.clone())));
        all
    };
    html!(<crate::ui::Picker {label} {current} {choices} {on_pick} />)
}
