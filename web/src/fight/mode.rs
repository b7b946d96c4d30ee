//! A phone has room either to watch a fight or to edit it. A wide screen does both at once, so its
//! stylesheet makes nothing of the mode.

use gloo::utils::window;
use yew::prelude::*;

use super::toolbar::ToolMap;
use crate::state::{Panel, State, use_editor_context};

/// A preset, a link or a variant opens for watching, and the user's own work for editing.
fn opens_for_editing(state: &State) -> bool {
    let workspace = &state.workspace;
    workspace.document.edited
        || workspace.panel != Panel::Unit
        || workspace.fight.moment.sides().is_empty()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What goes under the map.
    pub children: Html,
}

#[component]
pub fn Stage(Props { children }: &Props) -> Html {
    let context = use_editor_context();
    let is_editing = use_state_eq(|| opens_for_editing(&context.state()));
    let setter = is_editing.setter();
    let store = context.store.clone();
    use_effect_with(context.document.clone(), move |_| {
        setter.set(opens_for_editing(&store.state()))
    });
    let on_switch = {
        let is_editing = is_editing.clone();
        move |_| {
            is_editing.set(!*is_editing);
            // What is now under the map should be seen from its start.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    html! {
        <div class={classes!("stage", (!*is_editing).then_some("watching"))}>
            <ToolMap key={context.scenario.game.id} is_editing={*is_editing} {on_switch} />
            {children.clone()}
        </div>
    }
}
