//! What many fights say: odds, comparisons, sweeps and searches, for any game.
//!
//! Each study is a [`Plan`]. It hands out [`Batch`]es, which a [`BatchRunner`] turns into integer
//! [`Totals`] on any thread or worker, and takes those back in any order. Fight `i` has the seed
//! `<seed>-<i>`, and a study decides what to play next only when all that it asked for is in, so
//! neither the number of runners nor the size of the batches can change an answer.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod axis;
pub mod checks;
mod confidence;
mod counter;
mod estimate;
mod focus;
mod harm;
mod influence;
mod left_out;
mod matchups;
mod odds;
mod plan;
mod question;
mod rank;
pub mod requests;
mod roster;
mod runner;
mod solve;
mod sweep;
mod tally;
mod variant;
mod verdicts;

pub use axis::{Axis, Scale};
pub use checks::{Failure, Finding};
pub use confidence::Confidence;
pub use counter::Counter;
pub use estimate::Estimate;
pub use harm::Damage;
pub use hitsplat_engine::check::Check;
pub use hitsplat_engine::metric::{Measure, Metric};
pub use influence::{Influence, InfluenceReport, Lever};
pub use left_out::LeftOut;
pub use matchups::{Entrant, Flag, Matchups, MatchupsReport};
pub use odds::{Odds, OddsReport};
pub use plan::{Plan, Progress, Reading, Study};
pub use question::{DEFAULT_FIGHTS, MAX_FIGHTS, Question};
pub use rank::{Candidate, Rank, Ranking};
pub use roster::{Member, Number, Roster};
pub use runner::{Batch, BatchRunner, Totals};
pub use solve::{Answer, Solve, SolveReport};
pub use sweep::{Sweep, SweepReport};
pub use tally::{Bin, Example, Tally};
pub use variant::{Edit, Replay};

/// A report as a table: headings first, then rows of text, numbers and nulls.
pub type Rows = alloc::vec::Vec<alloc::vec::Vec<serde_json::Value>>;
