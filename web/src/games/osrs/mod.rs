mod best;
mod calculator;
mod doll;
mod editor;
mod era;
mod finder;
mod icons;
mod loadout;
mod strip;
mod supplies;

use hitsplat_osrs::present::wording;
use hitsplat_osrs::setup::Setup;
use yew::prelude::*;

use super::GameUi;
use super::settings::map_size;
use crate::download::lazy_module;
use crate::state::use_editor_context;

pub use calculator::Calculator;

lazy_module!(osrs_panels, "This panel", static SETTINGS: fn() -> Html = || html!(<Settings />));

pub static UI: GameUi = GameUi {
    under_map: || html!(<strip::Strip />),
    editor: |piece| html!(<editor::Editor {piece} />),
    settings: || SETTINGS.view(|draw| draw()),
    detail: wording::detail,
    stylesheet: include_str!("style.css"),
    ..GameUi::PLAIN
};

#[component]
fn Settings() -> Html {
    let context = use_editor_context();
    html!(<><era::MapEra />{map_size(&context, |setup: &mut Setup| &mut setup.map)}</>)
}
