//! The one way in for a file, a drop or a paste: says what it is, and reads it.

mod draft;
mod likeness;
mod preview;
pub mod sheet;
mod sniff;
pub mod taurion;

pub use preview::{Change, Difference, Inheritance, Inherited, Preview, Problems, Report};

use super::link::Link;
use crate::Scenario;
use crate::prelude::*;
use crate::present::words::grouped;
use crate::problem::ensure;
use crate::rules::arena;
use crate::scenario::{MAX_BYTES, json};
use sheet::Sheet;
use taurion::DataFile;

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    /// A saved scenario, or one made from a game's report of its state.
    Scenario(Scenario),
    Link(Link),
    Sheet(Sheet),
    GameData(DataFile),
}

/// The content decides, so that a paste is read like a file and a wrong extension does no harm.
pub fn open(text: &str) -> Result<Opened> {
    ensure!(text.len() <= MAX_BYTES, "", "A file may have {} bytes at most.", grouped(MAX_BYTES));
    let text = text.trim_start_matches('\u{feff}');
    let content = text.trim();
    ensure!(!content.is_empty(), "", "This is empty.");
    ensure!(
        !content.contains('\0'),
        "",
        "This is not text. Save a workbook’s sheet as CSV, or copy its cells and paste them."
    );
    if Link::is_one(content) && !content.contains(char::is_whitespace) {
        Link::parse(content).map(Opened::Link)
    } else if sniff::looks_like_json(content) {
        scenario(text).map(Opened::Scenario)
    } else if DataFile::looks_like(content) {
        DataFile::read(text.as_bytes()).map(Opened::GameData)
    } else {
        Sheet::read(text).map(Opened::Sheet)
    }
}

fn scenario(text: &str) -> Result<Scenario> {
    Scenario::parse(text).or_else(|problem| match json::parse(text) {
        Ok(json) if taurion::is_full_state(&json) => taurion::from_full_state(&json),
        Ok(json) if arena::is_player_state(&json) => arena::from_player_state(&json),
        _ => Err(problem),
    })
}
