//! Placing Cores, Units and terrain, and giving orders by clicks.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, Tool, ToolBar};

use super::{Placement, role_of};
use crate::Arena;
use crate::action::Action;
use crate::catalogue::Role;
use crate::cell::Cell;
use crate::setup::Setup;
use crate::tables::TYPES;

const TERRAIN: [(&str, &str, Placement); 4] = [
    ("obstacle", "Obstacle", Placement::Obstacle),
    ("point", "Resource", Placement::Point),
    ("pile", "Pile", Placement::Pile(1)),
    ("beacon", "Beacon", Placement::Beacon),
];

pub(super) fn tool_bar(scenario: &Scenario, picks: &Picks) -> ToolBar {
    let players = scenario.read_setup::<Setup>().unwrap_or_default().players;
    let names = players.into_iter().map(|player| (player.name.clone(), player.name));
    let owner = picks.list("owner", "Owner", names.collect());
    let kind = picks.item_among(scenario, "Unit to place", &TYPES, Role::Vanguard.id(), is_unit);
    let unit = Placement::Unit { owner: owner.chosen.clone(), kind: kind.chosen.clone() };
    let terrains = TERRAIN.map(|(id, label, _)| (id.into(), label.into()));
    let terrain = picks.buttons("terrain", "Terrain", terrains.into());
    ToolBar {
        tools: vec![
            ordering("move", "Move", Arena::move_towards)
                .hint("Click where the selected object should head."),
            ordering("attack", "Attack", Arena::attack_on)
                .hint("Click the cell for the selected Unit to attack."),
            placing("core", "Core", Placement::Core(Role::Core.id().into()))
                .hint("Each Core founds a new player."),
            placing("unit", "Unit", unit).option(owner).option(kind),
            placing("terrain", "Terrain", TERRAIN[terrain.position()].2.clone()).option(terrain),
        ],
        arrow: "next attack",
        splats: &[
            (SplatKind::Shield, "shield"),
            (SplatKind::Hit, "HP"),
            (SplatKind::Heal, "mended"),
        ],
    }
}

fn is_unit(scenario: &Scenario, kind: &str) -> bool {
    role_of(scenario, kind).is_ok_and(|role| role != Role::Core)
}

fn placing(id: &'static str, label: &'static str, placement: Placement) -> Tool {
    Tool::placing(id, label, move |scenario, at| placement.clone().put(scenario, Cell::under(at)))
}

/// A tool that gives the selected object its order for the next tick.
fn ordering(
    id: &'static str,
    label: &'static str,
    action_on: fn(&Arena, &str, Cell) -> Result<Action>,
) -> Tool {
    Tool::ordering(id, label, move |fight: &Arena, scenario, click| {
        let action = action_on(fight, &click.selected, Cell::under(click.at))?;
        fight.command(scenario, &click.selected, Some(action))
    })
}
