//! Placing things on Taurion's map, and sending vehicles across it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::present::Tone;
use hitsplat_taurion::Taurion;
use hitsplat_taurion::catalogue::Faction;
use hitsplat_taurion::editor::{Command, Placement};
use hitsplat_taurion::tables::{BUILDING_TYPES, VEHICLES};
use yew::prelude::*;

use crate::fight::toolbar::{ToolMap, placing};
use crate::games::ItemPicker;
use crate::map::Click;
use crate::state::{Store, use_editor_context};
use crate::ui::Segments;
use crate::ui::hooks::stores;

const NAMES: [&str; 6] = ["Select", "Vehicle", "Building", "Safe zone", "Obstacle", "Waypoint"];
const SPLATS: [(Tone, &str); 3] =
    [(Tone::Shield, "shield hit"), (Tone::Hit, "armour hit"), (Tone::Drain, "drain")];

#[component]
pub fn Tools() -> Html {
    let context = use_editor_context();
    let chosen = use_state(|| 0);
    let side = use_state(|| 0);
    let picked = use_state(|| None::<(usize, usize, String)>);
    let faction = Faction::ALL[*side];
    let item = |usual: String| match &*picked {
        Some((tool, for_side, item)) if (tool, for_side) == (&*chosen, &*side) => item.clone(),
        _ => usual,
    };
    let picker = |label: &'static str, table, item: &str| {
        let tool = *chosen;
        let side = *side;
        let on_pick = stores(&picked).reform(move |item| Some((tool, side, item)));
        html!(<ItemPicker {label} {table} item={item.to_owned()} {on_pick} />)
    };
    let (placement, settings) = match NAMES[*chosen] {
        "Vehicle" => {
            let vehicle = item(format!("{}v st", faction.letter()));
            let settings = picker("Vehicle to place", &VEHICLES, &vehicle);
            (Some(Placement::vehicle(&context.scenario, faction, vehicle)), Some(settings))
        }
        "Building" => {
            let kind = item(format!("{} rt", faction.letter()));
            let settings = picker("Building to place", &BUILDING_TYPES, &kind);
            (Some(Placement::Building { faction, kind }), Some(settings))
        }
        "Safe zone" => (Some(Placement::Zone { faction: None, radius: 2 }), None),
        "Obstacle" => (Some(Placement::Obstacle), None),
        _ => (None, None),
    };
    let (tool, hint) = match placement {
        Some(placement) => {
            placing(&context, move |scenario, at| placement.clone().put(scenario, Hex::under(at)))
        }
        None => (
            (*chosen > 0).then(|| context.callback(drive)),
            "Click where the selected vehicle should go, or a building to enter. Shift adds a stop.",
        ),
    };
    html! {
        <ToolMap
            names={&NAMES[..]}
            chosen={*chosen}
            on_choose={stores(&chosen)}
            {tool}
            {hint}
            intent="fires next block"
            splats={&SPLATS[..]}
        >
            if let Some(settings) = settings {
                <Segments
                    label="Side"
                    options={Faction::ALL.map(|faction| faction.colour().into()).to_vec()}
                    chosen={*side}
                    on_choose={stores(&side)}
                />
                {settings}
            }
        </ToolMap>
    }
}

fn drive(store: &Store, click: Click) {
    let tile = Hex::under(click.at);
    command(store, if click.extends { Command::DriveOn(tile) } else { Command::Drive(tile) });
}

/// Gives the selected vehicle an order at the present block.
pub fn command(store: &Store, command: Command) {
    let unit = store.selected().unwrap_or_default();
    store.edit_now(|fight: &Taurion, scenario| fight.command(scenario, &unit, command));
}
