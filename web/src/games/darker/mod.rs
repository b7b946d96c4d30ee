mod calculator;
mod editor;
mod tools;

use hitsplat_core::rules::darker::present::wording;
use hitsplat_core::rules::darker::setup::Setup;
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
                on={desk.scenario.read_setup().is_ok_and(|setup: Setup| setup.underground)}
                on_change={desk.on_setup(|setup: &mut Setup, on| setup.underground = on)}
            />
            <Knobs subject={desk.subject(&RULES, "")} />
        </div>
    }
}
