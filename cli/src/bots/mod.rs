//! Fights that programs play, through a line of JSON each way for each step.

mod fight;
mod lines;
mod play;
mod process;
mod program;
mod report;
mod versus;

pub use play::Play;
pub use versus::Versus;
