//! The map's players and monsters as a question's loadout and target, in either era.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Role, wrong_kind};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use crate::setup::{Player, Setup, Spawn};
use crate::tables::PLAYERS;
use crate::today::Target;

/// The most loadouts that a map gives.
const LOADOUTS_SHOWN: usize = 3;

/// The first players that differ.
pub fn loadouts(inputs: &Inputs) -> Option<Vec<Player>> {
    let Setup { players, .. } = inputs.setup().ok()?;
    let levels = players.first()?.levels;
    let mut loadouts = Vec::new();
    for player in &players {
        let loadout = Player { own_levels: player.levels != levels, ..player.loadout() };
        if loadouts.len() < LOADOUTS_SHOWN && !loadouts.contains(&loadout) {
            loadouts.push(loadout);
        }
    }
    Some(loadouts)
}

/// The first monster.
pub fn target(inputs: &Inputs) -> Option<Target> {
    inputs.setup::<Setup>().ok()?.spawns.first().map(Spawn::target)
}

pub fn role_name(role: Role, chosen: usize) -> String {
    match role {
        Role::Attacker => format!("loadout {}", letter(chosen)),
        Role::Target => "the monster".into(),
    }
}

/// Copies a unit into the loadout or the target, and returns whether it is of that kind.
pub fn take(
    role: Role,
    inputs: &Inputs,
    unit: &str,
    loadout: &mut Player,
    target: &mut Target,
) -> Result<bool> {
    let Setup { players, spawns, .. } = inputs.setup()?;
    let Ok(id) = unit.parse() else { return Ok(false) };
    let taken = match role {
        Role::Attacker => players.iter().find(|player| player.id == Some(id)).map(|player| {
            // The other loadouts keep their levels.
            let own_levels = loadout.own_levels || player.levels != loadout.levels;
            *loadout = Player { own_levels, ..player.loadout() };
        }),
        Role::Target => spawns.iter().find(|spawn| spawn.id == id).map(|it| *target = it.target()),
    };
    Ok(taken.is_some())
}

/// The reverse of [`take`].
pub fn give(
    role: Role,
    scenario: &mut Scenario,
    unit: &str,
    loadout: &Player,
    target: &Target,
) -> Result<()> {
    let id = unit.parse().map_err(|_| wrong_kind())?;
    if role == Role::Attacker {
        scenario.tweaks.retain(|path| path.table.name != PLAYERS.name || path.item != unit);
    }
    scenario.edit_setup(|Setup { players, spawns, .. }| {
        match role {
            Role::Attacker => {
                let player =
                    players.iter_mut().find(|it| it.id == Some(id)).ok_or_else(wrong_kind)?;
                let Player { id, name, team, position, .. } = player.clone();
                *player = Player { id, name, team, position, ..loadout.loadout() };
            }
            Role::Target => {
                let spawn = spawns.iter_mut().find(|it| it.id == id).ok_or_else(wrong_kind)?;
                spawn.monster.clone_from(&target.monster);
                spawn.hitpoints = target.hitpoints;
                spawn.drains = target.drains;
            }
        }
        Ok(())
    })
}
