//! Which unit and slot a study is about, until the user says.

use core::cmp::Reverse;

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::{Matchups, Member, Question, Roster};

/// Working out what fits a unit is too slow to do for a whole army.
const MOST_UNITS_TRIED: usize = 12;

impl Question {
    /// Fills in the unit and the slot that take most of the user's own items. Somebody who has
    /// just made twenty guns wants to compare those.
    pub fn aimed_at_custom_items(&self, scenario: &Scenario, roster: &Roster) -> Self {
        let mut aimed = self.clone();
        if scenario.custom.is_empty() || self.slot.is_some() {
            return aimed;
        }
        let is_allowed = |unit: &&Member| self.unit.as_ref().is_none_or(|id| unit.id == *id);
        let mut units: Vec<_> = roster.units.iter().filter(is_allowed).collect();
        tiny_sort::stable::sort_by_key(&mut units, |unit| unit.is_fixed);
        let places = units.into_iter().take(MOST_UNITS_TRIED).flat_map(|unit| {
            let can_duel = Matchups::rivals(roster, unit).next().is_some();
            unit.slots(scenario).into_iter().enumerate().filter_map(move |(index, slot)| {
                let (fitting, holds_their_original) = custom_items_in(&slot, scenario);
                (fitting > 0).then_some(((fitting, can_duel, holds_their_original), unit, index))
            })
        });
        if let Some((_, unit, index)) = places.min_by_key(|place| Reverse(place.0)) {
            aimed.unit = Some(unit.id.clone());
            aimed.slot = Some(index);
        }
        aimed
    }
}

/// How many of them fit, and whether one of those was cloned from what the slot holds.
fn custom_items_in(slot: &Slot, scenario: &Scenario) -> (usize, bool) {
    let options: BTreeSet<_> = slot.options.iter().collect();
    let fitting = || {
        let customs = scenario.custom.iter();
        customs.filter(|custom| custom.source().0 == slot.table && options.contains(&custom.name))
    };
    let holds_original = fitting().any(|custom| slot.item.as_deref() == Some(custom.source().1));
    (fitting().count(), holds_original)
}
