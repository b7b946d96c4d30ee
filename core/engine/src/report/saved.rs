//! Changing a question's JSON as it is saved, and in it no more than need be.

use crate::prelude::*;

/// Removes what is at a path such as `loadouts[0].gear.shield`, or else the nearest thing that
/// encloses it. Returns the path of what it removed.
pub fn remove_nearest(json: &mut Value, path: &str) -> Option<String> {
    let path = path.trim_start_matches(['.', '[', ']']);
    let (step, rest) = path.split_at(path.find(['.', '[', ']']).unwrap_or(path.len()));
    match json {
        Value::Object(map) => Some(match remove_nearest(map.get_mut(step)?, rest) {
            Some(inner) => joined(step, &inner),
            None => map.remove_entry(step)?.0,
        }),
        Value::Array(list) => {
            let index: usize = step.parse().ok()?;
            let inner = remove_nearest(list.get_mut(index)?, rest);
            if inner.is_none() {
                list.remove(index);
            }
            Some(joined(&format!("[{index}]"), &inner.unwrap_or_default()))
        }
        _ => None,
    }
}

fn joined(outer: &str, inner: &str) -> String {
    Problem::at(inner, "").within(outer).path
}

/// Does to `target` what turned `before` into `after`.
pub fn copy_changes(before: &Value, after: &Value, target: &mut Value) {
    match (before, after, target) {
        _ if before == after => {}
        (Value::Object(before), Value::Object(after), Value::Object(target)) => {
            target.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, new) in after {
                let old = before.get(key).unwrap_or(&Value::Null);
                if old != new {
                    copy_changes(old, new, target.entry(key).or_insert(Value::Null));
                }
            }
        }
        (Value::Array(before), Value::Array(after), Value::Array(target))
            if before.len() == after.len() && before.len() == target.len() =>
        {
            for ((old, new), part) in before.iter().zip(after).zip(target) {
                copy_changes(old, new, part);
            }
        }
        (.., target) => target.clone_from(after),
    }
}
