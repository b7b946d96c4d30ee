//! What happens in a tick. Mobiles go by their ids.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::combat::{Blow, Durability, Move, Skill, Slot, Wear};

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `order` is its place in the scenario's orders when those are sorted by step.
    Refused {
        who: u32,
        order: usize,
        reason: &'static str,
    },
    Engaged {
        attacker: u32,
        target: u32,
        cause: Cause,
    },
    Crime {
        criminal: u32,
        victim: u32,
    },
    NoAmmo {
        who: u32,
    },
    Shot {
        attacker: u32,
        from: Square,
        to: Square,
        graphic: u16,
        dropped: bool,
    },
    Miss(Attempt),
    Hit(Hit),
    /// Damage that nothing reduces.
    Wound {
        attacker: u32,
        victim: u32,
        cause: Move,
        damage: u32,
        dealt: u32,
    },
    Special {
        attacker: u32,
        special: Move,
        mana: u32,
    },
    Blood {
        victim: u32,
        at: Square,
        graphic: u16,
    },
    Worn {
        who: u32,
        slot: Slot,
        durability: Durability,
        wear: Wear,
    },
    HealthLow {
        who: u32,
    },
    ManaLow {
        who: u32,
    },
    Death {
        victim: u32,
        killer: u32,
        looter: Option<u32>,
    },
    MurderReported {
        victim: u32,
        murderer: u32,
        kills: u32,
    },
    Fled {
        who: u32,
        from: u32,
    },
    GaveUp {
        who: u32,
        prey: u32,
    },
    PickedUp {
        who: u32,
        count: u32,
    },
    SkillGained {
        who: u32,
        skill: Skill,
        points: f64,
    },
    StatGained {
        who: u32,
        stat: &'static str,
        value: u32,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Ordered,
    Provoked,
    CloserAttacker,
}

/// A roll to hit.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Attempt {
    pub attacker: u32,
    pub victim: u32,
    /// The attacker's and the victim's.
    pub skills: [f64; 2],
    pub chance: f64,
    pub draw: f64,
    pub sound: u16,
    pub animation: Option<u16>,
}

impl Attempt {
    pub(crate) fn is_hit(&self) -> bool {
        self.chance >= self.draw
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hit {
    pub attacker: u32,
    pub victim: u32,
    /// `None` for those caught in a whirlwind.
    pub attempt: Option<Attempt>,
    pub parry_chance: Option<f64>,
    pub sparkle: Option<u16>,
    /// Of the armour on the zone, as it was then.
    pub rating: u32,
    #[serde(flatten)]
    pub blow: Blow,
    /// The damage, less what was more than the victim had left.
    pub dealt: u32,
    pub hits_left: u32,
    /// A player’s weapon may have broken, or been knocked away.
    #[serde(skip)]
    pub is_punch: bool,
}
