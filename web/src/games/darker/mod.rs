mod calculator;
mod editor;
mod elevation;

use hitsplat_darker::editor::{is_underground, set_underground};
use hitsplat_darker::present::wording;
use hitsplat_darker::tables::RULES;
use yew::prelude::*;

use super::GameUi;
use crate::panels::Knobs;
use crate::state::use_editor_context;
use crate::ui::Switch;

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    under_map: || html!(<elevation::Elevation />),
    editor: |piece| html!(<editor::Editor {piece} />),
    settings: || html!(<Settings />),
    detail: wording::detail,
    stylesheet: include_str!("style.css"),
    ..GameUi::PLAIN
};

#[component]
fn Settings() -> Html {
    let context = use_editor_context();
    html! {
        <div>
            <Switch
                label="Underground"
                on={is_underground(&context.scenario)}
                on_change={context.on_edit(set_underground)}
            />
            <Knobs subject={context.subject(&RULES, "")} />
        </div>
    }
}
