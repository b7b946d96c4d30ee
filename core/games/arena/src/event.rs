//! What a tick reports: the game's own events, and two notes of the sandbox's.

use hitsplat_engine::prelude::*;
use serde::ser::Serializer;

use super::arithmetic::{Capture, absorb};
use super::catalogue::Role;
use super::cell::Cell;
use super::ids::Uuid;
use super::state::{Attempt, Destruction, Object};

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// The sandbox's notes have none, and reach no bot.
    pub id: Option<Uuid>,
    pub tick: u64,
    /// Who is told.
    pub player: usize,
    pub username: Option<Rc<str>>,
    pub what: What,
    pub reason: Option<Reason>,
    pub actor: Option<Uuid>,
    pub target: Option<Uuid>,
    pub position: Option<Cell>,
}

/// The fields that are serialised are the event's `values` in the game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::schema::allow_no_values))]
#[serde(tag = "event_type", content = "values", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum What {
    UnitSelfDestructed,
    WorkerCargoDropped {
        amount: u32,
    },
    CoreResourceOverflowDestroyed {
        amount: u32,
        capacity: u32,
    },
    UnitMoveSucceeded,
    UnitMoveFailed,
    CoreMoveSucceeded,
    CoreMoveFailed,
    CoreMoveStartFailed,
    CoreMoveStarted {
        destination: Cell,
        progress: u32,
        required: u32,
    },
    CoreMoveProgress {
        progress: u32,
        required: u32,
    },
    CoreMoveCancelled,
    CoreActionFailed,
    BeaconPickedUp,
    BeaconDropped,
    BeaconDroppedOnDeath,
    BeaconPickupFailed,
    BeaconDropFailed,
    HarvestSucceeded {
        amount: u32,
        source: &'static str,
    },
    BeaconHarvestBonus {
        amount: u32,
    },
    HarvestFailed,
    DepositSucceeded {
        amount: u32,
        capacity: u32,
        remaining: u32,
    },
    DepositFailed {
        #[serde(skip_serializing_if = "Option::is_none")]
        capacity: Option<u32>,
    },
    SweepResolved {
        targets_hit: usize,
        #[serde(skip)]
        toll: Toll,
    },
    ShotHit {
        damage: u32,
        #[serde(skip)]
        toll: Toll,
    },
    ShotMissed {
        #[serde(skip)]
        from: Cell,
        #[serde(skip)]
        in_line: bool,
    },
    UnitDamaged {
        damage: u32,
        hp: u32,
        #[serde(skip)]
        wound: Wound,
    },
    CoreDamaged {
        damage: u32,
        shield_damage: u32,
        hp_damage: u32,
        #[serde(skip)]
        wound: Wound,
    },
    DestructionParticipation,
    CoreDestroyed {
        #[serde(skip_serializing_if = "Option::is_none")]
        destroyed_by: Option<Vec<Rc<str>>>,
    },
    CoreResourcesCaptured(Capture),
    UnitHealSucceeded {
        amount: u32,
        hp: u32,
        cost: u32,
    },
    UnitHealFailed,
    CoreHealSucceeded {
        amount: u32,
        hp: u32,
        cost: u32,
    },
    CoreHealFailed,
    CoreRepairSucceeded {
        shield: u32,
        cost: u32,
        #[serde(skip)]
        amount: u32,
    },
    CoreRepairFailed,
    CoreSpawnSucceeded {
        unit_type: Role,
        cost: u32,
        #[serde(skip)]
        population: u32,
    },
    CoreSpawnFailed {
        #[serde(skip_serializing_if = "Option::is_none")]
        limit: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        required: Option<u64>,
    },
    CoreRespawned {
        resources: u32,
        workers: u32,
        #[serde(skip)]
        attempt: Rc<Attempt>,
    },
    RespawnDelayed {
        #[serde(skip)]
        attempt: Rc<Attempt>,
    },
    /// A note: a Core is gone, and the fate of its inventory is known.
    DestructionSettled {
        #[serde(skip)]
        destruction: Rc<Destruction>,
    },
    /// A note: the order's object is not there, or has no such action.
    OrderSkipped {
        object: String,
    },
}

/// What one attack took from its targets, and what it had to spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Toll {
    pub from: Cell,
    pub dealt: u32,
    pub overkill: u32,
}

/// All that hit one object in one tick, and what it had beforehand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wound {
    pub hits: Vec<(Uuid, u32)>,
    pub shield: u32,
    pub hp: u32,
}

impl Wound {
    pub fn damage(&self) -> u32 {
        self.hits.iter().map(|(_, damage)| damage).sum()
    }

    /// What the shield lost, and what HP did.
    pub(crate) fn split(&self) -> (u32, u32) {
        absorb(self.damage(), self.shield, self.hp)
    }

    pub(crate) fn lost(&self) -> u32 {
        self.damage().min(self.shield + self.hp)
    }

    pub(crate) fn is_fatal(&self) -> bool {
        self.split().1 == self.hp
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Reason {
    MoveBlockedTerrain,
    MoveOutOfBounds,
    MoveSwapBlocked,
    MoveContested,
    MoveDestinationOccupied,
    MoveDependencyFailed,
    CellUnitLimit,
    CoreDestinationOutOfBounds,
    CoreDestinationTerrainBlocked,
    CoreDestinationOccupied,
    CoreNotMoving,
    CoreAlreadyMoving,
    CoreMoving,
    NotBeaconCarrier,
    AlreadyCarried,
    BeaconNotPresent,
    CargoFull,
    ResourceDepleted,
    NotResourceCell,
    WorkerEmpty,
    CoreNotPresent,
    CoreResourceFull,
    ShotMissed,
    Attack,
    SelfDestruct,
    Unit,
    Core,
    NotAtOwnCore,
    HpFull,
    ShieldFull,
    InsufficientResources,
    NoLegalSpawn,
}

impl Event {
    pub(super) fn to(player: usize, what: What) -> Self {
        let (id, username, reason, actor, target, position) = Default::default();
        Self { id, tick: 0, player, username, what, reason, actor, target, position }
    }

    pub(super) fn by(actor: &Object, what: What) -> Self {
        Self { actor: Some(actor.id), ..Self::to(actor.owner, what).at(actor.cell) }
    }

    pub(super) fn upon(target: &Object, what: What) -> Self {
        Self::to(target.owner, what).at(target.cell).on(Some(target.id))
    }

    pub(super) fn on(self, target: Option<Uuid>) -> Self {
        Self { target, ..self }
    }

    pub(super) fn at(self, cell: Cell) -> Self {
        Self { position: Some(cell), ..self }
    }

    pub(super) fn because(self, reason: Reason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// As a bot receives it.
    pub(super) fn as_received(&self) -> GameEvent<'_> {
        GameEvent {
            what: &self.what,
            event_id: self.id.map(|id| id.to_string()),
            tick: self.tick,
            reason_code: self.reason,
            actor_id: self.actor.map(|id| id.to_string()),
            target_id: self.target.map(|id| id.to_string()),
            position: self.position,
        }
    }
}

/// An event in the game's own form, which leaves out what it does not use.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct GameEvent<'a> {
    #[serde(flatten, serialize_with = "without_empty_values")]
    what: &'a What,
    /// The sandbox's notes have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    event_id: Option<String>,
    tick: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason_code: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actor_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Cell>,
}

fn without_empty_values<S: Serializer>(what: &What, serializer: S) -> Result<S::Ok, S::Error> {
    let mut json = json!(what);
    if let Value::Object(fields) = &mut json {
        fields.retain(|_, value| *value != json!({}));
    }
    json.serialize(serializer)
}

/// The game's JSON, with the `type` that every game's events have and the `player` who is told.
impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = json!(self.as_received());
        json["type"] = json["event_type"].clone();
        if let Some(username) = &self.username {
            json["player"] = json!(username);
        }
        json.serialize(serializer)
    }
}
