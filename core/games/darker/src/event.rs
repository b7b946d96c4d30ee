//! What happens in a frame. Craft, buildings and weapons are named by their ids.

use hitsplat_engine::prelude::*;

use super::combat::building::{Struck, Verdict};
use super::combat::damage::Blow;
use super::combat::firing::Misfire;
use super::combat::space::Position;

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Locked {
        target: u32,
    },
    LockLost {
        target: u32,
    },
    Fired {
        weapon: Rc<str>,
        from: Position,
        lifetime: u32,
        target: Option<u32>,
    },
    GunFired {
        weapon: Rc<str>,
        from: Position,
        to: Position,
    },
    Misfired {
        weapon: Rc<str>,
        reason: Misfire,
        reserve: u32,
        cost: u32,
    },
    /// On an aircraft.
    Hit(Hit),
    /// A Chargeable reaches an aircraft with too little of its life left.
    Fizzled {
        weapon: Rc<str>,
        victim: u32,
        at: Position,
        ticks_left: i32,
    },
    /// On a building.
    Impact(Impact),
    HitGround {
        weapon: Rc<str>,
        at: Position,
    },
    Expired {
        weapon: Rc<str>,
        at: Position,
    },
    /// A Dual Launch pair goes off. Its hits follow.
    Detonated {
        centre: Position,
        separation: i32,
    },
    GasReady {
        building: u32,
    },
    GasCleared {
        building: u32,
    },
    Launched {
        hangar: u32,
        aircraft: u32,
    },
    /// Into a building, or else the ground.
    Crashed {
        craft: u32,
        building: Option<u32>,
        at: Position,
        already_falling: bool,
    },
    Removed {
        craft: u32,
    },
    /// An order that the player had crashed before, or whose target was not there.
    OrderSkipped {
        order: usize,
    },
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hit {
    pub attacker: u32,
    pub victim: u32,
    /// None in a collision.
    pub weapon: Option<Rc<str>>,
    pub at: Position,
    pub source: Source,
    pub blow: Blow,
}

/// Where a hit's strength came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Source {
    Weapon,
    Charge { ticks_left: i32 },
    Beacon { base: u8, power: u32 },
    Blast { spread: i32 },
    Ram,
    Collision,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Impact {
    pub building: u32,
    /// None for the player's own craft.
    pub weapon: Option<Rc<str>>,
    pub at: Position,
    /// Counted from 1, among the `volumes` that the building had.
    pub volume: usize,
    pub volumes: usize,
    pub struck: Struck,
    /// Until the gas on it could be set off, if it was still spreading.
    pub gas_ready_in: Option<u32>,
    pub verdict: Verdict,
}
