//! Placing things on the map, and sending vehicles across it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Click, Picks, Tool, ToolBar};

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
    let letter = faction.letter();
    let vehicle = picks.item(scenario, "Vehicle to place", &VEHICLES, &format!("{letter}v st"));
    let building =
        picks.item(scenario, "Building to place", &BUILDING_TYPES, &format!("{letter} rt"));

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

fn drive(fight: &Taurion, scenario: &mut Scenario, click: &Click) -> Result<()> {
    let tile = Hex::under(click.at);
    let command = if click.extends { Command::DriveOn(tile) } else { Command::Drive(tile) };
    fight.command(scenario, &click.selected, command)
}
