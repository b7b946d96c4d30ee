//! Placing Cores, Units and terrain, and giving orders by clicks.

use hitsplat_core::present::Tone;
use hitsplat_core::problem::Result;
use hitsplat_core::rules::arena::Arena;
use hitsplat_core::rules::arena::action::Action;
use hitsplat_core::rules::arena::catalogue::{Role, Type};
use hitsplat_core::rules::arena::cell::Cell;
use hitsplat_core::rules::arena::editor::Placement;
use hitsplat_core::rules::arena::setup::Setup;
use hitsplat_core::rules::arena::tables::TYPES;
use hitsplat_core::values::Inputs;
use yew::prelude::*;

use crate::fight::toolbar::{ToolMap, placing};
use crate::games::pickers::ItemPicker;
use crate::map::{Click, Tool};
use crate::state::{Store, use_desk};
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
    let (desk, chosen) = (use_desk(), use_state(|| 0));
    let (owner, terrain) = (use_state(|| 0), use_state(|| 0));
    let kind = use_state(|| Role::Vanguard.id().to_owned());
    let players = desk.scenario.read_setup::<Setup>().unwrap_or_default().players;
    let owner_place = usize::min(*owner, players.len().saturating_sub(1));
    let place = |placement: Placement| {
        placing(&desk, move |scenario, at| placement.clone().put(scenario, Cell::under(at)))
    };
    let (tool, hint) = match NAMES[*chosen] {
        "Move" => {
            (ordering(&desk, Arena::move_towards), "Click where the selected object should head.")
        }
        "Attack" => {
            (ordering(&desk, Arena::attack_on), "Click the cell for the selected Unit to attack.")
        }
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
    let is_unit = desk.callback(|store, id: String| {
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
