//! Changes to a scenario's rules, tables and fighters.
//!
//! One that fails leaves the scenario as it was. One that succeeds may leave mistakes, such as a
//! deleted column that the rules mention: the caller loads the result, and keeps the old scenario
//! if that fails.

mod rename;
mod tables;

use hitsplat_engine::edit::missing;
use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::{self, Scenario};
use hitsplat_engine::values::Path;

use crate::catalogue::DicePart;
use crate::names::name_in_rules;
use crate::setup::Setup;
use crate::syntax::parse_rules;
use crate::tweaks::{Tweaked, in_order};
pub use rename::{rename_column, rename_row, rename_table};
pub use tables::{
    add_column, add_row, add_table, delete_column, delete_row, delete_table, put_table, set_cell,
    set_cells,
};

/// Changes the set-up in any way. Fighters get positions if the rules now have a grid. A tweak is
/// dropped if its value is gone or has been written anew, as it would overrule what was written.
pub fn update<R>(
    scenario: &mut Scenario,
    change: impl FnOnce(&mut Setup) -> Result<R>,
) -> Result<R> {
    let mut setup: Setup = scenario.read_setup()?;
    let result = change(&mut setup)?;
    let tweaks =
        in_order(scenario).map(|(path, value)| Carried::of(scenario, path, value)).collect();
    *scenario = rebuilt(scenario.clone(), setup, tweaks)?;
    Ok(result)
}

/// A tweak on its way to a changed set-up.
struct Carried {
    path: String,
    value: Value,
    /// The value that it overruled.
    written: Value,
}

impl Carried {
    fn of(scenario: &Scenario, path: &Path, value: &Value) -> Self {
        let path = path.text();
        let written = scenario.knob(&path).map(|knob| knob.game_value).unwrap_or_default();
        Self { path, value: value.clone(), written }
    }
}

fn rebuilt(mut scenario: Scenario, mut setup: Setup, tweaks: Vec<Carried>) -> Result<Scenario> {
    let grid = setup.grid();
    if grid != Grid::None {
        setup.seat_everyone(grid);
    }
    scenario.tweaks.clear();
    scenario.replace_setup(scenario::Setup::of(&setup))?;
    if tweaks.is_empty() {
        return Ok(scenario);
    }
    let mut trial = Tweaked::of(&scenario, setup)?;
    for Carried { path, value, written } in tweaks {
        let Ok(knob) = scenario.knob(&path) else { continue };
        let place = knob.place();
        if knob.game_value == written
            && knob.field.accept(&value).is_ok()
            && trial.apply(&place, &value).is_ok()
        {
            scenario.tweaks.insert(place, &value)?;
        }
    }
    Ok(scenario)
}

/// Takes rules with mistakes too.
pub fn set_rules(scenario: &mut Scenario, text: &str) -> Result<()> {
    update(scenario, |setup| {
        let grid = setup.grid();
        setup.rules = text.replace("\r\n", "\n");
        // Fighters may have been dragged over obstacles that were out of play.
        if grid == Grid::None && setup.grid() != Grid::None {
            setup.unseat_misplaced();
        }
        Ok(())
    })
}

/// Gives one fighter a cell of its own. With null, it has its unit's again.
pub fn set_fighter_cell(scenario: &mut Scenario, id: u32, column: &str, cell: Value) -> Result<()> {
    let id = id.to_string();
    update(scenario, |setup| {
        let index = setup.fighter_index(&id).ok_or_else(missing)?;
        match cell {
            Value::Null => drop(setup.fighters[index].take_cell(column)),
            cell => setup.fighters[index].set_cell(column, cell),
        }
        Ok(())
    })?;
    let key = name_in_rules(column);
    let is_overruling =
        |path: &Path| path.table.describes_units() && path.item == id && column_of(path) == key;
    scenario.tweaks.retain(|path| !is_overruling(path));
    Ok(())
}

/// Writes all tweaks and clones into the tables, the fighters and the rules' settings.
pub fn keep_tweaks(scenario: &mut Scenario) -> Result<()> {
    let Tweaked { mut setup, settings } = Tweaked::of(scenario, scenario.read_setup()?)?;
    for setting in parse_rules(&setup.rules).0.settings.iter().rev() {
        let Some(value) = settings.get(&setting.name.text) else { continue };
        let percentage = libm::round(value * 1e8) / 1e6;
        let text = match setting.is_percentage && percentage / 100.0 == *value {
            true => format!("{percentage}%"),
            false => value.to_string(),
        };
        setup.rules.replace_range(setting.span.start..setting.span.end, &text);
    }
    *scenario = rebuilt(Scenario { custom: Vec::new(), ..scenario.clone() }, setup, Vec::new())?;
    Ok(())
}

fn column_of(path: &Path) -> &str {
    DicePart::split(&path.field.key).0
}
