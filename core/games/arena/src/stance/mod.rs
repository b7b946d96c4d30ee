//! What each object will do next: its order, or else what its player's stance suggests.
//!
//! SANDBOX: all of this but the orders. In the game an object without one waits.

mod floor;
mod goals;
mod raid;

use core::cell::{OnceCell, RefCell};

pub use floor::{Flood, Floor, MAX_FLOOR};
pub use goals::{Errand, Goals};
pub use raid::lose_patience;

use hitsplat_engine::prelude::*;

use super::action::{Action, Defence, Stance};
use super::catalogue::Role;
use super::cell::{CELL_CAPACITY, Cell, CellIndex};
use super::defence::{Defender, Pools};
use super::ids::{Purpose, hash};
use super::state::{Object, State};
use super::world::{Order, World};

const DEFEND_RADIUS: u64 = 6;
const HOME_NEAREST: u64 = 2;
const HOME_FURTHEST: u32 = 3;
const PAUSE_RADIUS: u64 = 2;
const PAUSE_ONE_IN: u64 = 4;
const WORKERS_WANTED: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub action: Action,
    pub motive: Motive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Ordered,
    NoOrder,
    Stance,
    Defence,
    NothingToBuy,
    InReach,
    Hunting,
    ShutOut,
    BreakingIn,
    Gathering,
    Delivering,
    GoingHome,
    Pausing,
    NoWay,
}

impl Motive {
    fn to(self, action: Action) -> Plan {
        Plan { action, motive: self }
    }
}

/// One for each living object, in their order.
pub fn plans(world: &World, state: &State) -> Vec<Plan> {
    plans_among(world, state, &state.crowd())
}

/// For a caller that has the state's crowd already.
pub(crate) fn plans_among(world: &World, state: &State, crowd: &CellIndex) -> Vec<Plan> {
    let survey = Survey {
        crowd,
        camps: (0..state.players.len()).map(|player| Camp::of(world, state, player)).collect(),
        resources: OnceCell::new(),
    };
    let plan = |object: &Object| match &survey.camps[object.owner] {
        Some(camp) => Planner { world, state, survey: &survey, camp, object }.plan(),
        None => Motive::NoOrder.to(Action::Wait),
    };
    let mut plans: Vec<_> = state.objects.iter().map(plan).collect();
    for order in world.orders_at(state.step) {
        if let Order::Act { piece, action } = order
            && let Some(index) = obeyer(state, piece, action)
        {
            plans[index] = Motive::Ordered.to(action.clone());
        }
    }
    plans
}

/// A player's stance for the next tick, counting one that was chosen just now.
pub fn next_stance(world: &World, state: &State, player: usize) -> Stance {
    let adopted = world.orders_at(state.step).filter_map(|order| match *order {
        Order::Adopt { player: adopter, stance } if adopter == player => Some(stance),
        _ => None,
    });
    adopted.last().unwrap_or(state.players[player].stance)
}

/// The object that will carry an order out, if it lives and has that action.
pub fn obeyer(state: &State, piece: &str, action: &Action) -> Option<usize> {
    state.find(state.id_of(piece)?).filter(|&index| action.suits(state.objects[index].role))
}

/// What all objects need to know.
struct Survey<'a> {
    crowd: &'a CellIndex,
    /// By player, for those who have a Core.
    camps: Vec<Option<Camp<'a>>>,
    resources: OnceCell<Goals>,
}

/// What all of one player's objects need to know.
struct Camp<'a> {
    stance: Stance,
    core: &'a Object,
    /// Less the cells that are full or hostile.
    floor: OnceCell<Floor>,
    /// The parts into which hostiles cut the floor, as far as any raider has asked.
    regions: RefCell<Vec<Floor>>,
}

impl<'a> Camp<'a> {
    fn of(world: &World, state: &'a State, player: usize) -> Option<Self> {
        Some(Self {
            stance: next_stance(world, state, player),
            core: state.core_of(player)?,
            floor: OnceCell::new(),
            regions: RefCell::default(),
        })
    }
}

struct Planner<'a> {
    world: &'a World,
    state: &'a State,
    survey: &'a Survey<'a>,
    camp: &'a Camp<'a>,
    object: &'a Object,
}

impl Planner<'_> {
    fn plan(&self) -> Plan {
        if let Some(action) = self.defend_core() {
            return Motive::Defence.to(action);
        }
        match (self.camp.stance, self.object.role) {
            (Stance::None, Role::Core) if self.defence() != Defence::Wait => {
                Motive::NothingToBuy.to(Action::Wait)
            }
            (Stance::None, _) => Motive::NoOrder.to(Action::Wait),
            (_, Role::Vanguard | Role::Ranger) => self.attack().unwrap_or_else(|| self.hunt()),
            (Stance::Hold, _) => Motive::Stance.to(Action::Wait),
            (_, Role::Worker) => self.work(),
            (_, Role::Core) => Motive::Stance.to(self.run_core()),
        }
    }

    fn hostiles_near(&self, cell: Cell, distance: u64) -> impl Iterator<Item = &Object> {
        let near = self.survey.crowd.near(cell, distance).map(|index| &self.state.objects[index]);
        near.filter(|other| other.owner != self.object.owner)
    }

    fn attack(&self) -> Option<Plan> {
        let here = self.object.cell;
        let kind = &self.world.types[self.object.kind];
        let raids = self.camp.stance == Stance::Raid;
        let best = self
            .hostiles_near(here, (2 * kind.max_range).max(1).into())
            .filter(|other| kind.reaches(here, other.cell, &|cell| self.world.is_passable(cell)))
            .min_by_key(|other| ((other.role == Role::Core) != raids, other.hp, other.id))?;
        Some(Motive::InReach.to(Action::attack(kind.role, here, best.cell)))
    }

    fn hunt(&self) -> Plan {
        let Self { world, object, camp, .. } = self;
        let nearness = |other: &&Object| (other.cell.distance(object.cell), other.id);
        let quarry = match camp.stance {
            Stance::Raid => {
                let cores = self.survey.camps.iter().flatten().map(|other| other.core);
                cores.filter(|core| core.owner != object.owner).min_by_key(nearness)
            }
            Stance::Defend => {
                let intruders = self.hostiles_near(camp.core.cell, DEFEND_RADIUS);
                intruders.filter(|other| other.role != Role::Core).min_by_key(nearness)
            }
            Stance::None | Stance::Hold => return Motive::Stance.to(Action::Wait),
        };
        match quarry {
            Some(core) if camp.stance == Stance::Raid => self.raid(core.cell),
            Some(quarry) => {
                self.walk(Motive::Hunting, &world.goals(Errand::Hit(object.kind, quarry.cell)))
            }
            None => self.go_home(),
        }
    }

    fn work(&self) -> Plan {
        let Self { world, state, object, camp, .. } = self;
        let has_room = || state.players[object.owner].stock < state.capacity(world, object.owner);
        let has_resources = !(state.points.is_empty() && state.piles.is_empty());
        match object.cargo {
            1.. if object.cell == camp.core.cell && has_room() => {
                Motive::Stance.to(Action::Deposit)
            }
            1.. if has_room() => {
                self.walk(Motive::Delivering, &world.goals(Errand::Enter(camp.core.cell)))
            }
            0 if state.is_resource(object.cell) => Motive::Stance.to(Action::Harvest),
            0 if has_resources => {
                let resources = || Goals { cells: state.resources().collect(), distances: None };
                self.walk(Motive::Gathering, self.survey.resources.get_or_init(resources))
            }
            _ => self.go_home(),
        }
    }

    fn defence(&self) -> Defence {
        self.world.accounts[self.object.owner].defence
    }

    /// What a Core's defence will buy if every hostile that has it in reach strikes.
    fn defend_core(&self) -> Option<Action> {
        let Self { world, state, object: core, .. } = self;
        let defence = self.defence();
        if defence == Defence::Wait || core.role != Role::Core || core.migration.is_some() {
            return None;
        }
        let threatens = |other: &&Object| {
            let is_passable = |cell| world.is_passable(cell);
            other.owner != core.owner
                && world.types[other.kind].reaches(other.cell, core.cell, &is_passable)
        };
        let threats = state.objects.iter().filter(threatens);
        let damage = threats.map(|other| world.types[other.kind].damage).sum();
        let defender = Defender {
            rules: &world.rules,
            defence,
            max_hp: world.types[core.kind].hp,
            shield_cap: state.shield_cap(world, core),
        };
        let stock = state.players[core.owner].stock;
        let turn = defender.take(damage, Pools { hp: core.hp, shield: core.shield, stock });
        Some(turn.action).filter(|action| *action != Action::Wait)
    }

    fn run_core(&self) -> Action {
        let Self { world, state, object: core, .. } = self;
        let stock = state.players[core.owner].stock;
        if core.migration.is_some() || stock == 0 {
            return Action::Wait;
        }
        if core.hp < world.types[core.kind].hp {
            return Action::Heal;
        }
        if core.shield < state.shield_cap(world, core) {
            return Action::RepairShield;
        }
        let mut counts = [0; 4];
        state.units_of(core.owner).for_each(|unit| counts[unit.role as usize] += 1);
        let count = |role: Role| counts[role as usize];
        let wanted = if count(Role::Worker) < WORKERS_WANTED {
            Role::Worker
        } else if count(Role::Vanguard) <= count(Role::Ranger) {
            Role::Vanguard
        } else {
            Role::Ranger
        };
        let kind = &world.types[world.standard(wanted)];
        let is_affordable = world.rules.price(kind.price, counts.iter().sum()) <= stock.into();
        match is_affordable && state.at(core.cell).count() < CELL_CAPACITY {
            true => Action::Spawn(kind.id.clone()),
            false => Action::Wait,
        }
    }

    fn go_home(&self) -> Plan {
        let core = self.camp.core.cell;
        if (HOME_NEAREST..=HOME_FURTHEST.into()).contains(&self.object.cell.distance(core)) {
            return Motive::Stance.to(Action::Wait);
        }
        self.walk(Motive::GoingHome, &self.world.goals(Errand::Home(core)))
    }

    fn walk(&self, motive: Motive, goals: &Goals) -> Plan {
        let Self { world, state, object, .. } = self;
        if goals.cells.contains(&object.cell) {
            return Motive::Stance.to(Action::Wait);
        }
        // Two rivals for one cell would otherwise block each other for ever.
        let (high, low) = object.id.halves();
        let draw = hash(state.seed, Purpose::Pause, &[state.tick(world), high, low]);
        if draw.is_multiple_of(PAUSE_ONE_IN)
            && self.hostiles_near(object.cell, PAUSE_RADIUS).next().is_some()
        {
            return Motive::Pausing.to(Action::Wait);
        }
        let floor = self.camp.floor.get_or_init(|| self.open_floor());
        match floor.first_step(object.cell, goals, &mut world.flood.borrow_mut()) {
            Some(direction) => motive.to(Action::Move(direction)),
            None => Motive::NoWay.to(Action::Wait),
        }
    }

    fn terrain(&self) -> &Floor {
        self.world.floor.as_ref().expect("a world with walkers has a floor")
    }

    fn floor_less_hostiles(&self) -> Floor {
        let mut floor = self.terrain().clone();
        let hostiles = self.state.objects.iter().filter(|other| other.owner != self.object.owner);
        hostiles.for_each(|hostile| floor.close(hostile.cell));
        floor
    }

    fn open_floor(&self) -> Floor {
        let objects = self.state.objects.iter();
        let occupants = objects.map(|other| (other.cell, other.owner != self.object.owner));
        self.terrain().with_room(occupants, &mut self.world.flood.borrow_mut())
    }
}
