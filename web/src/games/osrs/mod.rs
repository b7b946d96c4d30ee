mod calculator;
mod doll;
mod editor;
mod finder;
mod icons;
mod loadout;
mod strip;

use hitsplat_osrs::catalogue::{Era, Rules};
use hitsplat_osrs::present::wording;
use hitsplat_osrs::setup::Setup;
use yew::prelude::*;

use super::GameUi;
use super::settings::map_size;
use crate::state::use_editor_context;
use crate::ui::Switch;

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    under_map: || html!(<strip::Strip />),
    editor: |piece| html!(<editor::Editor {piece} />),
    settings: || html!(<Settings />),
    detail: wording::detail,
    stylesheet: include_str!("style.css"),
    ..GameUi::PLAIN
};

#[component]
fn Settings() -> Html {
    let context = use_editor_context();
    html!(<><LaterChanges />{map_size(&context, |setup: &mut Setup| &mut setup.map)}</>)
}

/// The few differences from 2017 that its own rules have switches for.
#[component]
fn LaterChanges() -> Html {
    let context = use_editor_context();
    let is_on = Rules::read(&context.inputs).ok().and_then(Rules::era) == Some(Era::Today);
    let switch = context
        .on_edit(|scenario, is_on| if is_on { Era::Today } else { Era::Classic }.apply(scenario));
    html! {
        if Era::of(&context.scenario) == Era::Classic {
            <Switch label="Today’s formulas and gear" on={is_on} on_change={switch} />
            <small class="hint">{"For melee with the items of 2017. Monsters are today’s either way."}</small>
        }
    }
}
