//! What is on the range: the world, which no frame changes, and the state, which does.

use alloc::collections::VecDeque;

use hashbrown::HashMap;
use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Sentence, UnitRef};
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::schedule::Schedule;

use super::catalogue::{AircraftType, Armoury, BuildingType, Weapon};
use super::combat::building::CellState;
use super::combat::clock::{Deadline, FRAME_TICKS};
use super::combat::damage::Hull;
use super::combat::diffuser::Gas;
use super::combat::firing::FireControl;
use super::combat::flight::Projectile;
use super::combat::space::{Body, Position};
use super::combat::sweep::{self, Contact};
use super::setup::{Order, Pull};

/// Reinforcements are numbered on from here, so that no edit renumbers them.
pub const MAX_ID: u32 = 10_000;

pub fn player_side() -> Side {
    Side::new("player", "Player", 2)
}

pub fn enemy_side() -> Side {
    Side::new("enemy", "Enemy", 0)
}

/// Something with an id, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Player,
    Aircraft(usize),
    Building(usize),
}

pub struct World {
    pub armoury: Armoury,
    pub sides: [Side; 2],
    pub sites: Vec<Site>,
    pub by_cell: HashMap<Square, usize>,
    pub by_id: HashMap<u32, Piece>,
    /// The buildings that must be destroyed for a win.
    pub objectives: Vec<usize>,
    /// Where things start and fly to, which is what a view of the whole range frames.
    pub extent: Vec<Position>,
    pub has_player: bool,
    /// How many aircraft the scenario itself has.
    pub own_aircraft: usize,
    /// As the scenario lists them.
    pub orders: AppendList<Order>,
    pub schedule: Schedule,
    /// Starting figures that were cut down to their limits.
    pub cuts: Vec<Sentence>,
}

pub struct Site {
    pub id: u32,
    pub who: UnitRef,
    pub kind: Rc<BuildingType>,
    pub cell: Square,
    /// 0 for anything but a beacon.
    pub output: u8,
}

#[derive(Clone, Default)]
pub struct State {
    pub frame: u32,
    pub player: Option<Player>,
    /// The scenario's own and then the reinforcements. None ever leaves the list.
    pub aircraft: Vec<Aircraft>,
    /// By site.
    pub cells: Vec<CellState>,
    pub hangars: Vec<Hangar>,
    /// Oldest first.
    pub shots: Vec<Shot>,
    pub shots_fired: u32,
    /// Of the last few shots that are gone.
    pub old_trails: VecDeque<Rc<[Position]>>,
    pub gas: Gas,
}

#[derive(Clone)]
pub struct Player {
    pub id: u32,
    pub who: UnitRef,
    pub body: Body,
    /// Where it was before this frame.
    pub from: Position,
    pub throttle: u16,
    pub control: FireControl,
    /// How the trigger is being kept down, if it is.
    pub pull: Option<Pull>,
    /// What the nose follows.
    pub target: Option<Piece>,
    pub lock: Option<Piece>,
    /// The aircraft that it has rammed and not yet left.
    pub touching: Option<usize>,
    /// When its crash is over.
    pub crash: Option<Deadline>,
    pub removed: bool,
}

#[derive(Clone)]
pub struct Aircraft {
    pub id: u32,
    pub who: UnitRef,
    pub kind: Rc<AircraftType>,
    /// A circuit, or empty.
    pub route: Rc<[Position]>,
    pub leg: usize,
    pub cruise: u16,
    pub body: Body,
    pub from: Position,
    pub hull: Hull,
    /// The aircraft that it has flown into and not yet left.
    pub touching: Option<usize>,
    pub grounded: bool,
    pub removed: bool,
}

#[derive(Clone)]
pub struct Hangar {
    pub site: usize,
    pub launches: Rc<AircraftType>,
    /// Ticks with the player near, since the last launch.
    pub waited: u32,
}

#[derive(Clone)]
pub struct Shot {
    /// Counted from 1.
    pub number: u32,
    pub weapon: usize,
    pub projectile: Projectile,
    pub from: Position,
    pub quarry: Option<Quarry>,
    /// It has hit something, and only holds its slot.
    pub spent: bool,
    pub trail: Vec<Position>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quarry {
    Aircraft(usize),
    /// By its number.
    Capsule(u32),
    Point(Position),
}

impl World {
    pub fn weapon(&self, shot: &Shot) -> &Weapon {
        &self.armoury.weapons[shot.weapon]
    }

    pub fn find(&self, state: &State, id: u32) -> Option<Piece> {
        self.by_id.get(&id).copied().or_else(|| {
            let index = self.own_aircraft + id.checked_sub(MAX_ID + 1)? as usize;
            (index < state.aircraft.len()).then_some(Piece::Aircraft(index))
        })
    }

    pub fn id(&self, state: &State, piece: Piece) -> u32 {
        match piece {
            Piece::Player => state.player.as_ref().map_or(0, |player| player.id),
            Piece::Aircraft(index) => state.aircraft[index].id,
            Piece::Building(site) => self.sites[site].id,
        }
    }

    /// Where to aim in order to hit a piece, unless it is gone.
    pub(crate) fn aim_point(&self, state: &State, piece: Piece) -> Option<Position> {
        match piece {
            Piece::Player => None,
            Piece::Aircraft(index) => state.quarry(Quarry::Aircraft(index)),
            Piece::Building(index) => {
                let site = &self.sites[index];
                Some(site.kind.aim_point(site.cell, state.cells[index]))
            }
        }
    }

    /// Sweeps a segment against the ground and the buildings as they stand.
    pub fn sweep(
        &self,
        cells: &[CellState],
        (from, to): (Position, Position),
        margin: i32,
    ) -> (Position, Option<Contact>) {
        sweep::against_city(from, to, margin, &|cell| {
            let index = *self.by_cell.get(&cell)?;
            let kind = &self.sites[index].kind;
            Some((kind.anchor(cell), kind.volumes(cells[index])))
        })
    }

    pub(crate) fn site_on(&self, cell: Square) -> Option<&Site> {
        self.by_cell.get(&cell).map(|&index| &self.sites[index])
    }
}

impl State {
    /// In ticks.
    pub fn now(&self) -> u32 {
        self.frame.wrapping_mul(FRAME_TICKS)
    }

    /// The player, unless it has crashed.
    pub fn pilot(&self) -> Option<&Player> {
        self.player.as_ref().filter(|player| player.crash.is_none())
    }

    pub(crate) fn pilot_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut().filter(|player| player.crash.is_none())
    }

    /// Where it is now, unless it is gone.
    pub(crate) fn quarry(&self, quarry: Quarry) -> Option<Position> {
        match quarry {
            Quarry::Aircraft(index) => {
                let aircraft = &self.aircraft[index];
                (!aircraft.removed).then_some(aircraft.body.position)
            }
            Quarry::Capsule(number) => {
                let capsule = self.shots.iter().find(|shot| shot.number == number)?;
                Some(capsule.projectile.body.position)
            }
            Quarry::Point(point) => Some(point),
        }
    }

    /// Oddity: of several aircraft on a segment the last in the list is hit, not the nearest.
    pub(crate) fn aircraft_on(&self, segment: (Position, Position), margin: i32) -> Option<usize> {
        self.aircraft.iter().rposition(|aircraft| aircraft.is_on(segment, margin))
    }
}

impl Aircraft {
    pub fn new(
        id: u32,
        name: &str,
        kind: Rc<AircraftType>,
        body: Body,
        route: &[Position],
    ) -> Self {
        Self {
            id,
            who: enemy_side().member(id, name),
            kind,
            route: route.into(),
            leg: 0,
            cruise: body.speed,
            body,
            from: body.position,
            hull: Hull::default(),
            touching: None,
            grounded: false,
            removed: false,
        }
    }

    pub(crate) fn is_airborne(&self) -> bool {
        !self.grounded && !self.removed
    }

    pub(crate) fn is_on(&self, (from, to): (Position, Position), margin: i32) -> bool {
        let half_size = self.kind.half_size + margin;
        !self.removed && sweep::meets_aircraft(from, to, self.body.position, half_size)
    }
}
