//! A catalogue table as a spreadsheet, out and back in.
//!
//! A [`Sheet`] is cells and nothing more. A [`Mapping`] says what they mean: its table and
//! columns are guessed, and the user may correct them. What a new item is, is never guessed: that
//! is one of the sheet's [`Questions`]. Together with a scenario they give a preview.
//!
//! Where a game’s tables are the user’s own, [`tables`] reads a sheet whole.

#![forbid(unsafe_code)]

mod bases;
mod cells;
mod columns;
mod export;
mod headings;
mod import;
mod mapping;
mod names;
mod subject;
pub mod tables;
mod words;

use csv::ReaderBuilder;
use hitsplat_engine::csv::unguarded;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{ensure, limit};
use hitsplat_engine::values::{Catalogue, Table};

pub use export::export;
pub use headings::Role;
pub use import::Questions;
pub use mapping::{Column, Mapping};

const MAX_ROWS: usize = 20_000;
const MAX_COLUMNS: usize = 500;
/// The delimiter and the headings are looked for in this many rows.
const OPENING_ROWS: usize = 30;
/// Rows that a spreadsheet adds under the data.
const FOOTERS: [&str; 6] = ["total", "totals", "grandtotal", "subtotal", "sum", "average"];

/// The table of this name, among those that can be a sheet.
pub fn table<'a>(catalogue: &'a Catalogue, name: &str) -> Result<&'a Table> {
    let known = catalogue.item_tables().map(|table| &table.name);
    let found = catalogue.item_tables().find(|table| table.name == name);
    found.ok_or_else(|| Problem::unknown("table", name, known))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// Those with anything in them.
    rows: Vec<Row>,
    delimiter: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    /// As a spreadsheet counts: from 1, empty rows included.
    number: usize,
    cells: Vec<String>,
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let splits = |delimiter: &u8| {
            let opening = rows(&text, *delimiter).take(OPENING_ROWS).flatten();
            let widths = opening.map(|row| row.filled().count()).filter(|width| *width > 1);
            widths.fold((0, 0), |(rows, cells), width| (rows + 1, cells + width))
        };
        let delimiter = b"|,;\t".iter().copied().max_by_key(splits).unwrap_or(b',');
        ensure!(
            splits(&delimiter).0 > 0,
            "",
            "This is not a scenario, a link, a spreadsheet or a game’s own file."
        );
        let rows = rows(&text, delimiter).take(MAX_ROWS + 1).collect::<Result<Vec<_>>>()?;
        limit!(rows.len() <= MAX_ROWS, "", "A sheet may have {} rows at most.", grouped(MAX_ROWS));
        if let Some(row) = rows.iter().find(|row| row.cells.len() > MAX_COLUMNS) {
            let cause = format!("A sheet may have {MAX_COLUMNS} columns at most.");
            return Err(Problem::at(format!("Row {}", row.number), cause));
        }
        Ok(Self { rows, delimiter })
    }

    fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or_default()
    }
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let mut number = 0;
    let records = reader.from_reader(text.as_bytes()).into_byte_records().flatten();
    let rows = records.map(move |record| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let rest = &text.as_bytes()[record.position().map_or(0, |at| at.byte() as usize)..];
        number += 1 + rest.iter().take_while(|byte| **byte == b'\n').count();
        let row = format!("Row {number}");
        let last = record.iter().next_back().unwrap_or_default();
        let is_unclosed = last.contains(&b'\n') && rest.ends_with(last);
        ensure!(!is_unclosed, row, "A quotation mark is opened here and never closed.");
        let cell = |cell| unguarded(String::from_utf8_lossy(cell).trim()).into();
        Ok(Row { number, cells: record.iter().take(MAX_COLUMNS + 1).map(cell).collect() })
    });
    rows.filter(|row| !row.as_ref().is_ok_and(|row| row.filled().next().is_none()))
}

/// A, B, … Z, AA, as a spreadsheet heads its columns.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
