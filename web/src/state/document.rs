//! A scenario that keeps its identity through edits, and what travels with it.

use std::rc::Rc;

use hitsplat_engine::Scenario;

use super::{Draft, View};

#[derive(Clone, PartialEq)]
pub struct Document {
    /// Names its autosave, so that no document ever overwrites another.
    pub id: Rc<str>,
    pub scenario: Rc<Scenario>,
    /// Only what the user has worked on is autosaved.
    pub edited: bool,
    pub draft: Option<Rc<Draft>>,
    /// Rules that have been typed and cannot be played. The scenario has the last that could.
    pub unapplied_rules: Option<Rc<str>>,
    pub variant: Option<Rc<Variant>>,
}

/// Marks one of a study's fights, and leads back to where it was picked.
#[derive(PartialEq)]
pub struct Variant {
    pub label: String,
    pub origin: Document,
    pub view: View,
    pub step: u32,
}

impl Document {
    pub fn new(id: Rc<str>, scenario: Rc<Scenario>) -> Self {
        Self { id, scenario, edited: false, draft: None, unapplied_rules: None, variant: None }
    }

    /// A variant that has only been looked at holds no work, so nothing leads back to it.
    pub fn as_passing_variant(&self) -> Option<&Rc<Variant>> {
        self.variant.as_ref().filter(|_| !self.edited)
    }

    pub fn name(&self) -> &str {
        Some(self.scenario.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("Untitled")
    }
}
