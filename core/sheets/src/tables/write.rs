//! A table as the sheet that it came from, with whatever has changed since.

use std::collections::BTreeMap;

use hitsplat_engine::csv;
use serde_json::Value;

use super::format::{Format, Part};
use super::origin::RowOrigin;
use super::{MAX_COLUMNS, Table};

/// One column of the sheet that is written.
struct Column<'a> {
    heading: &'a str,
    /// Where it was in the sheet that came.
    place: Option<usize>,
    holds: Holds<'a>,
}

enum Holds<'a> {
    Nothing,
    Names,
    /// The table's column for each part of the format.
    Parts(&'a Format, Vec<usize>),
    /// A column of the table that is written plainly.
    Cells(usize),
}

impl Table {
    /// The sheet's rows. Unchanged cells have the text that they came with.
    pub fn to_rows(&self) -> Vec<Vec<String>> {
        let origin = &self.origin;
        let columns = self.sheet_columns();
        let mut rows = origin.above.clone();
        let headings: Vec<String> = columns.iter().map(|column| column.heading.into()).collect();
        if !origin.has_no_headings || headings.iter().any(|heading| !heading.is_empty()) {
            rows.push(headings);
        }
        let plain = Format { has_decimal_comma: self.has_decimal_comma(), ..Format::default() };
        let no_origin = RowOrigin::default();
        for (name, cells) in &self.rows {
            let row = origin.rows.get(name).unwrap_or(&no_origin);
            let cell = |index: &usize| cells.get(*index).cloned().unwrap_or(Value::Null);
            let text = |column: &Column| {
                let as_it_came = column.place.and_then(|place| row.texts.get(&place));
                match &column.holds {
                    Holds::Nothing => String::new(),
                    Holds::Names => {
                        as_it_came.filter(|_| row.was.is_none()).unwrap_or(name).clone()
                    }
                    Holds::Parts(format, parts) => {
                        let cells: Vec<_> = parts.iter().map(cell).collect();
                        format.write(&cells, as_it_came.map(String::as_str))
                    }
                    Holds::Cells(index) => plain.write(&[cell(index)], None),
                }
            };
            rows.extend(row.above.iter().cloned());
            rows.push(columns.iter().map(text).collect());
        }
        rows.extend(origin.below.iter().cloned());
        for row in &mut rows {
            row.resize(row.len().max(columns.len()), String::new());
        }
        if origin.is_turned { turned(&rows, columns.len()) } else { rows }
    }

    /// The sheet as CSV, with semicolons if it came with them or was pasted with decimal commas.
    pub fn to_csv(&self) -> String {
        csv::write_with(&self.to_rows(), if self.origin.has_semicolons { ';' } else { ',' })
    }

    fn has_decimal_comma(&self) -> bool {
        self.origin.sheet.values().any(|column| column.format.has_decimal_comma)
    }

    /// In the table's order, with the names and the empty columns where they were.
    fn sheet_columns(&self) -> Vec<Column<'_>> {
        let origin = &self.origin;
        let mut columns = self.data_columns();
        let names = match &origin.names {
            Some((place, heading)) => Some((*place, heading.as_str())),
            None if origin.sheet.is_empty() => Some((0, self.heading.as_str())),
            None => None,
        };
        let spacers = origin.spacers.iter().take(MAX_COLUMNS).map(|it| (*it, "", Holds::Nothing));
        let names = names.map(|(place, heading)| (place, heading, Holds::Names));
        for (place, heading, holds) in spacers.chain(names) {
            let next = columns.iter().position(|it| it.place.is_none_or(|other| other > place));
            let column = Column { heading, place: Some(place), holds };
            columns.insert(next.unwrap_or(columns.len()), column);
        }
        // A sheet has headings for all of its columns or for none.
        if origin.has_no_headings && columns.iter().any(|column| !column.heading.is_empty()) {
            for column in &mut columns {
                column.heading = match &column.holds {
                    Holds::Nothing => "",
                    Holds::Names => &self.heading,
                    Holds::Parts(_, parts) => &self.columns[parts[0]],
                    Holds::Cells(index) => &self.columns[*index],
                };
            }
        }
        columns
    }

    /// The parts of a column join again, unless one of them was renamed or deleted.
    fn data_columns(&self) -> Vec<Column<'_>> {
        let origin = &self.origin;
        let mut parts_by_place: BTreeMap<usize, Vec<(Part, usize)>> = BTreeMap::new();
        for (index, name) in self.columns.iter().enumerate() {
            let column = origin.columns.get(name);
            if let Some(column) = column.filter(|it| !it.is_renamed || it.part == Part::Whole) {
                parts_by_place.entry(column.place).or_default().push((column.part, index));
            }
        }
        let joined = |name: &String| {
            let column = origin.columns.get(name)?;
            let source = origin.sheet.get(&column.place)?;
            let present = parts_by_place.get(&column.place)?;
            let index = |part: &Part| present.iter().find(|(it, _)| it == part).map(|it| it.1);
            let parts = source.format.parts().iter().map(index).collect::<Option<Vec<_>>>()?;
            Some((column, source, parts))
        };
        let mut columns = Vec::new();
        for (index, name) in self.columns.iter().enumerate() {
            match joined(name) {
                Some((column, _, _)) if Some(column.place) == origin.sections => {}
                Some((column, source, parts)) if parts[0] == index => columns.push(Column {
                    heading: if column.is_renamed { name } else { &source.heading },
                    place: Some(column.place),
                    holds: Holds::Parts(&source.format, parts),
                }),
                Some((_, _, parts)) if parts.contains(&index) => {}
                _ => columns.push(Column {
                    heading: name,
                    place: origin.columns.get(name).map(|column| column.place),
                    holds: Holds::Cells(index),
                }),
            }
        }
        columns
    }
}

fn turned(rows: &[Vec<String>], width: usize) -> Vec<Vec<String>> {
    (0..width).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect()
}
