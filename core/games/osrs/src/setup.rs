//! RuneScape's part of a scenario, as it is saved.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::values::Field;

use super::catalogue::{Bonuses, BySkill, Era, Slot};
use super::combat::Levels;
use super::tables::{DRAINS, EXTRA_BONUSES, LEVELS, PLAYERS};
use super::today::{Drains, Target};

pub(crate) const DEFAULT_WANDER_RADIUS: u32 = 5;
/// Enough for a main food and one that can follow it at once.
pub const MAX_FOODS: usize = 2;
/// The refusal of a key that means nothing in 2017.
pub(crate) const NEEDS_TODAY: &str = "The 2017 rules have no such thing. It needs “era”: “today”.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    #[serde(skip_serializing_if = "is_default")]
    pub era: Era,
    /// Width and height. `[0, 0]` is the south-west tile.
    pub map: [i32; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "is_default")]
    pub spawns: Vec<Spawn>,
    /// Nobody can stand on one, but attacks pass over it.
    #[serde(skip_serializing_if = "is_default")]
    pub obstacles: Vec<Square>,
    /// Obstacles that also block the line of sight.
    #[serde(skip_serializing_if = "is_default")]
    pub walls: Vec<Square>,
    #[serde(skip_serializing_if = "is_default")]
    pub orders: Vec<Order>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            era: Era::Classic,
            map: [24, 16],
            players: Vec::new(),
            spawns: Vec::new(),
            obstacles: Vec::new(),
            walls: Vec::new(),
            orders: Vec::new(),
        }
    }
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
    /// Teams never fight each other: they compete for drops.
    #[serde(skip_serializing_if = "is_default")]
    pub team: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub position: Option<Square>,
    pub levels: Levels,
    /// In the calculator, whether its levels are set apart from the other loadouts'.
    #[serde(skip_serializing_if = "is_default")]
    pub own_levels: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub gear: BTreeMap<Slot, String>,
    /// Its button on the combat tab, from 1.
    pub style: usize,
    /// It is cast in an autocast style, or by hand.
    #[serde(skip_serializing_if = "is_default")]
    pub spell: Option<String>,
    /// Whether it casts its spell by hand, whatever its style.
    #[serde(skip_serializing_if = "is_default")]
    pub manual_cast: bool,
    /// What a blowpipe is loaded with.
    #[serde(skip_serializing_if = "is_default")]
    pub dart: Option<String>,
    /// What it starts with, if not its full level.
    #[serde(skip_serializing_if = "is_default")]
    pub hitpoints: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub options: Options,
    #[serde(skip_serializing_if = "is_default")]
    pub prayers: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub boosts: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub drained: BySkill,
    /// Added to those of its gear.
    #[serde(skip_serializing_if = "is_default")]
    pub extra_bonuses: Bonuses,
    /// Replaces that of its weapon.
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Option<u32>,
    #[serde(skip_serializing_if = "Clone::clone")]
    pub auto_retaliate: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub run: bool,
    /// What it carries to eat: two kinds at most, of which the first is tried first.
    #[serde(skip_serializing_if = "is_default")]
    pub food: Vec<Food>,
    /// When it uses a special attack without being ordered to.
    #[serde(skip_serializing_if = "is_default")]
    pub special: Option<SpecialPlan>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            id: None,
            name: None,
            team: None,
            position: None,
            levels: Levels::default(),
            own_levels: false,
            gear: BTreeMap::new(),
            style: 1,
            spell: None,
            manual_cast: false,
            dart: None,
            hitpoints: None,
            options: Options::default(),
            prayers: Vec::new(),
            boosts: Vec::new(),
            drained: BySkill::default(),
            extra_bonuses: Bonuses::default(),
            speed: None,
            auto_retaliate: true,
            run: false,
            food: Vec::new(),
            special: None,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Food {
    pub item: String,
    pub count: u32,
    /// It eats one whenever it has fewer hitpoints than this. With 0 it waits for an order.
    #[serde(default)]
    pub eat_below: u32,
}

/// The player uses the special attack whenever it has the energy, within these limits, and its
/// usual gear otherwise.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SpecialPlan {
    /// What it switches to. Without one it uses the weapon that it holds.
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: Option<String>,
    /// That weapon's button, from 1. The first if absent.
    #[serde(skip_serializing_if = "is_default")]
    pub style: Option<usize>,
    /// The most that it uses on each monster.
    #[serde(skip_serializing_if = "is_default")]
    pub times: Option<u32>,
    /// Whether it uses no more on a monster once one has dealt damage.
    #[serde(skip_serializing_if = "is_default")]
    pub until_hit: bool,
}

/// The circumstances that some of today's gear and spells ask for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    #[serde(skip_serializing_if = "is_default")]
    pub on_task: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wilderness: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub forinthry_surge: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub kandarin_diary: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub charge: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mark_of_darkness: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub sunfire_runes: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub soul_stacks: i32,
    /// In tiles, and 4 if absent. On the map the real distance counts.
    #[serde(skip_serializing_if = "is_default")]
    pub distance: Option<u32>,
    /// The Herblore level, on which some boosts depend. 99 if absent.
    #[serde(skip_serializing_if = "is_default")]
    pub herblore: Option<i32>,
}

impl Player {
    /// Its levels, extra bonuses and drains, each with the field that describes it.
    pub fn figures(&mut self) -> impl Iterator<Item = (&'static Field, &mut i32)> {
        let Levels { attack, strength, defence, hitpoints, prayer, ranged, magic } =
            &mut self.levels;
        let levels = [attack, strength, defence, hitpoints, prayer, ranged, magic];
        let BySkill { attack, strength, defence } = &mut self.drained;
        (PLAYERS.group(LEVELS).zip(levels))
            .chain(PLAYERS.group(EXTRA_BONUSES).zip(self.extra_bonuses.each()))
            .chain(PLAYERS.group(DRAINS).zip([attack, strength, defence]))
    }

    /// What it has and wears, apart from who and where it is.
    pub fn loadout(&self) -> Self {
        Self { id: None, name: None, team: None, position: None, own_levels: false, ..self.clone() }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub monster: String,
    /// The south-west tile of those that it covers.
    pub position: Square,
    #[serde(skip_serializing_if = "is_default")]
    pub wander_radius: Option<u32>,
    /// What it starts with, if not all of them.
    #[serde(skip_serializing_if = "is_default")]
    pub hitpoints: Option<u32>,
    /// The drains that it has suffered before the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drains: Drains,
    /// From how many tiles away it attacks: if absent, 1 in melee and 7 otherwise.
    #[serde(skip_serializing_if = "is_default")]
    pub range: Option<u32>,
}

impl Spawn {
    pub fn new(id: u32, monster: String, position: Square) -> Self {
        Self {
            id,
            name: None,
            monster,
            position,
            wander_radius: None,
            hitpoints: None,
            drains: Drains::default(),
            range: None,
        }
    }

    /// The monster as the calculator has it.
    pub fn target(&self) -> Target {
        Target { monster: self.monster.clone(), hitpoints: self.hitpoints, drains: self.drains }
    }
}

/// What a player clicks at `step`. It takes effect as the next tick begins.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub step: u32,
    pub player: u32,
    /// At most one of this and the next three.
    #[serde(skip_serializing_if = "is_default")]
    pub attack: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub walk: Option<Square>,
    /// An interface, such as "bank".
    #[serde(skip_serializing_if = "is_default")]
    pub open: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stop: bool,
    /// Null empties a slot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub equip: BTreeMap<Slot, Option<String>>,
    #[serde(skip_serializing_if = "is_default")]
    pub style: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub spell: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub manual_cast: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub dart: Option<String>,
    /// Whether its next attack is to be its weapon's special one.
    #[serde(skip_serializing_if = "is_default")]
    pub special: Option<bool>,
    /// Foods that it carries, of each of which it eats one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub eat: Vec<String>,
    /// All that are to be on.
    #[serde(skip_serializing_if = "is_default")]
    pub prayers: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    pub auto_retaliate: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub run: Option<bool>,
}
