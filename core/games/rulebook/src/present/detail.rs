//! A row's figures in a line, for a list to choose from.

use hitsplat_engine::prelude::*;
use hitsplat_engine::values::{Field, Inputs, Table};

use super::in_words;
use crate::catalogue::{DicePart, SLOTS, label};

const MOST_FIGURES: usize = 8;

/// As in "Damage 2d6+1 · Weight 3", with the row's tweaks.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    let row = inputs.row(table, item).ok()?;
    let figure = |field: &Field| match DicePart::split(&field.key) {
        // A fighter may carry something other than what its unit's row names.
        (column, None) if field.group == SLOTS => {
            Some(format!("Default {}: {}", in_words(column), label(row.get(column)?.as_str()?)))
        }
        (column, None) => Some(format!("{} {}", field.label, field.show(row.get(column)?))),
        (column, Some(DicePart::Count)) => {
            Some(format!("{} {}", label(column), dice(row.get(column)?)))
        }
        (_, Some(_)) => None,
    };
    Some(table.fields.iter().filter_map(figure).take(MOST_FIGURES).collect::<Vec<_>>().join(" · "))
}

/// A plain number in a column of dice has only a bonus.
fn dice(parts: &Value) -> String {
    let [count, sides, bonus] = DicePart::ALL.map(|part| parts[part.key()].as_f64().unwrap_or(0.0));
    match (count == 0.0, bonus == 0.0) {
        (true, _) => bonus.to_string(),
        (false, true) => format!("{count}d{sides}"),
        (false, false) => format!("{count}d{sides}{bonus:+}"),
    }
}
