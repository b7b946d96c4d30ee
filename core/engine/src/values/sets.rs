//! Carrying tweaks and custom items from one scenario to another.

use crate::prelude::*;
use crate::scenario::Scenario;

impl Scenario {
    /// An empty map with this scenario's custom items and its tweaks to the catalogue.
    pub fn tweak_set(&self, name: &str) -> Result<Scenario> {
        let mut set = Scenario { name: name.into(), ..self.emptied() };
        set.take_tweaks(self).map(|()| set)
    }

    /// With nothing on its map. A catalogue that is made from the set-up needs that, so it stays.
    fn emptied(&self) -> Scenario {
        let mut empty = Scenario { catalogue: self.catalogue.clone(), ..self.blank_like() };
        if self.game.catalogue.is_setup() {
            empty.setup = self.setup.clone();
        }
        empty
    }

    /// Adds another scenario's custom items and catalogue tweaks, which win over this one's.
    /// Tweaks to its units stay behind, as those units do.
    pub fn take_tweaks(&mut self, other: &Scenario) -> Result<()> {
        for custom in &other.custom {
            self.custom
                .retain(|own| (&own.name, own.source().0) != (&custom.name, custom.source().0));
            self.custom.push(custom.clone());
        }
        for (path, value) in other.tweaks.iter().filter(|(path, _)| !path.table.describes_units()) {
            // As if by hand, so that a minimum pushes this scenario's maximum along.
            self.set(&path.text(), value.clone())?;
        }
        Ok(())
    }
}
