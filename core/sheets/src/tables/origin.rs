//! What a table remembers of its sheet. It is saved with the table, so its fields are a format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{Format, Part};
use super::{Answers, Table};

/// Rows of a sheet that are not rows of its table: titles, totals and empty rows.
pub(super) type Asides = Vec<Vec<String>>;

/// How a table's sheet was written and read. A place is a column of the sheet, from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    /// What to read a changed sheet with.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: Answers,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) has_semicolons: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) has_no_headings: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_turned: bool,
    /// The place and heading of the rows' names.
    pub(super) names: Option<(usize, String)>,
    /// The place of a column that was made of the section titles, and so is not written.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) sections: Option<usize>,
    /// The places that are empty from top to bottom.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) spacers: Vec<usize>,
    pub(super) sheet: BTreeMap<usize, SheetColumn>,
    /// By their names in the table.
    pub(super) columns: BTreeMap<String, ColumnOrigin>,
    /// Only those of which there is something to remember.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) rows: BTreeMap<String, RowOrigin>,
    /// Above the headings.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) above: Asides,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) below: Asides,
    /// Each row's number in the sheet, for a message about a file that has just been read.
    #[serde(skip)]
    pub(super) row_numbers: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SheetColumn {
    pub heading: String,
    #[serde(flatten)]
    pub format: Format,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ColumnOrigin {
    pub place: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub part: Part,
    /// The name that reading the sheet gives it, if it now has another.
    #[serde(skip_serializing_if = "is_default")]
    pub was: Option<String>,
    /// Whether the user gave it its name, which is then its heading too.
    #[serde(skip_serializing_if = "is_default")]
    pub is_renamed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RowOrigin {
    /// By place, the cells that their values would not be written as.
    #[serde(skip_serializing_if = "is_default")]
    pub texts: BTreeMap<usize, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub above: Asides,
    /// The name that reading the sheet gives it, if it now has another.
    #[serde(skip_serializing_if = "is_default")]
    pub was: Option<String>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Origin {
    /// One of a column's cells as it was written, if that was with a unit or a sign.
    pub fn example(&self, column: &str) -> &str {
        let source = self.columns.get(column).and_then(|column| self.sheet.get(&column.place));
        source.map_or("", |source| &source.format.example)
    }
}

impl Table {
    /// The row and column, from 1, that a cell had in the sheet that has just been read.
    pub fn position(&self, row: usize, column: usize) -> Option<(usize, usize)> {
        let row = *self.origin.row_numbers.get(row)?;
        let column = self.origin.columns.get(self.columns.get(column)?)?.place + 1;
        Some(if self.origin.is_turned { (column, row) } else { (row, column) })
    }

    /// Gives a column the name that the rules need. It leaves under the heading that it came with.
    pub fn alias_column(&mut self, old: &str, new: &str) {
        if let Some(column) = self.columns.iter_mut().find(|column| *column == old) {
            *column = new.into();
        }
        if let Some(mut column) = self.origin.columns.remove(old) {
            column.was.get_or_insert_with(|| old.into());
            self.origin.columns.insert(new.into(), column);
        }
    }

    /// Renames the rows and columns of a sheet that was read again, as they had been before.
    pub fn rename_as(&mut self, earlier: &Origin) {
        for (name, column) in &earlier.columns {
            let was = column.was.as_ref().filter(|was| self.columns.contains(was));
            if let Some(was) = was.filter(|_| !self.columns.contains(name)) {
                self.alias_column(was, name);
                let renamed = self.origin.columns.entry(name.clone());
                renamed.and_modify(|it| it.is_renamed = column.is_renamed);
            }
        }
        for (name, was) in
            earlier.rows.iter().flat_map(|(name, row)| Some((name, row.was.as_ref()?)))
        {
            let is_taken = self.rows.iter().any(|(other, _)| other == name);
            if let Some(row) = self.rows.iter_mut().find(|(other, _)| other == was && !is_taken) {
                row.0.clone_from(name);
                let origin = self.origin.rows.remove(was).unwrap_or_default();
                self.origin
                    .rows
                    .insert(name.clone(), RowOrigin { was: Some(was.clone()), ..origin });
            }
        }
    }
}
