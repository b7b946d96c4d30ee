//! Carrying tweaks and custom items from one scenario to another.

use crate::prelude::*;
use crate::scenario::Scenario;

impl Scenario {
    /// An empty map with this scenario's custom items and its tweaks to the catalogue.
    pub fn tweak_set(&self, name: &str) -> Result<Scenario> {
        let mut set = Scenario { name: name.into(), ..Scenario::blank(self.game) };
        set.take_tweaks(self).map(|()| set)
    }

    /// Adds another scenario's custom items and catalogue tweaks, which win over this one's.
    /// Tweaks to its units stay behind, as those units do.
    pub fn take_tweaks(&mut self, other: &Scenario) -> Result<()> {
        for custom in &other.custom {
            self.custom
                .retain(|own| (&own.name, own.source().0) != (&custom.name, custom.source().0));
            self.custom.push(custom.clone());
        }
        let is_portable =
            |path: &str| other.resolve(path).is_ok_and(|(table, ..)| !table.describes_units());
        for (path, value) in other.tweaks.iter().filter(|(path, _)| is_portable(path)) {
            // As if by hand, so that a minimum pushes this scenario's maximum along.
            self.set(path, value.clone())?;
        }
        Ok(())
    }
}
