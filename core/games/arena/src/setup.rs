//! Arena Hero's part of a scenario, as it is saved.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::{is_default, text_or_number};

use super::action::{Action, Defence, Stance};
use super::cell::{Bounds, Cell, Direction};
use super::ids::Uuid;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The game's number for the first tick to be resolved, if not 1.
    #[serde(skip_serializing_if = "is_default")]
    pub first_tick: Option<u32>,
    /// Without it, the world's seed is drawn from the scenario's dice.
    #[serde(skip_serializing_if = "is_default")]
    pub world_seed: Option<WorldSeed>,
    #[serde(skip_serializing_if = "is_default")]
    pub bounds: Option<Bounds>,
    #[serde(skip_serializing_if = "is_default")]
    pub regrow: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resource_points: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub piles: Vec<Pile>,
    #[serde(skip_serializing_if = "is_default")]
    pub beacon: Option<Beacon>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<Object>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<Order>,
}

/// Kept as text, since JavaScript would round a 64-bit number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WorldSeed(
    #[serde(deserialize_with = "text_or_number")]
    #[cfg_attr(feature = "schema", schemars(with = "hitsplat_engine::schema::TextOrNumber"))]
    pub String,
);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pile {
    pub position: Cell,
    pub amount: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Beacon {
    Position(Cell),
    Carrier(Uuid),
}

/// One who has no Core is waiting to respawn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resources: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stance: Stance,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defence: Defence,
}

/// A Core or a Unit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub id: Uuid,
    /// A player's name.
    pub owner: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub position: Cell,
    #[serde(skip_serializing_if = "is_default")]
    pub hp: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub shield: Option<u32>,
    /// A Core with no `shield` starts at its cap, even where the Beacon raises that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub full_shield: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cargo: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub migration: Option<Migration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Migration {
    pub direction: Direction,
    pub progress: u32,
}

/// An `action` for an `object`, or a `stance` for a `player`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub step: u32,
    /// An id, or `new 3` for the third object that the fight makes.
    #[serde(default, deserialize_with = "text_or_number", skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schema", schemars(with = "hitsplat_engine::schema::TextOrNumber"))]
    pub object: String,
    #[serde(skip_serializing_if = "is_default")]
    pub action: Option<Action>,
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub stance: Option<Stance>,
}
