//! Placing Cores, Units and terrain, and giving orders by clicks.

use hitsplat_arena::Arena;
use hitsplat_arena::action::Action;
use hitsplat_arena::catalogue::{Role, Type};
use hitsplat_arena::cell::Cell;
use hitsplat_arena::editor::Placement;
use hitsplat_arena::setup::Setup;
use hitsplat_arena::tables::TYPES;
use hitsplat_engine::present::Tone;
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::Inputs;
use yew::prelude::*;

use crate::fight::toolbar::{ToolMap, placing};
use crate::games::pickers::ItemPicker;
use crate::map::{Click, Tool};
use crate::state::{Store, use_editor_context};
use crate::ui::hooks::stores;
use crate::ui::{Segments, Select};

const NAMES: [&str; 6] = ["Select", "Move", "Attack", "Core", "Unit", "Terrain"];
const TERRAIN: [(&str, Placement); 4] = [
    ("Obstacle", Placement::Obstacle),
    ("Resource", Placement::Point),
    ("Pile", Placement::Pile(1)),
    ("Beacon", Placement::Beacon),
];
const SPLATS: [(Tone, &str); 3] =
    [(Tone::Shield, "shield"), (Tone::Hit, "HP"), (Tone::Health, "mended")];

#[component]
pub fn Tools() -> Html {
    let context = use_editor_context();
    let chosen = use_state(|| 0);
    let owner = use_state(|| 0);
    let terrain = use_state(|| 0);
    let kind = use_state(|| Role::Vanguard.id().to_owned());
    let players = context.scenario.read_setup::<Setup>().unwrap_or_default().players;
    let owner_place = usize::min(*owner, players.len().saturating_sub(1));
    let place = |placement: Placement| {
        placing(&context, move |scenario, at| placement.clone().put(scenario, Cell::under(at)))
    };
    let (tool, hint) = match NAMES[*chosen] {
        "Move" => (
            ordering(&context, Arena::move_towards),
            "Click where the selected object should head.",
        ),
        "Attack" => (
            ordering(&context, Arena::attack_on),
            "Click the cell for the selected Unit to attack.",
        ),
        "Core" => {
            (place(Placement::Core(Role::Core.id().into())).0, "Each Core founds a new player.")
        }
        "Unit" => {
            let owner =
                players.get(owner_place).map(|player| player.name.clone()).unwrap_or_default();
            place(Placement::Unit { owner, kind: (*kind).clone() })
        }
        "Terrain" => place(TERRAIN[*terrain].1.clone()),
        _ => (None, ""),
    };
    let is_unit = context.callback(|store, id: String| {
        Type::read(&Inputs { scenario: store.state().scenario() }, &id)
            .is_ok_and(|it| it.role != Role::Core)
    });
    html! {
        <ToolMap
            names={&NAMES[..]} chosen={*chosen} on_choose={stores(&chosen)}
            {tool} {hint} intent="next attack" splats={&SPLATS[..]}
        >
            if NAMES[*chosen] == "Unit" {
                <Select
                    label="Owner" chosen={owner_place} on_choose={stores(&owner)}
                    options={players.into_iter().map(|it| it.name.into()).collect::<Vec<_>>()}
                />
                <ItemPicker
                    label="Unit to place" table={&TYPES} only={is_unit}
                    item={(*kind).clone()} on_pick={stores(&kind)}
                />
            } else if NAMES[*chosen] == "Terrain" {
                <Segments
                    label="Terrain" chosen={*terrain} on_choose={stores(&terrain)}
                    options={TERRAIN.map(|(name, _)| name.into()).to_vec()}
                />
            }
        </ToolMap>
    }
}

/// A tool that gives the selected object its order for the next tick.
fn ordering(store: &Store, action: fn(&Arena, &str, Cell) -> Result<Action>) -> Option<Tool> {
    Some(store.callback(move |store, click: Click| {
        let piece = store.selected().unwrap_or_default();
        store.edit_now(|fight: &Arena, scenario| {
            fight.command(scenario, &piece, Some(action(fight, &piece, Cell::under(click.at))?))
        });
    }))
}
