//! What no tick changes.

use core::cell::{OnceCell, RefCell};

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::memo::Memo;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Patch, Sentence};
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::sides::Sides;

use super::action::{Action, Defence, Stance};
use super::catalogue::{Role, Rules, Type};
use super::cell::{Bounds, Cell};
use super::ids::Uuid;
use super::stance::{Errand, Flood, Floor, Goals};
use super::tables::TYPES;

/// Players are numbered in UUID order, here and everywhere.
pub struct World {
    pub rules: Rules,
    pub types: Vec<Type>,
    pub seed: Option<u64>,
    pub first_tick: u64,
    pub bounds: Option<Bounds>,
    pub obstacles: BTreeSet<Cell>,
    /// The map for walking on, if any stance walks.
    pub floor: Option<Floor>,
    /// The points that return, if any do.
    pub regrowth: Vec<Cell>,
    pub accounts: Vec<Account>,
    pub sides: Sides,
    /// Every id in the scenario.
    pub given_ids: BTreeSet<Uuid>,
    /// Whether a fight could make one of them again.
    pub has_made_ids: bool,
    /// The Cores that start at their shield cap unless a shield is given.
    pub full_shields: BTreeSet<Uuid>,
    pub orders: AppendList<(u32, Order)>,
    /// Who has an order at which step.
    pub ordered: RefCell<BTreeSet<(u32, Uuid)>>,
    /// Places in `orders`, by step.
    pub schedule: Schedule,
    /// Figures that are not played as they were given, because of a limit.
    pub cuts: Vec<Sentence>,
    /// The walls and obstacles, once they have been drawn.
    pub ground: OnceCell<Vec<Patch>>,
    /// By type and cell.
    pub reaches: Memo<(usize, Cell), Rc<[Cell]>>,
    pub errands: Memo<Errand, Rc<Goals>>,
    /// Working memory for every search of the floor.
    pub flood: RefCell<Flood>,
}

pub struct Account {
    pub id: Uuid,
    pub name: Rc<str>,
    /// What the lab calls all the Units that it gains in a fight, as those differ by seed.
    pub spawned: String,
    /// The type of Core with which it respawns.
    pub core: usize,
    pub defence: Defence,
}

pub enum Order {
    Act { piece: String, action: Action },
    Adopt { player: usize, stance: Stance },
}

impl World {
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        if let Some(floor) = &self.floor {
            return floor.is_open(cell);
        }
        self.bounds.is_none_or(|bounds| bounds.contains(cell)) && !self.obstacles.contains(&cell)
    }

    pub(crate) fn reach(&self, kind: usize, from: Cell) -> Rc<[Cell]> {
        let work_out = || self.types[kind].reach(from, &|cell| self.is_passable(cell)).into();
        self.reaches.get((kind, from), work_out)
    }

    pub(crate) fn type_named(&self, id: &str) -> Option<usize> {
        self.types.iter().position(|kind| *kind.id == *id)
    }

    /// As [`type_named`](Self::type_named), for an id that a user has written.
    pub(crate) fn kind(&self, id: &str) -> Result<usize> {
        let known = self.types.iter().map(|kind| &kind.id);
        self.type_named(id).ok_or_else(|| Problem::unknown(&TYPES.noun, id, known))
    }

    pub(crate) fn standard(&self, role: Role) -> usize {
        self.type_named(role.id()).expect("the catalogue has a type for each role")
    }

    pub(crate) fn player_named(&self, name: &str) -> Result<usize> {
        let names = || self.accounts.iter().map(|account| &*account.name);
        names()
            .position(|known| known == name)
            .ok_or_else(|| Problem::unknown("player", name, names()))
    }

    pub(crate) fn orders_at(&self, step: u32) -> impl Iterator<Item = &Order> {
        self.schedule.at(step).map(|place| &self.orders[place].1)
    }
}
