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
//! What this documentation shows is stable. The hidden modules serve the app and the tests of
//! this repository and change with them.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod goal;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod present;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod question;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod ruleset;
#[doc(hidden)]
pub mod sandbox;
#[doc(hidden)]
pub mod scenario;
#[doc(hidden)]
pub mod schedule;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod spread;
#[doc(hidden)]
pub mod values;

pub use goal::Outcome;
pub use problem::Problem;
pub use sandbox::Sandbox;
pub use scenario::Scenario;

/// The ready-made scenarios of every game.
pub fn presets() -> alloc::vec::Vec<Scenario> {
    rules::GAMES.iter().flat_map(|game| game.presets()).collect()
}

/// What `std` would have put in scope, and the names that nearly every file needs.
mod prelude {
    pub use alloc::borrow::ToOwned;
    pub use alloc::boxed::Box;
    pub use alloc::collections::{BTreeMap, BTreeSet};
    pub use alloc::rc::Rc;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
    pub use alloc::{format, vec};

    pub use serde::{Deserialize, Serialize};
    pub use serde_json::{Value, json};

    pub use crate::problem::{Problem, Result};
}
