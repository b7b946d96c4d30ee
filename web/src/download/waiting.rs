//! What the page shows while a download is on its way, and when it has failed.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::body;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Pending, Unavailable};
use crate::state::{Action, Notice, Store};

type Task = Rc<dyn Fn(Store) -> Pending<'static, Result<(), Unavailable>>>;

thread_local! {
    static AWAITED_DOWNLOADS: Cell<usize> = const { Cell::new(0) };
}

/// Shows that the page is waiting, for as long as it lives.
pub(super) struct Busy(());

impl Busy {
    pub(super) fn show() -> Self {
        AWAITED_DOWNLOADS.set(AWAITED_DOWNLOADS.get() + 1);
        let _ = body().set_attribute("aria-busy", "true");
        Self(())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        AWAITED_DOWNLOADS.set(AWAITED_DOWNLOADS.get() - 1);
        if AWAITED_DOWNLOADS.get() == 0 {
            let _ = body().remove_attribute("aria-busy");
        }
    }
}

impl Store {
    /// Runs a task that may have to download something. If that fails, the user can have the whole
    /// task run again, so it should download before it changes anything.
    pub fn spawn(&self, task: impl AsyncFn(&Store) -> Result<(), Unavailable> + 'static) {
        let task = Rc::new(task);
        self.attempt_task(Rc::new(move |store| {
            let task = task.clone();
            Box::pin(async move { task(&store).await })
        }));
    }

    fn attempt_task(&self, task: Task) {
        let store = self.clone();
        spawn_local(async move {
            let _busy = Busy::show();
            let Err(failure) = task(store.clone()).await else { return };
            let retry = Callback::from(move |store: Store| {
                store.dispatch(Action::Notify(None));
                store.attempt_task(task.clone());
            });
            let retry = (!failure.needs_reload).then_some(retry);
            store.notify(Notice { retry, ..Notice::error(failure.to_string()) });
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub failure: Unavailable,
    pub on_retry: Callback<MouseEvent>,
}

/// Stands in the place of what could not be downloaded.
#[component]
pub fn Failure(Props { failure, on_retry }: &Props) -> Html {
    html! {
        <div class="notice error unavailable">
            <p role="alert">{failure.to_string()}</p>
            if !failure.needs_reload {
                <button onclick={on_retry}>{"Try again"}</button>
            }
        </div>
    }
}
