//! A designer's own sheet as a table of cells, and back.
//!
//! Nothing is known of its columns beforehand, and all of them are kept. Where a sheet can be read
//! in several ways, [`read`] takes the way that loses nothing and gives a [`Finding`] with the
//! others. The table's [`Origin`] remembers the rest, so that [`Table::to_rows`] gives the sheet
//! as it came.

mod columns;
mod content;
mod findings;
mod format;
mod measures;
mod names;
mod origin;
mod shape;
#[cfg(test)]
mod tests;
#[cfg(feature = "workbooks")]
mod workbook;
mod write;

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Problem, Result};
use serde_json::Value;

pub use findings::{Answers, Choice, Finding, Topic};
pub use format::{is_same, mean};
pub use origin::Origin;
#[cfg(feature = "workbooks")]
pub use workbook::read_workbook;

use crate::Sheet;
use findings::Findings;
use origin::{ColumnOrigin, RowOrigin, SheetColumn};
use shape::Shape;

const MAX_ROWS: usize = 2_000;
const MAX_COLUMNS: usize = 200;

/// Named rows of cells, in the sheet's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// What the column of the rows' names is called.
    pub heading: String,
    /// The other columns. No two differ only in case or punctuation, and each starts with a letter.
    pub columns: Vec<String>,
    /// Each row's name and cells. A cell is null, a number, a boolean, dice, a formula or a word.
    pub rows: Vec<(String, Vec<Value>)>,
    /// How the sheet was written.
    pub origin: Origin,
}

/// Whether a file starts as a workbook does. This needs no workbook reader.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads a sheet, and says what was found. An answer that fits no finding is ignored.
pub fn read(sheet: &Sheet, answers: &Answers) -> Result<(Table, Vec<Finding>)> {
    check_encoding(sheet)?;
    let mut findings = Findings::new(answers);
    let shape = Shape::of(sheet, &mut findings)?;
    let row_names = names::of_rows(&shape, &mut findings);
    let formats = columns::formats(&shape, &row_names, &mut findings);
    let columns = names::of_columns(&shape, &formats, &mut findings);
    if columns.len() > MAX_COLUMNS {
        return Err(Problem::new(format!("A table may have {MAX_COLUMNS} columns at most.")));
    }

    let mut table = Table { heading: names::of_name_column(&shape), ..Table::default() };
    for (item, name) in shape.items.iter().zip(row_names) {
        let mut origin = RowOrigin { above: item.above.clone(), ..RowOrigin::default() };
        let mut cells = Vec::new();
        for (place, format) in &formats {
            let text = item.row.cell(*place);
            let values = format.read(text);
            if format.write(&values, None) != text {
                origin.texts.insert(*place, text.into());
            }
            cells.extend(values);
        }
        if let Some(place) = shape.names.filter(|place| item.row.cell(*place) != name) {
            origin.texts.insert(place, item.row.cell(place).into());
        }
        if origin != RowOrigin::default() {
            table.origin.rows.insert(name.clone(), origin);
        }
        table.rows.push((name, cells));
    }

    let origin = &mut table.origin;
    for (name, place, part) in columns {
        let column = ColumnOrigin { place, part, was: None, is_renamed: false };
        origin.columns.insert(name.clone(), column);
        table.columns.push(name);
    }
    let has_decimal_comma = formats.iter().any(|(_, format)| format.has_decimal_comma);
    origin.has_semicolons =
        shape.delimiter == b';' || (has_decimal_comma && shape.delimiter != b',');
    for (place, format) in formats {
        let heading = shape.heading(place).into();
        origin.sheet.insert(place, SheetColumn { heading, format });
    }
    origin.names = shape.names.map(|place| (place, shape.heading(place).into()));
    origin.spacers = shape.spacers().collect();
    origin.sections = shape.sections;
    origin.has_no_headings = shape.headings.is_none();
    origin.is_turned = shape.is_turned;
    origin.row_numbers = shape.items.iter().map(|item| item.row.number).collect();
    origin.above = shape.above;
    origin.below = shape.below;
    origin.answers = findings.lasting_answers();
    Ok((table, findings.into_list()))
}

/// The answers with which a table's own export is read as that table, where the defaults will not do.
pub fn answers_to_read_back(table: &Table) -> Result<Answers> {
    let sheet = Sheet::read(&table.to_csv())?;
    let (_, defaults) = read(&sheet, &Answers::new())?;
    let is_default = |id: &String, choice: &String| {
        defaults.iter().any(|it| it.id == *id && it.chosen == *choice && !it.is_guess)
    };
    let (_, findings) = read(&sheet, &table.origin.answers)?;
    let asked = findings.into_iter().filter(|finding| !finding.choices.is_empty());
    Ok(asked.map(|it| (it.id, it.chosen)).filter(|(id, choice)| !is_default(id, choice)).collect())
}

/// Bytes that are not UTF-8 have become this character on their way here.
fn check_encoding(sheet: &Sheet) -> Result<()> {
    for row in &sheet.rows {
        if let Some(place) =
            row.cells.iter().position(|it| it.contains(char::REPLACEMENT_CHARACTER))
        {
            let cause =
                "A letter here cannot be read. Save the sheet as “CSV UTF-8”, or paste its cells.";
            return Err(Problem::at(
                format!("Row {}, column {}", row.number, crate::letters(place)),
                cause,
            ));
        }
    }
    Ok(())
}

fn too_many_rows() -> Problem {
    Problem::new(format!("A table may have {} rows at most.", grouped(MAX_ROWS)))
}
