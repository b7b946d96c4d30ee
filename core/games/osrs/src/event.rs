//! What happens in a tick. Players and monsters are named by their ids.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::combat::{Blow, Experience, Swing};

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// It lands on the next tick.
    Swing {
        attacker: u32,
        target: u32,
        swing: Swing,
        ready_at: u32,
    },
    Experience {
        player: u32,
        tenths: Experience,
    },
    Hit(Hit),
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
    /// A ranged or magic style would have swung.
    Refused {
        player: u32,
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

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hit {
    pub attacker: u32,
    pub victim: u32,
    pub blow: Blow,
    pub hitpoints_left: u32,
    /// The kit of whichever of the two is the player, when the blow was rolled.
    #[serde(skip)]
    pub(super) kit: usize,
}

/// Why a drop is addressed to its owner.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    MostDamage,
    LastHit,
}
