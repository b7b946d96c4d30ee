//! What both a button and a key can ask for.

use hitsplat_engine::present::Present;
use hitsplat_engine::problem::Result;
use hitsplat_engine::sandbox::Moment;
use hitsplat_engine::{Problem, Scenario};

use crate::keep::random_text;
use crate::state::{Action, Store};

impl Store {
    pub fn watch_from_the_start(&self) {
        self.dispatch(Action::Seek(0));
        self.dispatch(Action::Play(true));
    }

    pub fn step_once(&self) {
        self.dispatch(Action::Play(false));
        self.dispatch(Action::Advance(1));
    }

    pub fn reroll(&self) {
        self.edit(|scenario| {
            scenario.seed = random_text::<2>();
            Ok(())
        });
    }

    pub fn duplicate_selected(&self) {
        if let Some(piece) = self.selected() {
            self.select_new(self.edit(|scenario| scenario.game.editor.duplicate(scenario, &piece)));
        }
    }

    /// Selects the piece that an edit has added, unless that was refused.
    pub(super) fn select_new(&self, piece: Option<String>) {
        if let Some(piece) = piece {
            self.dispatch(Action::SelectNew(piece.into()));
        }
    }

    /// Has the fight at the step on show write an order into the scenario. Returns whether it did.
    pub fn give_order<R: Present>(
        &self,
        give: impl FnOnce(&R, &mut Scenario) -> Result<()>,
    ) -> bool {
        let give = |scenario: &mut Scenario| {
            self.moment_for_orders()?.fight().map(|fight| give(fight, scenario)).transpose()
        };
        self.edit(give).flatten().is_some()
    }

    pub(super) fn moment_for_orders(&self) -> Result<Moment> {
        let fight = &self.state().workspace.fight;
        match fight.destination {
            Some(_) => Err(Problem::new("The fight is still being replayed. Wait, or press Stop.")),
            None => Ok(fight.moment.clone()),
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
