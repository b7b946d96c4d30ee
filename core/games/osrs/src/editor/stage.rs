//! A calculator's question, put on the map.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use crate::arithmetic::Figures;
use crate::catalogue::Era;
use crate::setup::{Order, Player, Setup, Spawn};
use crate::today::Target;

/// The open tiles around the two.
const MARGIN: i32 = 3;
/// What the calculator takes for one who shoots or casts, unless it is told.
const USUAL_DISTANCE: u32 = 4;

/// Replaces the map with one player who attacks one monster, from within reach and on the first
/// tick. The tweaks to items, the custom items and the calculator's question are kept.
pub fn stage_fight(scenario: &mut Scenario, loadout: &Player, target: &Target) -> Result<()> {
    scenario.tweaks.retain(|path| !path.table.describes_units());
    let inputs = Inputs::new(scenario)?;
    let figures = Figures::read(&inputs)?;
    let kit = figures.kit(&inputs, loadout)?;
    let species = figures.species(&inputs, &target.monster)?;
    let distance = loadout.options.distance.unwrap_or(USUAL_DISTANCE).clamp(1, kit.reach) as i32;

    let position = Square::new(MARGIN, MARGIN + species.size / 2);
    let mut player = Player { id: Some(1), position: Some(position), ..loadout.loadout() };
    player.options.distance = None;
    let Target { monster, hitpoints, drains } = target.clone();
    let spawn = Spawn::new(2, monster, Square::new(MARGIN + distance, MARGIN));
    let setup = Setup {
        era: Era::of(scenario),
        map: [2 * MARGIN + distance + species.size, 2 * MARGIN + species.size],
        players: vec![player],
        spawns: vec![Spawn { hitpoints, drains, ..spawn }],
        orders: vec![Order { step: 0, player: 1, attack: Some(2), ..Order::default() }],
        ..Setup::default()
    };
    scenario.name = format!("{} against {}", kit.weapon_name, species.name);
    scenario.about = String::from("The calculator’s loadout and monster, with dice.");
    scenario.goal = None;
    scenario.expect.clear();
    scenario.lab = Value::Null;
    scenario.replace_setup(hitsplat_engine::scenario::Setup::of(&setup))
}
