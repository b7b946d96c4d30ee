//! What figures are compared with, and pinning that.

use yew::prelude::*;

use crate::state::use_editor_context;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether a calculator's last change of gear is a part of it.
    #[prop_or_default]
    pub has_former_gear: bool,
}

#[component]
pub fn BaselineBar(props: &Props) -> Html {
    let context = use_editor_context();
    let is_pinned = context.scenario.has_pinned_baseline();
    let meaning = match (is_pinned, context.scenario.has_refits()) {
        (true, _) => "pinned",
        _ if props.has_former_gear => "before the last change of gear, untweaked",
        (false, true) => "former fits, untweaked",
        (false, false) => "the game’s values",
    };
    let pin: Callback<MouseEvent> = context.on_edit(|scenario, _| scenario.pin_baseline());
    let unpin: Callback<MouseEvent> = context.on_edit(|scenario, _| scenario.unpin_baseline());
    html! {
        <div class="audience baseline">
            <span class="hint">{"Baseline: "}{meaning}</span>
            <button class="link" title="Compare every later change, of gear too, with things as they stand" onclick={pin}>
                {"Pin baseline"}
            </button>
            if is_pinned {
                <button class="link" onclick={unpin}>{"Unpin"}</button>
            }
        </div>
    }
}
