//! Taurion: vehicles on a hex map that aim in one block and fire in the next.
//!
//! `block/` holds the rules, in the order in which a block runs them. `docs/taurion.md` says where
//! they come from and which choices are the sandbox's.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod block;
pub mod calculator;
pub mod catalogue;
pub mod editor;
mod event;
pub mod files;
pub mod fit;
mod index;
mod inspect;
pub(crate) mod load;
mod orders;
pub mod present;
mod profile;
mod route;
pub mod setup;
mod state;
pub mod stats;
pub mod strike;
pub mod tables;
mod world;
mod zones;

use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::game::{Clock, Game};
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::live::Live;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::report::Calculator;
use hitsplat_engine::ruleset::{Fate, Harm, Log, Ruleset, Scratch, Side, Standings, Unread};
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::values::{Catalogue, Inputs, Source};

use block::{Block, Buffers, MAX_HITS};
use event::Event;
use state::{Place, State};
use world::World;

macro_rules! data {
    ($($file:literal),+) => { [$(include_str!(concat!("../data/", $file, ".json"))),+] };
}

pub static LIVE: Live = Live::of::<Taurion>();

pub static CALCULATOR: Calculator = Calculator::of::<calculator::Question>();

pub use files::FORMATS;

pub(crate) static CATALOGUE: Lazy<Arc<Catalogue>> =
    Lazy::new(|| Catalogue::embedded("320f52d", &tables::all(), data!("catalogue")[0]));

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, inspect::Snapshot, Event>();

pub static GAME: Game = Game {
    id: "taurion",
    name: "Taurion",
    clock: Clock {
        step: "block",
        steps: "blocks",
        seconds: 5.0,
        pace: 1.0,
        linger: 1,
        memory: 8,
        default_limit: 300,
    },
    generator: Some(Generator::HashChain),
    usual_goal: "Last side standing",
    catalogue: Source::Embedded(&CATALOGUE),
    presets: &data!(
        "presets/turret-raid",
        "presets/beam-against-gun",
        "presets/safe-zone-edge",
        "presets/syphons",
        "presets/self-destruct-chain",
        "presets/mentecon",
        "presets/three-factions",
        "presets/war",
        "presets/real-map"
    ),
    editor: &editor::TaurionEditor,
    engine: Engine::of::<Taurion>(),
};

pub struct Taurion {
    world: Rc<World>,
    state: State,
    buffers: Scratch<Buffers>,
}

impl Clone for Taurion {
    fn clone(&self) -> Self {
        Self { world: self.world.clone(), state: self.state.clone(), buffers: Scratch::default() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.world.clone_from(&source.world);
        self.state.copy_from(&source.state);
        self.buffers.0.index.invalidate();
        self.buffers.0.is_standoff = false;
        self.buffers.0.was_standoff = false;
    }
}

impl Taurion {
    fn block<'a, D, L>(&'a mut self, dice: &'a mut D, log: &'a mut L) -> Block<'a, D, L> {
        Block {
            world: &self.world,
            state: &mut self.state,
            buffers: &mut self.buffers.0,
            dice,
            log,
        }
    }

    /// A fight that only later grows too crowded is stopped then.
    fn check_first_block(&self) -> Result<()> {
        if self.world.could_overload {
            let mut trial = self.clone();
            trial.begin(&mut SeededDice::new(Generator::SplitMix, ""), &mut Unread);
            ensure!(!trial.state.is_overloaded, "characters", "{}", too_crowded("The first block"));
        }
        Ok(())
    }

    fn has_orders_left(&self) -> bool {
        self.world.schedule.any_left_at(self.state.block)
    }

    fn stays_in_safety(&self, who: usize) -> bool {
        let fighter = &self.state.fighters[who];
        let is_sheltered = fighter.in_safe_zone || fighter.place != Place::Map;
        is_sheltered
            && fighter.route.is_empty()
            && !self.world.schedule.any_left_for(who, self.state.block)
    }
}

fn too_crowded(block: &str) -> String {
    format!(
        "{block} could land more than {} hits, which is the limit. Spread the fighters out, or \
         give them fewer weapons or smaller areas.",
        grouped(MAX_HITS)
    )
}

impl Ruleset for Taurion {
    type Event = Event;

    fn load(inputs: &Inputs) -> Result<Self> {
        let (world, state) = load::load(inputs)?;
        let fight = Self { world: Rc::new(world), state, buffers: Scratch::default() };
        fight.check_first_block()?;
        Ok(fight)
    }

    fn begin(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        self.block(dice, log).aim_first();
    }

    fn step(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        self.block(dice, log).run();
    }

    fn sides(&self) -> &[Side] {
        &self.world.sides
    }

    fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        for (who, (spec, fighter)) in
            self.world.fighters.iter().zip(&self.state.fighters).enumerate()
        {
            let Some(side) = spec.side else { continue };
            let health = u64::from(fighter.hp.armour) + u64::from(fighter.hp.shield);
            standings[side].count(fighter.is_alive().then_some(health), !self.stays_in_safety(who));
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let who = self.world.find(unit)?;
        Some(Fate {
            side: self.world.fighters[who].side?,
            alive: self.state.fighters[who].is_alive(),
        })
    }

    fn was_uneventful(&self) -> bool {
        self.buffers.0.was_standoff
    }

    fn limit_reached(&self) -> Option<Text> {
        self.state.is_overloaded.then_some("The fight has grown too crowded to play on.".into())
    }

    fn stalemate(&self) -> Option<Text> {
        // Those whom the scenario gives no target have yet to look for one.
        if self.state.block == 0 && self.world.given_targets.is_some() {
            return None;
        }
        let mut living = self.state.fighters.iter().filter(|fighter| fighter.is_alive());
        let reason = if !self.world.has_deadly_weapon {
            "No weapon here can destroy anything."
        } else if living.clone().any(|fighter| fighter.is_engaged()) {
            return None;
        } else {
            "Nobody is in range, and nobody is moving."
        };
        let is_still = !self.has_orders_left() && !living.any(|fighter| fighter.is_underway());
        is_still.then_some(reason.into())
    }

    fn harm(&self, event: &Event) -> Option<Harm<'_>> {
        let Event::Strike(strike) = event else { return None };
        let attacker = self.world.spec(strike.attacker);
        let split = strike.split?;
        Some(Harm {
            unit: &attacker.who.id,
            weapon: &attacker.stats.weapon(strike.weapon).name,
            dealt: split.total(),
            overkill: split.armour_due - split.armour_lost,
        })
    }

    fn inspect(&self) -> Value {
        inspect::state(&self.world, &self.state)
    }
}
