//! Ultima Online: classic combat as the Moongate server plays it, on a clock of 100 ms.
//!
//! `combat/` holds the arithmetic and `tick/` the order in which it is used. `docs/ultima.md` says
//! where the rules come from and which choices are the sandbox's.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod calculator;
pub mod catalogue;
pub mod combat;
pub mod editor;
mod event;
mod feud;
mod inspect;
mod load;
mod orders;
pub mod outfit;
pub mod present;
pub mod setup;
mod state;
mod tables;
mod tick;
mod unused;
mod world;

use hitsplat_engine::dice::{Dice, Generator};
use hitsplat_engine::game::{Clock, Game};
use hitsplat_engine::goal::{Ruling, last_side_standing};
use hitsplat_engine::import::Formats;
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::live::Live;
use hitsplat_engine::prelude::*;
use hitsplat_engine::report::Calculator;
use hitsplat_engine::ruleset::{Fate, Harm, Log, Ruleset, Scratch, Side, Standings};
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::values::{Catalogue, Inputs, Source};

use event::Event;
use state::State;
use tick::{Buffers, Tick};
use world::World;

macro_rules! data {
    ($($file:literal),+) => { [$(include_str!(concat!("../data/", $file, ".json"))),+] };
}

pub(crate) const TICKS_A_SECOND: u32 = 10;

pub static LIVE: Live = Live::of::<Ultima>();

pub static CALCULATOR: Calculator = Calculator::of::<calculator::Question>();

pub static FORMATS: Formats = Formats::NONE;

pub(crate) static CATALOGUE: Lazy<Arc<Catalogue>> =
    Lazy::new(|| Catalogue::embedded("lbr", &tables::all(), data!("catalogue")[0]));

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, inspect::Snapshot, Event>();

pub static GAME: Game = Game {
    id: "ultima",
    name: "Ultima Online",
    clock: Clock {
        step: "tick",
        steps: "ticks",
        seconds: 1.0 / TICKS_A_SECOND as f64,
        pace: TICKS_A_SECOND as f64,
        linger: 8,
        memory: 300,
        default_limit: 6000,
    },
    generator: Some(Generator::SplitMix),
    usual_goal: "Last side standing",
    catalogue: Source::Embedded(&CATALOGUE),
    presets: &data!(
        "presets/orc-camp",
        "presets/fists-against-an-orc",
        "presets/sword-against-mace",
        "presets/archer-and-wall",
        "presets/a-shields-worth",
        "presets/fleeing-animal",
        "presets/crime-and-guard",
        "presets/armour-wearing-out",
        "presets/special-moves"
    ),
    editor: &editor::UltimaEditor,
    engine: Engine::of::<Ultima>(),
};

#[derive(Clone)]
pub struct Ultima {
    world: Rc<World>,
    state: State,
    buffers: Scratch<Buffers>,
}

impl Ruleset for Ultima {
    type Event = Event;

    fn load(inputs: &Inputs) -> Result<Self> {
        let (world, state) = load::load(inputs)?;
        Ok(Self { world: Rc::new(world), state, buffers: Scratch::default() })
    }

    fn begin(&mut self, dice: &mut impl Dice, _: &mut impl Log<Event>) {
        if !self.world.settings.random_creatures {
            return;
        }
        for (unit, mobile) in self.world.units.iter().zip(&mut self.state.mobiles) {
            if let Some(creature) = &unit.creature {
                let rolled =
                    creature.fighter(mobile.fighter.weapon, |it| dice.between(it.min, it.max));
                mobile.start_as(rolled);
            }
        }
    }

    fn step(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let Self { world, state, buffers } = self;
        Tick { world, state, buffers: &mut buffers.0, dice, log }.run();
    }

    fn sides(&self) -> &[Side] {
        &self.world.sides
    }

    fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        for (unit, mobile) in self.world.units.iter().zip(&self.state.mobiles) {
            let health = mobile.is_alive().then_some(mobile.hits.into());
            standings[unit.side].count(health, self.world.bystanders != Some(unit.side));
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let who = self.world.find(unit)?;
        Some(Fate { side: self.world.units[who].side, alive: self.state.mobiles[who].is_alive() })
    }

    fn usual_goal(&self, standings: &Standings, step: u32) -> Option<Ruling> {
        if self.world.sides.len() == 1 && self.world.units.len() > 1 {
            let advice =
                "Everyone is on one team. Put somebody on another, or order each to attack.";
            return Some(Ruling::Undecided(advice.into()));
        }
        last_side_standing(standings, step)
    }

    fn skip_idle_steps(&mut self, most: u32) -> u32 {
        self.state.skip_idle_ticks(most)
    }

    fn was_uneventful(&self) -> bool {
        self.state.last_loss_at < self.state.tick && !self.state.fights.is_empty()
    }

    fn stalemate(&self) -> Option<Text> {
        let world = &self.world;
        let state = &self.state;
        let might_act = |(unit, mobile): (&world::Unit, &state::Mobile)| {
            let hunts = mobile.is_hunting(unit) || (world.settings.thinking && unit.hunts());
            let is_busy = mobile.walking_to.is_some() || mobile.prey().is_some();
            mobile.is_alive() && (hunts || is_busy || mobile.effects.bleeding.is_some())
        };
        let is_over = state.tick > 0
            && state.fights.is_empty()
            && !world.schedule.any_left_at(state.tick)
            && !world.units.iter().zip(&state.mobiles).any(might_act);
        is_over.then_some("Nobody is fighting, and nobody will start.".into())
    }

    fn harm(&self, event: &Event) -> Option<Harm<'_>> {
        let (attacker, damage, dealt) = match event {
            Event::Hit(hit) => (hit.attacker, hit.blow.damage, hit.dealt),
            Event::Wound { attacker, damage, dealt, .. } => (*attacker, *damage, *dealt),
            _ => return None,
        };
        let unit = self.world.unit(attacker);
        let is_punch = matches!(event, Event::Hit(hit) if hit.is_punch);
        Some(Harm {
            unit: &unit.who.id,
            weapon: if is_punch { "Fists" } else { &unit.weapon_name },
            dealt,
            overkill: damage - dealt,
        })
    }

    fn inspect(&self) -> Value {
        inspect::state(&self.world, &self.state)
    }
}
