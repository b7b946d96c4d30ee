//! The map's players and creatures in the question, and the question's on the map.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Role, wrong_kind};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::Question;
use crate::catalogue::Notoriety;
use crate::setup::{Player, Setup, Spawn};
use crate::tables::PLAYERS;

/// How many of a team are compared at first.
const LOADOUTS_SHOWN: usize = 3;

/// The first player and its team against another team's player, or else a creature, or else each other.
pub fn about(inputs: &Inputs) -> Option<Question> {
    let setup: Setup = inputs.setup().ok()?;
    let mut question = Question::default();
    let team = |player: &Player| player.team.as_deref().unwrap_or("players").to_lowercase();
    let own_team = setup.players.first().map(team);
    let (mut allies, rivals): (Vec<_>, Vec<_>) =
        setup.players.iter().partition(|player| Some(team(player)) == own_team);
    let is_hostile =
        |spawn: &&Spawn| spawn.team.as_ref().is_none_or(|it| Some(it.to_lowercase()) != own_team);
    match (rivals.first(), setup.spawns.iter().find(is_hostile)) {
        (Some(rival), _) => question.oppose_player(rival),
        (None, Some(spawn)) => question.oppose_creature(spawn),
        (None, None) if allies.len() > 1 => question.oppose_player(allies.remove(1)),
        (None, None) => {}
    }
    let mut loadouts = Vec::new();
    for loadout in allies.into_iter().map(|ally| Player::default().built_as(ally)) {
        if loadouts.len() < LOADOUTS_SHOWN && !loadouts.contains(&loadout) {
            loadouts.push(loadout);
        }
    }
    if !loadouts.is_empty() {
        question.loadouts = loadouts;
    }
    Some(question)
}

pub fn role_name(question: &Question, role: Role) -> String {
    match role {
        Role::Attacker => format!("loadout {}", letter(question.chosen())),
        Role::Target => "the opponent".into(),
    }
}

pub fn take(question: &mut Question, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
    let mut setup: Setup = inputs.setup()?;
    let spawn = setup.spawn(unit).ok().cloned();
    match (role, setup.player(unit), spawn) {
        (Role::Attacker, Ok(player), _) => {
            let chosen = question.chosen();
            question.loadouts[chosen] = question.loadouts[chosen].built_as(player);
        }
        (Role::Target, Ok(player), _) => question.oppose_player(player),
        (Role::Target, _, Some(spawn)) => question.oppose_creature(&spawn),
        _ => return Ok(false),
    }
    Ok(true)
}

pub fn give(question: &Question, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
    let build = match role {
        Role::Attacker => &question.loadouts[question.chosen()],
        Role::Target if question.against_player => &question.player,
        Role::Target => {
            return scenario.edit_setup(|setup: &mut Setup| {
                let spawn = setup.spawn(unit).map_err(|_| wrong_kind())?;
                spawn.creature.clone_from(&question.creature);
                spawn.holds = question.held().map(String::from);
                Ok(())
            });
        }
    };
    let mut tweaked: Setup = Inputs::new(scenario)?.setup()?;
    let rebuilt = tweaked.player(unit).map_err(|_| wrong_kind())?.built_as(build);
    scenario.forget_tweaks(&PLAYERS, unit, &[""]);
    scenario.edit_setup(|setup: &mut Setup| setup.player(unit).map(|player| *player = rebuilt))
}

impl Question {
    fn oppose_player(&mut self, player: &Player) {
        self.against_player = true;
        self.player = self.player.built_as(player);
    }

    fn oppose_creature(&mut self, spawn: &Spawn) {
        self.against_player = false;
        self.creature.clone_from(&spawn.creature);
        self.holds = spawn.holds.clone().unwrap_or_default();
    }
}

impl Player {
    /// With all of another's that bears on a blow, but still itself, in its place and with its record.
    fn built_as(&self, other: &Player) -> Player {
        let Player {
            id, name, team, position, z, conduct, walks, hidden, kills, notoriety, ..
        } = self.clone();
        let is_invulnerable = [notoriety, other.notoriety].contains(&Notoriety::Invulnerable);
        let notoriety = if is_invulnerable { other.notoriety } else { notoriety };
        Player {
            id,
            name,
            team,
            position,
            z,
            conduct,
            walks,
            hidden,
            kills,
            notoriety,
            ..other.clone()
        }
    }
}
