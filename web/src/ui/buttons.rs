//! Buttons that many lists share.

use yew::prelude::*;

use super::alert;
use super::hooks::sets;
use crate::keep::Stored;
use crate::state::use_store;

/// The cross at the end of a row. `label` says what it does to that row.
pub fn cross(label: String, onclick: Callback<MouseEvent>) -> Html {
    html!(<button class="quiet" aria-label={label} {onclick}>{"✕"}</button>)
}

/// In place of a page whose saved question cannot be read.
pub fn start_afresh(page: &str, problem: impl ToString, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <div class="section stack broken">
            {alert(Some(problem))}
            <button {onclick}>{format!("Start the {page} afresh")}</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DeleteProps {
    pub stored: Stored,
    pub on_change: Callback<()>,
}

/// For what Undo cannot bring back. Its row stays in the list once it is deleted.
#[component]
pub fn DeleteOrRestore(DeleteProps { stored, on_change }: &DeleteProps) -> Html {
    let refusal = use_state(|| None);
    let onclick = {
        let stored = stored.clone();
        let on_change = on_change.clone();
        let refusal = refusal.setter();
        use_store().callback(move |store, event: MouseEvent| {
            // The second half of a double click would take back the first.
            if event.detail() > 1 {
                return;
            }
            match stored.is_deleted() {
                true => refusal.set(store.restore(&stored).err()),
                false => store.delete(&stored),
            }
            on_change.emit(());
        })
    };
    html! {
        <>
            <button class="quiet delete" {onclick}>
                {if stored.is_deleted() { "Restore" } else { "Delete" }}
            </button>
            {alert(refusal.as_ref())}
        </>
    }
}

/// How much of a long list is on show.
pub struct Paging(UseStateHandle<usize>);

#[hook]
pub fn use_paging(first: usize) -> Paging {
    Paging(use_state(|| first))
}

impl Paging {
    pub fn shown(&self) -> usize {
        *self.0
    }

    /// Nothing if a list of this length is all on show.
    pub fn more(&self, length: usize) -> Html {
        html! {
            if length > self.shown() {
                <button class="link" onclick={sets(&self.0, self.shown() * 4)}>{"Show more"}</button>
            }
        }
    }
}
