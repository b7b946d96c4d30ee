//! The firing range: its tools, and the side view under it.

use hitsplat_darker::editor::{Placement, add_waypoint, position_under};
use hitsplat_darker::present::Projection;
use hitsplat_darker::setup::{Order, Pull};
use hitsplat_darker::tables::{AIRCRAFT_TYPES, BUILDING_TYPES};
use hitsplat_darker::{Darker, NextEvent};
use hitsplat_engine::present::Tone;
use yew::prelude::*;

use crate::fight::toolbar::{ToolMap, placing};
use crate::games::ItemPicker;
use crate::map::{Click, Still};
use crate::state::{Action, Notice, Store, use_moment, use_store};
use crate::ui::hooks::{milliseconds, stores};

const NAMES: [&str; 7] = ["Select", "Fire", "Aim", "Player", "Aircraft", "Building", "Waypoint"];
const SPLATS: [(Tone, &str); 2] = [(Tone::Hit, "damage added"), (Tone::Miss, "no effect")];

#[component]
pub fn Tools() -> Html {
    let store = use_store();
    let chosen = use_state(|| 0);
    let aircraft = use_state(|| "skimma_supa".to_owned());
    let building = use_state(|| "office_89".to_owned());
    let place = |placement: Placement| {
        placing(&store, move |scenario, at| placement.clone().put(scenario, at))
    };
    let (tool, hint) = match NAMES[*chosen] {
        "Fire" => (
            Some(store.callback(|store, click| aim(store, click, Some(Pull::Click)))),
            "Click a target to fire the player’s weapon at it, now.",
        ),
        "Aim" => (
            Some(store.callback(|store, click| aim(store, click, None))),
            "Click a target to keep the nose on it and lock on, or a spot to point there.",
        ),
        "Player" => place(Placement::Player),
        "Aircraft" => place(Placement::Aircraft((*aircraft).clone())),
        "Building" => place(Placement::Building((*building).clone())),
        "Waypoint" => {
            (Some(store.callback(route)), "Click to add to the selected aircraft’s circuit.")
        }
        _ => (None, ""),
    };
    let picker = |label: &'static str, table, item: &UseStateHandle<String>| {
        html!(
            <ItemPicker {label} {table} item={(**item).clone()} on_pick={stores(item)} />
        )
    };
    html! {
        <>
            <ToolMap
                names={&NAMES[..]}
                chosen={*chosen}
                on_choose={stores(&chosen)}
                {tool}
                {hint}
                intent="lock"
                splats={&SPLATS[..]}
            >
                {match NAMES[*chosen] {
                    "Aircraft" => picker("Aircraft to place", &AIRCRAFT_TYPES, &aircraft),
                    "Building" => picker("Building to place", &BUILDING_TYPES, &building),
                    _ => Html::default(),
                } }
            </ToolMap>
            <Elevation />
        </>
    }
}

/// Gives the pilot an order in the present frame. A pull of the trigger is played out at once.
pub fn command(store: &Store, order: Order) {
    let fires = order.trigger.is_some();
    if store.edit_now(|range: &Darker, scenario| range.command(scenario, order)) && fires {
        store.dispatch(Action::Play(true));
    }
}

fn aim(store: &Store, click: Click, trigger: Option<Pull>) {
    let moment = store.state().workspace.fight.moment.clone();
    let cockpit = moment.fight().and_then(Darker::cockpit);
    let target = click.piece.and_then(|piece| piece.parse().ok());
    let target = target.filter(|id| cockpit.as_ref().is_some_and(|cockpit| cockpit.id != *id));
    let level = position_under(click.at, cockpit.map_or(0, |cockpit| cockpit.muzzle_height));
    command(
        store,
        Order { target, aim: target.is_none().then_some(level), trigger, ..Order::default() },
    );
}

fn route(store: &Store, click: Click) {
    store.edit(|scenario| add_waypoint(scenario, &store.selected().unwrap_or_default(), click.at));
}

fn jump_to_next_event(store: &Store) {
    /// A crowded range takes seconds to play a minute.
    const BUDGET_MS: f64 = 250.0;
    let moment = store.state().workspace.fight.moment.clone();
    let Some(range) = moment.fight::<Darker>() else { return };
    let deadline = milliseconds() + BUDGET_MS;
    match range.next_event(|| milliseconds() < deadline) {
        NextEvent::At(frame) => store.dispatch(Action::Seek(frame)),
        NextEvent::NotBy(frame) => {
            store.dispatch(Action::Seek(frame));
            store.notify(Notice::news("Nothing has happened yet. Press again to look further."));
        }
        NextEvent::NotWithinAMinute => {
            store.notify(Notice::news("Nothing more happens in the next minute."));
        }
    }
}

#[component]
fn Elevation() -> Html {
    let store = use_store();
    let moment = use_moment();
    let Some((projection, scene)) = moment.fight().map(Darker::elevation) else {
        return Html::default();
    };
    let label =
        if projection == Projection::FromSouth { "From the south" } else { "From the west" };
    let jump = store.callback(|store, _| jump_to_next_event(store));
    html! {
        <div class="under-map">
            <Still {label} {scene} />
            <button onclick={jump}>{"Next event"}</button>
        </div>
    }
}
