mod calculator;
mod editor;
mod loadout;
mod strip;

use hitsplat_osrs::catalogue::{Era, Rules};
use hitsplat_osrs::present::wording;
use hitsplat_osrs::setup::Setup;
use yew::prelude::*;

use super::GameUi;
use super::settings::map_size;
use crate::state::use_editor_context;
use crate::ui::Segments;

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
    html!(<><EraSwitch />{map_size(&context, |setup: &mut Setup| &mut setup.map)}</>)
}

#[component]
fn EraSwitch() -> Html {
    const ERAS: [Era; 2] = [Era::Classic, Era::Today];
    let context = use_editor_context();
    let era = Rules::read(&context.inputs).ok().and_then(Rules::era);
    html! {
        <>
            <Segments
                label="Era"
                options={["2017 rules", "Today’s rules"].map(AttrValue::from).to_vec()}
                chosen={era.map_or(ERAS.len(), |era| era as usize)}
                on_choose={context.on_edit(|scenario, index: usize| ERAS[index].apply(scenario))}
            />
            <small class="hint">{"Formulas and gear. Monsters are today’s in both."}</small>
        </>
    }
}
