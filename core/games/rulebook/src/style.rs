//! A column's figures are shown and typed as its sheet had them: as percentages, or with a unit.

use hitsplat_engine::prelude::*;
use hitsplat_engine::values::without_percent;

use crate::sheet::{Sheet, typed_cell};

impl Sheet {
    /// What the table's origin remembers of how a column was written. Null if it came from no sheet.
    fn format(&self, column: usize) -> &Value {
        let source = &self.origin["columns"][&self.columns[column]];
        match source["part"].as_str() {
            Some("text") => &Value::Null,
            _ => &self.origin["sheet"][source["place"].to_string()],
        }
    }

    /// Whether it came as percentages, and holds them as shares of 1.
    pub(crate) fn has_percentages(&self, column: usize) -> bool {
        let format = self.format(column);
        format["has_points"].is_null()
            && format["example"].as_str().is_some_and(|example| without_percent(example).1)
    }

    /// A cell of that column as a grid shows it.
    pub fn shown(&self, column: usize, cell: &Value) -> String {
        match (cell, cell.as_f64()) {
            (Value::Null, _) => String::new(),
            (Value::String(text), _) => text.clone(),
            (_, Some(share)) if self.has_percentages(column) => {
                // Multiplying would make 0.57 into 56.99999999999999%.
                format!("{}%", format!("{share}e2").parse().unwrap_or(share))
            }
            (_, Some(number)) => number.to_string(),
            (other, None) => other.to_string(),
        }
    }

    /// The cell that somebody means by typing this in that column. Among percentages `80` is 80%,
    /// and the column's own unit may be typed or left out.
    pub fn typed(&self, column: usize, text: &str) -> Value {
        let format = self.format(column);
        let example =
            format["example"].as_str().filter(|it| !it.starts_with('=')).unwrap_or_default();
        let is_digit = |letter: char| letter.is_ascii_digit();
        let before = example.split_once(is_digit).unwrap_or_default().0;
        let after = example.rsplit_once(is_digit).unwrap_or_default().1;
        let after = format["unit"].as_str().unwrap_or(after);
        let [before, after] = [before, after].map(|it| it.trim_matches([' ', '.', '-']));
        let bare = text.trim().trim_end_matches('.');
        // The `d` of dice is no unit.
        let bare =
            bare.strip_prefix(before).filter(|_| !before.ends_with(['d', 'D'])).unwrap_or(bare);
        let bare = bare.strip_suffix(after).unwrap_or(bare);
        let sign = if self.has_percentages(column) { "%" } else { "" };
        let figure = typed_cell(&format!("{bare}{sign}"));
        if figure.is_number() { figure } else { typed_cell(text) }
    }
}
