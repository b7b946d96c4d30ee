//! The game's figures, with a scenario's tweaks and custom items applied.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::values::Inputs;

use super::combat::building::{BuildingRule, Category, Cause, CellState, Struck, Volume};
use super::combat::space::{CELL, HEIGHT_PER_UNIT, Position};
use super::tables::{AIRCRAFT_TYPES, BUILDING_TYPES, RULES, WEAPONS};

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Rules {
    /// Plays Lost Engines' enhanced edition instead of the retail game.
    pub redux: bool,
    pub reserve_capacity: u32,
    /// Energy regained in a frame.
    pub refill: u32,
    pub underground_energy_cost: u32,
    pub projectile_slots: usize,
    /// How long a projectile that has hit something keeps its slot.
    pub spent_ticks: u32,
    pub projectile_margin: i32,
    pub craft_margin: i32,
    pub ceiling: i32,
    pub detonation_separation: i32,
    pub gas_ticks: u32,
    pub window_ticks: u32,
    pub lamp_height: i32,
    pub beacon_ceiling: i32,
    pub crash_ticks: u32,
    pub ram_strength: u8,
}

/// How a weapon answers the trigger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    #[default]
    Single,
    Gun,
    Charge,
    Capsule,
    FollowUp,
    Gas,
    Trigger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Guidance {
    #[default]
    Direct,
    Mimic,
    Hunter,
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LockKind {
    Aircraft,
    Building,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Weapon {
    #[serde(skip)]
    pub id: Rc<str>,
    pub name: Rc<str>,
    pub action: Action,
    /// The other half of a two-part weapon.
    partner: Option<String>,
    pub(crate) guidance: Guidance,
    pub lock: Option<LockKind>,
    pub strength: u8,
    pub strength_underground: Option<u8>,
    /// Whether the power field adds to its strength.
    pub beacon_powered: bool,
    pub cruise_speed: i32,
    pub lifetime: u32,
    /// Only the Caero's weapons have one.
    pub energy_cost: Option<u32>,
    pub magazine: Option<u32>,
    spare_magazines: u32,
    pub reload_ticks: u32,
    /// Of the gun's ray.
    pub range: i32,
    pub steer_gain: i32,
    pub bank_gain: i32,
    pub bank_limit: i32,
    pub turn_gain: i32,
    pub building_rule: BuildingRule,
}

impl Weapon {
    pub(crate) fn rounds(&self) -> Option<u32> {
        Some(self.magazine? * (1 + self.spare_magazines))
    }

    pub fn cause(&self) -> Cause {
        Cause { rule: self.building_rule, action: self.action }
    }

    pub(crate) fn is_for_buildings(&self) -> bool {
        self.lock == Some(LockKind::Building)
    }

    pub(crate) fn has_fixed_strength(&self) -> bool {
        !self.beacon_powered && !matches!(self.action, Action::Charge | Action::FollowUp)
    }

    pub(crate) fn is_caero(&self) -> bool {
        self.energy_cost.is_some()
    }
}

/// Every weapon, and the conditions under which they are fired.
#[derive(Clone, PartialEq)]
pub struct Armoury {
    pub weapons: Vec<Weapon>,
    pub rules: Rules,
    pub underground: bool,
}

impl Armoury {
    pub fn read(inputs: &Inputs, underground: bool) -> Result<Self> {
        let read = |id: &str| Ok(Weapon { id: id.into(), ..inputs.item(&WEAPONS, id)? });
        let weapons = inputs.scenario.item_ids(&WEAPONS).map(read).collect::<Result<_>>()?;
        Ok(Self { weapons, rules: inputs.item(&RULES, "")?, underground })
    }

    pub fn find(&self, id: &str) -> Result<usize> {
        let mut ids = self.weapons.iter().map(|weapon| &*weapon.id);
        let known = ids.clone();
        ids.position(|known| known == id).ok_or_else(|| Problem::unknown("weapon", id, known))
    }

    /// A weapon of one part is its own partner.
    pub(crate) fn partner(&self, weapon: usize) -> usize {
        let partner = self.weapons[weapon].partner.as_deref();
        partner.and_then(|id| self.find(id).ok()).unwrap_or(weapon)
    }

    pub(crate) fn cost(&self, weapon: &Weapon) -> u32 {
        match weapon.energy_cost {
            Some(_) if self.underground => self.rules.underground_energy_cost,
            cost => cost.unwrap_or(0),
        }
    }

    /// Before any charge or beacon power.
    pub fn strength(&self, weapon: &Weapon) -> u8 {
        weapon.strength_underground.filter(|_| self.underground).unwrap_or(weapon.strength)
    }
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct AircraftType {
    #[serde(skip)]
    pub id: Rc<str>,
    /// The id of the catalogue's type that it is, or copies.
    #[serde(skip)]
    pub(crate) base: Rc<str>,
    pub name: Rc<str>,
    pub resistance: u8,
    pub recovery_shift: u8,
    pub speed: u16,
    /// Half the side of its collision cube. The game's is not published.
    pub half_size: i32,
}

impl AircraftType {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        let base = inputs.scenario.base_of(&AIRCRAFT_TYPES, id).into();
        Ok(Self { id: id.into(), base, ..inputs.item(&AIRCRAFT_TYPES, id)? })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Hangar,
    Beacon,
}

/// The numbers and categories of the volumes are the game's. Their sizes are schematic.
#[derive(Clone, PartialEq, Deserialize)]
pub struct BuildingType {
    #[serde(skip)]
    pub id: Rc<str>,
    pub name: Rc<str>,
    pub(crate) role: Option<Role>,
    /// Within its cell.
    anchor: [i32; 2],
    pub damage_link: bool,
    /// What is known of its categories.
    pub published: Option<String>,
    volumes: Vec<Volume>,
    /// What each of them is, as in "the doorway".
    parts: Vec<String>,
    ruin: Option<Vec<Volume>>,
}

impl BuildingType {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        Ok(Self { id: id.into(), ..inputs.item(&BUILDING_TYPES, id)? })
    }

    pub(crate) fn is_beacon(&self) -> bool {
        self.role == Some(Role::Beacon)
    }

    pub fn anchor(&self, cell: Square) -> Position {
        Position::new(CELL * cell.x + self.anchor[0], CELL * cell.y + self.anchor[1], 0)
    }

    pub fn volumes(&self, state: CellState) -> &[Volume] {
        self.ruin.as_ref().filter(|_| state.is_damaged()).unwrap_or(&self.volumes)
    }

    /// What was struck, given the volume's number, counted from 1.
    pub(crate) fn part(&self, volume: usize, struck: Struck) -> &str {
        let was_ruined = self.damage_link && !struck.linked;
        if was_ruined { "the ruin" } else { &self.parts[volume - 1] }
    }

    pub fn is_linked(&self, state: CellState) -> bool {
        self.damage_link && !state.is_damaged()
    }

    pub fn struck(&self, state: CellState, category: Category) -> Struck {
        Struck { category, linked: self.is_linked(state), permitted: state.is_permitted() }
    }

    /// Where ground weapons steer. The sandbox's choice: over the anchor, halfway up the first
    /// volume that is not protected.
    pub(crate) fn aim_point(&self, cell: Square, state: CellState) -> Position {
        let volumes = self.volumes(state);
        let weak = volumes.iter().find(|volume| volume.category != Category::Protected);
        let volume = weak.unwrap_or(&volumes[0]);
        self.anchor(cell).offset(0, 0, (volume.min[2] + volume.max[2]) * HEIGHT_PER_UNIT / 2)
    }
}
