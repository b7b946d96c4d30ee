//! The usual plans for special attacks, as a choice.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use crate::setup::{Player, Setup, SpecialPlan};
use crate::tables::PLAYERS;

/// As many as a full bar pays for with most weapons.
const USUAL_TIMES: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpecialUse {
    WhenOrdered,
    WithEnergy,
    SoManyTimes,
    UntilHit,
}

impl SpecialUse {
    pub const ALL: [Self; 4] =
        [Self::WhenOrdered, Self::WithEnergy, Self::SoManyTimes, Self::UntilHit];

    pub fn of(player: &Player) -> Self {
        match player.special {
            None => Self::WhenOrdered,
            Some(SpecialPlan { until_hit: true, .. }) => Self::UntilHit,
            Some(SpecialPlan { times: Some(_), .. }) => Self::SoManyTimes,
            Some(_) => Self::WithEnergy,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::WhenOrdered => "Only when ordered",
            Self::WithEnergy => "Whenever there is energy",
            Self::SoManyTimes => "So many on each monster",
            Self::UntilHit => "Until one hits each monster",
        }
    }

    /// The player keeps the weapon that it switches to.
    pub fn apply(self, scenario: &mut Scenario, unit: &str) -> Result<()> {
        scenario.forget_tweaks(&PLAYERS, unit, &["special"]);
        scenario.edit_setup(|setup: &mut Setup| {
            let player = setup.player(unit)?;
            let plan = SpecialPlan {
                times: (self == Self::SoManyTimes).then_some(USUAL_TIMES),
                until_hit: self == Self::UntilHit,
                ..player.special.take().unwrap_or_default()
            };
            player.special = (self != Self::WhenOrdered).then_some(plan);
            Ok(())
        })
    }
}
