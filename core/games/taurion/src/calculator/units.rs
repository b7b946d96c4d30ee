//! The map's vehicles and buildings in the question, and the question's fits on the map.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Role, wrong_kind};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::Question;
use super::volley::Volley;
use crate::editor::{Alteration, refit};
use crate::fit::{Fit, Loadout};
use crate::setup::{Building, Character, Setup};

/// How many of a side's different fits are compared at first.
const FITS_SHOWN: usize = 2;

/// The first vehicle and its allies against their first enemy, at a distance that it can fire over.
pub fn about(inputs: &Inputs) -> Option<Question> {
    let setup: Setup = inputs.setup().ok()?;
    let side = setup.faction_of(&setup.characters.first()?.owner);
    let (allies, enemies): (Vec<_>, Vec<_>) =
        setup.characters.iter().partition(|it| setup.faction_of(&it.owner) == side);
    let mut question = Question { fits: Vec::new(), ..Question::default() };
    for fit in allies.into_iter().filter_map(|it| fit_of(it, Role::Attacker, inputs).ok()) {
        if question.fits.len() < FITS_SHOWN && !question.fits.contains(&fit) {
            question.fits.push(fit);
        }
    }
    let is_hostile =
        |it: &&Building| it.owner.as_ref().is_some_and(|it| setup.faction_of(it) != side);
    match enemies.into_iter().find_map(|it| fit_of(it, Role::Target, inputs).ok()) {
        Some(fit) => question.target = fit,
        None => {
            question.building =
                setup.buildings.iter().filter(is_hostile).find_map(|it| type_of(it).ok())
        }
    }
    let first = Fit::of(inputs, question.fits.first()?).ok()?.stats();
    let reaches = Volley::of(&first, &first, 0).shots.into_iter().map(|shot| shot.reach as u32);
    question.distance = reaches.fold(question.distance, u32::min);
    Some(question)
}

pub fn role_name(question: &Question, role: Role) -> String {
    match role {
        Role::Attacker => format!("attacker {}", letter(question.chosen())),
        Role::Target => "the target".into(),
    }
}

pub fn take(question: &mut Question, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
    let mut setup: Setup = inputs.setup()?;
    let building = setup.buildings.iter().find(|it| unit.parse() == Ok(it.id)).cloned();
    match (role, setup.character(unit), building) {
        (Role::Attacker, Ok(character), _) => {
            let chosen = question.chosen();
            question.fits[chosen] = fit_of(character, role, inputs)?;
        }
        (Role::Target, Ok(character), _) => {
            question.target = fit_of(character, role, inputs)?;
            question.building = None;
        }
        (Role::Target, _, Some(building)) => question.building = Some(type_of(&building)?),
        _ => return Ok(false),
    }
    Ok(true)
}

pub fn give(question: &Question, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
    let is_vehicle = scenario.read_setup::<Setup>()?.character(unit).is_ok();
    let fit = match (role, &question.building, is_vehicle) {
        (Role::Attacker, _, true) => &question.fits[question.chosen()],
        (Role::Target, None, true) => &question.target,
        (Role::Target, Some(kind), false) => {
            return Alteration::Type(kind.clone()).apply(scenario, unit);
        }
        _ => return Err(wrong_kind()),
    };
    // Stats that are given outright would overrule the fit.
    scenario.edit_setup(|setup: &mut Setup| {
        let character = setup.character(unit)?;
        character.combat_data = None;
        character.regen_data = None;
        Ok(())
    })?;
    refit(scenario, unit, fit.clone())
}

fn fit_of(character: &Character, role: Role, inputs: &Inputs) -> Result<Loadout> {
    let loadout =
        Loadout { vehicle: character.vehicle.clone(), fitments: character.fitments.clone() };
    let derived = Fit::of(inputs, &loadout)?.stats().regen;
    let has_own_health = character.regen_data.is_some_and(|own| own != derived);
    ensure!(
        character.combat_data.is_none() && !(has_own_health && role == Role::Target),
        "",
        "This vehicle’s stats are given outright, and the calculator goes only by fits."
    );
    Ok(loadout)
}

fn type_of(building: &Building) -> Result<String> {
    ensure!(
        !building.foundation && building.combat_data.is_none() && building.regen_data.is_none(),
        "",
        "The calculator knows only finished buildings that have their type’s stats."
    );
    Ok(building.kind.clone())
}
