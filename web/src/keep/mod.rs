//! Keeping and sharing: the browser's storage, the address bar and files.

pub mod address;
mod autosave;
pub mod files;
pub mod library;
pub mod storage;
pub mod tweak_sets;

use std::rc::Rc;

use hitsplat_core::Scenario;
use hitsplat_core::formats::link::Link;
use hitsplat_core::game::Game;

pub use autosave::Autosave;

use crate::state::{Action, Document, Store, View};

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
pub fn new_document(scenario: Scenario) -> Document {
    Document { id: fresh_id(), scenario: scenario.into(), edited: false }
}

impl Store {
    pub fn open(&self, scenario: Scenario, step: u32) {
        self.dispatch(Action::Open(new_document(scenario), step));
    }

    /// Plays one of a study's fights, beside the user's scenario. `label` says which fight it is.
    pub fn watch_variant(&self, mut scenario: Scenario, label: String) {
        scenario.name = format!("{} · {label}", self.state().scenario().name);
        self.open(scenario, 0);
        self.dispatch(Action::Show(View::Fight));
        self.dispatch(Action::Play(true));
    }

    pub fn follow(&self, link: Link) {
        match link.shared {
            Some(shared) => {
                // So that Undo leads to the visitor's own work in that game.
                self.visit(link.game);
                self.open(shared.scenario, shared.step);
            }
            None => self.visit(link.game),
        }
        self.dispatch(Action::Show(View::named(&link.view)));
    }

    pub fn visit(&self, game: &'static Game) {
        if self.state().document_of(game.id).is_some() {
            return self.dispatch(Action::Resume(game.id));
        }
        let (document, notice) = library::latest(game);
        self.dispatch(Action::Open(document, 0));
        self.dispatch(Action::Notify(notice));
    }
}
