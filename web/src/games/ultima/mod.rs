mod calculator;
mod doll;
mod editor;
mod gear;

use hitsplat_ultima::present::wording;
use hitsplat_ultima::setup::Setup;
use yew::prelude::*;

use super::GameUi;
use super::settings::map_size;
use crate::state::use_editor_context;

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    editor: |piece| html!(<editor::Editor {piece} />),
    settings: || html!(<Settings />),
    detail: wording::detail,
    stylesheet: include_str!("style.css"),
    ..GameUi::PLAIN
};

#[component]
fn Settings() -> Html {
    map_size(&use_editor_context(), |setup: &mut Setup| &mut setup.map)
}
