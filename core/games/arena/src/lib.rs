//! Arena Hero: Cores, Workers, Vanguards and Rangers on a square grid, all acting at once.
//!
//! `tick/` holds the rules, in the order in which a tick runs them. `docs/arena.md` says where
//! they come from and which choices are the sandbox's.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod action;
mod arithmetic;
pub mod bot;
pub mod calculator;
pub mod catalogue;
pub mod cell;
pub mod defence;
pub mod editor;
mod event;
pub mod ids;
mod import;
mod limits;
mod load;
mod orders;
pub mod present;
#[cfg(feature = "schema")]
mod schema;
pub mod setup;
mod stance;
pub mod state;
pub mod tables;
mod tick;
pub mod view;
mod world;

use hitsplat_engine::dice::{Dice, Generator};
use hitsplat_engine::game::{Clock, Game};
use hitsplat_engine::goal::Ruling;
use hitsplat_engine::import::Formats;
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::live::Live;
use hitsplat_engine::prelude::*;
use hitsplat_engine::report::Calculator;
use hitsplat_engine::ruleset::{Fate, Harm, Log, Ruleset, Side, Standings};
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::values::{Catalogue, Inputs, Source};

use action::{Defence, Stance};
use event::{Event, What};
pub use import::{from_player_state, is_player_state};
use state::State;
use world::World;

macro_rules! data {
    ($($file:literal),+) => {
        [$(include_str!(concat!("../data/", $file, ".json"))),+]
    };
}

pub static LIVE: Live = Live::of::<Arena>();

pub static CALCULATOR: Calculator = Calculator::of::<calculator::Question>();

pub static FORMATS: Formats = Formats {
    state: Some(|json| import::is_player_state(json).then(|| import::from_player_state(json))),
    ..Formats::NONE
};

pub(crate) static CATALOGUE: Lazy<Arc<Catalogue>> =
    Lazy::new(|| Catalogue::embedded("v0.14", &tables::all(), data!("catalogue")[0]));

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, view::Snapshot, Event>()
        .with_view::<view::View>();

pub static GAME: Game = Game {
    id: "arena",
    name: "Arena Hero",
    clock: Clock {
        step: "tick",
        steps: "ticks",
        seconds: 15.0,
        pace: 2.0,
        linger: 1,
        memory: 30,
        default_limit: 300,
    },
    generator: Some(Generator::SplitMix),
    usual_goal: "First Core to fall",
    catalogue: Source::Embedded(&CATALOGUE),
    presets: &data!(
        "presets/raid",
        "presets/tied-damage",
        "presets/both-cores-fall",
        "presets/two-victims",
        "presets/self-destruct-too-late",
        "presets/beacon-carrier",
        "presets/nowhere-to-respawn"
    ),
    editor: &editor::ArenaEditor,
    engine: Engine::of::<Arena>(),
};

#[derive(Clone)]
pub struct Arena {
    world: Rc<World>,
    state: State,
}

impl Arena {
    pub fn state(&self) -> &State {
        &self.state
    }
}

impl Ruleset for Arena {
    type Event = Event;

    fn load(inputs: &Inputs) -> Result<Self> {
        let (world, state) = load::load(inputs)?;
        Ok(Self { world: Rc::new(world), state })
    }

    /// A tick rolls nothing. All variety comes from the world's seed, which is drawn here.
    fn begin(&mut self, dice: &mut impl Dice, _: &mut impl Log<Event>) {
        let draw = || (0..4).fold(0, |seed, _| seed << 16 | u64::from(dice.below(1 << 16)));
        self.state.seed = self.world.seed.unwrap_or_else(draw);
    }

    fn step(&mut self, _: &mut impl Dice, log: &mut impl Log<Event>) {
        tick::resolve(&self.world, &mut self.state, log);
    }

    fn sides(&self) -> &[Side] {
        &self.world.sides
    }

    fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        for object in &self.state.objects {
            let standing = &mut standings[object.owner];
            standing.alive += 1;
            standing.fighting += 1;
            standing.health += u64::from(object.hp + object.shield);
        }
        for (standing, player) in standings.iter_mut().zip(&self.state.players) {
            standing.lost = player.lost;
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let Self { world, state } = self;
        if let Some(side) = world.accounts.iter().position(|account| account.spawned == unit) {
            let alive = state.units_of(side).any(|unit| !world.given_ids.contains(&unit.id));
            return Some(Fate { side, alive });
        }
        let id = state.id_of(unit)?;
        Some(Fate { side: state.roster.get(&id)?.owner, alive: state.find(id).is_some() })
    }

    fn usual_goal(&self, _: &Standings, _: u32) -> Option<Ruling> {
        if self.world.sides.len() < 2 {
            return Some(Ruling::Undecided("There is no opposing player.".into()));
        }
        self.state.first_fall.clone()
    }

    fn stalemate(&self) -> Option<Text> {
        let state = &self.state;
        if self.world.schedule.any_left_at(state.step) {
            return None;
        }
        let is_unprompted = state.players.iter().all(|player| player.stance == Stance::None)
            && state.objects.iter().all(|object| object.migration.is_none())
            && (self.world.accounts.iter()).all(|account| account.defence == Defence::Wait)
            && (0..state.players.len()).all(|player| state.core_of(player).is_some());
        if is_unprompted {
            return Some("Nobody has an order left or a stance.".into());
        }
        state.is_at_rest.then_some("Nobody has anything left to do.".into())
    }

    fn harm(&self, event: &Event) -> Option<Harm<'_>> {
        let (What::SweepResolved { toll, .. } | What::ShotHit { toll, .. }) = event.what else {
            return None;
        };
        let id = event.actor?;
        let attacker = self.state.roster.get(&id)?;
        let spawned = &self.world.accounts[attacker.owner].spawned;
        (toll.dealt + toll.overkill > 0).then(|| Harm {
            unit: if self.world.given_ids.contains(&id) { &attacker.who.id } else { spawned },
            weapon: &self.world.types[attacker.kind].name,
            dealt: toll.dealt,
            overkill: toll.overkill,
        })
    }

    fn inspect(&self) -> Value {
        self.whole_world()
    }
}
