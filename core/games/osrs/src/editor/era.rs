//! Carrying a map from one era to the other.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Tweaks;

use crate::catalogue::Era;
use crate::setup::Setup;

impl Era {
    /// The same map in this era, without the tweaks that have no value to change there. It fails
    /// if the map uses something that this era lacks.
    pub fn convert(self, scenario: &Scenario) -> Result<Scenario> {
        let mut converted = Scenario {
            tweaks: Tweaks::default(),
            calculator: Value::Null,
            lab: Value::Null,
            ..scenario.clone()
        };
        converted.edit_setup(|setup: &mut Setup| {
            setup.era = self;
            Ok(())
        })?;
        converted.revision = converted.catalogue.revision().into();
        for (path, value) in scenario.tweaks.written() {
            if converted.knob(path).is_ok() {
                converted.set(path, value.clone())?;
            }
        }
        converted.check().map(|()| converted)
    }
}
