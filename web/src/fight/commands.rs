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

    pub fn select_neighbour(&self, is_next: bool) {
        let mut units = self.state().workspace.fight.moment.scene().units;
        units.retain(|unit| !unit.bars.is_empty());
        if !is_next {
            units.reverse();
        }
        let selected = self.selected();
        let mut after = units.iter().skip_while(|unit| Some(&unit.who.id) != selected.as_ref());
        let neighbour = after.nth(1).or(units.first());
        self.dispatch(Action::Select(neighbour.map(|unit| unit.who.id.clone())));
    }

    /// A notice that offers a file stays, as that may be the only copy.
    pub fn close_what_is_open(&self) {
        let state = self.state();
        if state.workspace.fight.is_busy() {
            self.dispatch(Action::Stop);
        }
        if !state.explained.is_empty() {
            self.dispatch(Action::Explain(Vec::new()));
        }
        if state.notice.as_ref().is_some_and(|notice| notice.rescue.is_none()) {
            self.dispatch(Action::Notify(None));
        }
    }
}
