//! Ultima's part of a scenario, as it is saved.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::catalogue::Notoriety;
use super::combat::{Quality, Skill, Slot};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Width and height. `[0, 0]` is the top left tile.
    pub map: [i32; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "is_default")]
    pub spawns: Vec<Spawn>,
    /// Each is `[x, y, bottom, top]`.
    #[serde(skip_serializing_if = "is_default")]
    pub walls: Vec<[i32; 4]>,
    #[serde(skip_serializing_if = "is_default")]
    pub orders: Vec<Order>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            map: [24, 16],
            players: Vec::new(),
            spawns: Vec::new(),
            walls: Vec::new(),
            orders: Vec::new(),
        }
    }
}

/// SANDBOX: how much a player does unasked, standing in for the person at the keyboard.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Conduct {
    /// Only what it is ordered to, as in the game.
    Manual,
    /// Goes after the target that it was given.
    Pursue,
    /// In war mode, also picks the nearest enemy when it has no target.
    #[default]
    Hunt,
}

/// A player on the map or, without an id and a position, one of the calculator's loadouts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub team: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub position: Option<Square>,
    #[serde(skip_serializing_if = "is_default")]
    pub z: i32,
    pub strength: u32,
    pub dexterity: u32,
    pub intelligence: u32,
    /// Where they are not its strength.
    #[serde(skip_serializing_if = "is_default")]
    pub hits: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub skills: BTreeMap<Skill, f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub gear: BTreeMap<Slot, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub quality: BTreeMap<Slot, Quality>,
    /// The hits left in items that start worn.
    #[serde(skip_serializing_if = "is_default")]
    pub durability: BTreeMap<Slot, u32>,
    /// Arrows or bolts, whichever its weapon takes.
    pub ammo: u32,
    /// The move, 1 or 2, that it arms whenever it can.
    #[serde(skip_serializing_if = "is_default")]
    pub special: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub conduct: Conduct,
    #[serde(skip_serializing_if = "is_default")]
    pub walks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub notoriety: Notoriety,
    /// Murders reported against it.
    #[serde(skip_serializing_if = "is_default")]
    pub kills: u32,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            id: None,
            name: None,
            team: None,
            position: None,
            z: 0,
            strength: 100,
            dexterity: 100,
            intelligence: 25,
            hits: None,
            skills: BTreeMap::new(),
            gear: BTreeMap::new(),
            quality: BTreeMap::new(),
            durability: BTreeMap::new(),
            ammo: 100,
            special: 0,
            conduct: Conduct::Hunt,
            walks: false,
            hidden: false,
            notoriety: Notoriety::Innocent,
            kills: 0,
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub team: Option<String>,
    pub creature: String,
    pub position: Square,
    #[serde(default, skip_serializing_if = "is_default")]
    pub z: i32,
    /// A weapon, in place of its kind's.
    #[serde(skip_serializing_if = "is_default")]
    pub holds: Option<String>,
    /// Or summoned.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tamed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
}

/// Given at `step`, and applied as the next tick begins.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub step: u32,
    pub who: u32,
    #[serde(rename = "do")]
    pub action: Action,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Attack(u32),
    Walk(Square),
    /// Straight to `[x, y, z]`, which counts as a step.
    Jump([i32; 3]),
    War,
    Peace,
    /// The weapon's first or second move.
    Arm(usize),
    Hide,
    /// Out of the world.
    Leave,
}
