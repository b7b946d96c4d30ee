//! What both a button and a key can ask for.

use crate::keep::random_text;
use crate::state::{Action, Store};

impl Store {
    pub fn step_once(&self) {
        self.dispatch(Action::Play(false));
        self.dispatch(Action::Advance(1));
    }

    pub fn reroll(&self) {
        self.change(|scenario| scenario.seed = random_text::<2>());
    }

    pub fn duplicate_selected(&self) {
        if let Some(piece) = self.selected() {
            self.place(|scenario| scenario.game.editor.duplicate(scenario, &piece));
        }
    }

    pub fn delete_selected(&self) {
        let removed = self.selected().and_then(|piece| self.edit(|it| it.remove_piece(&piece)));
        if removed.is_some() {
            self.dispatch(Action::Select(None));
        }
    }
}
