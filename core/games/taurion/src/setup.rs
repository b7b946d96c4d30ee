//! Taurion's part of a scenario, as it is saved.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::catalogue::{BuildingType, Faction};
use super::stats::{CombatData, Effects, Pools, RegenData};

pub(crate) type Inventory = BTreeMap<String, u64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Adds the real map's 26 safe zones and its ancient buildings, which have the ids 1 to 26.
    /// Each also answers to its id plus 1,000,000, and goes by that if a fighter has taken its own.
    #[serde(skip_serializing_if = "is_default")]
    pub real_map: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_illegal_fits: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub accounts: Vec<Account>,
    #[serde(skip_serializing_if = "is_default")]
    pub characters: Vec<Character>,
    #[serde(skip_serializing_if = "is_default")]
    pub buildings: Vec<Building>,
    #[serde(skip_serializing_if = "is_default")]
    pub safe_zones: Vec<SafeZone>,
    #[serde(skip_serializing_if = "is_default")]
    pub obstacles: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub orders: Vec<Order>,
    /// What already lies on the ground.
    #[serde(skip_serializing_if = "is_default")]
    pub loot: Vec<Pile>,
    /// Whom each fighter fires at in block 1, by their ids. If given, the others hold fire in it.
    #[serde(skip_serializing_if = "is_default")]
    pub targets: Option<BTreeMap<u32, u32>>,
    /// The tiles that a type of building covers around its centre, in place of the catalogue's.
    #[serde(skip_serializing_if = "is_default")]
    pub shapes: BTreeMap<String, Vec<Hex>>,
}

impl Setup {
    pub(crate) fn shape_of(&self, id: &str, kind: &BuildingType) -> Vec<Hex> {
        self.shapes.get(id).cloned().unwrap_or_else(|| kind.shape())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pile {
    pub position: Hex,
    pub items: Inventory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Account {
    pub name: String,
    /// Without one it can trade and store items, but own no vehicle or building.
    #[serde(skip_serializing_if = "is_default")]
    pub faction: Option<Faction>,
    #[serde(skip_serializing_if = "is_default")]
    pub fame: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kills: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub balance: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub owner: String,
    pub vehicle: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fitments: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub position: Option<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub in_building: Option<u32>,
    /// As the game takes them: each in a straight line from the last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waypoints: Vec<Hex>,
    /// In place of waypoints: tiles to find a way to, and then on to any building to enter.
    #[serde(skip_serializing_if = "is_default")]
    pub destinations: Option<Vec<Hex>>,
    /// The movement points that it has saved towards its next step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub partial_step: u32,
    /// For how many blocks its way has been barred.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked_turns: u32,
    /// The characters on its damage list, as if they had hit it in block 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attackers: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub chosen_speed: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub enter_building: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inventory: Inventory,
    /// This and the next two each replace the derived value whole.
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub combat_data: Option<CombatData>,
    #[serde(skip_serializing_if = "is_default")]
    pub regen_data: Option<RegenData>,
    #[serde(skip_serializing_if = "is_default")]
    pub hp: Option<Hp>,
    /// In force until block 1 replaces them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Effects,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: String,
    /// A building without one is ancient.
    #[serde(skip_serializing_if = "is_default")]
    pub owner: Option<String>,
    pub centre: Hex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rotation: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub foundation: bool,
    /// By account.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inventories: BTreeMap<String, Inventory>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub construction_inventory: Inventory,
    #[serde(default, skip_serializing_if = "is_default")]
    pub orders: Vec<Trade>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ongoings: Vec<Ongoing>,
    #[serde(skip_serializing_if = "is_default")]
    pub combat_data: Option<CombatData>,
    #[serde(skip_serializing_if = "is_default")]
    pub regen_data: Option<RegenData>,
    #[serde(skip_serializing_if = "is_default")]
    pub hp: Option<Hp>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Hp {
    pub armour: u32,
    pub shield: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub mhp: Pools,
}

/// An open order on a building's market.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Trade {
    pub account: String,
    pub side: TradeSide,
    pub item: String,
    pub quantity: u64,
    pub price: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TradeSide {
    Ask,
    Bid,
}

/// Work under way in a building. It never finishes here, but its original can drop as loot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Ongoing {
    pub kind: String,
    pub account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub original: Option<String>,
    pub output: String,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SafeZone {
    pub centre: Hex,
    pub radius: u32,
    /// Makes it that faction's starter zone.
    #[serde(skip_serializing_if = "is_default")]
    pub faction: Option<Faction>,
}

impl SafeZone {
    pub(crate) fn covers(&self, tile: Hex) -> bool {
        self.centre.distance(tile) <= self.radius as i32
    }
}

/// What a player tells a character at `step`. It applies before the next block.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub step: u32,
    pub character: u32,
    /// An empty list stops it.
    #[serde(skip_serializing_if = "is_default")]
    pub waypoints: Option<Vec<Hex>>,
    /// In place of waypoints. The way is found from wherever the character then is.
    #[serde(skip_serializing_if = "is_default")]
    pub destinations: Option<Vec<Hex>>,
    #[serde(skip_serializing_if = "is_default")]
    pub enter_building: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub leave_building: bool,
}
