//! The sheets of an .xlsx or .ods workbook, as if each had been saved as CSV.

mod limits;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use hitsplat_engine::problem::{Problem, Result};

use crate::{Row, Sheet};
use limits::{Budget, Kind};

/// A sheet's cells by row and column, from 0.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// Each sheet that has more than a title in it, with its name.
///
/// A spreadsheet's own formula gives its last result. One that it could not work out is kept as
/// text, since that is what becomes of a formula in the rules' language.
pub fn read_workbook(bytes: &[u8]) -> Result<Vec<(String, Sheet)>> {
    let sheets = match limits::check(bytes)? {
        Kind::Xlsx => read_xlsx(bytes)?,
        Kind::Ods => read_ods(bytes)?,
    };
    let sheets = sheets.into_iter().filter(|(_, cells)| cells.values().any(|row| row.len() > 1));
    let sheets: Vec<_> = sheets.map(|(name, cells)| (name, sheet(cells))).collect();
    if sheets.is_empty() {
        return Err(Problem::new("No sheet of this workbook has a table in it."));
    }
    Ok(sheets)
}

/// Cell by cell, since a whole range is as large as the distance between its farthest cells.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<(String, Cells)>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut budget = Budget::default();
    let mut sheets = Vec::new();
    let listed = workbook.sheets_metadata().to_vec();
    for name in listed.into_iter().filter(|it| it.typ == SheetType::WorkSheet).map(|it| it.name) {
        budget.start_sheet(&name)?;
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            let text = text(&cell.value.into(), cell.formula.as_deref().unwrap_or_default());
            if !text.is_empty() {
                let (row, column) = cell.pos;
                budget.spend(u64::from(row) + 1, u64::from(column) + 1, text.len() as u64)?;
                cells.entry(row).or_default().insert(column, text);
            }
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> Result<Vec<(String, Cells)>> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let values = workbook.worksheet_range(&name).map_err(damaged)?;
        let formulas = workbook.worksheet_formula(&name).map_err(damaged)?;
        let (top, left) = values.start().unwrap_or_default();
        let mut cells = Cells::new();
        for (row, column, value) in values.used_cells() {
            let (row, column) = (top + row as u32, left + column as u32);
            let formula = formulas.get_value((row, column)).map_or("", String::as_str);
            let text = text(value, formula.trim_start_matches("of:").trim_start_matches('='));
            if !text.is_empty() {
                cells.entry(row).or_default().insert(column, text);
            }
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn text(value: &Data, formula: &str) -> String {
    let has_failed = match value {
        Data::String(text) => text.starts_with('#') || text.starts_with("Err:"),
        other => matches!(other, Data::Error(_) | Data::Empty),
    };
    match value {
        _ if has_failed && !formula.is_empty() => format!("={formula}"),
        // A spreadsheet shows 15 digits, which hides the error in 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(is_on) => is_on.to_string().to_uppercase(),
        Data::DateTime(date) if date.is_datetime() && date.as_f64() >= 1.0 => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(date) => date.split('T').next().unwrap_or_default().into(),
        other => other.to_string().trim().into(),
    }
}

fn sheet(cells: Cells) -> Sheet {
    let row = |(index, filled): (u32, BTreeMap<u32, String>)| {
        let mut cells = Vec::new();
        for (column, text) in filled {
            cells.resize(column as usize, String::new());
            cells.push(text);
        }
        Row { number: index as usize + 1, cells }
    };
    Sheet { rows: cells.into_iter().map(row).collect(), delimiter: b',' }
}

fn damaged(error: impl Display) -> Problem {
    Problem::new(format!("This workbook cannot be read: {error}."))
}
