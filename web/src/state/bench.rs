//! One game's work in hand: a document, its fight and its undo history.

use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_core::problem::Result;
use hitsplat_core::sandbox::{Moment, Survey};
use hitsplat_core::values::Subject;
use hitsplat_core::{Sandbox, Scenario};

const MAX_UNDO_STEPS: usize = 500;

/// A scenario that keeps its identity through edits.
#[derive(Clone)]
pub struct Document {
    /// Names its autosave, so that no document ever overwrites another.
    pub id: Rc<str>,
    pub scenario: Rc<Scenario>,
    /// Only what the user has worked on is autosaved.
    pub edited: bool,
}

#[derive(Clone)]
pub struct Fight {
    sandbox: Rc<RefCell<Sandbox>>,
    pub start: Moment,
    pub moment: Moment,
    pub subjects: Rc<[Subject]>,
}

impl Fight {
    fn load(scenario: &Scenario, step: u32) -> Result<Self> {
        let mut sandbox = Sandbox::new(scenario)?;
        let start = sandbox.moment();
        let subjects = start.subjects().into();
        let moment = sandbox.watch(step);
        Ok(Self { sandbox: Rc::new(sandbox.into()), start, moment, subjects })
    }

    pub(super) fn go_to(&mut self, step: u32) {
        self.moment = self.sandbox.borrow_mut().watch(step);
    }

    /// Looks ahead until the fight ends or `may_go_on` says no.
    pub fn survey(&self, may_go_on: impl Fn() -> bool) -> Survey {
        let mut sandbox = self.sandbox.borrow_mut();
        while sandbox.survey(1).ending.is_none() && may_go_on() {}
        sandbox.survey(0).clone()
    }
}

#[derive(Clone)]
pub struct Bench {
    pub document: Document,
    pub fight: Fight,
    pub selected: Option<Rc<str>>,
    past: Vec<Document>,
    future: Vec<Document>,
}

impl Bench {
    /// The first unit is selected, so that there are sliders to try at once.
    pub(super) fn new(document: Document, step: u32) -> Result<Self> {
        let fight = Fight::load(&document.scenario, step)?;
        let mut units = fight.subjects.iter().filter(|subject| subject.table.describes_units());
        let selected = units
            .find(|unit| fight.start.card(&unit.item).is_some())
            .map(|unit| unit.item.as_str().into());
        Ok(Self { document, fight, selected, past: Vec::new(), future: Vec::new() })
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn edit(&mut self, scenario: Rc<Scenario>, joins_last_edit: bool) -> Result<()> {
        let before = self.show(Document { scenario, edited: true, ..self.document.clone() })?;
        if !joins_last_edit {
            self.remember(Document { edited: true, ..before });
        }
        Ok(())
    }

    pub(super) fn give_way_to(&mut self, opened: Bench) {
        let before = std::mem::replace(self, opened);
        self.past = before.past;
        self.remember(before.document);
    }

    pub(super) fn fork(&mut self, id: Rc<str>) {
        let old = std::mem::replace(&mut self.document.id, id.clone());
        let versions = self.past.iter_mut().chain(&mut self.future);
        versions.filter(|version| version.id == old).for_each(|version| version.id = id.clone());
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        if let Some(document) = self.past.pop() {
            let undone = self.show(document)?;
            self.future.push(undone);
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        if let Some(document) = self.future.pop() {
            let before = self.show(document)?;
            self.past.push(before);
        }
        Ok(())
    }

    fn remember(&mut self, document: Document) {
        self.future.clear();
        self.past.push(document);
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDO_STEPS));
    }

    /// Returns the document that was on show.
    fn show(&mut self, document: Document) -> Result<Document> {
        if document.id != self.document.id {
            Bench { fight: self.fight, selected: self.selected, .. } =
                Bench::new(document.clone(), 0)?;
        } else if !document.scenario.same_fight(&self.document.scenario) {
            self.fight = Fight::load(&document.scenario, self.fight.moment.step)?;
        }
        Ok(std::mem::replace(&mut self.document, document))
    }
}
