//! A table in the order in which its designer wrote it, and what a cell can be.

use hitsplat_engine::prelude::*;

use hitsplat_engine::values::{Notation, hundredths, without_percent};

use crate::names::{folded, position_in};
use crate::syntax::DiceCell;

/// The table of fighters' rows.
pub const UNITS: &str = "units";
/// The column that it needs.
pub(crate) const HP: &str = "hp";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// The title of the column that holds the rows' names.
    pub heading: String,
    pub columns: Vec<String>,
    /// Each row's name, and a cell for each column. Null is a missing cell.
    pub rows: Vec<(String, Vec<Value>)>,
    /// How the table was read from a file, so that it can leave as it came. No fight depends on it.
    pub origin: Value,
}

impl Sheet {
    pub(crate) const EMPTY: Self = Self {
        name: String::new(),
        heading: String::new(),
        columns: Vec::new(),
        rows: Vec::new(),
        origin: Value::Null,
    };

    /// The place of a column, by its own name or as the rules spell it.
    pub fn column(&self, name: &str) -> Option<usize> {
        let exact = self.columns.iter().position(|known| known == name);
        exact.or_else(|| position_in(&self.columns, name))
    }

    /// The place of a row, whatever the letter case.
    pub fn row(&self, name: &str) -> Option<usize> {
        let wanted = folded(name);
        let exact = self.rows.iter().position(|row| row.0 == name);
        exact.or_else(|| self.rows.iter().position(|row| folded(&row.0) == wanted))
    }

    /// Null if there is no such cell.
    pub fn cell(&self, row: &str, column: &str) -> &Value {
        let cell = self.row(row).zip(self.column(column));
        cell.and_then(|(row, column)| self.rows[row].1.get(column)).unwrap_or(&Value::Null)
    }

    pub(crate) fn row_index(&self, name: &str) -> Result<usize> {
        let known = self.rows.iter().map(|row| &row.0);
        self.row(name).ok_or_else(|| Problem::unknown(&self.noun(), name, known))
    }

    pub(crate) fn column_index(&self, name: &str) -> Result<usize> {
        self.column(name).ok_or_else(|| Problem::unknown("column", name, &self.columns))
    }

    /// What one of its rows is called: a "weapon", in "weapons".
    pub(crate) fn noun(&self) -> String {
        let name = self.name.to_lowercase().replace('_', " ");
        let singular = match name.strip_suffix("ies") {
            Some(stem) if stem.len() > 3 && stem != "spec" => Some(format!("{stem}y")),
            Some(_) => None,
            None if name.ends_with("sses") => name.strip_suffix("es").map(String::from),
            None if name.ends_with("ss") || name.ends_with("us") => None,
            None => name.strip_suffix('s').filter(|stem| !stem.is_empty()).map(String::from),
        };
        singular.unwrap_or_else(|| format!("{name} row"))
    }
}

/// What a cell's JSON means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Content<'a> {
    Missing,
    Number(f64),
    Dice(DiceCell),
    /// With its `=`.
    Formula(&'a str),
    Word(&'a str),
    /// A list or an object.
    Unusable,
}

impl<'a> Content<'a> {
    pub fn of(cell: &'a Value) -> Self {
        match cell {
            Value::Null => Self::Missing,
            Value::Bool(is_true) => Self::Number(f64::from(u8::from(*is_true))),
            Value::Number(number) => Self::Number(number.as_f64().unwrap_or_default()),
            Value::String(text) => match text.trim() {
                "" => Self::Missing,
                formula if formula.starts_with('=') => Self::Formula(formula),
                other => DiceCell::read(other).map_or(Self::Word(other), Self::Dice),
            },
            Value::Array(_) | Value::Object(_) => Self::Unusable,
        }
    }
}

/// What a cell is, for a grid that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CellKind {
    Missing,
    Number,
    Dice,
    Formula,
    Word,
}

impl CellKind {
    pub fn of(cell: &Value) -> Self {
        match Content::of(cell) {
            Content::Missing => Self::Missing,
            Content::Number(_) => Self::Number,
            Content::Dice(_) => Self::Dice,
            Content::Formula(_) => Self::Formula,
            Content::Word(_) | Content::Unusable => Self::Word,
        }
    }
}

/// The cell that somebody means by typing this, as a spreadsheet would take it.
pub fn typed_cell(text: &str) -> Value {
    let text = text.trim();
    let (digits, is_percentage) = without_percent(text);
    match Notation::Own.number(digits, false) {
        Ok(number) if is_percentage => number_cell(hundredths(number)),
        Ok(number) => number_cell(number),
        _ if text.is_empty() => Value::Null,
        _ if text.eq_ignore_ascii_case("true") => json!(true),
        _ if text.eq_ignore_ascii_case("false") => json!(false),
        _ => json!(text),
    }
}

/// A whole number is saved without a decimal point.
pub(crate) fn number_cell(number: f64) -> Value {
    if number == f64::from(number as i32) { json!(number as i32) } else { json!(number) }
}

/// A cell as it would be typed.
pub(crate) fn cell_text(cell: &Value) -> String {
    match cell {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        other => other.to_string(),
    }
}
