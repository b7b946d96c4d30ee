//! What a tick changes.

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;

use super::GAME;
use super::action::Stance;
use super::arithmetic::Capture;
use super::catalogue::Role;
use super::cell::{Cell, CellIndex};
use super::ids::{Purpose, Uuid};
use super::setup::Migration;
use super::world::World;

#[derive(Clone, Default)]
pub struct State {
    pub seed: u64,
    /// How many ticks have been resolved.
    pub step: u32,
    /// The living, in UUID order.
    pub objects: Vec<Object>,
    /// In UUID order, as are the fight's sides.
    pub players: Vec<Player>,
    pub points: BTreeSet<Cell>,
    pub piles: BTreeMap<Cell, u32>,
    pub beacon: Beacon,
    /// The scenario's own objects, the living, and the dead that may still be spoken of.
    pub roster: Rc<BTreeMap<Uuid, Identity>>,
    /// Those in the roster that the fight both made and removed, each with the step of its end.
    pub(super) departed: Vec<(Uuid, u32)>,
    /// The latest few, oldest first, each with the victim's last try at coming back from it.
    pub(crate) destructions: Vec<(Rc<Destruction>, Option<Rc<Attempt>>)>,
    pub(super) objects_made: u64,
    pub(super) events_sent: u64,
    pub(super) first_fall: Option<Ruling>,
    /// The last tick changed nothing, and without an order neither will any other.
    pub(super) is_at_rest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    pub id: Uuid,
    pub owner: usize,
    pub(super) kind: usize,
    pub role: Role,
    pub cell: Cell,
    pub hp: u32,
    pub shield: u32,
    pub cargo: u32,
    pub migration: Option<Migration>,
    /// For how many ticks hostiles have kept it from the Core that it raids.
    pub(super) shut_out_for: u32,
}

#[derive(Clone)]
pub struct Identity {
    pub who: UnitRef,
    pub owner: usize,
    pub(super) kind: usize,
}

#[derive(Clone, Default)]
pub struct Player {
    pub stock: u32,
    pub stance: Stance,
    pub respawn_count: u32,
    pub(crate) last_attempt: Option<Rc<Attempt>>,
    pub(super) lost: u32,
    /// How many objects of each role it has had, for naming the next.
    named: [u32; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beacon {
    pub cell: Cell,
    pub carrier: Option<Uuid>,
}

/// The whole story of one Core's end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destruction {
    pub tick: u64,
    pub core: Uuid,
    pub victim: usize,
    pub cell: Cell,
    /// In this tick, by player.
    pub damage: Vec<u32>,
    pub inventory: u32,
    pub units_lost: u32,
    pub(crate) spoils: Spoils,
    /// It had been told to self-destruct, and combat came first.
    pub forestalled: bool,
}

/// What became of the inventory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spoils {
    /// Into the winner's `core`, which stands on `cell`.
    Captured {
        winner: usize,
        core: Uuid,
        cell: Cell,
        capture: Capture,
    },
    WinnerFell {
        winner: usize,
    },
    SelfDestructed,
}

impl Destruction {
    pub(crate) fn captured(&self) -> u32 {
        self.spoils.capture().map_or(0, |capture| capture.amount)
    }
}

impl Spoils {
    /// Who did most damage.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Captured { winner, .. } | Self::WinnerFell { winner } => Some(winner),
            Self::SelfDestructed => None,
        }
    }

    pub fn capture(self) -> Option<Capture> {
        if let Self::Captured { capture, .. } = self { Some(capture) } else { None }
    }
}

/// One try at a respawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub tick: u64,
    /// The living Cores from which distance was measured.
    pub cores: Vec<Cell>,
    pub legal_cells: usize,
    pub site: Option<Site>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub cell: Cell,
    /// To the nearest living Core, if there was one.
    pub distance: Option<u64>,
    /// Objects nearby.
    pub crowd: usize,
}

impl State {
    /// The id behind a piece's name on the map or in an order.
    pub(crate) fn id_of(&self, piece: &str) -> Option<Uuid> {
        Uuid::of_piece(self.seed, piece)
    }

    pub fn object(&self, piece: &str) -> Option<&Object> {
        Some(&self.objects[self.find(self.id_of(piece)?)?])
    }

    pub fn find(&self, id: Uuid) -> Option<usize> {
        self.objects.binary_search_by_key(&id, |object| object.id).ok()
    }

    pub fn who(&self, id: Uuid) -> &UnitRef {
        &self.roster[&id].who
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(move |object| object.cell == cell)
    }

    /// For asking [`at`](Self::at) many times over.
    pub(super) fn crowd(&self) -> CellIndex {
        CellIndex::of(self.objects.iter().map(|object| Some(object.cell)))
    }

    pub(crate) fn core_of(&self, player: usize) -> Option<&Object> {
        self.objects.iter().find(|object| object.owner == player && object.role == Role::Core)
    }

    pub(crate) fn units_of(&self, player: usize) -> impl Iterator<Item = &Object> {
        let is_unit = move |object: &&Object| object.owner == player && object.role != Role::Core;
        self.objects.iter().filter(is_unit)
    }

    pub fn population(&self, player: usize) -> u32 {
        self.units_of(player).count() as u32
    }

    pub fn has_beacon(&self, player: usize) -> bool {
        self.beacon.carrier.is_some_and(|carrier| self.roster[&carrier].owner == player)
    }

    /// The cell of each point, then of each pile.
    pub fn resources(&self) -> impl Iterator<Item = Cell> {
        self.points.iter().chain(self.piles.keys()).copied()
    }

    pub(crate) fn is_resource(&self, cell: Cell) -> bool {
        self.points.contains(&cell) || self.piles.contains_key(&cell)
    }

    /// The game's number for the tick that is next, or under way.
    pub(super) fn tick(&self, world: &World) -> u64 {
        world.first_tick + u64::from(self.step)
    }

    pub(super) fn capacity(&self, world: &World, player: usize) -> u32 {
        world.rules.capacity(self.population(player))
    }

    pub(super) fn shield_cap(&self, world: &World, core: &Object) -> u32 {
        world.types[core.kind].shield_cap(self.has_beacon(core.owner))
    }

    pub(super) fn price(&self, world: &World, player: usize, kind: usize) -> u64 {
        world.rules.price(world.types[kind].price, self.population(player))
    }

    pub(super) fn admit(&mut self, world: &World, object: Object, piece: String) {
        let count = &mut self.players[object.owner].named[object.role as usize];
        *count += 1;
        let mut name =
            format!("{}’s {}", world.accounts[object.owner].name, world.types[object.kind].name);
        if object.role != Role::Core || *count > 1 {
            name += &format!(" {count}");
        }
        let who = world.sides[object.owner].member(piece, &name);
        let identity = Identity { who, owner: object.owner, kind: object.kind };
        Rc::make_mut(&mut self.roster).insert(object.id, identity);
        self.objects.insert(self.objects.partition_point(|other| other.id < object.id), object);
    }

    /// Keeps a long game's state small. A name is needed only while the log or a report has it.
    pub(super) fn forget_the_long_dead(&mut self) {
        let is_forgettable = |&mut (id, end): &mut (Uuid, u32)| {
            end + GAME.clock.memory < self.step
                && self.destructions.iter().all(|(fall, _)| fall.core != id)
        };
        for (id, _) in self.departed.extract_if(.., is_forgettable) {
            Rc::make_mut(&mut self.roster).remove(&id);
        }
    }

    /// Makes an object at full strength, with an id never used before.
    pub(super) fn create(
        &mut self,
        world: &World,
        owner: usize,
        kind: usize,
        cell: Cell,
    ) -> Object {
        let number = next_number(world, self.seed, Purpose::ObjectId, &mut self.objects_made);
        let id = Uuid::made(self.seed, Purpose::ObjectId, number);
        let object = Object::fresh(world, id, owner, kind, cell);
        self.admit(world, object, format!("new {number}"));
        object
    }
}

impl Object {
    pub(super) fn fresh(world: &World, id: Uuid, owner: usize, kind: usize, cell: Cell) -> Self {
        let made = &world.types[kind];
        let role = made.role;
        let hp = made.hp;
        let shield = made.shield;
        Self { id, owner, kind, role, cell, hp, shield, cargo: 0, migration: None, shut_out_for: 0 }
    }
}

/// Counts on to the next number from which an id is made that the scenario does not use.
pub(super) fn next_number(world: &World, seed: u64, purpose: Purpose, counter: &mut u64) -> u64 {
    let is_taken = |number| world.given_ids.contains(&Uuid::made(seed, purpose, number));
    *counter += 1;
    while world.has_made_ids && is_taken(*counter) {
        *counter += 1;
    }
    *counter
}
