//! How a later version of a table differs from the one that the game has.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, listed};
use hitsplat_rulebook::Sheet;
use hitsplat_sheets::tables::is_same;

use crate::some_quoted;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Changes {
    pub cells: Vec<Change>,
    /// Tables, rows and columns that come, go or are renamed, in a sentence each.
    pub others: Vec<String>,
}

/// One cell. Both values are as a spreadsheet shows them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    pub table: String,
    pub row: String,
    pub column: String,
    pub before: String,
    pub after: String,
}

impl Changes {
    /// As in "2 changed cells and 1 other change."
    pub fn summary(&self) -> String {
        let other = if self.cells.is_empty() { "" } else { "other " };
        let counts = [
            (self.cells.len(), "changed cell".into()),
            (self.others.len(), format!("{other}change")),
        ];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        match listed(counts.map(|(count, noun)| counted(count, noun, &format!("{noun}s")))) {
            parts if parts.is_empty() => "No differences.".into(),
            parts => parts + ".",
        }
    }

    pub(crate) fn compare(&mut self, old: &Sheet, new: &Sheet) {
        let shared = |(place, column): (usize, &String)| Some((old.column(column)?, place));
        let columns: Vec<_> = new.columns.iter().enumerate().filter_map(shared).collect();
        for (row, cells) in &new.rows {
            let Some((_, before)) = old.row(row).map(|place| &old.rows[place]) else { continue };
            let changed = columns.iter().filter(|(was, is)| !is_same(&before[*was], &cells[*is]));
            self.cells.extend(changed.map(|(was, is)| Change {
                table: new.name.clone(),
                row: row.clone(),
                column: new.columns[*is].clone(),
                before: old.shown(*was, &before[*was]),
                after: new.shown(*is, &cells[*is]),
            }));
        }
        for (verb, one, other) in [("gains", new, old), ("loses", old, new)] {
            for (noun, names) in
                [("row", rows_only_in(one, other)), ("column", columns_only_in(one, other))]
            {
                if !names.is_empty() {
                    let count = counted(names.len(), noun, &format!("{noun}s"));
                    self.others.push(format!(
                        "“{}” {verb} {count}: {}.",
                        new.name,
                        some_quoted(names)
                    ));
                }
            }
        }
    }
}

pub(crate) fn rows_only_in<'a>(one: &'a Sheet, other: &Sheet) -> Vec<&'a String> {
    one.rows.iter().map(|(name, _)| name).filter(|name| other.row(name).is_none()).collect()
}

pub(crate) fn columns_only_in<'a>(one: &'a Sheet, other: &Sheet) -> Vec<&'a String> {
    one.columns.iter().filter(|name| other.column(name).is_none()).collect()
}

/// Whether two tables have the same cell at these rows and columns.
fn agree(tables: [&Sheet; 2], rows: [&str; 2], columns: [&str; 2]) -> Option<bool> {
    let [one, other] = [0, 1].map(|side| {
        let table = tables[side];
        Some(&table.rows[table.row(rows[side])?].1[table.column(columns[side])?])
    });
    Some(is_same(one?, other?))
}

/// The pairs of an old name and a new one that have the same cells as each other and as no third.
fn renames<'a>(
    gone: &[&'a String],
    come: &[&'a String],
    agreements: impl Fn([&str; 2]) -> Vec<bool>,
) -> Vec<[String; 2]> {
    /// More than this is another table, and would take long to compare.
    const MOST: usize = 20;
    if gone.len().max(come.len()) > MOST {
        return Vec::new();
    }
    let is_alike = |pair: &[&String; 2]| {
        let agreements = agreements(pair.map(String::as_str));
        agreements.len() > 1 && !agreements.contains(&false)
    };
    let pairs = gone.iter().flat_map(|old| come.iter().map(move |new| [*old, *new]));
    let pairs: Vec<_> = pairs.filter(is_alike).collect();
    let is_sole = |pair: &&[&String; 2]| {
        pairs.iter().filter(|other| other[0] == pair[0] || other[1] == pair[1]).count() == 1
    };
    pairs.iter().filter(is_sole).map(|pair| pair.map(String::clone)).collect()
}

pub(crate) fn renamed_columns(old: &Sheet, new: &Sheet) -> Vec<[String; 2]> {
    renames(&columns_only_in(old, new), &columns_only_in(new, old), |columns| {
        new.rows.iter().filter_map(|(row, _)| agree([old, new], [row, row], columns)).collect()
    })
}

/// Another letter case is a new name too, as a tweak's path has the row as it is written.
pub(crate) fn renamed_rows(old: &Sheet, new: &Sheet) -> Vec<[String; 2]> {
    let mut renamed = renames(&rows_only_in(old, new), &rows_only_in(new, old), |rows| {
        new.columns.iter().filter_map(|column| agree([old, new], rows, [column, column])).collect()
    });
    let respelt =
        |(name, _): &(String, _)| Some([old.rows[old.row(name)?].0.clone(), name.clone()]);
    renamed.extend(new.rows.iter().filter_map(respelt).filter(|[old, new]| old != new));
    renamed
}
