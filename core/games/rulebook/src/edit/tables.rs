//! Adding to the tables, deleting from them, and setting their cells.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::{Scenario, names};

use super::{Carried, column_of, rebuilt};
use crate::catalogue::{FIGHTERS, SETTINGS};
use crate::names::{folded, name_in_rules};
use crate::setup::Setup;
use crate::sheet::{HP, Sheet, UNITS, cell_text};
use crate::tweaks::{add_clones, in_order};

/// The scenario without its clones, its set-up with them as rows of its own, and its tweaks.
pub(super) fn opened(scenario: &Scenario) -> Result<(Scenario, Setup, Vec<Carried>)> {
    let mut setup = scenario.read_setup()?;
    add_clones(scenario, &mut setup)?;
    let tweaks =
        in_order(scenario).map(|(path, value)| Carried::of(scenario, path, value)).collect();
    Ok((Scenario { custom: Vec::new(), ..scenario.clone() }, setup, tweaks))
}

fn update_tables(
    scenario: &mut Scenario,
    change: impl FnOnce(&mut Setup) -> Result<()>,
) -> Result<()> {
    let (plain, mut setup, tweaks) = opened(scenario)?;
    change(&mut setup)?;
    *scenario = rebuilt(plain, setup, tweaks)?;
    Ok(())
}

fn update_table(
    scenario: &mut Scenario,
    table: &str,
    change: impl FnOnce(&mut Sheet) -> Result<()>,
) -> Result<()> {
    update_tables(scenario, |setup| {
        let table = setup.table_index(table)?;
        change(&mut setup.tables[table])
    })
}

/// A new name, without the spaces around it. `taken` says whether another of its kind has it.
pub(super) fn checked_name<'a>(name: &'a str, kind: &str, is_taken: bool) -> Result<&'a str> {
    let name = name.trim();
    names::check(name)?;
    ensure!(!name.is_empty(), "", "A {kind} needs a name.");
    ensure!(!is_taken, "", "There already is a {kind} called “{name}”.");
    Ok(name)
}

pub(super) fn check_table_name(name: &str) -> Result<()> {
    let key = name_in_rules(name);
    ensure!(
        ![SETTINGS, FIGHTERS].contains(&&*key),
        "",
        "A table cannot be called “{key}”, which other paths start with."
    );
    Ok(())
}

/// Null empties the cell.
pub fn set_cell(
    scenario: &mut Scenario,
    table: &str,
    row: &str,
    column: &str,
    cell: Value,
) -> Result<()> {
    set_cells(scenario, table, vec![(row.into(), column.into(), cell)])
}

/// Sets cells by row and column, and drops their tweaks. Rows that are not there are added.
pub fn set_cells(
    scenario: &mut Scenario,
    table: &str,
    cells: Vec<(String, String, Value)>,
) -> Result<()> {
    let mut changed = BTreeSet::new();
    update_table(scenario, table, |sheet| {
        let keys: Vec<String> = sheet.columns.iter().map(|name| name_in_rules(name)).collect();
        let mut rows: BTreeMap<String, usize> =
            sheet.rows.iter().map(|row| folded(&row.0)).zip(0..).collect();
        for (name, column, cell) in cells {
            let column = sheet.column_index(&column)?;
            let row = *rows.entry(folded(&name)).or_insert(sheet.rows.len());
            if row == sheet.rows.len() {
                sheet.rows.push((
                    checked_name(&name, "row", false)?.into(),
                    vec![Value::Null; keys.len()],
                ));
            }
            sheet.rows[row].1[column] = cell;
            changed.insert((sheet.rows[row].0.clone(), keys[column].clone()));
        }
        Ok(())
    })?;
    let table = name_in_rules(table);
    scenario.tweaks.retain(|path| {
        path.table.name != table || !changed.contains(&(path.item.clone(), column_of(path).into()))
    });
    Ok(())
}

/// Adds an empty row at the end, or a copy below the row that it copies, with that one's tweaks worked in.
pub fn add_row(
    scenario: &mut Scenario,
    table: &str,
    name: &str,
    copy_of: Option<&str>,
) -> Result<()> {
    let tweaked = Setup { tables: crate::tweaked_tables(scenario)?, ..Setup::default() };
    let model = &tweaked.tables[tweaked.table_index(table)?];
    let copied = copy_of.map(|row| model.row_index(row)).transpose()?;
    update_table(scenario, table, |sheet| {
        let name = checked_name(name, "row", sheet.row(name).is_some())?.into();
        match copied {
            Some(row) => sheet.rows.insert(row + 1, (name, model.rows[row].1.clone())),
            None => sheet.rows.push((name, vec![Value::Null; sheet.columns.len()])),
        }
        Ok(())
    })
}

pub fn add_column(scenario: &mut Scenario, table: &str, name: &str) -> Result<()> {
    update_table(scenario, table, |sheet| {
        sheet.columns.push(checked_name(name, "column", sheet.column(name).is_some())?.into());
        sheet.rows.iter_mut().for_each(|row| row.1.push(Value::Null));
        Ok(())
    })
}

/// Adds an empty table. `units` starts with its column `hp`.
pub fn add_table(scenario: &mut Scenario, name: &str) -> Result<()> {
    update_tables(scenario, |setup| {
        let name = checked_name(name, "table", setup.table(name).is_some())?;
        check_table_name(name)?;
        let columns = (name_in_rules(name) == UNITS).then(|| HP.into()).into_iter().collect();
        setup.tables.push(Sheet { name: name.into(), columns, ..Sheet::EMPTY });
        Ok(())
    })
}

/// Adds a table, or replaces the one of its name.
pub fn put_table(scenario: &mut Scenario, sheet: Sheet) -> Result<()> {
    check_table_name(checked_name(&sheet.name, "table", false)?)?;
    update_tables(scenario, |setup| {
        match setup.table_index(&sheet.name) {
            Ok(table) => setup.tables[table] = sheet,
            Err(_) => setup.tables.push(sheet),
        }
        Ok(())
    })
}

/// Refuses while a fighter is that unit, or a slot holds that row.
pub fn delete_row(scenario: &mut Scenario, table: &str, name: &str) -> Result<()> {
    update_tables(scenario, |setup| {
        let table = setup.table_index(table)?;
        let row = setup.tables[table].row_index(name)?;
        let (name, _) = setup.tables[table].rows.remove(row);
        let users = users(setup, &name_in_rules(&setup.tables[table].name), &folded(&name));
        ensure!(
            users.is_empty(),
            "",
            "“{name}” is still in use by {}.",
            some_of(users.iter().map(String::as_str))
        );
        Ok(())
    })
}

fn users(setup: &Setup, table: &str, row: &str) -> Vec<String> {
    let units = setup.units();
    let slots: Vec<String> =
        setup.slots().into_iter().filter(|slot| slot.1 == table).map(|slot| slot.0).collect();
    let holds = |cell: &Value| folded(&cell_text(cell)) == row;
    let columns: Vec<usize> = slots.iter().filter_map(|slot| units.column(slot)).collect();
    let rows =
        units.rows.iter().filter(|unit| columns.iter().any(|column| holds(&unit.1[*column])));
    let fighters = setup.fighters.iter().filter(|fighter| {
        let mut own = fighter.with.iter().filter(|(name, _)| slots.contains(&name_in_rules(name)));
        (table == UNITS && folded(&fighter.unit) == row) || own.any(|(_, cell)| holds(cell))
    });
    let fighters = fighters
        .map(|fighter| fighter.name.clone().unwrap_or_else(|| format!("fighter {}", fighter.id)));
    rows.map(|unit| format!("the unit “{}”", unit.0)).chain(fighters).collect()
}

pub fn delete_column(scenario: &mut Scenario, table: &str, name: &str) -> Result<()> {
    update_tables(scenario, |setup| {
        let table = setup.table_index(table)?;
        let sheet = &mut setup.tables[table];
        let column = sheet.column_index(name)?;
        sheet.columns.remove(column);
        sheet.rows.iter_mut().for_each(|row| drop(row.1.remove(column)));
        if name_in_rules(&sheet.name) == UNITS {
            setup.fighters.iter_mut().for_each(|fighter| drop(fighter.take_cell(name)));
        }
        Ok(())
    })
}

pub fn delete_table(scenario: &mut Scenario, name: &str) -> Result<()> {
    ensure!(name_in_rules(name) != UNITS, "", "Every game needs its table “units”.");
    update_tables(scenario, |setup| {
        setup.tables.remove(setup.table_index(name)?);
        Ok(())
    })
}
