//! Works a scenario's clones and tweaks into its tables, fighters and settings.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Gathered, Within};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Path, Rows};

use crate::catalogue::DicePart;
use crate::limits;
use crate::setup::Setup;
use crate::sheet::{Content, Sheet, number_cell};

/// A scenario's tables as they are played, with its tweaks and clones worked in.
pub fn tweaked_tables(scenario: &Scenario) -> Result<Vec<Sheet>> {
    Ok(Tweaked::of(scenario, scenario.read_setup()?)?.setup.tables)
}

pub(crate) struct Tweaked {
    pub setup: Setup,
    pub settings: BTreeMap<String, f64>,
}

impl Tweaked {
    /// A tweak to a row that is not there is passed over: the engine reports those.
    pub fn of(scenario: &Scenario, mut setup: Setup) -> Result<Self> {
        add_clones(scenario, &mut setup)?;
        let mut tweaked = Self { setup, settings: BTreeMap::new() };
        let mut problems = Gathered::default();
        for (path, value) in in_order(scenario) {
            problems
                .note(tweaked.apply(path, value).within(format_args!("tweaks.{}", path.text())));
        }
        problems.finish().map(|()| tweaked)
    }

    pub fn apply(&mut self, path: &Path, value: &Value) -> Result<()> {
        let key = &*path.field.key;
        match path.table.rows {
            Rows::Settings => {
                self.settings.extend(value.as_f64().map(|number| (key.into(), number)))
            }
            Rows::Units => {
                let Some(index) = self.setup.fighter_index(&path.item) else { return Ok(()) };
                let (column, part) = DicePart::split(key);
                let cell = changed(
                    self.setup.fighters[index].cell(self.setup.units(), column),
                    part,
                    value,
                )?;
                self.setup.fighters[index].set_cell(column, cell);
            }
            Rows::Items | Rows::Groups => {
                let table = self.setup.table_index(&path.table.name)?;
                let sheet = &mut self.setup.tables[table];
                if let Some(row) = sheet.row(&path.item) {
                    set_field(sheet, row, key, value)?;
                }
            }
        }
        Ok(())
    }
}

/// A fighter's tweak to part of its dice builds on the tweaks to its unit, so it comes after them.
pub(crate) fn in_order(scenario: &Scenario) -> impl Iterator<Item = (&Path, &Value)> {
    let of_fighters = |wanted| {
        scenario.tweaks.iter().filter(move |(path, _)| path.table.describes_units() == wanted)
    };
    of_fighters(false).chain(of_fighters(true))
}

/// Makes each clone a row of its table.
pub(crate) fn add_clones(scenario: &Scenario, setup: &mut Setup) -> Result<()> {
    for (index, custom) in scenario.custom.iter().enumerate() {
        let (table, base) = custom.source();
        let Ok(table) = setup.table_index(table) else { continue };
        let sheet = &mut setup.tables[table];
        let Some(base) = sheet.row(base) else { continue };
        hitsplat_engine::problem::at_most(limits::ROWS, &sheet.name, sheet.rows.len() + 1)?;
        sheet.rows.push((custom.name.clone(), sheet.rows[base].1.clone()));
        for (key, value) in &custom.changes {
            let set = set_field(sheet, sheet.rows.len() - 1, key, value);
            set.within(format_args!("custom[{index}].changes.{key}"))?;
        }
    }
    setup.check_size()
}

fn set_field(sheet: &mut Sheet, row: usize, key: &str, value: &Value) -> Result<()> {
    let (column, part) = DicePart::split(key);
    let column = sheet.column_index(column)?;
    let cell = &mut sheet.rows[row].1[column];
    *cell = changed(cell, part, value)?;
    Ok(())
}

fn changed(cell: &Value, part: Option<DicePart>, value: &Value) -> Result<Value> {
    let Some(part) = part else {
        return Ok(value.as_f64().map_or_else(|| value.clone(), number_cell));
    };
    let Content::Dice(mut dice) = Content::of(cell) else {
        return Err(Problem::new("This cell does not hold dice."));
    };
    let number = value.as_f64().unwrap_or_default();
    match part {
        DicePart::Count => dice.pool.count = number as u32,
        DicePart::Sides => dice.pool.sides = number as u32,
        DicePart::Bonus => dice.bonus = number,
    }
    Ok(json!(dice.to_string()))
}
