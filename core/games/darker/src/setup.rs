//! Darker's part of a scenario, as it is saved. Angles are in degrees: a heading is a compass
//! bearing, positive pitch climbs, and positive roll banks to the right.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::combat::space::Position;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    #[serde(skip_serializing_if = "is_default")]
    pub underground: bool,
    /// One at most.
    #[serde(skip_serializing_if = "is_default")]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "is_default")]
    pub aircraft: Vec<Aircraft>,
    #[serde(skip_serializing_if = "is_default")]
    pub buildings: Vec<Building>,
    #[serde(skip_serializing_if = "is_default")]
    pub orders: Vec<Order>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub weapon: String,
    pub position: Position,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pitch: f64,
    /// At 0 it hovers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub speed: u16,
    /// Full unless given.
    #[serde(skip_serializing_if = "is_default")]
    pub reserve: Option<u16>,
    /// What it keeps its nose on.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<u32>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Aircraft {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: String,
    pub position: Position,
    /// It flies to each of these, back to its start, and round again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub route: Vec<Position>,
    /// Towards its first waypoint unless given.
    #[serde(skip_serializing_if = "is_default")]
    pub heading: Option<f64>,
    /// Unless given, its type's if it has a route, and 0 if not.
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Option<u16>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: String,
    pub cell: Square,
    #[serde(default, skip_serializing_if = "is_default")]
    pub permitted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damaged: bool,
    /// A beacon's. Fully lit, 255, unless given.
    #[serde(skip_serializing_if = "is_default")]
    pub output: Option<u8>,
    /// The type of aircraft that occupies a hangar.
    #[serde(skip_serializing_if = "is_default")]
    pub launches: Option<String>,
}

/// What the pilot does at `step`. It applies before the next frame.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub step: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: Option<String>,
    /// Keeps the nose on an aircraft or a building, and so locks on to it if the weapon can.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<u32>,
    /// Points the nose once. This, a heading or a pitch lets go of the target.
    #[serde(skip_serializing_if = "is_default")]
    pub aim: Option<Position>,
    #[serde(skip_serializing_if = "is_default")]
    pub heading: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub pitch: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub roll: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub trigger: Option<Pull>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pull {
    /// Down for one frame.
    Click,
    Hold,
    Release,
}
