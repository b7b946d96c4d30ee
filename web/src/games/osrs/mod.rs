mod calculator;
mod editor;
mod loadout;
mod strip;
mod tools;

use hitsplat_core::rules::osrs::catalogue::{Era, Rules};
use hitsplat_core::rules::osrs::present::wording;
use hitsplat_core::rules::osrs::setup::Setup;
use hitsplat_core::values::Inputs;
use yew::prelude::*;

use super::GameUi;
use super::settings::map_size;
use crate::state::use_desk;
use crate::ui::Segments;

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    map: || html!(<><tools::Tools /><strip::Strip /></>),
    editor: |piece| html!(<editor::Editor {piece} />),
    aside: Html::default,
    bulletin: Html::default,
    settings: || html!(<Settings />),

    detail: wording::detail,
};

#[component]
fn Settings() -> Html {
    let desk = use_desk();
    html!(<><EraSwitch />{map_size(&desk, |setup: &mut Setup| &mut setup.map)}</>)
}

#[component]
fn EraSwitch() -> Html {
    const ERAS: [Era; 2] = [Era::Classic, Era::Today];
    let desk = use_desk();
    let era = Rules::read(&Inputs { scenario: &desk.scenario }).ok().and_then(Rules::era);
    html! {
        <>
            <Segments
                label="Era"
                options={["2017 rules", "Today’s rules"].map(AttrValue::from).to_vec()}
                chosen={era.map_or(ERAS.len(), |era| era as usize)}
                on_choose={desk.on_edit(|scenario, index: usize| ERAS[index].apply(scenario))}
            />
            <small class="hint">{"Formulas and gear. Monsters are today’s in both."}</small>
        </>
    }
}
