//! The edits that every game supports, so that the map and the lab need know no game.

use crate::grid::Point;
use crate::prelude::*;
use crate::problem::ensure;
use crate::scenario::Scenario;
use crate::tools::{Picks, ToolBar};
use crate::values::{Inputs, Knob, Path, Table};

/// Changes a scenario's set-up. A *piece* is a unit, or anything else in a scene that has an id.
///
/// An edit may leave a scenario that does not load, such as one with two buildings on a tile.
/// The caller loads the result, and keeps the old scenario if that fails.
pub trait Editor {
    /// The map's tools, with their options as the user has picked them.
    fn tools(&self, _scenario: &Scenario, _picks: &Picks) -> ToolBar {
        ToolBar::default()
    }

    /// Where a piece stands at step 0.
    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point>;

    /// Moves a piece to the place nearest `to` at which the game lets things stand.
    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()>;

    /// Puts a copy beside the piece and returns the copy's id.
    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String>;

    /// Removes a piece, with the orders that mention it.
    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()>;

    /// What a unit is and carries, as choices from the catalogue.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot>;

    /// Items that are not among a slot's options, each with a sentence that says why. A game need
    /// not list those that are simply for another slot.
    fn misfits(&self, _scenario: &Scenario, _unit: &str, _slot: usize) -> BTreeMap<String, String> {
        BTreeMap::new()
    }

    /// Fills or empties one of the unit's [`slots`](Editor::slots).
    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()>;

    /// Swaps every `old` of a table that the unit has for `new`.
    fn swap(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        table: &str,
        old: &str,
        new: &str,
    ) -> Result<()> {
        self.swap_in_slots(scenario, unit, table, old, new)
    }

    fn swap_in_slots(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        table: &str,
        old: &str,
        new: &str,
    ) -> Result<()> {
        for (index, slot) in self.slots(scenario, unit).into_iter().enumerate() {
            if slot.table == table && slot.item.as_deref() == Some(old) {
                self.equip(scenario, unit, index, Some(new))?;
            }
        }
        Ok(())
    }

    /// Tweaks a value by hand. A game may check what a drag would, where the value is a position.
    fn set(&self, scenario: &mut Scenario, path: &str, value: Value) -> Result<()> {
        scenario.set(path, value)
    }

    /// Why changing this value would change nothing while the other values stay as they are, as
    /// a clause such as "special moves are off".
    fn why_unused(&self, _inputs: &Inputs, _knob: &Knob) -> Option<&'static str> {
        None
    }

    /// Gives `unit` all that `model` has in `source`, leaving its side and place alone.
    fn copy_loadout(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        source: &Scenario,
        model: &str,
    ) -> Result<()> {
        let own = self.slots(scenario, unit);
        let wanted = self.slots(source, model);
        let is_alike = own.iter().map(|slot| &slot.table).eq(wanted.iter().map(|slot| &slot.table));
        ensure!(is_alike, "", "These two are not the same kind of unit.");
        let mut wanted = wanted.iter().enumerate();
        wanted.try_for_each(|(index, slot)| self.equip(scenario, unit, index, slot.item.as_deref()))
    }
}

/// A place where a unit has one item of a table, such as its weapon. The lab's searches fill it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub label: String,
    /// The table that its items come from.
    pub table: Text,
    pub item: Option<String>,
    /// The items that would be legal here with the other slots as they are.
    pub options: Vec<String>,
    pub may_be_empty: bool,
}

impl Slot {
    /// One that takes any item of a table, and must hold one.
    pub fn any(scenario: &Scenario, label: &str, table: &Table, item: &str) -> Self {
        Self {
            label: label.into(),
            table: table.name.clone(),
            item: Some(item.into()),
            options: scenario.item_ids(table).map(String::from).collect(),
            may_be_empty: false,
        }
    }
}

/// The refusal for a piece that is not there.
pub fn missing() -> Problem {
    Problem::new("That is no longer on the map.")
}

/// The refusal for a copy that has nowhere to stand.
pub fn no_room() -> Problem {
    Problem::new("There is no room for a copy nearby.")
}

/// The lowest id that is not in use.
pub fn free_id(used: impl Iterator<Item = u32>) -> u32 {
    let used: hashbrown::HashSet<u32> = used.collect();
    (1..).find(|id| !used.contains(id)).unwrap_or_default()
}

impl Scenario {
    /// Removes a piece, with its tweaks and any goal that names it.
    pub fn remove_piece(&mut self, piece: &str) -> Result<()> {
        self.tweaks.retain(|path| !(path.table.describes_units() && path.item == piece));
        self.goal.take_if(|goal| matches!(goal, crate::goal::Goal::Destroy(unit) if unit == piece));
        self.game.editor.remove(self, piece)
    }

    /// Every game keeps its timed orders in a list called `orders`.
    pub fn remove_order(&mut self, index: usize) {
        if let Some(Value::Array(orders)) = self.setup.get_mut("orders")
            && index < orders.len()
        {
            orders.remove(index);
        }
    }

    /// Drops the tweaks to these values of an item, and to any value within them.
    pub fn forget_tweaks(&mut self, table: &Table, item: &str, keys: &[&str]) {
        let is_within = |path: &Path| keys.iter().any(|key| path.field.key.starts_with(key));
        self.tweaks.retain(|path| !(path.is_in(table, item) && is_within(path)));
    }
}
