//! Keeping and sharing: the browser's storage, the address bar and files.

pub mod address;
mod autosave;
pub mod backup;
mod browser;
pub mod files;
pub mod library;
mod opening;
mod record;
pub mod storage;
mod stored;
pub mod tweak_sets;
mod variants;

use std::collections::BTreeMap;
use std::rc::Rc;

use hitsplat_engine::Scenario;

pub use autosave::Autosave;
pub use browser::browser;
pub use opening::Unopened;
pub use stored::Stored;

use crate::state::Document;

/// What this visit to the page knows of storage. Nothing on show depends on it.
#[derive(Default)]
pub struct Session {
    /// The time in each autosave when this tab last read or wrote it. Another tab's differs.
    saved_at: BTreeMap<Rc<str>, u64>,
    /// The marks of what is still opening.
    marks: Vec<String>,
    has_asked_to_persist: bool,
}

/// Lower-case hexadecimal, two digits a byte.
pub fn random_text<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("every browser has random numbers");
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn fresh_id() -> Rc<str> {
    random_text::<8>().into()
}

/// A document of its own, so that working on it overwrites nothing.
fn new_document(scenario: Scenario) -> Document {
    Document::new(fresh_id(), scenario.into())
}

#[cfg(test)]
mod tests;
