//! What no tick changes.

use core::cell::{Cell, OnceCell};

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Floor;
use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Glyph, UnitRef};
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::sides::{Sides, UnitIds};
use hitsplat_engine::values::{Catalogue, Table};

use super::arithmetic::{Figures, Kit, Species};
use super::catalogue::Rules;
use super::loadout::{KitId, Loadout};
use super::setup;
use super::sight::Walls;
use super::state::{Activity, Player};
use super::timing::Timing;

pub struct World {
    pub catalogue: Arc<Catalogue>,
    pub figures: Figures,
    pub rules: Rules,
    pub timing: Timing,
    /// With the obstacles and the walls blocked.
    pub map: Floor,
    pub obstacles: Vec<Square>,
    pub walls: Walls,
    pub players: Vec<Unit>,
    pub spawns: Vec<Spawn>,
    pub by_id: UnitIds<Actor>,
    pub sides: Sides,
    /// No die bears on what a player wears, so every loadout is worked out beforehand: first each
    /// player's own, then one for each order that changes something.
    pub loadouts: AppendList<Loadout>,
    pub orders: AppendList<Order>,
    pub schedule: Schedule,
    /// What the warnings say, once somebody has asked.
    pub omissions: OnceCell<Vec<String>>,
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

pub struct Spawn {
    pub unit: Unit,
    pub species: Rc<Species>,
    pub glyph: Glyph,
    /// From how many tiles away it attacks.
    pub reach: u32,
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
    /// Which of the kinds of food that the player carries it eats.
    pub eat: Vec<usize>,
    /// The loadout that the player has before it and after it.
    pub loadouts: Cell<[usize; 2]>,
    pub written: setup::Order,
}

impl World {
    #[inline]
    pub fn kit(&self, id: KitId) -> &Kit {
        self.loadouts[id.loadout].kit(id)
    }

    /// What a player is fighting with at this moment.
    #[inline]
    pub fn kit_of(&self, player: &Player) -> &Kit {
        self.kit(player.kit())
    }

    /// This era's table of the same name as one of either era.
    pub fn table(&self, like: &Table) -> &Table {
        self.catalogue.table(&like.name).expect("both eras have it")
    }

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
