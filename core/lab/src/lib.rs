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
mod balance;
pub mod checks;
mod confidence;
mod cost;
mod cost_report;
mod counter;
mod distance;
mod duels;
mod entrants;
mod estimate;
mod focus;
mod harm;
mod influence;
mod left_out;
mod limits;
mod matchup_tables;
mod matchup_verdicts;
mod matchups;
mod odds;
mod patch;
mod plan;
mod question;
mod rank;
mod reach;
pub mod requests;
mod roster;
mod runner;
mod schedule;
mod score;
mod situations;
mod solve;
mod solve_report;
mod standings;
mod sweep;
mod tally;
mod tournament;
mod variant;
mod verdicts;

pub use axis::{Axis, Scale};
pub use balance::{
    Balance, BalanceOptions, BalanceReport, Column, Fairness, GoalReport, Offer, Outcome, Proposed,
    Shift, USUAL_BAND, Vary, VaryOption,
};
pub use checks::{Failure, Finding};
pub use confidence::Confidence;
pub use cost::{CostColumn, CostLine, Prices};
pub use cost_report::{CostReport, Deal, PricedItem};
pub use counter::Counter;
pub use distance::DISTANCE;
pub use entrants::{Entry, MAX_ENTRANTS};
pub use estimate::Estimate;
pub use harm::Damage;
pub use hitsplat_engine::check::Check;
pub use hitsplat_engine::metric::{Measure, Metric};
pub use influence::{Influence, InfluenceReport, Lever};
pub use left_out::LeftOut;
pub use matchups::{Entrant, Matchups, MatchupsReport, Niche};
pub use odds::{Odds, OddsReport};
pub use patch::{Change, Figure, Patch, PatchNotes, PatchReport, PatchSection, Verdict};
pub use plan::{Plan, Progress, Reading, Study};
pub use question::{DEFAULT_FIGHTS, MAX_FIGHTS, Question};
pub use rank::{Candidate, Rank, Ranking};
pub use reach::Handicap;
pub use roster::{Member, Number, Roster};
pub use runner::{Batch, BatchRunner, Totals};
pub use score::Score;
pub use situations::{Situations, SlotItems};
pub use solve::{Answer, Solve};
pub use solve_report::SolveReport;
pub use standings::{Flag, Tier};
pub use sweep::{Sweep, SweepReport};
pub use tally::{Bin, Example, Tally};
pub use variant::{Edit, Replay};

/// A report as a table: headings first, then rows of text, numbers and nulls.
pub type Rows = alloc::vec::Vec<alloc::vec::Vec<serde_json::Value>>;
