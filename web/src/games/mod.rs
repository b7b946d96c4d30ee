//! What is particular to each game on the page.

mod arena;
pub mod catalogue_file;
mod darker;
mod edit_check;
pub mod needs;
mod osrs;
pub mod pickers;
mod registry;
mod rulebook;
mod settings;
mod taurion;
mod ultima;

use std::rc::Rc;

use hitsplat_engine::values::{Inputs, Table};
use yew::prelude::*;

use crate::lab::SolverFor;
use crate::state::Panel;
use crate::ui::Choice;
pub use edit_check::EditCheck;
pub use pickers::ItemPicker;
use pickers::SlotPickers;
pub use registry::{Entry, find, loaded};
pub use rulebook::start as own_tables;

registry::register! {
    rulebook,
    taurion,
    darker,
    osrs,
    ultima,
    arena,
}

/// The game that plays the user's own tables.
pub static OWN: &Entry = &RULEBOOK;

/// The game of an address that names none.
pub static DEFAULT: &Entry = &TAURION;

/// A panel of the workbench, and what draws it.
type Tab = (Panel, fn() -> Html);

pub struct GameUi {
    pub under_map: fn() -> Html,
    /// Shown at the top of the workbench, whichever tab is open.
    pub above_panels: fn() -> Html,
    /// Shown under the inspector, for the selected piece.
    pub editor: fn(Rc<str>) -> Html,
    /// Shown under the editor.
    pub sides_panel: fn() -> Html,
    /// Shown above the log.
    pub events_panel: fn() -> Html,
    /// Its own settings of a scenario.
    pub settings: fn() -> Html,
    /// The workbench's tabs between Unit and Scenario.
    pub panels: &'static [Tab],
    /// Its odds are shown beside the map in place of the sampled ones, whenever it gives any.
    pub solver: SolverFor,
    /// In force while its Fight or Calculator is on show.
    pub stylesheet: &'static str,

    /// Of the real game's data files, if tweaks can be written into them.
    pub data_extension: Option<&'static str>,
    /// An item's figures in a line.
    pub detail: fn(&Inputs, &Table, &str) -> Option<String>,
}

impl GameUi {
    /// For a game with nothing of its own on the page.
    const PLAIN: Self = Self {
        under_map: Html::default,
        above_panels: Html::default,
        editor: |_| Html::default(),
        sides_panel: Html::default,
        events_panel: Html::default,
        settings: Html::default,
        panels: &[(Panel::Catalogue, crate::panels::catalogue)],
        solver: |_| None,
        stylesheet: "",
        data_extension: None,
        detail: |_, _, _| None,
    };
}

/// Each game has one.
impl PartialEq for GameUi {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(PartialEq, Properties)]
pub struct UiProps {
    pub ui: &'static GameUi,
}

#[derive(PartialEq, Properties)]
pub struct PieceProps {
    pub piece: Rc<str>,
}

pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> String {
    let rules = find(inputs.scenario.game.id).ok().and_then(|entry| entry.rules.get());
    rules.and_then(|rules| (rules.detail)(inputs, table, item)).unwrap_or_default()
}

/// A whole table, for a picker.
pub fn choices(inputs: &Inputs, table: &Table) -> Vec<Choice> {
    let scenario = &inputs.scenario;
    let choice = |id| Choice::of(scenario.item(table, id), detail(inputs, table, id));
    scenario.item_ids(table).map(choice).collect()
}
