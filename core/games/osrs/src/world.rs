//! What no tick changes.

use core::cell::Cell;

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Floor;
use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::sides::{Sides, UnitIds};

use super::catalogue::{Monster, Rules};
use super::outfit::Kit;
use super::setup::{self, Player};
use super::state::Activity;

pub struct World {
    pub rules: Rules,
    pub map: Floor,
    pub obstacles: Vec<Square>,
    pub players: Vec<Unit>,
    pub spawns: Vec<Spawn>,
    pub by_id: UnitIds<Actor>,
    pub sides: Sides,
    /// No die bears on what a player wears, so every kit is worked out beforehand: first each
    /// player's own, then one for each order that changes something.
    pub kits: AppendList<Kit>,
    /// What each kit was made from.
    pub loadouts: AppendList<Loadout>,
    pub orders: AppendList<Order>,
    pub schedule: Schedule,
}

/// By its place among the players or the spawns, which is also its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Player(usize),
    Monster(usize),
}

pub struct Unit {
    pub id: u32,
    pub who: UnitRef,
    pub side: usize,
    pub hitpoints: u32,
    pub combat_level: i32,
}

pub struct Loadout {
    pub player: Player,
    pub styles: &'static [super::styles::Style],
}

pub struct Spawn {
    pub unit: Unit,
    pub monster: Rc<Monster>,
    pub home: Square,
    pub leash: u32,
}

impl Spawn {
    pub(crate) fn is_within_leash(&self, tile: Square) -> bool {
        self.home.king_distance(tile) <= self.leash
    }
}

pub struct Order {
    pub step: u32,
    pub player: usize,
    pub activity: Option<Activity>,
    /// The kit that the player has before it and after it.
    pub kits: Cell<[usize; 2]>,
    pub written: setup::Order,
}

impl World {
    pub(crate) fn actors(&self) -> impl Iterator<Item = Actor> + use<> {
        let players = (0..self.players.len()).map(Actor::Player);
        players.chain((0..self.spawns.len()).map(Actor::Monster))
    }

    pub fn unit(&self, actor: Actor) -> &Unit {
        match actor {
            Actor::Player(who) => &self.players[who],
            Actor::Monster(who) => &self.spawns[who].unit,
        }
    }

    /// For an id that an event of this fight carries.
    pub(crate) fn actor(&self, id: u32) -> Actor {
        self.by_id[&id]
    }

    pub fn find(&self, id: &str) -> Option<Actor> {
        self.by_id.find(id)
    }
}
