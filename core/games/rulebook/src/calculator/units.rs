//! The map's fighters as A and B, and A and B on the map.

use hitsplat_engine::edit::missing;
use hitsplat_engine::prelude::*;
use hitsplat_engine::report::Role;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::lineup::{A, B, Lineup};
use super::{Duellist, Question};
use crate::edit::update;
use crate::setup::Fighter;

fn seat(role: Role) -> usize {
    if role == Role::Attacker { A } else { B }
}

pub fn role_name(_: &Question, role: Role) -> String {
    format!("fighter {}", letter(seat(role)))
}

/// One that is there already is left alone, so that it goes on following the fight.
pub fn take(question: &mut Question, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
    let Lineup { setup, pair, .. } = Lineup::of(question, inputs)?;
    let Some(index) = setup.fighter_index(unit) else { return Ok(false) };
    let Fighter { unit: row, with, .. } = &setup.fighters[index];
    let seated = &pair[seat(role)];
    if setup.units().row(row) != setup.units().row(&seated.unit) || *with != seated.with {
        let duellist =
            if role == Role::Attacker { &mut question.attacker } else { &mut question.target };
        *duellist = Duellist { unit: Some(row.clone()), with: with.clone() };
    }
    Ok(true)
}

pub fn give(question: &Question, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
    let model = Lineup::of(question, &Inputs::new(scenario)?)?.pair[seat(role)].clone();
    scenario.tweaks.retain(|path| !(path.table.describes_units() && path.item == unit));
    update(scenario, |setup| {
        let index = setup.fighter_index(unit).ok_or_else(missing)?;
        setup.fighters[index].unit = model.unit;
        setup.fighters[index].with = model.with;
        Ok(())
    })
}
