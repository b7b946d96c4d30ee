//! Buttons that many lists share.

use yew::prelude::*;

use super::alert;
use super::hooks::sets;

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
    pub onclick: Callback<MouseEvent>,
}

/// Takes two clicks, for what Undo cannot bring back.
#[component]
pub fn DeleteForGood(DeleteProps { onclick }: &DeleteProps) -> Html {
    let is_sure = use_state(|| false);
    match *is_sure {
        false => html!(<button class="quiet" onclick={sets(&is_sure, true)}>{"Delete"}</button>),
        true => html!(<button class="danger" {onclick}>{"Delete for good"}</button>),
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
