//! What every game stands on. It names no game, and knows no clock, file or thread.
//!
//! A [`Scenario`] says who fights whom, and a [`Sandbox`] plays it. A game is a crate that
//! exports a [`Game`](game::Game), made of:
//!
//! - a catalogue, whose [`values`] are described once and get their sliders and messages from that;
//! - a [`Ruleset`](ruleset::Ruleset), which plays a step with [`dice`] on a [`grid`];
//! - a [`Present`](present::Present), which gives pictures and words;
//! - an [`Editor`](edit::Editor), which changes a set-up.
//!
//! Programs give it orders through [`live`].
//!
//! `docs/add-a-game.md` walks through a whole one.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod append_list;
mod baseline;
pub mod check;
pub mod csv;
pub mod dice;
pub mod edit;
pub mod game;
pub mod goal;
pub mod grid;
pub mod import;
pub mod lazy;
pub mod link;
pub mod live;
pub mod memo;
pub mod metric;
pub mod present;
pub mod problem;
pub mod report;
pub mod ruleset;
pub mod sandbox;
pub mod scenario;
pub mod schedule;
#[cfg(feature = "schema")]
pub mod schema;
pub mod search;
pub mod sides;
pub mod spread;
pub mod tools;
pub mod values;

pub use goal::Outcome;
pub use problem::Problem;
pub use sandbox::Sandbox;
pub use scenario::Scenario;

/// What `std` would have put in scope, and the names that nearly every file needs.
pub mod prelude {
    pub use alloc::borrow::{Cow, ToOwned};
    pub use alloc::boxed::Box;
    pub use alloc::collections::{BTreeMap, BTreeSet};
    pub use alloc::rc::Rc;
    pub use alloc::string::{String, ToString};
    pub use alloc::sync::Arc;
    pub use alloc::vec::Vec;
    pub use alloc::{format, vec};

    pub use serde::{Deserialize, Serialize};
    pub use serde_json::{Value, json};

    pub use crate::problem::{Problem, Result};

    /// Words that a game may have written down, or may make at run time.
    pub type Text = Cow<'static, str>;
}
