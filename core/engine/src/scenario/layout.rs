//! Writes a scenario for people: common keys first, then one unit, order or tweak to a line.

use super::COMMON_KEYS;
use super::names::is_control;
use crate::prelude::*;

/// What a reader looks for first in a unit or an order.
const LEADING_KEYS: [&str; 4] = ["step", "id", "name", "owner"];

pub fn text(scenario: &Value, limit_key: &str) -> String {
    let (opening, closing) = COMMON_KEYS.split_at(8);
    let mut entries: Vec<_> = scenario.as_object().into_iter().flatten().collect();
    tiny_sort::stable::sort_by_key(&mut entries, |(key, _)| {
        match opening.iter().position(|known| known == key) {
            Some(place) => (0, place),
            None if *key == limit_key => (1, 0),
            None => (2, closing.iter().position(|known| known == key).map_or(0, |place| place + 1)),
        }
    });
    let lines =
        entries.into_iter().map(|(key, value)| format!("  {}: {}", json!(key), block(value)));
    let text = format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"));
    escaped(text)
}

/// What one more entry of a list adds to the text.
pub fn listed_text(entry: &Value) -> String {
    escaped(format!(",\n    {}", inline(entry)))
}

/// A seed may hold any character, and JSON itself escapes only the lowest controls.
fn escaped(mut text: String) -> String {
    while let Some(control) = text.chars().find(|it| *it != '\n' && is_control(*it)) {
        text = text.replace(control, &format!("\\u{:04x}", u32::from(control)));
    }
    text
}

fn block(value: &Value) -> String {
    match value {
        Value::Array(list) if list.iter().any(Value::is_object) => {
            format!("[\n    {}\n  ]", parts(value).join(",\n    "))
        }
        Value::Object(map) if map.len() > 1 => {
            format!("{{\n    {}\n  }}", parts(value).join(",\n    "))
        }
        _ => inline(value),
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::Array(_) => format!("[{}]", parts(value).join(", ")),
        Value::Object(map) if !map.is_empty() => format!("{{ {} }}", parts(value).join(", ")),
        _ => value.to_string(),
    }
}

fn parts(value: &Value) -> Vec<String> {
    let Value::Object(map) = value else {
        return value.as_array().into_iter().flatten().map(inline).collect();
    };
    let leading = LEADING_KEYS.iter().filter_map(|key| map.get_key_value(*key));
    let rest = map.iter().filter(|(key, _)| !LEADING_KEYS.contains(&key.as_str()));
    leading.chain(rest).map(|(key, value)| format!("{}: {}", json!(key), inline(value))).collect()
}
