//! The panels beside the map. They serve every game, and ask `games` for what is particular.

mod catalogue;
mod json;
mod log;
mod roster;
mod scenario;
mod selected;
mod subject;
mod tweaks;
mod why;

use std::rc::Rc;

use yew::prelude::*;

pub use log::{Log, Warnings};
pub use roster::Roster;
pub use selected::{Numbers, OwnValues};
pub use subject::{CloneDialog, Knobs, SubjectCard, knob_control};
pub use tweaks::Tweaks;
pub use why::Why;

use crate::state::use_desk;
use crate::ui::Segments;
use crate::ui::hooks::stores;

#[component]
pub fn Workbench() -> Html {
    let (desk, tab) = (use_desk(), use_state_eq(|| 0));
    {
        let tab = tab.clone();
        use_effect_with(desk.selected.clone(), move |selected| {
            if selected.is_some() {
                tab.set(0);
            }
        });
    }
    let typed = use_state(|| None::<(Rc<str>, Rc<str>)>);
    let draft =
        typed.iter().find(|(document, _)| *document == desk.document).map(|it| it.1.clone());
    let on_draft = stores(&typed).reform(move |text| Some(desk.document.clone()).zip(text));
    html! {
        <>
            <div class="tabs">
                <Segments
                    label="Panel"
                    options={["Unit", "Catalogue", "Scenario", "JSON"].map(AttrValue::from).to_vec()}
                    chosen={*tab}
                    on_choose={stores(&tab)}
                />
            </div>
            {match *tab {
                0 => html!(<selected::Selected />),
                1 => html!(<catalogue::Catalogue />),
                2 => html!(<scenario::Settings />),
                _ => html!(<json::Json {draft} {on_draft} />),
            }}
            <Tweaks />
        </>
    }
}
