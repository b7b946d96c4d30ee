//! The only list of games.

use hitsplat_engine::game::Games;
use hitsplat_engine::import::Formats;

/// Each crate exports `GAME`, `FORMATS` and `setup::Setup`.
macro_rules! register {
    ($($game:ident,)+) => {
        /// In the order in which the page lists them.
        pub static GAMES: Games = &[$(&$game::GAME),+];

        /// The readers of the games' own files.
        pub static FORMATS: &[&Formats] = &[$(&$game::FORMATS),+];

        /// The JSON Schema of a scenario.
        #[cfg(feature = "schema")]
        pub fn schema() -> serde_json::Value {
            use schemars::JsonSchema;
            hitsplat_engine::schema::scenario(&[$((&$game::GAME, $game::setup::Setup::json_schema)),+])
        }
    };
}

register! {
    hitsplat_taurion,
    hitsplat_darker,
    hitsplat_osrs,
    hitsplat_ultima,
    hitsplat_arena,
    hitsplat_rulebook,
}

/// The presets of every game, as the engine has them.
pub fn all_presets() -> alloc::vec::Vec<hitsplat_engine::Scenario> {
    GAMES.iter().flat_map(|game| game.presets()).collect()
}
