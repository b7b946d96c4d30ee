//! One game's work in hand: a document, its fight and its undo history.

use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::Inputs;

use super::versions::Versions;
use super::{Document, Fight, Panel};

#[derive(Clone)]
pub struct Workspace {
    pub document: Document,
    pub fight: Fight,
    pub selected: Option<Rc<str>>,
    pub panel: Panel,
    /// A line of the rules that the Rules panel has yet to go to.
    pub wanted_line: Option<u32>,
    past: Versions,
    future: Versions,
}

impl Workspace {
    /// Loads the fight, and leaves the way to `step` to be played. The first unit is selected, so
    /// that there are sliders to try at once.
    pub fn new(document: Document, step: u32) -> Result<Self> {
        let mut fight = Fight::load(&document.scenario)?;
        if step > 0 {
            fight.seek(step);
        }
        let mut units = fight.subjects.iter().filter(|subject| subject.table.describes_units());
        let selected = units
            .find(|unit| fight.start.card(&unit.item).is_some())
            .map(|unit| unit.item.as_str().into());
        let past = Versions::default();
        Ok(Self {
            document,
            fight,
            selected,
            panel: Panel::Unit,
            wanted_line: None,
            future: past.clone(),
            past,
        })
    }

    /// Has Undo lead to a document, which is not loaded until then.
    pub fn after(mut self, document: Document) -> Self {
        self.past.push(document);
        self
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn edit(&mut self, document: Document, joins_last_edit: bool) -> Result<()> {
        let before = self.show(Document { edited: true, ..document })?;
        if !joins_last_edit {
            if self.can_redo() && !differ_only_in_the_lab(&before.scenario, &self.document.scenario)
            {
                self.future = Versions::default();
            }
            self.past.push(Document { edited: true, ..before });
        }
        Ok(())
    }

    /// A look at a variant and the way back from it leave no trace in the history.
    pub(super) fn replace_with(&mut self, opened: Workspace) -> Result<()> {
        let before = std::mem::replace(self, opened);
        self.past = before.past;
        self.panel = before.panel;
        if before.document.as_passing_variant().is_none() {
            self.past.push(before.document);
        }
        if self.past.ends_with(&self.document) {
            self.past.pop(self.document.scenario.game)?;
        }
        Ok(())
    }

    pub(super) fn fork(&mut self, old: &str, new: &Rc<str>) {
        if *self.document.id == *old {
            self.document.id = new.clone();
        }
        self.past.rename(old, new);
        self.future.rename(old, new);
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        if let Some(document) = self.past.pop(self.document.scenario.game)? {
            let undone = self.show(document)?;
            self.future.push(undone);
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        if let Some(document) = self.future.pop(self.document.scenario.game)? {
            let before = self.show(document)?;
            self.past.push(before);
        }
        Ok(())
    }

    /// Returns the document that was on show.
    fn show(&mut self, mut document: Document) -> Result<Document> {
        if document.id != self.document.id {
            let opened = Workspace::new(document.clone(), 0)?;
            self.fight = opened.fight;
            self.selected = opened.selected;
        } else {
            if document.scenario.same_fight(&self.document.scenario) {
                self.fight.inputs = Inputs::shared(document.scenario.clone())?.into();
            } else {
                self.fight = self.fight.reload(&document.scenario)?;
            }
            // Typed JSON is no part of the history.
            document.draft = self.document.draft.clone();
        }
        Ok(std::mem::replace(&mut self.document, document))
    }
}

/// To undo a change, study the result and redo it, a new question must leave Redo alone.
fn differ_only_in_the_lab(before: &Scenario, after: &Scenario) -> bool {
    let mut asked = before.clone();
    asked.lab.clone_from(&after.lab);
    before.lab != after.lab && asked == *after
}
