//! Where the game's files keep each value of the catalogue, and how they spell it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::import::Difference;
use hitsplat_engine::import::draft::Place;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::names;
use hitsplat_engine::values::{Absent, Field, Kind, Table};

use super::quoting::quoted;
use super::text::{Node, split_step};
use crate::stats::MAX_REACH;
use crate::tables::{BUILDING_TYPES, FITMENTS, PARAMS, VEHICLES};

pub const SHAPE: &str = "shape_tiles";
/// The rules that the game keeps in its files. The others are constants in the server's code.
const PARAMS_IN_FILES: [&str; 2] = ["blocked_step_retries", "damage_list_blocks"];
/// The one field on the way to a value that may be given more than once.
const REPEATED: &str = "attacks";

pub fn table(entry: &Node) -> Option<&'static Table> {
    match entry.name.as_str() {
        "fungible_items" if entry.at("value.fitment").is_some() => Some(&FITMENTS),
        "fungible_items" if entry.at("value.vehicle").is_some() => Some(&VEHICLES),
        "building_types" => Some(&BUILDING_TYPES),
        "params" => Some(&PARAMS),
        _ => None,
    }
}

/// The one row of the rules has no key.
pub fn key(entry: &Node) -> Option<&str> {
    if table(entry) == Some(&PARAMS) { Some("") } else { entry.key() }
}

/// Within an entry. A vehicle's faction has no place but the start of its key.
pub fn path(table: &Table, field: &Field, entry: &Node) -> Option<String> {
    let key = &*field.key;
    if *table == *PARAMS {
        return (PARAMS_IN_FILES.contains(&key) || entry.at(key).is_some()).then(|| key.into());
    }
    Some(match key.strip_prefix("slots.") {
        _ if key == "complexity" || (key == "faction" && *table == *FITMENTS) => {
            format!("value.{key}")
        }
        _ if *table == *FITMENTS => {
            format!("value.fitment.{}", key.trim_start_matches("modifiers."))
        }
        _ if *table == *BUILDING_TYPES => format!("value.{}", key.replace(".0.", ".")),
        _ if key == "faction" => return None,
        Some(slot) => format!("value.vehicle.equipment_slots[{slot}].value"),
        None => format!("value.vehicle.{key}"),
    })
}

pub fn place(entry: &Node, path: &str) -> Place {
    let item = entry.key().unwrap_or(&entry.name);
    let within = path.strip_prefix("value.").unwrap_or(path);
    Place {
        path: Problem::at(within, "").within(names::without_controls(item)).path,
        line: Some(entry.at(path).unwrap_or(entry).line),
    }
}

/// Null where the item does not have it.
pub fn read(entry: &Node, field: &Field, path: &str) -> Result<Value> {
    let Some(node) = sole(entry, path)? else {
        return Ok(unwritten(entry, field, path));
    };
    let text = node.scalar().unwrap_or("{ … }");
    let value = match (&field.kind, text) {
        (Kind::Switch, "true" | "True" | "t" | "1") => json!(true),
        (Kind::Switch, "false" | "False" | "f" | "0") => json!(false),
        (Kind::Choice(choices), _) => match integer(text).filter(|_| is_size(field)) {
            Some(number) => {
                let size = (1..).zip(choices.iter()).find(|(its_number, _)| *its_number == number);
                size.map_or_else(|| json!(number), |(_, (id, _))| json!(id))
            }
            None => json!(text.to_lowercase()),
        },
        _ => integer(text).map_or_else(|| json!(text), Value::from),
    };
    field.accept(&value)
}

/// The node at a path. The game refuses a file that gives it twice.
pub fn sole<'a>(entry: &'a Node, path: &str) -> Result<Option<&'a Node>> {
    let mut node = entry;
    for step in path.split('.') {
        if let (name, None) = split_step(step)
            && name != REPEATED
            && let Some(second) = node.all(name).nth(1)
        {
            return Err(Problem::new(format!("“{name}” is given again on line {}.", second.line)));
        }
        let Some(child) = node.child(step) else { return Ok(None) };
        node = child;
    }
    Ok(Some(node))
}

/// A number that is not written is 0, except in an attack, where it may be absent.
fn unwritten(entry: &Node, field: &Field, path: &str) -> Value {
    let has = |path: &str| entry.at(path).is_some();
    let has_parent = path.rsplit_once('.').is_some_and(|(parent, _)| has(parent));
    let stage = path.match_indices('.').nth(1).map_or("value", |(end, _)| &path[..end]);
    match field.absent {
        _ if has_parent && (path.ends_with("damage.min") || path.ends_with("damage.max")) => {
            json!(0)
        }
        Absent::Means(usual) if has_parent => field.nearest(usual as f64),
        Absent::Never if has(stage) && !path.contains(REPEATED) => {
            field.accept(&json!(0)).unwrap_or_default()
        }
        _ => Value::Null,
    }
}

/// A whole number at a path, which is 0 if it is not written.
pub fn number(entry: &Node, path: &str, least: i32, most: i32) -> Result<i32> {
    let text = sole(entry, path)?.map_or("0", |node| node.scalar().unwrap_or("{ … }"));
    let number = integer(text).filter(|number| (least.into()..=most.into()).contains(number));
    let [least, most] = [least, most].map(grouped);
    ensure!(number.is_some(), "", "“{path}” must be from {least} to {most}, not {text}.");
    Ok(number.unwrap_or_default() as i32)
}

/// The tiles that a building type covers. Nothing if the entry does not say.
pub fn shape(entry: &Node) -> Result<Option<BTreeSet<Hex>>> {
    let axis = |tile, name| number(tile, name, -(MAX_REACH as i32), MAX_REACH as i32);
    let tiles = entry.child("value").into_iter().flat_map(|value| value.all(SHAPE));
    let tiles = tiles.map(|tile| Ok(Hex::new(axis(tile, "x")?, axis(tile, "y")?)));
    Ok(Some(tiles.collect::<Result<BTreeSet<_>>>()?).filter(|tiles| !tiles.is_empty()))
}

pub fn shape_difference(before: &BTreeSet<Hex>, after: &BTreeSet<Hex>) -> Difference {
    let other = if before.len() == after.len() { ", rearranged" } else { "" };
    Difference {
        label: "Shape".into(),
        before: counted(before.len(), "tile", "tiles"),
        after: counted(after.len(), "tile", "tiles") + other,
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

/// Sizes are an enumeration in the game, numbered from 1, and its other choices strings.
fn is_size(field: &Field) -> bool {
    field.key.ends_with("size")
}

pub fn literal(field: &Field, value: &Value) -> String {
    match value {
        Value::String(size) if is_size(field) => size.to_uppercase(),
        Value::String(text) => quoted(text),
        _ => value.to_string(),
    }
}
