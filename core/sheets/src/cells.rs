//! One value as a cell, and a cell as one value or as a minimum and a maximum.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::values::{Field, NONE, Notation, is_number};

/// What people put in a cell that has no value.
const DASHES: [&str; 7] = [NONE, "-", "–", "—", "n/a", "na", "null"];
const SPAN_MARKS: [&str; 6] = ["..", "to", "-", "–", "—", "~"];

pub fn write(field: &Field, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(on) => if *on { "yes" } else { "no" }.into(),
        Value::String(id) => {
            let label = field.show(value);
            if field.choice(&label) == Some(id) { label } else { id.clone() }
        }
        _ => value.to_string().trim_end_matches(".0").into(),
    }
}

pub fn is_dash(text: &str) -> bool {
    DASHES.iter().any(|dash| dash.eq_ignore_ascii_case(text))
}

/// The cell is not empty. Null is an answer, whether or not the item can do without the field.
pub fn read(field: &Field, text: &str, notation: Notation) -> Result<Value> {
    let is_one_value = field.limits().is_none() || !is_span(text);
    ensure!(is_one_value, "", "{} is one number, and “{text}” is a range.", field.label);
    field.read(if is_dash(text) { NONE } else { text }, notation)
}

/// Reads `5-33`, one die as in `1d8+2`, or a single number that is both ends.
pub fn read_span(fields: [&Field; 2], text: &str, notation: Notation) -> Result<[Value; 2]> {
    let [least, most] = match (Dice::read(text), ends(text)) {
        (Some(dice), _) => {
            let [least, most] = dice.ends();
            ensure!(
                dice.count == 1,
                "",
                "“{text}” favours the middle, and this game rolls evenly from a minimum to a maximum. Write {least}-{most} if that will do."
            );
            [least, most].map(|end| end.to_string())
        }
        (None, Some(ends)) => ends.map(String::from),
        (None, None) => [text, text].map(String::from),
    };
    Ok([read(fields[0], &least, notation)?, read(fields[1], &most, notation)?])
}

pub fn is_span(text: &str) -> bool {
    Dice::read(text).is_some() || ends(text).is_some()
}

/// The numbers in a cell: both ends of a range, or else all of it.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    ends(text).unwrap_or([text, ""]).into_iter().filter(|text| is_number(text))
}

pub fn ends(text: &str) -> Option<[&str; 2]> {
    let splits = SPAN_MARKS.iter().filter_map(|mark| text.split_once(mark));
    let mut ends = splits.map(|(least, most)| [least.trim(), most.trim()]);
    ends.find(|ends| ends.iter().all(|end| is_number(end)))
}

/// As in `2d6+1`.
pub struct Dice {
    count: u32,
    sides: u32,
    bonus: i32,
}

impl Dice {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.replace(' ', "").replace('−', "-");
        let (count, rest) = text.split_once(['d', 'D'])?;
        let (sides, bonus) = rest.find(['+', '-']).map_or((rest, "0"), |at| rest.split_at(at));
        let count = if count.is_empty() { 1 } else { count.parse().ok()? };
        Some(Self { count, sides: sides.parse().ok()?, bonus: bonus.parse().ok()? })
            .filter(|dice| dice.count > 0 && dice.sides > 0)
    }

    pub fn ends(&self) -> [i128; 2] {
        [1, self.sides]
            .map(|face| i128::from(self.count) * i128::from(face) + i128::from(self.bonus))
    }
}
