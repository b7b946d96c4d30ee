//! What happens in a block. Fighters are named by their ids.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::stats::{Damage, Effects, Modifier};
use super::strike::Split;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// An area attack or a self-destruct goes off. Its strikes follow.
    Blast {
        attacker: u32,
        weapon: Weapon,
        from: Hex,
        centre: Hex,
        area: i32,
    },
    Strike(Strike),
    Affected {
        attacker: u32,
        victim: u32,
        weapon: Weapon,
        from: Hex,
        at: Hex,
        in_area: bool,
        effects: Effects,
    },
    /// A drain is paid out: `gained` is `drained`, less what the shield has no room for.
    Drained {
        attacker: u32,
        victim: u32,
        at: Hex,
        drained: u32,
        gained: u32,
    },
    /// Several drainers emptied one shield, so none of them gains.
    DrainForfeited {
        attacker: u32,
        victim: u32,
        drained: u32,
    },
    Fame {
        account: usize,
        victim: u32,
        change: i64,
    },
    Destroyed {
        victim: u32,
        at: Hex,
        inside: Option<u32>,
    },
    Loot {
        victim: u32,
        at: Hex,
        item: Rc<str>,
        count: u64,
    },
    Stopped {
        character: u32,
        at: Hex,
        reason: StopReason,
    },
    Entered {
        character: u32,
        building: u32,
    },
    Left {
        character: u32,
        building: u32,
        at: Hex,
    },
    OrderSkipped {
        character: u32,
        reason: &'static str,
    },
    /// The first time that the real server would have stopped for this reason.
    ServerHalt {
        kind: HaltKind,
        fighter: u32,
    },
}

/// By its place among the fighter's attacks or self-destructs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Attack(usize),
    SelfDestruct(usize),
}

/// One roll of a weapon, which all of its victims share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Roll {
    /// From active low-HP boosts, and already part of `damage`.
    pub boost: Modifier,
    pub damage: Damage,
    pub amount: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Aim {
    pub target_size: Option<u32>,
    pub base: u32,
    pub modifier: Modifier,
    pub chance: i64,
    /// From 0 to 99. A sure hit or miss is not rolled.
    pub roll: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Strike {
    pub attacker: u32,
    pub victim: u32,
    pub weapon: Weapon,
    pub from: Hex,
    pub at: Hex,
    pub in_area: bool,
    pub drain: bool,
    pub roll: Roll,
    pub aim: Aim,
    pub hardening: Modifier,
    /// `None` for a miss.
    pub split: Option<Split>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    Arrived,
    NotStraight,
    Blocked,
}

/// A failed internal check of the real server that legal fits can cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum HaltKind {
    ZeroDrain,
    FullPoolMilli,
    FriendlyFlagIndoors,
}
