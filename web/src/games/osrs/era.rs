//! The map's era.

use hitsplat_engine::Scenario;
use hitsplat_osrs::catalogue::{Era, Rules};
use serde_json::json;
use yew::prelude::*;

use crate::state::{Notice, Store, use_editor_context};
use crate::ui::{Segments, Switch};

const ERAS: [Era; 2] = [Era::Classic, Era::Today];

#[component]
pub fn MapEra() -> Html {
    let context = use_editor_context();
    let era = Era::of(&context.scenario);
    let on_choose = context.callback(move |store, index: usize| {
        let chosen = ERAS[index];
        if chosen != era {
            store
                .with_catalogue_for(&json!({ "era": chosen }), move |store| open_in(store, chosen));
        }
    });
    html! {
        <>
            <Segments
                label="Era"
                options={["2017", "Today"].map(AttrValue::from).to_vec()}
                chosen={era as usize}
                {on_choose}
            />
            if era == Era::Classic {
                <small class="hint">{"Melee only. Today adds ranged, magic, special attacks and food."}</small>
                <LaterChanges />
            } else {
                <small class="hint">
                    {"Damage is the OSRS Wiki calculator’s. Line of sight, times of flight, monsters’ "}
                    {"ranges and the timing of food and special energy are the sandbox’s."}
                </small>
            }
        </>
    }
}

/// As a document of its own, so that the one in the other era stays as it is.
fn open_in(store: &Store, era: Era) {
    let scenario = store.state().scenario().clone();
    match era.convert(&scenario) {
        Ok(converted) => store.open_as_work(converted),
        Err(problem) => match era.convert(&Scenario::blank(scenario.game)) {
            Ok(empty) => {
                store.open(empty, 0);
                store.notify(Notice::news(format!(
                    "That map has something that this era lacks ({}), so here is an empty one. \
                     Undo goes back.",
                    problem.path
                )));
            }
            Err(problem) => store.notify(problem),
        },
    }
}

/// The few differences from 2017 that its own rules have switches for.
#[component]
pub fn LaterChanges() -> Html {
    let context = use_editor_context();
    let is_on = Rules::read(&context.inputs).is_ok_and(Rules::has_later_changes);
    let on_change = context.on_edit(Rules::set_later_changes);
    html!(<Switch label="Today’s formulas and gear" on={is_on} {on_change} />)
}
