//! One value as a cell, and a cell as a value.

use super::folded;
use crate::prelude::*;
use crate::values::{Field, Kind, parse_number};

/// Says outright that an item does not have a value.
pub const NONE: &str = "none";
const ALSO_NONE: [&str; 6] = ["-", "–", "—", "n/a", "na", "null"];
/// With the words that spreadsheets in some other languages save a tick as.
const YES: [&str; 9] = ["yes", "y", "true", "on", "1", "x", "wahr", "vrai", "verdadero"];
const NO: [&str; 8] = ["no", "n", "false", "off", "0", "falsch", "faux", "falso"];

pub fn write(field: &Field, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(on) => if *on { YES[0] } else { NO[0] }.into(),
        Value::String(id) => {
            let label = field.show(value);
            if choice(field, &label) == Some(id) { label } else { id.clone() }
        }
        _ => value.to_string().trim_end_matches(".0").into(),
    }
}

/// How a sheet writes its numbers.
#[derive(Clone, Copy)]
pub struct Notation {
    decimal_mark: Option<char>,
}

impl Notation {
    /// One `7,5` settles what `1,500` means in the same sheet, unless it also has a `7.5`.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let marks: BTreeSet<char> = cells.filter_map(certain_decimal_mark).collect();
        Self { decimal_mark: marks.first().copied().filter(|_| marks.len() == 1) }
    }

    /// The cell is not empty. Null is an answer, whether or not the item can do without the field.
    pub fn read(self, field: &Field, text: &str) -> Result<Value> {
        let word = text.to_lowercase();
        let value = match (field.kind, choice(field, text)) {
            (_, Some(id)) => json!(id),
            _ if word == NONE || ALSO_NONE.contains(&&*word) => return Ok(Value::Null),
            (Kind::Switch, _) if YES.contains(&&*word) => json!(true),
            (Kind::Switch, _) if NO.contains(&&*word) => json!(false),
            (Kind::Switch, _) => {
                return Err(Problem::new(format!("{} is yes or no, not “{text}”.", field.label)));
            }
            (Kind::Choice(_), _) => json!(text),
            (Kind::Integer { .. } | Kind::Decimal { .. }, _) => json!(self.number(field, text)?),
        };
        field.accept(&value)
    }

    fn number(self, field: &Field, text: &str) -> Result<f64> {
        let is_whole = matches!(field.kind, Kind::Integer { .. });
        let bare = text.strip_suffix(field.unit).unwrap_or(text);
        let is_share = bare.ends_with('%') && !field.unit.contains('%');
        if is_share && (is_whole || !matches!(field.unit, "" | "×")) {
            return Err(Problem::new(format!(
                "{} is not a percentage, as “{text}” is.",
                field.label
            )));
        }
        // Where the mark is known, `whole` only has to stop it from being read as the other one.
        let number = match self.decimal_mark {
            Some(mark) if bare.matches(mark).count() == 1 => {
                let has_both = bare.contains(',') && bare.contains('.');
                parse_number(&if has_both { bare.into() } else { bare.replace(mark, ".") }, false)
            }
            Some(_) => parse_number(bare, true),
            None => parse_number(bare, is_whole),
        };
        Ok(number? / if is_share { 100.0 } else { 1.0 })
    }
}

fn choice(field: &Field, text: &str) -> Option<&'static str> {
    let Kind::Choice(choices) = field.kind else { return None };
    let exact = choices.iter().find(|(id, label)| *id == text || *label == text);
    let text = folded(text);
    let loose = || choices.iter().find(|(id, label)| folded(id) == text || folded(label) == text);
    exact.or_else(loose).map(|(id, _)| *id)
}

/// The mark in a number that cannot be a separator of thousands.
fn certain_decimal_mark(cell: &str) -> Option<char> {
    let number = cell.trim_start_matches(['-', '−', '+']).trim_end_matches(['%', ' ']);
    let mark = number.rfind([',', '.'])?;
    let (whole, fraction) = (&number[..mark], &number[mark + 1..]);
    let could_group = fraction.len() == 3
        && !whole.starts_with('0')
        && ((1..=3).contains(&whole.len()) || whole.contains(&number[mark..=mark]));
    let is_number = parse_number(number, true).is_ok();
    (is_number && !could_group).then(|| char::from(number.as_bytes()[mark]))
}
