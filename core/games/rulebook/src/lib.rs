//! Your game: a designer's own tables and rules. `docs/rules.md` describes the language.
//!
//! `syntax/` reads the rules, `compile/` checks them against the tables and turns them into
//! instructions, and `machine/` runs those. The same instructions play a fight, explain a hit and,
//! in [`odds`], follow every result of every roll.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod assist;
pub mod calculator;
mod catalogue;
mod compile;
pub mod edit;
mod editor;
mod event;
mod fight;
mod inspect;
pub mod limits;
mod load;
mod machine;
mod map;
mod mistake;
mod names;
pub mod odds;
mod orders;
mod present;
mod record;
pub mod setup;
mod sheet;
mod style;
mod syntax;
mod tweaks;

use hitsplat_engine::dice::Generator;
use hitsplat_engine::game::{Clock, Game};
use hitsplat_engine::import::Formats;
use hitsplat_engine::live::Live;
use hitsplat_engine::report::Calculator;
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::values::Source;

pub use event::{Event, EventKind};
pub use fight::Rulebook;
pub use load::Duels;
pub use machine::Mishap;
pub use map::Tile;
pub use mistake::{Mistake, Place};
pub use names::name_in_rules;
pub use present::detail;
pub use sheet::{CellKind, Sheet, UNITS, typed_cell};
pub use syntax::Span;
pub use tweaks::tweaked_tables;

macro_rules! presets {
    ($($file:literal),+) => { [$(include_str!(concat!("../data/presets/", $file, ".json"))),+] };
}

pub static LIVE: Live = Live::of::<Rulebook>();

pub static CALCULATOR: Calculator = Calculator::of::<calculator::Question>();

pub static FORMATS: Formats = Formats::NONE;

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, inspect::Snapshot, Event>();

pub static GAME: Game = Game {
    id: "rulebook",
    name: "Your game",
    clock: Clock {
        step: "turn",
        steps: "turns",
        seconds: 1.0,
        pace: 1.5,
        linger: 1,
        memory: 30,
        default_limit: 200,
    },
    generator: Some(Generator::SplitMix),
    usual_goal: "Last side standing",
    catalogue: Source::Setup(catalogue::make),
    presets: &presets!("tactics", "d20", "wargame", "role-playing", "creatures", "ships", "party"),
    editor: &editor::RulebookEditor,
    engine: Engine::of::<Rulebook>(),
};
