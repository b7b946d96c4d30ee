//! Refuses a workbook that is small as a file and huge once it is read.

use std::io::{Cursor, Read};

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Problem, Result};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::damaged;
use crate::{MAX_COLUMNS, MAX_ROWS};

const MAX_UNPACKED_BYTES: u64 = 50_000_000;
const MAX_SHEETS: usize = 100;
/// In all sheets, with the empty ones above and to the left of any that is filled.
const MAX_CELLS: u64 = 1_000_000;

pub enum Kind {
    Xlsx,
    Ods,
}

/// Unpacks everything once, since the sizes that an archive declares may be false.
pub fn check(bytes: &[u8]) -> Result<Kind> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MAX_UNPACKED_BYTES;
    let mut kind = None;
    let mut content = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw()).to_lowercase();
        content.clear();
        let size = file.take(left + 1).read_to_end(&mut content).map_err(damaged)?;
        left = left.checked_sub(size as u64).ok_or_else(too_large)?;
        if name == "content.xml" {
            check_ods(&content)?;
            kind = Some(Kind::Ods);
        } else if name.ends_with("workbook.xml") {
            kind.get_or_insert(Kind::Xlsx);
        } else if name.ends_with("sharedstrings.xml") {
            check_shared_strings(&content)?;
        }
    }
    kind.ok_or_else(|| Problem::new("This archive is not an .xlsx or .ods workbook."))
}

fn too_large() -> Problem {
    let most = grouped(MAX_UNPACKED_BYTES);
    Problem::new(format!("A workbook may have {most} bytes at most, once it is unpacked."))
}

/// What the sheets so far take up.
#[derive(Default)]
pub struct Budget {
    sheet: String,
    sheets: usize,
    rows: u64,
    columns: u64,
    earlier_cells: u64,
    bytes: u64,
}

impl Budget {
    pub fn start_sheet(&mut self, name: &str) -> Result<()> {
        self.sheet = name.into();
        self.sheets += 1;
        self.earlier_cells += self.rows * self.columns;
        self.rows = 0;
        self.columns = 0;
        if self.sheets > MAX_SHEETS {
            return Err(Problem::new(format!("A workbook may have {MAX_SHEETS} sheets at most.")));
        }
        Ok(())
    }

    /// For text that reaches as far as this row and column, from 1.
    pub fn spend(&mut self, row: u64, column: u64, bytes: u64) -> Result<()> {
        self.rows = self.rows.max(row);
        self.columns = self.columns.max(column);
        self.bytes = self.bytes.saturating_add(bytes);
        let cause = if self.rows > MAX_ROWS as u64 {
            format!(
                "A sheet may have {} rows at most, and row {} is filled.",
                grouped(MAX_ROWS),
                grouped(row)
            )
        } else if self.columns > MAX_COLUMNS as u64 {
            format!("A sheet may have {MAX_COLUMNS} columns at most.")
        } else if self.earlier_cells + self.rows * self.columns > MAX_CELLS {
            format!("A workbook may have {} cells at most.", grouped(MAX_CELLS))
        } else if self.bytes > MAX_UNPACKED_BYTES {
            return Err(too_large());
        } else {
            return Ok(());
        };
        Err(Problem::at(format!("Sheet “{}”", self.sheet), cause))
    }
}

/// The reader makes room for as many strings as the file says that it has.
fn check_shared_strings(xml: &[u8]) -> Result<()> {
    let mut reader = xml_reader(xml);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if count(&tag, "uniqueCount") > MAX_CELLS => return Err(too_large()),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The reader repeats rows, cells and spaces as often as they say, and needs every tag closed.
fn check_ods(xml: &[u8]) -> Result<()> {
    let mut reader = xml_reader(xml);
    let mut budget = Budget::default();
    let mut depth = 0_usize;
    let mut row = Span::default();
    let mut column = Span::default();
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event().map_err(damaged)?;
        let mut bytes = reader.buffer_position() - start;
        let is_filled = match &event {
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "table:table" => {
                        budget.start_sheet(&attribute(tag, "table:name").unwrap_or_default())?;
                        row = Span::default();
                    }
                    "table:table-row" => {
                        row.advance(count(tag, "table:number-rows-repeated"));
                        column = Span::default();
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        column.advance(count(tag, "table:number-columns-repeated"));
                    }
                    "text:s" => bytes = count(tag, "text:c"),
                    _ => {}
                }
                tag.name().as_ref() == "text:s" || has_value(tag)
            }
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                false
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(damaged("it is cut short")),
            Event::Text(text) => !text.trim().is_empty(),
            _ => true,
        };
        if is_filled {
            let copies = row.length.saturating_mul(column.length).max(1);
            budget.spend(row.end, column.end, bytes.saturating_mul(copies))?;
        }
    }
}

/// The rows or columns that the present tag stands for.
#[derive(Default)]
struct Span {
    end: u64,
    length: u64,
}

impl Span {
    fn advance(&mut self, length: u64) {
        self.length = length;
        self.end = self.end.saturating_add(length);
    }
}

fn xml_reader(xml: &[u8]) -> quick_xml::Reader<&[u8]> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    reader
}

fn has_value(tag: &BytesStart) -> bool {
    tag.attributes().flatten().any(|attribute| {
        let key = attribute.key.as_ref();
        key == "table:formula" || (key.starts_with("office:") && key.contains("value"))
    })
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(tag.try_get_attribute(key).ok()??.value.into_owned())
}

/// One if it is not given. One that is not plain digits is taken to be too many.
fn count(tag: &BytesStart, key: &str) -> u64 {
    attribute(tag, key).map_or(1, |text| text.parse().unwrap_or(u64::MAX))
}
