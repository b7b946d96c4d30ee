mod calculator;
mod editor;
mod tools;

use hitsplat_core::rules::darker::editor::{is_underground, set_underground};
use hitsplat_core::rules::darker::present::wording;
use hitsplat_core::rules::darker::tables::RULES;
use yew::prelude::*;

use super::GameUi;
use crate::panels::Knobs;
use crate::state::use_desk;
use crate::ui::Switch;

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    map: || html!(<tools::Tools />),
    editor: |piece| html!(<editor::Editor {piece} />),
    aside: Html::default,
    bulletin: Html::default,
    settings: || html!(<Settings />),

    detail: wording::detail,
};

#[component]
fn Settings() -> Html {
    let desk = use_desk();
    html! {
        <div>
            <Switch
                label="Underground"
                on={is_underground(&desk.scenario)}
                on_change={desk.on_edit(set_underground)}
            />
            <Knobs subject={desk.subject(&RULES, "")} />
        </div>
    }
}
