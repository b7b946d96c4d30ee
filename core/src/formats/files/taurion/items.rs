//! Where the game's files keep each value of the catalogue, and how they spell it.

use super::text::Node;
use crate::formats::files::draft::Place;
use crate::prelude::*;
use crate::rules::taurion::tables::{BUILDING_TYPES, FITMENTS, VEHICLES};
use crate::values::{Absent, Field, Kind, Table};

pub fn table(entry: &Node) -> Option<&'static Table> {
    match entry.name.as_str() {
        "fungible_items" if entry.at("value.fitment").is_some() => Some(&FITMENTS),
        "fungible_items" if entry.at("value.vehicle").is_some() => Some(&VEHICLES),
        "building_types" => Some(&BUILDING_TYPES),
        _ => None,
    }
}

/// Within an entry. A vehicle's faction has no place but the first letter of its code.
pub fn path(table: &Table, field: &Field) -> Option<String> {
    let key = field.key;
    Some(match key.strip_prefix("slots.") {
        _ if key == "complexity" || (key == "faction" && *table == FITMENTS) => {
            format!("value.{key}")
        }
        _ if *table == FITMENTS => {
            format!("value.fitment.{}", key.trim_start_matches("modifiers."))
        }
        _ if *table == BUILDING_TYPES => format!("value.{}", key.replace(".0.", ".")),
        _ if key == "faction" => return None,
        Some(slot) => format!("value.vehicle.equipment_slots[{slot}].value"),
        None => format!("value.vehicle.{key}"),
    })
}

pub fn place(entry: &Node, path: &str) -> Place {
    let item = entry.key().unwrap_or(&entry.name);
    Place {
        path: format!("{item}{}", path.strip_prefix("value").unwrap_or(path)),
        line: Some(entry.at(path).unwrap_or(entry).line),
    }
}

/// Null where the item does not have it.
pub fn read(entry: &Node, field: &Field, path: &str) -> Result<Value> {
    let Some(node) = entry.at(path) else {
        return Ok(unwritten(entry, field, path));
    };
    let text = node.scalar().unwrap_or("{ … }");
    let value = match (field.kind, text) {
        (Kind::Switch, "true" | "True" | "t" | "1") => json!(true),
        (Kind::Switch, "false" | "False" | "f" | "0") => json!(false),
        (Kind::Choice(_), _) => json!(text.to_lowercase()),
        _ => integer(text).map_or_else(|| json!(text), Value::from),
    };
    field.accept(&value)
}

/// A number that is not written is 0, except in an attack, where it may be absent.
fn unwritten(entry: &Node, field: &Field, path: &str) -> Value {
    let has = |path: &str| entry.at(path).is_some();
    let stage = path.match_indices('.').nth(1).map_or("value", |(end, _)| &path[..end]);
    match field.absent {
        Absent::Means(usual) if path.rsplit_once('.').is_some_and(|(parent, _)| has(parent)) => {
            field.nearest(usual as f64)
        }
        Absent::Never if has(stage) && !path.contains("attacks") => {
            field.accept(&json!(0)).unwrap_or_default()
        }
        _ => Value::Null,
    }
}

/// As in C: `0x10` is hexadecimal and `010` octal.
pub fn integer(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (radix, digits) = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(digits) => (16, digits),
        None => (if digits.starts_with('0') { 8 } else { 10 }, digits),
    };
    i64::from_str_radix(digits, radix).ok()?.checked_mul(sign)
}

/// Sizes are an enumeration in the game, and its other choices strings.
pub fn literal(field: &Field, value: &Value) -> String {
    match value {
        Value::String(size) if field.key.ends_with("size") => size.to_uppercase(),
        _ => value.to_string(),
    }
}
