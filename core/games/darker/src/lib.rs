//! Darker (1995): one craft's weapons against aircraft that heal and buildings with weak spots.
//!
//! `combat/` holds the game's rules and `range/` the frame that runs them. `docs/darker.md` says
//! where they come from and which choices are the sandbox's.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod calculator;
pub mod catalogue;
pub mod combat;
pub mod editor;
mod event;
mod inspect;
mod load;
mod orders;
pub mod present;
mod range;
pub mod setup;
mod state;
pub mod tables;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::game::{Clock, Game};
use hitsplat_engine::goal::Ruling;
use hitsplat_engine::import::Formats;
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::live::Live;
use hitsplat_engine::prelude::*;
use hitsplat_engine::report::Calculator;
use hitsplat_engine::ruleset::{Fate, Harm, Log, Ruleset, Scratch, Side, Standings};
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::values::{Catalogue, Inputs, Source};

use combat::clock::{FRAME_TICKS, TICKS_PER_SECOND};
use combat::damage::OVERFLOW;
use combat::diffuser::Phase;
use event::Event;
use range::{Frame, Neighbours};
use state::{Piece, State, World};

macro_rules! data {
    ($($file:literal),+) => { [$(include_str!(concat!("../data/", $file, ".json"))),+] };
}

pub static LIVE: Live = Live::of::<Darker>();

pub static CALCULATOR: Calculator = Calculator::of::<calculator::Question>();

pub static FORMATS: Formats = Formats::NONE;

pub static CATALOGUE: Lazy<Arc<Catalogue>> =
    Lazy::new(|| Catalogue::embedded("1", &tables::all(), data!("catalogue")[0]));

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, inspect::Snapshot, Event>();

pub static GAME: Game = Game {
    id: "darker",
    name: "Darker",
    clock: Clock {
        step: "frame",
        steps: "frames",
        seconds: FRAME_TICKS as f64 / TICKS_PER_SECOND,
        pace: TICKS_PER_SECOND / FRAME_TICKS as f64,
        linger: 62,
        memory: 3_750,
        default_limit: 3_750,
    },
    generator: None,
    usual_goal: "Destroy every target",
    catalogue: Source::Embedded(&CATALOGUE),
    presets: &data!(
        "presets/assassin",
        "presets/office-doorway",
        "presets/warehouse",
        "presets/beacon-chase",
        "presets/dual-launch",
        "presets/hangar",
        "presets/streetlight",
        "presets/mimic"
    ),
    editor: &editor::DarkerEditor,
    engine: Engine::of::<Darker>(),
};

const PLAYER: usize = 0;
const ENEMY: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextEvent {
    At(u32),
    /// The search was stopped at this frame.
    NotBy(u32),
    NotWithinAMinute,
}

#[derive(Clone)]
pub struct Darker {
    world: Rc<World>,
    state: State,
    neighbours: Scratch<Neighbours>,
}

impl Darker {
    fn frame<'a, L>(&'a mut self, log: &'a mut L) -> Frame<'a, L> {
        Frame {
            world: &self.world,
            state: &mut self.state,
            neighbours: &mut self.neighbours.0,
            log,
        }
    }

    fn piece(&self, id: &str) -> Option<Piece> {
        self.world.find(&self.state, id.parse().ok()?)
    }

    /// Looks up to a minute ahead for a frame in which anything happens, while `may_go_on` allows.
    pub fn next_event(&self, mut may_go_on: impl FnMut() -> bool) -> NextEvent {
        let limit = self.state.frame + (60.0 * GAME.clock.pace) as u32;
        let mut ahead = self.clone();
        let mut events = Vec::new();
        while ahead.state.frame < limit {
            ahead.frame(&mut events).run();
            if !events.is_empty() {
                return NextEvent::At(ahead.state.frame);
            } else if !may_go_on() {
                return NextEvent::NotBy(ahead.state.frame);
            }
        }
        NextEvent::NotWithinAMinute
    }

    /// Whether time alone changes anything that an order given later could depend on.
    fn is_settled(&self) -> bool {
        let world = &self.world;
        let state = &self.state;
        let rules = &world.armoury.rules;
        let player_is_busy = state.pilot().is_some_and(|player| {
            let is_called_on = state.hangars.iter().any(|hangar| {
                let cell = world.sites[hangar.site].cell;
                let near = player.body.position.cell();
                state.cells[hangar.site].launches() && range::launch_interval(cell, near).is_some()
            });
            let is_refilling = rules.refill > 0 && player.control.reserve < rules.reserve_capacity;
            let is_moving = player.throttle.max(player.body.speed) > 0;
            let is_loading = player.control.blind_for > 0;
            is_moving || is_refilling || is_loading || is_called_on || player.pull.is_some()
        });
        let aircraft_are_busy = state.aircraft.iter().any(|aircraft| {
            !aircraft.removed && (aircraft.cruise > 0 || aircraft.hull != Default::default())
        });
        let gas_hangs = state.gas.clouds.iter().any(|(cell, _)| {
            state.gas.phase(*cell, state.now(), rules).is_some_and(|phase| phase != Phase::Cleared)
        });
        let is_quiet =
            !player_is_busy && !aircraft_are_busy && !gas_hangs && state.shots.is_empty();
        // A missile locks in the frame after it has loaded.
        is_quiet && state.pilot().is_none_or(|player| world.find_lock(state, player) == player.lock)
    }
}

impl Ruleset for Darker {
    type Event = Event;

    fn load(inputs: &Inputs) -> Result<Self> {
        let (world, state) = load::load(inputs)?;
        Ok(Self { world: Rc::new(world), state, neighbours: Scratch::default() })
    }

    fn begin(&mut self, _: &mut impl Dice, log: &mut impl Log<Event>) {
        self.frame(log).take_aim();
    }

    fn step(&mut self, _: &mut impl Dice, log: &mut impl Log<Event>) {
        self.frame(log).run();
    }

    fn sides(&self) -> &[Side] {
        &self.world.sides
    }

    /// Health is the room left in an accumulator. The player and a building count as a whole one.
    fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        let mut count = |side: usize, is_alive: bool, damage: u16| {
            standings[side].count(is_alive.then_some((OVERFLOW - u32::from(damage)).into()), true);
        };
        if let Some(player) = &self.state.player {
            count(PLAYER, player.crash.is_none(), 0);
        }
        for aircraft in &self.state.aircraft {
            count(ENEMY, !aircraft.hull.is_falling(), aircraft.hull.damage);
        }
        for &site in &self.world.objectives {
            count(ENEMY, !self.state.cells[site].is_damaged(), 0);
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let (side, is_lost) = match self.piece(unit)? {
            Piece::Player => (PLAYER, self.state.pilot().is_none()),
            Piece::Aircraft(index) => (ENEMY, self.state.aircraft[index].hull.is_falling()),
            Piece::Building(site) => (ENEMY, self.state.cells[site].is_damaged()),
        };
        Some(Fate { side, alive: !is_lost })
    }

    /// A range with nothing to destroy stays open for practice.
    fn usual_goal(&self, standings: &Standings, _: u32) -> Option<Ruling> {
        let is_beaten = |side: usize| standings[side].alive == 0 && standings[side].lost > 0;
        match (is_beaten(PLAYER), is_beaten(ENEMY)) {
            _ if self.state.player.is_none() => {
                Some(Ruling::Undecided("There is no player.".into()))
            }
            (true, true) => Some(Ruling::Drawn),
            (true, false) => Some(Ruling::Won(ENEMY)),
            (false, true) => Some(Ruling::Won(PLAYER)),
            (false, false) => None,
        }
    }

    fn stalemate(&self) -> Option<Text> {
        let has_orders = self.world.schedule.any_left_at(self.state.frame);
        (!has_orders && self.is_settled())
            .then_some("Nothing moves, and no order is waiting.".into())
    }

    fn harm(&self, event: &Event) -> Option<Harm<'_>> {
        let Event::Hit(hit) = event else { return None };
        let room = if hit.blow.already_falling { 0 } else { OVERFLOW - u32::from(hit.blow.before) };
        let dealt = hit.blow.increment.min(room);
        Some(Harm {
            unit: &self.who(hit.attacker).id,
            weapon: self.cause_name(hit),
            dealt,
            overkill: hit.blow.increment - dealt,
        })
    }

    fn inspect(&self) -> Value {
        inspect::state(&self.world, &self.state)
    }
}
