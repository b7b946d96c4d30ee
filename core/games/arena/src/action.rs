//! What an object can be told to do, in the game's own JSON.

use hitsplat_engine::prelude::*;

use super::catalogue::Role;
use super::cell::{Cell, Direction};
use super::ids::Uuid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Written", into = "Written")]
pub enum Action {
    Wait,
    Move(Direction),
    Heal,
    SelfDestruct,
    PickupBeacon,
    DropBeacon,
    Harvest,
    Deposit,
    Sweep(Direction),
    Shoot {
        cell: Cell,
        target: Option<Uuid>,
    },
    /// By the id of a type.
    Spawn(Arc<str>),
    RepairShield,
    StartMove(Direction),
    CancelMove,
}

impl Action {
    /// A Vanguard's sweep of a neighbouring cell, or else a shot at a cell.
    pub fn attack(role: Role, from: Cell, cell: Cell) -> Self {
        match Direction::between(from, cell) {
            Some(direction) if role == Role::Vanguard => Self::Sweep(direction),
            _ => Self::Shoot { cell, target: None },
        }
    }

    pub(crate) fn suits(&self, role: Role) -> bool {
        use Action::*;
        match self {
            Wait | Heal | SelfDestruct | PickupBeacon | DropBeacon => true,
            Move(_) => role != Role::Core,
            Harvest | Deposit => role == Role::Worker,
            Sweep(_) => role == Role::Vanguard,
            Shoot { .. } => role == Role::Ranger,
            Spawn(_) | RepairShield | StartMove(_) | CancelMove => role == Role::Core,
        }
    }

    /// The cell at which it is aimed by an object that stands at `from`.
    pub(crate) fn aim(&self, from: Cell) -> Option<Cell> {
        match *self {
            Self::Move(way) | Self::Sweep(way) | Self::StartMove(way) => from.step(way),
            Self::Shoot { cell, .. } => Some(cell),
            _ => None,
        }
    }
}

/// SANDBOX: what a player's objects do when they have no order. The game has only `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    #[default]
    None,
    Hold,
    Raid,
    Defend,
}

impl Stance {
    pub const ALL: [Self; 4] = [Self::None, Self::Hold, Self::Raid, Self::Defend];

    pub fn word(self) -> &'static str {
        ["none", "hold", "raid", "defend"][self as usize]
    }

    pub fn walks(self) -> bool {
        matches!(self, Self::Raid | Self::Defend)
    }
}

/// SANDBOX: how a Core with no order spends its stock to last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Defence {
    #[default]
    Wait,
    Heal,
    Repair,
    /// Heals in a tick that leaves it hurt, and otherwise repairs.
    Both,
}

#[derive(Clone, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "type")]
    verb: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit_type: Option<Arc<str>>,
}

impl From<Action> for Written {
    fn from(action: Action) -> Self {
        let bare = |verb: &str| Self { verb: verb.into(), ..Self::default() };
        let directed = |verb, direction| Self { direction: Some(direction), ..bare(verb) };
        match action {
            Action::Wait => bare("WAIT"),
            Action::Move(direction) => directed("MOVE", direction),
            Action::Heal => bare("HEAL"),
            Action::SelfDestruct => bare("SELF_DESTRUCT"),
            Action::PickupBeacon => bare("PICKUP_BEACON"),
            Action::DropBeacon => bare("DROP_BEACON"),
            Action::Harvest => bare("HARVEST"),
            Action::Deposit => bare("DEPOSIT"),
            Action::Sweep(direction) => directed("SWEEP", direction),
            Action::Shoot { cell, target } => {
                Self { expected_cell: Some(cell), target_id: target, ..bare("SHOOT") }
            }
            Action::Spawn(kind) => Self { unit_type: Some(kind), ..bare("SPAWN") },
            Action::RepairShield => bare("REPAIR_SHIELD"),
            Action::StartMove(direction) => directed("START_MOVE", direction),
            Action::CancelMove => bare("CANCEL_MOVE"),
        }
    }
}

impl TryFrom<Written> for Action {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let verb = written.verb.as_str();
        let needs = |key| format!("{verb} needs the key “{key}”");
        let direction = written.direction.ok_or_else(|| needs("direction"));
        let action = match verb {
            "WAIT" => Self::Wait,
            "MOVE" => Self::Move(direction?),
            "HEAL" => Self::Heal,
            "SELF_DESTRUCT" => Self::SelfDestruct,
            "PICKUP_BEACON" => Self::PickupBeacon,
            "DROP_BEACON" => Self::DropBeacon,
            "HARVEST" => Self::Harvest,
            "DEPOSIT" => Self::Deposit,
            "SWEEP" => Self::Sweep(direction?),
            "SHOOT" => Self::Shoot {
                cell: written.expected_cell.ok_or_else(|| needs("expected_cell"))?,
                target: written.target_id,
            },
            "SPAWN" => Self::Spawn(written.unit_type.clone().ok_or_else(|| needs("unit_type"))?),
            "REPAIR_SHIELD" => Self::RepairShield,
            "START_MOVE" => Self::StartMove(direction?),
            "CANCEL_MOVE" => Self::CancelMove,
            _ => return Err(format!("There is no action “{verb}”")),
        };
        let expected = Written::from(action.clone());
        if expected != written {
            return Err(format!("{verb} has a key too many: write {}", json!(expected)));
        }
        Ok(action)
    }
}
