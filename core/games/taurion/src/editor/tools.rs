//! Placing things on the map, and sending vehicles across it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Choices, Click, ItemTest, Picks, Tool, ToolBar, ToolOption};
use hitsplat_engine::values::Table;

use super::{Command, Placement};
use crate::Taurion;
use crate::catalogue::Faction;
use crate::tables::{BUILDING_TYPES, VEHICLES};

const DRIVING_HINT: &str =
    "Click where the selected vehicle should go, or a building to enter. Shift adds a stop.";

pub(super) fn tool_bar(scenario: &Scenario, picks: &Picks) -> ToolBar {
    let factions = Faction::ALL.map(|it| (it.letter().into(), it.colour().into()));
    let side = picks.buttons("side", "Side", factions.into());
    let faction = Faction::ALL[side.position()];
    let of_side = |label, table, usual| {
        for_side(picks.item(scenario, label, table, usual), faction, scenario, table)
    };
    let vehicle = of_side("Vehicle to place", &VEHICLES, "rv st");
    let building = of_side("Building to place", &BUILDING_TYPES, "r rt");

    let hull = vehicle.chosen.clone();
    let place_vehicle = Tool::placing("vehicle", "Vehicle", move |scenario, at| {
        Placement::vehicle(scenario, faction, hull.clone()).put(scenario, Hex::under(at))
    });
    let placing = |id, label, placement: Placement| {
        Tool::placing(id, label, move |scenario, at| {
            placement.clone().put(scenario, Hex::under(at))
        })
    };
    let kind = building.chosen.clone();
    ToolBar {
        tools: vec![
            place_vehicle.option(side.clone()).option(vehicle),
            placing("building", "Building", Placement::Building { faction, kind })
                .option(side)
                .option(building),
            placing("zone", "Safe zone", Placement::Zone { faction: None, radius: 2 }),
            placing("obstacle", "Obstacle", Placement::Obstacle),
            Tool::ordering("waypoint", "Waypoint", drive).hint(DRIVING_HINT),
        ],
        arrow: "fires next block",
        splats: &[
            (SplatKind::Shield, "shield hit"),
            (SplatKind::Hit, "armour hit"),
            (SplatKind::Drain, "drain"),
        ],
    }
}

/// Offers only what a side can have, and turns another side's pick into this one's like of it.
fn for_side(
    mut option: ToolOption,
    faction: Faction,
    scenario: &Scenario,
    table: &Table,
) -> ToolOption {
    if maker(&option.chosen).is_some() {
        let like = format!("{}{}", faction.letter(), &option.chosen[1..]);
        if scenario.item_ids(table).any(|id| id == like) {
            option.chosen = like;
        }
    }
    let offers: [ItemTest; 3] = [
        |_, id| maker(id).is_none_or(|maker| maker == Faction::ALL[0]),
        |_, id| maker(id).is_none_or(|maker| maker == Faction::ALL[1]),
        |_, id| maker(id).is_none_or(|maker| maker == Faction::ALL[2]),
    ];
    option.choices = Choices::Items { table: table.clone(), offers: offers[faction as usize] };
    option
}

/// The server takes an item's faction from the start of its key, as in `rv m` and `r rt`.
fn maker(id: &str) -> Option<Faction> {
    let (prefix, _) = id.split_once(' ')?;
    let letter = prefix.strip_suffix('v').unwrap_or(prefix);
    Faction::ALL.into_iter().find(|faction| letter.chars().eq([faction.letter()]))
}

fn drive(fight: &Taurion, scenario: &mut Scenario, click: &Click) -> Result<()> {
    let tile = Hex::under(click.at);
    let command = if click.extends { Command::DriveOn(tile) } else { Command::Drive(tile) };
    fight.command(scenario, &click.selected, command)
}
