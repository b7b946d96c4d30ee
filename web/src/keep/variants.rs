//! Watching one of a study's fights, and the way back to the scenario that was studied.

use std::iter::successors;

use hitsplat_engine::Scenario;
use hitsplat_engine::scenario::names;

use super::{new_document, record};
use crate::state::{Action, Document, Store, Variant, View};

impl Store {
    /// Plays a fight beside the user's scenario, which it leaves alone. `label` says which it is.
    pub fn watch_variant(&self, mut scenario: Scenario, label: String) {
        let state = self.state();
        let shown = &state.workspace.document;
        let (mut origin, view, step) = match shown.as_passing_variant() {
            // One sample after another of the same scenario need only one way back.
            Some(sample) if differ_only_in_seed(&sample.origin.scenario, &shown.scenario) => {
                (sample.origin.clone(), sample.view, sample.step)
            }
            _ => (shown.clone(), state.view, state.step()),
        };
        // A variant that has been worked on stands by itself, so the way back has an end.
        origin.variant.take_if(|_| origin.edited);
        let stem = names::shortened(origin.name(), names::MAX_LENGTH / 2);
        scenario.name = names::cleaned(&format!("{stem} · {label}"));
        let variant = Some(Variant { label, origin, view, step }.into());
        if let Err(problem) = self.show(Document { variant, ..new_document(scenario) }, 0) {
            return self.notify(problem);
        }
        self.dispatch(Action::Show(View::Fight));
        self.dispatch(Action::Play(true));
    }

    pub fn leave_variant(&self) {
        if let Some(variant) = self.state().workspace.document.variant.clone() {
            self.dispatch(Action::Show(variant.view));
            self.return_to_origin(&variant);
        }
    }

    /// The lab studies the user's scenario, and not a fight that was only watched.
    pub(super) fn leave_passing_variants(&self) {
        let state = self.state();
        let shown = state.workspace.document.as_passing_variant();
        if let Some(first) = successors(shown, |it| it.origin.as_passing_variant()).last() {
            self.return_to_origin(first);
        }
    }

    fn return_to_origin(&self, Variant { origin, step, .. }: &Variant) {
        self.return_to(origin.scenario.game, record::of(origin), *step, None);
    }
}

fn differ_only_in_seed(one: &Scenario, other: &Scenario) -> bool {
    let mut reseeded = one.clone();
    reseeded.seed.clone_from(&other.seed);
    reseeded.same_fight(other)
}
