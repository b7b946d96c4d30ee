//! What "before" means, in the calculators and the lab alike: the scenario that the user has pinned,
//! with its fits and its question, or else this one with the game's own values, and with each unit
//! fitted as it was before the user changed that.

use crate::prelude::*;
use crate::problem::{Within, read};
use crate::scenario::Scenario;

/// The key in a scenario's `lab` that holds the pinned scenario.
const PINNED: &str = "baseline";

/// The key that holds, for each unit that has been refitted, what each of its slots had.
const FORMER_FITS: &str = "former_fits";

/// Each slot's table and item.
type Fit = Vec<(String, Option<String>)>;

impl Scenario {
    pub fn has_pinned_baseline(&self) -> bool {
        !self.lab[PINNED].is_null()
    }

    /// Makes the scenario as it stands the baseline.
    pub fn pin_baseline(&mut self) {
        self.pin_as_baseline(&self.clone());
    }

    /// Makes another scenario of the same game the baseline.
    pub fn pin_as_baseline(&mut self, other: &Self) {
        let mut pinned = other.clone();
        pinned.lab = Value::Null;
        pinned.expect.clear();
        pinned.about.clear();
        let mut json = pinned.to_json();
        // Without the key, the baseline would be asked whatever the calculator comes to ask.
        if json["calculator"].is_null() {
            json["calculator"] = json!({});
        }
        if !self.lab.is_object() {
            self.lab = json!({});
        }
        self.lab[PINNED] = json;
    }

    pub fn unpin_baseline(&mut self) {
        if let Value::Object(lab) = &mut self.lab {
            lab.remove(PINNED);
        }
    }

    /// The pinned scenario, or else this one without its tweaks and refits. `None` if that is this one.
    pub fn baseline(&self) -> Result<Option<Scenario>> {
        if self.has_pinned_baseline() {
            let pinned = Scenario::unchecked(&[self.game], self.lab[PINNED].clone());
            return pinned.map(Some).within(PINNED).within("lab");
        }
        let mut plain = self.clone();
        plain.tweaks.clear();
        plain.custom.iter_mut().for_each(|custom| custom.changes.clear());
        for (unit, fit) in self.former_fits() {
            let mut refitted = plain.clone();
            if plain.could_have(&fit, &plain.fit_of(&unit)) && refitted.refit(&unit, &fit).is_ok() {
                plain = refitted;
            }
        }
        Ok((plain != *self).then_some(plain))
    }

    /// After an edit that may have changed this unit's fit, keeps the former one for the baseline.
    pub fn note_refit(&mut self, before: &Scenario, unit: Option<&str>) {
        if self.setup == before.setup {
            return;
        }
        let mut fits = self.former_fits();
        if let Some(unit) = unit {
            fits.entry(unit.into()).or_insert_with(|| before.fit_of(unit));
        }
        fits.retain(|unit, former| {
            let present = self.fit_of(unit);
            present != *former && self.could_have(former, &present)
        });
        match &mut self.lab {
            Value::Object(lab) if fits.is_empty() => _ = lab.remove(FORMER_FITS),
            Value::Object(lab) => _ = lab.insert(FORMER_FITS.into(), json!(fits)),
            lab if !fits.is_empty() => *lab = json!({ FORMER_FITS: fits }),
            _ => {}
        }
    }

    /// Whether some unit's former fit has been kept for the baseline.
    pub fn has_refits(&self) -> bool {
        !self.lab[FORMER_FITS].is_null()
    }

    fn former_fits(&self) -> BTreeMap<String, Fit> {
        read(&self.lab[FORMER_FITS]).unwrap_or_default()
    }

    fn fit_of(&self, unit: &str) -> Fit {
        let slots = self.game.editor.slots(self, unit).into_iter();
        slots.map(|slot| (slot.table.into(), slot.item)).collect()
    }

    /// Not if the unit has gone, or its slots have become others, or an item has been deleted.
    fn could_have(&self, former: &Fit, present: &Fit) -> bool {
        let exists = |(table, item): &(String, Option<String>)| {
            let has =
                |table| item.as_ref().is_none_or(|item| self.item_ids(table).any(|id| id == item));
            self.catalogue.table(table).is_ok_and(has)
        };
        let are_same_slots = former.iter().zip(present).all(|(then, now)| then.0 == now.0);
        !former.is_empty() && !present.is_empty() && are_same_slots && former.iter().all(exists)
    }

    /// All is taken off first, as one item may displace another, or decide which slots there are.
    fn refit(&mut self, unit: &str, fit: &Fit) -> Result<()> {
        let editor = self.game.editor;
        let slots = editor.slots(self, unit);
        for (index, slot) in slots.iter().enumerate().rev() {
            let wanted =
                fit.get(index).and_then(|(_, item)| item.as_deref()).filter(|_| !slot.may_be_empty);
            if slot.item.as_deref() != wanted {
                editor.equip(self, unit, index, wanted)?;
            }
        }
        for (index, (_, item)) in fit.iter().enumerate() {
            if item.is_some() && slots.get(index).is_none_or(|slot| slot.may_be_empty) {
                editor.equip(self, unit, index, item.as_deref())?;
            }
        }
        Ok(())
    }
}
