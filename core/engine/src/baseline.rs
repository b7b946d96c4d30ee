//! What "before" means, in the calculators and the lab alike: the scenario that the user has pinned,
//! with its fits and its question, or else this one with the game's own values.

use crate::prelude::*;
use crate::problem::Within;
use crate::scenario::Scenario;

/// The key in a scenario's `lab` that holds the pinned scenario.
const PINNED: &str = "baseline";

impl Scenario {
    pub fn has_pinned_baseline(&self) -> bool {
        !self.lab[PINNED].is_null()
    }

    /// Makes the scenario as it stands the baseline.
    pub fn pin_baseline(&mut self) {
        let mut pinned = self.clone();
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

    /// The pinned scenario, or else this one without its tweaks. `None` if that is this one.
    pub fn baseline(&self) -> Result<Option<Scenario>> {
        if self.has_pinned_baseline() {
            let pinned = Scenario::unchecked(&[self.game], self.lab[PINNED].clone());
            return pinned.map(Some).within(PINNED).within("lab");
        }
        let mut plain = self.clone();
        plain.tweaks.clear();
        plain.custom.iter_mut().for_each(|custom| custom.changes.clear());
        Ok((plain != *self).then_some(plain))
    }
}
