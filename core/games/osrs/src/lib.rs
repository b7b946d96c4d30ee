//! Old School RuneScape, tick by tick: melee as it was in 2017, or all three styles as they are today.
//!
//! `combat` holds the arithmetic of 2017 and `today/` that of today. `tick/` plays both, through
//! `arithmetic/`. Today's code arrives with its catalogue, as `todays_code` explains.
//! `docs/osrs.md` says where the rules come from and which choices are the sandbox's.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod arithmetic;
pub mod best;
pub mod calculator;
pub mod catalogue;
pub mod combat;
pub mod editor;
mod event;
pub mod fields;
pub mod fitting;
pub mod import;
mod inspect;
mod load;
mod loadout;
mod map;
mod orders;
pub mod outfit;
pub mod present;
mod route;
pub mod search;
pub mod setup;
mod sight;
mod state;
pub mod styles;
pub mod tables;
mod tick;
mod timing;
pub mod today;
mod todays_code;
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
use hitsplat_engine::ruleset::{Fate, Harm, Log, MAX_SIDES, Ruleset, Scratch, Side, Standings};
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::values::{Catalogue, Inputs, Source};

use arithmetic::Figures;
use catalogue::Era;
use event::Event;
use state::{Body, State};
use tick::{Buffers, Tick};
use world::{Actor, World};

macro_rules! data {
    ($($file:literal),+) => { [$(include_str!(concat!("../data/", $file, ".json"))),+] };
}

pub(crate) const TICK_SECONDS: f64 = 0.6;

/// What the lab counts.
const FOOD_EATEN: &str = "food eaten";
const SPECIAL_ATTACKS: &str = "special attacks";

pub static LIVE: Live = Live::of::<Osrs>();

pub static CALCULATOR: Calculator = Calculator::of::<calculator::Question>()
    .or(|scenario| (Era::of(scenario) == Era::Today).then_some(&TODAYS_CALCULATOR));

static TODAYS_CALCULATOR: Calculator = Calculator::of::<calculator::today::Question>();

pub static FORMATS: Formats = Formats { catalogue: Some(today::read_catalogue), ..Formats::NONE };

pub(crate) static CATALOGUE: Lazy<Arc<Catalogue>> =
    Lazy::new(|| Catalogue::embedded("2017-12", &tables::all(), data!("catalogue")[0]));

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, inspect::Snapshot, Event>();

pub static GAME: Game = Game {
    id: "osrs",
    name: "RuneScape",
    clock: Clock {
        step: "tick",
        steps: "ticks",
        seconds: TICK_SECONDS,
        pace: 1.0 / TICK_SECONDS,
        linger: 1,
        memory: 40,
        default_limit: 3000,
    },
    generator: Some(Generator::SplitMix),
    usual_goal: "Kill every monster",
    catalogue: Source::EmbeddedOrFile(&CATALOGUE, &today::CATALOGUE_FILE),
    presets: &data!(
        "presets/aggressive-pack",
        "presets/first-goblin",
        "presets/max-hit-capped",
        "presets/slow-weapon",
        "presets/race-for-a-drop",
        "presets/leashing",
        "presets/safe-spot",
        "presets/caught-at-the-bank",
        "presets/vorkath",
        "presets/ranged-safe-spot",
        "presets/slayer-task",
        "presets/defence-drain"
    ),
    editor: &editor::OsrsEditor,
    engine: Engine::of::<Osrs>(),
};

#[derive(Clone)]
pub struct Osrs {
    world: Rc<World>,
    state: State,
    buffers: Scratch<Buffers>,
}

impl Osrs {
    fn body(&self, actor: Actor) -> &Body {
        match actor {
            Actor::Player(who) => &self.state.players[who].body,
            Actor::Monster(who) => &self.state.monsters[who].body,
        }
    }

    fn is_harmless(&self) -> bool {
        let mut players = self.state.players.iter().filter(|player| player.body.is_alive());
        let mut monsters = self.world.spawns.iter().zip(&self.state.monsters);
        players.all(|player| self.world.kit_of(player).is_harmless())
            && monsters.all(|(spawn, it)| !it.body.is_alive() || spawn.species.is_harmless())
    }

    /// SANDBOX: of several teams, the one that was addressed the most drops wins.
    fn richest_team(&self) -> Ruling {
        let mut drops = [0; MAX_SIDES];
        for drop in self.state.monsters.iter().filter_map(|monster| monster.drop) {
            drops[self.world.players[drop.owner].side] += 1;
        }
        let most = drops.iter().max();
        let mut richest = (0..MAX_SIDES).filter(|&side| Some(&drops[side]) == most);
        richest.next().filter(|_| richest.next().is_none()).map_or(Ruling::Drawn, Ruling::Won)
    }
}

impl Ruleset for Osrs {
    type Event = Event;

    fn load(inputs: &Inputs) -> Result<Self> {
        let (world, state) = load::load(inputs)?;
        Ok(Self { world: Rc::new(world), state, buffers: Scratch::default() })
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
        for actor in self.world.actors() {
            let body = self.body(actor);
            let health = body.is_alive().then_some(body.hitpoints.into());
            standings[self.world.unit(actor).side].count(health, true);
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let actor = self.world.find(unit)?;
        Some(Fate { side: self.world.unit(actor).side, alive: self.body(actor).is_alive() })
    }

    fn usual_goal(&self, standings: &Standings, step: u32) -> Option<Ruling> {
        let (Some(spawn), Some(_)) = (self.world.spawns.first(), self.world.players.first()) else {
            return Some(Ruling::Undecided("A fight needs a player and a monster.".into()));
        };
        if !self.state.players.iter().any(|player| player.body.is_alive()) {
            return last_side_standing(standings, step);
        }
        (standings[spawn.unit.side].alive == 0).then(|| self.richest_team())
    }

    fn stalemate(&self) -> Option<Text> {
        if !self.state.is_still || self.world.schedule.any_left_at(self.state.tick) {
            None
        } else if !self.state.is_fighting {
            Some("Nobody is fighting, and nobody is moving.".into())
        } else {
            self.is_harmless().then_some("Nobody here can hit more than 0.".into())
        }
    }

    fn harm(&self, event: &Event) -> Option<Harm<'_>> {
        let id = |attacker| &*self.world.unit(self.world.actor(attacker)).who.id;
        match event {
            Event::Hit(hit) => Some(Harm {
                unit: id(hit.attacker),
                weapon: match self.world.actor(hit.attacker) {
                    Actor::Player(_) => &self.world.kit(hit.kit).weapon_name,
                    Actor::Monster(who) => &self.world.spawns[who].species.name,
                },
                dealt: hit.blow.damage,
                overkill: hit.blow.uncapped - hit.blow.damage,
            }),
            Event::Burn { attacker, .. } => {
                Some(Harm { unit: id(*attacker), weapon: "Burn", dealt: 1, overkill: 0 })
            }
            _ => None,
        }
    }

    fn counted(&self, event: &Event) -> Option<&str> {
        match event {
            Event::Ate(_) => Some(FOOD_EATEN),
            Event::Special { .. } => Some(SPECIAL_ATTACKS),
            _ => None,
        }
    }

    fn counted_words(&self) -> Vec<String> {
        let is_today = matches!(self.world.figures, Figures::Today(_));
        if is_today { vec![FOOD_EATEN.into(), SPECIAL_ATTACKS.into()] } else { Vec::new() }
    }

    fn inspect(&self) -> Value {
        inspect::state(&self.world, &self.state)
    }
}
