//! The side view under the firing range.

use hitsplat_darker::present::Projection;
use hitsplat_darker::{Darker, NextEvent};
use yew::prelude::*;

use crate::map::StaticMap;
use crate::state::{Action, Notice, Store, use_moment, use_store};
use crate::ui::hooks::milliseconds;

fn jump_to_next_event(store: &Store) {
    /// A crowded range takes seconds to play a minute.
    const BUDGET_MS: f64 = 250.0;
    let moment = store.state().workspace.fight.moment.clone();
    let Some(range) = moment.fight::<Darker>() else { return };
    let deadline = milliseconds() + BUDGET_MS;
    match range.next_event(|| milliseconds() < deadline) {
        NextEvent::At(frame) => store.dispatch(Action::Seek(frame)),
        NextEvent::NotBy(frame) => {
            store.dispatch(Action::Seek(frame));
            store.notify(Notice::news("Nothing has happened yet. Press again to look further."));
        }
        NextEvent::NotWithinAMinute => {
            store.notify(Notice::news("Nothing more happens in the next minute."));
        }
    }
}

#[component]
pub fn Elevation() -> Html {
    let store = use_store();
    let moment = use_moment();
    let Some((projection, scene)) = moment.fight().map(Darker::elevation) else {
        return Html::default();
    };
    let label =
        if projection == Projection::FromSouth { "From the south" } else { "From the west" };
    let jump = store.callback(|store, _| jump_to_next_event(store));
    html! {
        <div class="under-map">
            <StaticMap {label} {scene} />
            <button onclick={jump}>{"Next event"}</button>
        </div>
    }
}
