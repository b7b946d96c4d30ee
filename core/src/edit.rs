//! The edits that every game supports, so that the map and the lab need know no game.

use crate::grid::Point;
use crate::prelude::*;
use crate::scenario::Scenario;

/// Changes a scenario's set-up. A *piece* is a unit, or anything else in a scene that has an id.
///
/// An edit may leave a scenario that does not load, such as one with two buildings on a tile.
/// The caller loads the result, and keeps the old scenario if that fails.
pub trait Editor {
    /// Where a piece stands at step 0.
    fn position(&self, scenario: &Scenario, piece: &str) -> Option<Point>;

    /// Moves a piece to the place nearest `to` at which the game lets things stand.
    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()>;

    /// Puts a copy beside the piece and returns the copy's id.
    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String>;

    /// Removes a piece, with the orders that mention it.
    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()>;

    /// What a unit is and carries, as choices from the catalogue.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot>;

    /// Fills or empties one of the unit's [`slots`](Editor::slots).
    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()>;

    /// Gives `unit` all that `model` has in `source`, leaving its side and place alone.
    fn copy_loadout(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        source: &Scenario,
        model: &str,
    ) -> Result<()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub label: String,
    /// The table that its items come from.
    pub table: &'static str,
    pub item: Option<String>,
    /// The items that would be legal here with the other slots as they are.
    pub options: Vec<String>,
    pub may_be_empty: bool,
}

#[doc(hidden)]
impl Scenario {
    /// Removes a piece, with its tweaks and any goal that names it.
    pub fn remove_piece(&mut self, piece: &str) -> Result<()> {
        let paths = self.tweaks.keys().filter(|path| {
            self.knob(path).is_ok_and(|knob| knob.table.describes_units() && knob.item == piece)
        });
        for path in paths.cloned().collect::<Vec<_>>() {
            self.tweaks.remove(&path);
        }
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

    /// Swaps every `old` that the unit has for `new`.
    pub fn swap_item(&mut self, unit: &str, table: &str, old: &str, new: &str) -> Result<()> {
        let editor = self.game.editor;
        for (index, slot) in editor.slots(self, unit).into_iter().enumerate() {
            if slot.table == table && slot.item.as_deref() == Some(old) {
                editor.equip(self, unit, index, Some(new))?;
            }
        }
        Ok(())
    }
}
