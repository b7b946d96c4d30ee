//! What no tick changes.

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::{Floor, Square};
use hitsplat_engine::memo::Memo;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Emblem, UnitRef};
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::sides::{Sides, UnitIds};

use super::catalogue::{Behaviour, Creature, Notoriety, Settings};
use super::combat::Weapon;
use super::combat::sight::{Place, Walls};
use super::setup::{Conduct, Order, Player, Setup};

pub struct World {
    pub settings: Settings,
    /// Without its orders.
    pub setup: Setup,
    pub floor: Floor,
    pub walls: Walls,
    /// The first step of the way round walls from one tile to another, if there is a way.
    pub detours: Memo<[Square; 2], Option<(i32, i32)>>,
    pub sight_lines: Memo<[Place; 2], bool>,
    /// The players and then the spawns, in the order of the set-up.
    pub units: Vec<Unit>,
    pub by_id: UnitIds<usize>,
    pub sides: Sides,
    /// SANDBOX: the town, or a feud's onlookers, if two other sides are there to settle the fight.
    pub bystanders: Option<usize>,
    /// If there is only one team: when each unit joins a camp of the feud, if it does.
    pub in_camp_since: Option<Vec<Option<u32>>>,
    pub orders: AppendList<Order>,
    pub schedule: Schedule,
}

pub struct Unit {
    pub id: u32,
    pub who: UnitRef,
    /// For whom it scores: its team's side, except in a feud.
    pub side: usize,
    /// It starts no fight with another of its team.
    pub team: usize,
    /// `None` for a player.
    pub creature: Option<Rc<Creature>>,
    /// `None` for a person, who is pictured by its weapon.
    pub emblem: Option<Emblem>,
    pub notoriety: Notoriety,
    pub conduct: Conduct,
    pub is_tamed: bool,
    pub weapon_name: String,
    /// What it fights with once its weapon is gone.
    pub bare_hands: Weapon,
}

impl Unit {
    pub fn behaviour(&self) -> Option<Behaviour> {
        self.creature.as_ref().map(|creature| creature.behaviour)
    }

    pub(crate) fn hunts(&self) -> bool {
        matches!(self.behaviour(), Some(Behaviour::Monster | Behaviour::Guard)) && !self.is_tamed
    }

    pub(crate) fn bleeds(&self) -> bool {
        self.creature.as_ref().is_none_or(|creature| creature.bleeds)
    }
}

impl World {
    /// For an id that an event or an order of this fight carries.
    pub fn unit(&self, id: u32) -> &Unit {
        &self.units[self.by_id[&id]]
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.by_id.find(id)
    }

    pub fn player(&self, who: usize) -> Option<&Player> {
        self.setup.players.get(who)
    }

    pub(crate) fn is_in_sight(&self, line @ [from, to]: [Place; 2]) -> bool {
        self.sight_lines.get(line, || self.walls.let_see(from, to))
    }

    pub(crate) fn reach(&self, weapon: &Weapon) -> u32 {
        weapon.kind.range().unwrap_or(self.settings.max_range)
    }
}
