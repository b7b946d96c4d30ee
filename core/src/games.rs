//! The only list of games.

use hitsplat_engine::game::Games;
use hitsplat_engine::import::Formats;
use hitsplat_engine::live::{Live, LiveSandbox};
use hitsplat_engine::problem::{Problem, Result};
use hitsplat_engine::report::{Calculation, Calculator};

/// Each crate exports `GAME`, `LIVE`, `CALCULATOR`, `FORMATS` and `SCHEMA`.
macro_rules! register {
    ($($feature:literal: $game:ident,)+) => {
        /// In the order in which the page lists them.
        pub static GAMES: Games = &[$(#[cfg(feature = $feature)] &$game::GAME),+];

        /// In the order of [`GAMES`].
        static LIVE: &[&Live] = &[$(#[cfg(feature = $feature)] &$game::LIVE),+];

        /// In the order of [`GAMES`].
        pub static CALCULATORS: &[&Calculator] = &[$(#[cfg(feature = $feature)] &$game::CALCULATOR),+];

        /// The readers of the games' own files, in the order of [`GAMES`].
        pub static FORMATS: &[&Formats] = &[$(#[cfg(feature = $feature)] &$game::FORMATS),+];

        /// Each game with the types from which its JSON Schemas are generated.
        #[cfg(feature = "schema")]
        pub static SCHEMAS: &[(&hitsplat_engine::game::Game, &hitsplat_engine::schema::Types)] =
            &[$(#[cfg(feature = $feature)] (&$game::GAME, &$game::SCHEMA)),+];
    };
}

register! {
    "taurion": hitsplat_taurion,
    "darker": hitsplat_darker,
    "osrs": hitsplat_osrs,
    "ultima": hitsplat_ultima,
    "arena": hitsplat_arena,
    "rulebook": hitsplat_rulebook,
}

/// Loads a fight that takes orders as it goes.
pub fn live(scenario: hitsplat_engine::Scenario) -> Result<LiveSandbox> {
    let place = GAMES.iter().position(|game| *game == scenario.game);
    let place = place.ok_or_else(|| Problem::at("ruleset", "This game cannot be played here."))?;
    LIVE[place].start(scenario)
}

/// Answers all of a scenario's `calculator`, beside its baseline.
pub fn calculate(scenario: &hitsplat_engine::Scenario) -> Result<Calculation> {
    let place = GAMES.iter().position(|game| *game == scenario.game);
    let place = place.ok_or_else(|| Problem::at("ruleset", "This game has no calculator here."))?;
    CALCULATORS[place].calculate(scenario)
}

/// Supplies RuneScape's catalogue of today, as the text of `catalogues/osrs_today.json` or of a newer
/// file of that form. It serves every scenario that is read afterwards.
pub fn use_catalogue(text: &str) -> Result<()> {
    let games = GAMES.iter().zip(FORMATS);
    let mut files =
        games.filter_map(|(game, formats)| game.catalogue.file().zip(formats.catalogue));
    files.try_for_each(|(file, read)| file.supply(text, read))
}

/// The presets of every game, as the engine has them.
pub fn all_presets() -> alloc::vec::Vec<hitsplat_engine::Scenario> {
    GAMES.iter().flat_map(|game| game.presets()).collect()
}
