//! What no block changes.

use core::cell::{Cell, OnceCell};

use hashbrown::{HashMap, HashSet};
use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Patch, UnitRef};
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::schedule::Schedule;

use super::catalogue::{Faction, Params};
use super::fit::Fit;
use super::profile::Stats;
use super::setup::SafeZone;
use super::state::{Place, State};
use super::zones::ZoneIndex;

pub struct World {
    pub params: Params,
    /// In fighter order: buildings by id, then characters by id. The rules refer to a fighter by
    /// its place in this list, and events by its id.
    pub fighters: Vec<Spec>,
    pub by_id: HashMap<u32, usize>,
    pub accounts: Vec<(String, Option<Faction>)>,
    pub sides: Vec<Side>,
    /// The scenario's own first, then the real map's.
    pub safe_zones: Vec<SafeZone>,
    pub zone_index: ZoneIndex,
    pub own_zone_count: usize,
    pub obstacles: Vec<Hex>,
    pub obstacle_tiles: HashSet<Hex>,
    pub building_tiles: HashMap<Hex, usize>,
    /// The waypoints and destinations that characters start with, end to end.
    pub waypoints: Vec<Hex>,
    /// How many tiles all vehicles together could drive in one block.
    pub tiles_driven: Cell<u64>,
    pub orders: AppendList<Order>,
    pub schedule: Schedule,
    /// By fighter: whom it fires at in block 1, if the scenario says.
    pub given_targets: Option<Vec<Option<usize>>>,
    /// The characters that start with a destination to which there is no way, and that tile.
    pub stranded: Vec<(usize, Hex)>,
    pub could_overload: bool,
    pub has_deadly_weapon: bool,
    pub has_effects: bool,
    pub has_boosts: bool,
    /// The zones and obstacles as they are drawn.
    pub ground: OnceCell<Vec<Patch>>,
}

pub struct Spec {
    pub id: u32,
    pub who: UnitRef,
    /// These three are `None` for an ancient building.
    pub faction: Option<Faction>,
    pub side: Option<usize>,
    pub account: Option<usize>,
    pub stats: Rc<Stats>,
    /// A character's inventory, or all that a building stores.
    pub goods: Vec<(Rc<str>, u64)>,
    /// What it adds to [`World::tiles_driven`] by having any order.
    pub tiles_if_ordered: u64,
    pub body: Body,
}

pub enum Body {
    Character(Rc<Rig>),
    Building(Premises),
}

pub struct Rig {
    pub fit: Fit,
    /// The same again as items that can drop.
    pub vehicle: Rc<str>,
    pub fitments: Vec<Rc<str>>,
}

pub struct Premises {
    pub kind: String,
    pub kind_name: String,
    pub foundation: bool,
    pub of_real_map: bool,
    pub enter_radius: i32,
    pub footprint: Patch,
    /// What each open bid returns to its account.
    pub refunds: Vec<(usize, u64)>,
}

pub struct Order {
    pub step: u32,
    pub character: usize,
    pub course: Option<Course>,
    pub enter: Option<usize>,
    pub leave: bool,
}

pub enum Course {
    Waypoints(Vec<Hex>),
    Destinations(Vec<Hex>),
}

/// Where a character is to find its way to: these tiles in turn, and then any building.
#[derive(Clone, Copy)]
pub struct Journey<'a> {
    pub destinations: &'a [Hex],
    pub into: Option<usize>,
}

impl Course {
    pub(crate) fn tiles(&self) -> &[Hex] {
        match self {
            Course::Waypoints(tiles) | Course::Destinations(tiles) => tiles,
        }
    }
}

impl Spec {
    /// It belongs to nobody yet.
    pub fn new(
        id: u32,
        who: UnitRef,
        stats: Rc<Stats>,
        goods: Vec<(Rc<str>, u64)>,
        body: Body,
    ) -> Self {
        Self {
            id,
            who,
            faction: None,
            side: None,
            account: None,
            stats,
            goods,
            tiles_if_ordered: 0,
            body,
        }
    }

    pub(crate) fn rig(&self) -> Option<&Rig> {
        match &self.body {
            Body::Character(loadout) => Some(loadout),
            Body::Building(_) => None,
        }
    }

    pub(crate) fn premises(&self) -> Option<&Premises> {
        match &self.body {
            Body::Character(_) => None,
            Body::Building(premises) => Some(premises),
        }
    }

    pub(crate) fn is_character(&self) -> bool {
        matches!(self.body, Body::Character(_))
    }
}

impl World {
    pub(crate) fn spec(&self, id: u32) -> &Spec {
        &self.fighters[self.by_id[&id]]
    }

    pub fn find(&self, unit: &str) -> Option<usize> {
        self.by_id.get(&unit.parse::<u32>().ok()?).copied()
    }

    pub(crate) fn zone_at(&self, tile: Hex) -> Option<&SafeZone> {
        self.zone_index.at(tile)
    }

    /// What a step onto an empty tile costs, or `None` if the faction cannot go there.
    pub fn step_cost(&self, state: &State, faction: Option<Faction>, tile: Hex) -> Option<u32> {
        let built_on = self
            .building_tiles
            .get(&tile)
            .is_some_and(|&building| state.fighters[building].is_alive());
        match self.zone_at(tile).and_then(|zone| zone.faction) {
            _ if built_on || self.obstacle_tiles.contains(&tile) => None,
            None => Some(self.params.step_cost),
            home => (home == faction).then_some(self.params.own_starter_zone_step_cost),
        }
    }

    /// The characters that stand on a tile which they could not have driven onto.
    pub(crate) fn walled_in<'a>(&'a self, state: &'a State) -> impl Iterator<Item = usize> + 'a {
        (0..self.fighters.len()).filter(|&who| {
            let spec = &self.fighters[who];
            let fighter = &state.fighters[who];
            spec.is_character()
                && fighter.place == Place::Map
                && self.step_cost(state, spec.faction, fighter.tile).is_none()
        })
    }
}
