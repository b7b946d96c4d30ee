//! Changing the scenario, directly or from a control.
//!
//! A callback that returns a `Result` is for a control that shows a refusal beside itself. The
//! others show it as a notice.

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::{Result, read};
use hitsplat_engine::scenario::SetupType;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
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

    pub fn change(&self, change: impl FnOnce(&mut Scenario)) {
        self.edit(|scenario| {
            change(scenario);
            Ok(())
        });
    }

    pub fn on_change<E>(&self, change: impl Fn(&mut Scenario, E) + 'static) -> Callback<E> {
        self.callback(move |store, event| store.change(|scenario| change(scenario, event)))
    }

    pub fn on_commit<E>(
        &self,
        change: impl Fn(&mut Scenario, E) + 'static,
    ) -> Callback<E, Result<()>> {
        self.callback(move |store, event| {
            store.try_edit(|scenario| {
                change(scenario, event);
                Ok(())
            })
        })
    }

    pub fn on_value<T: DeserializeOwned + 'static>(
        &self,
        change: impl Fn(&mut Scenario, T) + 'static,
    ) -> Callback<Value, Result<()>> {
        typed(self.on_commit(change))
    }

    /// Changes the game's part of the scenario through its own types.
    pub fn try_setup<S: Serialize + SetupType, E>(
        &self,
        change: impl Fn(&mut S, E) + 'static,
    ) -> Callback<E, Result<()>> {
        self.callback(move |store, event| {
            store.try_edit(|scenario| {
                scenario.edit_setup(|setup| {
                    change(setup, event);
                    Ok(())
                })
            })
        })
    }

    pub fn try_setup_value<S: Serialize + SetupType, T: DeserializeOwned + 'static>(
        &self,
        change: impl Fn(&mut S, T) + 'static,
    ) -> Callback<Value, Result<()>> {
        typed(self.try_setup(change))
    }

    pub fn on_setup<S: Serialize + SetupType, E: 'static>(
        &self,
        change: impl Fn(&mut S, E) + 'static,
    ) -> Callback<E> {
        let attempt = self.try_setup(change);
        self.callback(move |store, event| {
            attempt
                .emit(event)
                .unwrap_or_else(|problem| store.notify(Notice::error(problem.cause)));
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

fn typed<T: DeserializeOwned + 'static>(
    take: Callback<T, Result<()>>,
) -> Callback<Value, Result<()>> {
    Callback::from(move |value| take.emit(read(&value)?))
}
