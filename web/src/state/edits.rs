//! Changing the scenario, directly or from a control.

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_engine::scenario::SetupType;
use serde::Serialize;
use yew::Callback;

use super::{Action, Notice, Store};

impl Store {
    /// For a caller that shows a refusal itself, beside its cause.
    pub fn try_edit<T>(&self, change: impl FnOnce(&mut Scenario) -> Result<T>) -> Result<T> {
        let mut scenario = Scenario::clone(self.state().scenario());
        let result = change(&mut scenario)?;
        self.try_dispatch(Action::Edit(scenario.into())).map(|()| result)
    }

    /// A refusal is shown as a notice.
    pub fn edit<T>(&self, change: impl FnOnce(&mut Scenario) -> Result<T>) -> Option<T> {
        self.try_edit(change).map_err(|problem| self.notify(Notice::error(problem.cause))).ok()
    }

    /// A callback that edits. Its type says who shows a refusal: a `Callback<E, Result<()>>` hands
    /// it to the control, and a plain `Callback<E>` makes it a notice.
    pub fn on_edit<E, C: ChangeResult, R: Reply>(
        &self,
        change: impl Fn(&mut Scenario, E) -> C + 'static,
    ) -> Callback<E, R> {
        self.callback(move |store, event| {
            R::reply(store, store.try_edit(|scenario| change(scenario, event).into_result()))
        })
    }

    /// As [`on_edit`](Self::on_edit), for the game's part of the scenario in its own types.
    pub fn on_edit_setup<S: Serialize + SetupType, E, C: ChangeResult, R: Reply>(
        &self,
        change: impl Fn(&mut S, E) -> C + 'static,
    ) -> Callback<E, R> {
        self.on_edit(move |scenario, event| {
            scenario.edit_setup(|setup| change(setup, event).into_result())
        })
    }
}

/// What a change returns: `()` if it cannot fail, or else a `Result<()>`.
pub trait ChangeResult {
    fn into_result(self) -> Result<()>;
}

impl ChangeResult for () {
    fn into_result(self) -> Result<()> {
        Ok(())
    }
}

impl ChangeResult for Result<()> {
    fn into_result(self) -> Result<()> {
        self
    }
}

/// What an editing callback returns to its control.
pub trait Reply {
    fn reply(store: &Store, result: Result<()>) -> Self;
}

impl Reply for () {
    fn reply(store: &Store, result: Result<()>) {
        if let Err(problem) = result {
            store.notify(Notice::error(problem.cause));
        }
    }
}

impl Reply for Result<()> {
    fn reply(_: &Store, result: Result<()>) -> Self {
        result
    }
}
