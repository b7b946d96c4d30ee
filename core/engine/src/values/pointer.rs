//! Reading and writing JSON by a dotted key.

use crate::prelude::*;

pub fn get<'a>(json: &'a Value, key: &str) -> Option<&'a Value> {
    key.split('.').try_fold(json, |json, part| match json {
        Value::Array(list) => list.get(part.parse::<usize>().ok()?),
        _ => json.get(part),
    })
}

/// Makes the objects on the way, and drops one that is left empty. Null removes the key.
pub fn set(json: &mut Value, key: &str, value: &Value) {
    let (part, rest) = key.split_once('.').map_or((key, None), |(part, rest)| (part, Some(rest)));
    let write = |child: &mut Value| match rest {
        Some(rest) => set(child, rest, value),
        None => child.clone_from(value),
    };
    let index = part.parse::<usize>().ok();
    if json.is_null() && index.is_none() {
        *json = json!({});
    }
    match json {
        Value::Array(list) => {
            index.and_then(|index| list.get_mut(index)).into_iter().for_each(write)
        }
        Value::Object(map) => {
            let child = map.entry(part).or_insert(Value::Null);
            write(child);
            if child.is_null() || child.as_object().is_some_and(|object| object.is_empty()) {
                map.remove(part);
            }
        }
        _ => {}
    }
}
