//! What a click on the map can do. A game describes its tools, and the page draws them.

use crate::grid::Point;
use crate::prelude::*;
use crate::present::{Present, SplatKind};
use crate::sandbox::Moment;
use crate::scenario::Scenario;
use crate::values::Table;

/// A game's tools, and the key to its map. The page puts its own "Select" before them.
#[derive(Clone, Default)]
pub struct ToolBar {
    pub tools: Vec<Tool>,
    /// What an arrow from one unit to another means.
    pub arrow: &'static str,
    /// What the colours of splats mean.
    pub splats: &'static [(SplatKind, &'static str)],
}

/// One button of the map's tool bar, and what a click on the map then does.
#[derive(Clone)]
pub struct Tool {
    pub id: &'static str,
    pub label: &'static str,
    /// What a click will do, as a sentence.
    pub hint: &'static str,
    /// Shown beside it while it is in use.
    pub options: Vec<ToolOption>,
    pub action: ToolAction,
}

/// Where the map was clicked, and on what.
#[derive(Clone, Debug, Default)]
pub struct Click {
    pub at: Point,
    /// The piece under the pointer.
    pub piece: Option<Rc<str>>,
    /// The id of the selected piece, or nothing at all.
    pub selected: Rc<str>,
    /// Whether Shift was held.
    pub extends: bool,
}

type Change<T> = dyn Fn(&mut Scenario, &Click) -> Result<T>;
type Order = dyn Fn(&Moment, &mut Scenario, &Click) -> Result<()>;

/// As with any edit, the caller keeps the old scenario if the new one does not load.
#[derive(Clone)]
pub enum ToolAction {
    /// Adds a piece and returns its id, so that it can be selected.
    Place(Rc<Change<String>>),
    /// Changes the set-up in some other way.
    Edit(Rc<Change<()>>),
    /// Gives an order at the step on show. If it `plays`, the fight then goes on at once.
    Order { give: Rc<Order>, plays: bool },
}

impl Tool {
    /// `put` returns the new piece's id.
    pub fn placing(
        id: &'static str,
        label: &'static str,
        put: impl Fn(&mut Scenario, Point) -> Result<String> + 'static,
    ) -> Self {
        let action = ToolAction::Place(Rc::new(move |scenario, click| put(scenario, click.at)));
        Self { id, label, hint: "Click the map to place one.", options: Vec::new(), action }
    }

    /// A tool that changes the set-up without adding a piece.
    pub fn editing(
        id: &'static str,
        label: &'static str,
        change: impl Fn(&mut Scenario, &Click) -> Result<()> + 'static,
    ) -> Self {
        Self { id, label, hint: "", options: Vec::new(), action: ToolAction::Edit(Rc::new(change)) }
    }

    /// `give` is handed the fight at the step on show, and writes an order into the scenario.
    pub fn ordering<R: Present>(
        id: &'static str,
        label: &'static str,
        give: impl Fn(&R, &mut Scenario, &Click) -> Result<()> + 'static,
    ) -> Self {
        let give = Rc::new(move |moment: &Moment, scenario: &mut Scenario, click: &Click| {
            let fight =
                moment.fight().ok_or_else(|| Problem::new("That is another game’s tool."))?;
            give(fight, scenario, click)
        });
        let action = ToolAction::Order { give, plays: false };
        Self { id, label, hint: "", options: Vec::new(), action }
    }

    /// With a line that says what a click will do.
    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub fn option(mut self, option: ToolOption) -> Self {
        self.options.push(option);
        self
    }

    /// Has the fight play on once this tool's order is given.
    pub fn then_play(mut self) -> Self {
        if let ToolAction::Order { plays, .. } = &mut self.action {
            *plays = true;
        }
        self
    }
}

/// A choice that goes with a tool, such as which monster to place. [`Picks`] makes one.
#[derive(Clone)]
pub struct ToolOption {
    id: String,
    pub label: &'static str,
    pub choices: Choices,
    /// The id of the choice in force.
    pub chosen: String,
    /// The one in force until the user picks another.
    usual: String,
}

impl ToolOption {
    /// Where the choice in force comes among its buttons, or in its list.
    pub fn position(&self) -> usize {
        let (Choices::Buttons(choices) | Choices::List(choices)) = &self.choices else { return 0 };
        choices.iter().position(|(id, _)| *id == self.chosen).unwrap_or(0)
    }
}

/// What a [`ToolOption`] offers.
#[derive(Clone)]
pub enum Choices {
    /// A few, side by side: each one's id and label.
    Buttons(Vec<(String, String)>),
    /// The same in a list that drops down, for labels that may be long or many.
    List(Vec<(String, String)>),
    /// The items of a table that pass a test, in a picker with a search.
    Items { table: Table, offers: ItemTest },
}

/// Given the scenario and an item's id.
pub type ItemTest = fn(&Scenario, &str) -> bool;

/// What the user has picked in the tools' options.
///
/// A pick holds for as long as it is on offer and the option's usual choice stays the same. So where
/// that depends on another option, as a vehicle may on its side, each has a pick of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picks(BTreeMap<(String, String), String>);

impl Picks {
    pub fn with(&self, option: &ToolOption, choice: String) -> Self {
        let mut picks = self.clone();
        picks.0.insert((option.id.clone(), option.usual.clone()), choice);
        picks
    }

    /// One of a few choices, each an id and a label. The first is the usual one.
    pub fn buttons(
        &self,
        id: &str,
        label: &'static str,
        choices: Vec<(String, String)>,
    ) -> ToolOption {
        let usual = choices.first().map(|(first, _)| first.clone()).unwrap_or_default();
        let chosen = self.picked(id, &usual, &|pick| choices.iter().any(|(id, _)| id == pick));
        ToolOption { id: id.into(), label, choices: Choices::Buttons(choices), chosen, usual }
    }

    /// As [`buttons`](Self::buttons), in a list that drops down.
    pub fn list(
        &self,
        id: &str,
        label: &'static str,
        choices: Vec<(String, String)>,
    ) -> ToolOption {
        ToolOption { choices: Choices::List(choices.clone()), ..self.buttons(id, label, choices) }
    }

    /// Any item of a table.
    pub fn item(
        &self,
        scenario: &Scenario,
        label: &'static str,
        table: &Table,
        usual: &str,
    ) -> ToolOption {
        self.item_among(scenario, label, table, usual, |_, _| true)
    }

    /// An item of a table that passes a test.
    pub fn item_among(
        &self,
        scenario: &Scenario,
        label: &'static str,
        table: &Table,
        usual: &str,
        offers: ItemTest,
    ) -> ToolOption {
        let is_offered =
            |pick: &str| scenario.item_ids(table).any(|id| id == pick) && offers(scenario, pick);
        let chosen = self.picked(&table.name, usual, &is_offered);
        let choices = Choices::Items { table: table.clone(), offers };
        ToolOption { id: table.name.to_string(), label, choices, chosen, usual: usual.into() }
    }

    fn picked(&self, id: &str, usual: &str, is_offered: &dyn Fn(&str) -> bool) -> String {
        let picked = self.0.get(&(id.into(), usual.into())).filter(|pick| is_offered(pick));
        picked.map_or(usual, String::as_str).into()
    }
}
