//! Using the page without a pointer.

pub mod focus;
mod shortcuts;

use yew::prelude::*;

pub use shortcuts::ShortcutList;

use crate::state::{View, use_live_state};

/// It comes first in the page, so that its buttons are the first that Tab reaches.
#[component]
pub fn Keyboard() -> Html {
    let view = use_live_state().view;
    focus::use_focus_restoration();
    let skip = |place: &'static str, selector: &'static str| html!(<button onclick={move |_| focus::enter(selector)}>{"Skip to "}{place}</button>);
    html! {
        <div class="skips">
            if view == View::Fight {
                {skip("the map", focus::MAP)}
                {skip("the workbench", focus::LEFT)}
            } else {
                {skip("the question", focus::LEFT)}
            }
            {skip("the results", focus::RESULTS)}
            <shortcuts::Shortcuts />
        </div>
    }
}
