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

use yew::prelude::*;

pub use log::{Log, Warnings};
pub use roster::Roster;
pub use selected::{Numbers, OwnValues};
pub use subject::{CloneDialog, Knobs, SubjectCard, knob_control};
pub use tweaks::Tweaks;
pub use why::Why;

use crate::games::UiProps;
use crate::state::use_editor_context;
use crate::ui::Segments;
use crate::ui::hooks::{sets, stores};

const JSON_TAB: usize = 3;

#[component]
pub fn Workbench(&UiProps { ui }: &UiProps) -> Html {
    let context = use_editor_context();
    let tab = use_state_eq(|| 0);
    {
        let tab = tab.clone();
        use_effect_with(context.selected.clone(), move |selected| {
            if selected.is_some() {
                tab.set(0);
            }
        });
    }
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
            if *tab != JSON_TAB {
                <json::Reminder on_show={sets(&tab, JSON_TAB)} />
            }
            {match *tab {
                0 => html!(<selected::Selected {ui} />),
                1 => html!(<catalogue::Catalogue />),
                2 => html!(<scenario::Settings {ui} />),
                _ => html!(<json::Json />),
            }}
            <Tweaks />
        </>
    }
}
