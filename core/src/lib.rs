//! Games' combat by their real rules: exact, repeatable, and free of any clock, file or thread.
//!
//! A [`Scenario`] says who fights whom. A [`Sandbox`] plays it, forwards and backwards.
//!
//! ```
//! use hitsplat_core::{Outcome, Sandbox, Scenario};
//!
//! let scenario = Scenario::parse(r#"{
//!     "ruleset": "taurion", "seed": "first",
//!     "accounts": [{ "name": "ana", "faction": "r" }, { "name": "bo", "faction": "b" }],
//!     "characters": [
//!         { "id": 1, "owner": "ana", "vehicle": "rv st", "fitments": ["lf gun"], "position": [0, 0] },
//!         { "id": 2, "owner": "bo", "vehicle": "bv st", "position": [3, 0] }
//!     ]
//! }"#)?;
//! let mut fight = Sandbox::new(&scenario)?;
//! fight.seek(40);
//! assert!(matches!(fight.outcome(), Outcome::Won { side, .. } if side == "red"));
//! # Ok::<(), hitsplat_core::Problem>(())
//! ```
//!
//! The items named here are stable. [`GAMES`] and its neighbours join the games to
//! `hitsplat-engine`, and change with that.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "files")]
pub mod files;
mod games;
mod sandbox;
mod scenario;

#[cfg(feature = "schema")]
pub use games::SCHEMAS;
pub use games::{CALCULATORS, FORMATS, GAMES, all_presets, calculate, live, use_catalogue};
pub use hitsplat_engine::problem::ProblemKind;
pub use hitsplat_engine::{Outcome, Problem};
pub use hitsplat_rulebook::calculator::exact_odds;
pub use sandbox::Sandbox;
pub use scenario::Scenario;

/// The ready-made scenarios of every game.
pub fn presets() -> alloc::vec::Vec<Scenario> {
    all_presets().into_iter().map(Scenario::from).collect()
}
