//! What happens in a tick. Players and monsters are named by their ids.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::arithmetic::Throw;
use super::combat::Experience;
use super::loadout::KitId;
use super::today::{DamageType, Drain, Drains};

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Swing {
        attacker: u32,
        target: u32,
        swing: Swing,
        ready_at: u32,
        /// The tick on which an arrow or a spell lands. Melee lands on the next.
        #[serde(skip_serializing_if = "is_default")]
        lands_at: Option<u32>,
    },
    Experience {
        player: u32,
        tenths: Experience,
    },
    Hit(Hit),
    /// A point of the damage that burning claws leave behind.
    Burn {
        attacker: u32,
        victim: u32,
        hitpoints_left: u32,
    },
    /// A special attack has lowered a monster's levels.
    Drained {
        monster: u32,
        drain: Drain,
        before: Drains,
        after: Drains,
    },
    /// A special attack has been paid for.
    Special {
        player: u32,
        weapon: Rc<str>,
        energy_left: u32,
    },
    /// The player's plan for special attacks has put another weapon in its hand.
    Switched {
        player: u32,
        weapon: Rc<str>,
    },
    Ate(Meal),
    /// Its prayers have gone off for lack of points.
    PrayerRanOut {
        player: u32,
    },
    Flinch {
        player: u32,
        ready_at: u32,
    },
    /// A hit has closed the interface that the player had open.
    Interrupted {
        player: u32,
        closed: Rc<str>,
    },
    Retaliation {
        unit: u32,
        target: u32,
        ready_at: u32,
    },
    Aggression {
        monster: u32,
        target: u32,
    },
    Leashed {
        monster: u32,
        target: u32,
    },
    /// The player would have attacked, but cannot. In 2017 that is any ranged or magic style.
    Refused {
        player: u32,
        #[serde(skip_serializing_if = "is_default")]
        reason: Option<String>,
    },
    NoRoute {
        player: u32,
        to: Square,
    },
    Death {
        victim: u32,
    },
    Drop {
        monster: u32,
        player: u32,
        damage: u32,
        credit: Credit,
    },
    OrderSkipped {
        player: u32,
        reason: &'static str,
    },
}

/// An attack as it is made.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Swing {
    pub attack_roll: i32,
    /// What its damage is drawn up to. Today, gear may then split the damage or add to it.
    pub max_hit: u32,
    #[serde(rename = "type")]
    pub kind: DamageType,
    pub speed: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub special: bool,
}

/// One hit of a swing, rolled.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Blow {
    pub swing: Swing,
    pub defence_roll: i32,
    #[serde(flatten)]
    pub rolls: Rolls,
    pub uncapped: u32,
    /// The one number behind the splat, the experience and the kill credit.
    pub damage: u32,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Rolls {
    Classic {
        attack_draw: i32,
        defence_draw: i32,
        /// None if the swing failed.
        damage_roll: Option<u32>,
    },
    Today {
        landed: bool,
        /// Which of the swing's hits it is, from 0.
        hit: usize,
        #[serde(skip)]
        throw: Rc<Throw>,
    },
}

impl Blow {
    /// Whether it got past the defence, even if for no damage.
    pub fn has_landed(&self) -> bool {
        match self.rolls {
            Rolls::Classic { damage_roll, .. } => damage_roll.is_some(),
            Rolls::Today { landed, .. } => landed,
        }
    }

    pub fn capped_at(self, hitpoints: u32) -> Self {
        Self { damage: self.uncapped.min(hitpoints), ..self }
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hit {
    pub attacker: u32,
    pub victim: u32,
    pub blow: Blow,
    pub hitpoints_left: u32,
    /// The kit of whichever of the two is the player, when the blow was rolled.
    #[serde(skip)]
    pub(super) kit: KitId,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Meal {
    pub player: u32,
    pub food: Rc<str>,
    /// What the food heals, and how much of that there was room for.
    pub heals: u32,
    pub healed: u32,
    pub food_left: u32,
    /// How many ticks it adds to the player's cooldown.
    pub delay: u32,
}

/// Why a drop is addressed to its owner.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    MostDamage,
    LastHit,
}
