//! The search itself: a field, and the entries that match it.

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::nearest;
use hitsplat_engine::scenario::Scenario;
use hitsplat_osrs::catalogue::Era;
use hitsplat_osrs::search::{Listing, find};
use yew::prelude::*;

use super::{Among, Props};
use crate::games::detail;
use crate::games::osrs::icons::slot_icon;
use crate::games::pickers::type_its_stats;
use crate::state::use_editor_context;
use crate::ui::hooks::stores;
use crate::ui::{Dialog, SearchField};

/// Each row's figures are worked out as it is drawn, so a keystroke draws few.
const SHOWN: usize = 40;

#[component]
pub fn Finder(props: &Props) -> Html {
    let context = use_editor_context();
    let query = use_state(|| props.typed.clone());
    let all = use_memo((), |()| listings(&context.scenario, &props.among));
    let found = find(&all, &query);
    let on_pick = props.on_pick.clone();
    let pick = props.on_close.reform(move |listing| on_pick.emit(listing));
    // Enter takes the closest match, and with no search leaves the choice as it was.
    let on_enter = {
        let all = all.clone();
        let pick = pick.clone();
        let close = props.on_close.clone();
        Callback::from(move |typed: String| match find(&all, &typed).first() {
            _ if typed.trim().is_empty() => close.emit(()),
            Some(&closest) => pick.emit(closest.clone()),
            None => {}
        })
    };
    let row = |listing: &Listing| {
        let picked = listing.clone();
        let table = context.scenario.catalogue.table(&listing.table).ok();
        html! {
            <button
                aria-current={(props.current.as_ref() == Some(&listing.id)).then_some("true")}
                onclick={pick.reform(move |_| picked.clone())}
            >
                {listing.slot.map(slot_icon)}
                <span>
                    {name(listing)}
                    <small>{table.map(|table| detail(&context.inputs, table, &listing.id))}</small>
                </span>
                {props.remark.emit(listing.clone())}
            </button>
        }
    };
    let clear = props.on_clear.clone().filter(|_| props.current.is_some() && query.is_empty());
    let model = all.iter().find(|it| props.current.as_ref() == Some(&it.id)).or(all.first());
    let typed = |model: &Listing| {
        let table = context.scenario.catalogue.table(&model.table).ok()?;
        let store = context.store.clone();
        let cloned = table.clone();
        let on_made =
            pick.reform(move |id: String| Listing::new(store.state().scenario(), &cloned, &id));
        Some(type_its_stats(&context, table, model.id.clone(), on_made))
    };
    html! {
        <Dialog title={&props.title} class="tall picking finder" on_close={&props.on_close}>
            <SearchField query={(*query).clone()} on_query={stores(&query)} {on_enter} />
            <div class="choices">
                if let Some(clear) = clear {
                    <button onclick={props.on_close.reform(move |_| clear.emit(()))}>{"Nothing"}</button>
                }
                {for found.iter().copied().take(SHOWN).map(row)}
                if found.len() > SHOWN {
                    <p class="hint">{grouped(found.len() - SHOWN)}{" more. Type to narrow."}</p>
                } else if found.is_empty() {
                    {none_match(&query, &all)}
                    if Era::of(&context.scenario) == Era::Classic {
                        <p class="hint">
                            {"This is a small catalogue of 2017’s melee. For the whole game, switch the era to "}
                            <b>{"Today"}</b>{"."}
                        </p>
                    }
                    {model.and_then(typed)}
                }
            </div>
        </Dialog>
    }
}

fn listings(scenario: &Scenario, among: &Among) -> Vec<Listing> {
    match among {
        Among::All(table) => Listing::all(scenario, table),
        Among::These(table, ids) => {
            ids.iter().map(|id| Listing::new(scenario, table, id)).collect()
        }
        Among::Wearable(slot) => Listing::wearable(scenario, *slot),
    }
}

fn name(listing: &Listing) -> Html {
    html! {
        <span class="item-name">
            <b>{&listing.name}</b>
            if let Some(version) = &listing.version { {" "}<span class="version">{version}</span> }
            if let Some(place) = &listing.only_in { {" "}<span class="tag toned warning">{place}</span> }
            if listing.is_custom { {" "}<span class="tag yours">{"yours"}</span> }
        </span>
    }
}

fn none_match(query: &str, all: &[Listing]) -> Html {
    let words = all.iter().flat_map(|it| it.name.split(' ').chain([&*it.name]));
    let hint = nearest(query, words).map(|near| format!(" Did you mean “{near}”?"));
    html!(<p class="hint">{"Nothing matches “"}{query}{"”."}{hint}</p>)
}
