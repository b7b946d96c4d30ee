//! The link to the page of the manual that explains what is on show.

use yew::prelude::*;

use crate::lab::StudyKind;
use crate::state::{Panel, State, View, use_live_state};

fn page(state: &State) -> &'static str {
    let scenario = state.scenario();
    match (state.view, state.workspace.panel) {
        (View::Lab, _) => StudyKind::of(scenario).manual,
        (View::Calculator, _) => "calculators.html",
        (View::Fight, Panel::Rules) => "rules.html",
        (View::Fight, Panel::Catalogue | Panel::Tables) => "editing.html#the-grid",
        (View::Fight, Panel::Json) => "scenarios.html",
        (View::Fight, _) if scenario.game.id == crate::games::OWN.id => "your-game.html",
        (View::Fight, _) => "using.html",
    }
}

/// It opens a tab of its own, as leaving this one would empty Undo and stop any study.
#[component]
pub fn ManualLink() -> Html {
    let state = use_live_state();
    let href = format!("manual/{}", page(&state));
    html!(<a class="to-manual" {href} target="_blank">{"Manual"}</a>)
}
