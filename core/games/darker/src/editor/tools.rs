//! Placing craft and buildings on the range, and aiming by clicks.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Click, Picks, Tool, ToolBar};

use super::{Placement, add_waypoint, position_under};
use crate::Darker;
use crate::setup::{Order, Pull};
use crate::tables::{AIRCRAFT_TYPES, BUILDING_TYPES};

pub(super) fn tool_bar(scenario: &Scenario, picks: &Picks) -> ToolBar {
    let aircraft = picks.item(scenario, "Aircraft to place", &AIRCRAFT_TYPES, "skimma_supa");
    let building = picks.item(scenario, "Building to place", &BUILDING_TYPES, "office_89");
    let aiming = |id, label, trigger| {
        Tool::ordering(id, label, move |range: &Darker, scenario, click| {
            range.command(scenario, Order { trigger, ..range.aim_at(click) })
        })
    };
    let placing = |id, label, placement: Placement| {
        Tool::placing(id, label, move |scenario, at| placement.clone().put(scenario, at))
    };
    let waypoint = Tool::editing("waypoint", "Waypoint", |scenario, click| {
        add_waypoint(scenario, &click.selected, click.at)
    });
    ToolBar {
        tools: vec![
            aiming("fire", "Fire", Some(Pull::Click))
                .hint("Click a target to fire the player’s weapon at it, now.")
                .then_play(),
            aiming("aim", "Aim", None).hint(
                "Click a target to keep the nose on it and lock on, or a spot to point there.",
            ),
            placing("player", "Player", Placement::Player),
            placing("aircraft", "Aircraft", Placement::Aircraft(aircraft.chosen.clone()))
                .option(aircraft),
            placing("building", "Building", Placement::Building(building.chosen.clone()))
                .option(building),
            waypoint.hint("Click to add to the selected aircraft’s circuit."),
        ],
        arrow: "lock",
        splats: &[(SplatKind::Hit, "damage added"), (SplatKind::Miss, "no effect")],
    }
}

impl Darker {
    /// At the piece that was clicked, or else level towards the spot.
    fn aim_at(&self, click: &Click) -> Order {
        let cockpit = self.cockpit();
        let target = click.piece.as_ref().and_then(|piece| piece.parse().ok());
        let target = target.filter(|id| cockpit.as_ref().is_some_and(|cockpit| cockpit.id != *id));
        let level = position_under(click.at, cockpit.map_or(0, |cockpit| cockpit.muzzle_height));
        Order { target, aim: target.is_none().then_some(level), ..Order::default() }
    }
}
