//! JSON that has been typed and not yet applied, and how it joins the edits made meanwhile.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use serde_json::{Map, Value};

use super::{Action, Store};

#[derive(PartialEq)]
pub struct Draft {
    /// The scenario when typing began.
    pub base: Rc<Value>,
    pub text: Rc<str>,
}

impl Store {
    /// Applies the draft, which reads as `typed`, and keeps the edits made since it was begun.
    /// Unless it `overrules` them, it does nothing where they disagree, and returns those places.
    pub fn apply_draft(&self, typed: Scenario, overrules: bool) -> Result<Vec<String>> {
        let state = self.state();
        let present = state.scenario();
        let Some(draft) = &state.workspace.document.draft else { return Ok(Vec::new()) };
        let json = typed.to_json();
        if typed.game != present.game || is_another_scenario(&draft.base, &json, &typed) {
            self.dispatch(Action::Type(None));
            self.open(typed, 0);
            return Ok(Vec::new());
        }
        let Merged { json, conflicts } = merge(&draft.base, &json, &present.to_json());
        if !conflicts.is_empty() && !overrules {
            return Ok(conflicts);
        }
        self.try_dispatch(Action::Edit(Scenario::unchecked(&[present.game], json)?.into()))?;
        self.dispatch(Action::Type(None));
        Ok(Vec::new())
    }
}

/// Another name and other units mean that a whole scenario was pasted in.
fn is_another_scenario(base: &Value, json: &Value, typed: &Scenario) -> bool {
    base["name"] != json["name"] && typed.setup.keys().any(|key| base[key] != json[key])
}

struct Merged {
    json: Value,
    /// The places that both changed, each in its own way. There `json` has what was typed.
    conflicts: Vec<String>,
}

/// Makes in `present` the changes that lead from `base` to `typed`.
fn merge(base: &Value, typed: &Value, present: &Value) -> Merged {
    let mut conflicts = Vec::new();
    let json = merge_at("", [Some(base), Some(typed), Some(present)], &mut conflicts);
    Merged { json: json.unwrap_or_default(), conflicts }
}

/// One place in the base, the typed and the present scenario. Any of them may lack it.
type Three<'a> = [Option<&'a Value>; 3];

fn merge_at(path: &str, three: Three, conflicts: &mut Vec<String>) -> Option<Value> {
    let [base, typed, present] = three;
    if typed == base || typed == present {
        return present.cloned();
    }
    if present == base {
        return typed.cloned();
    }
    // A scenario leaves out its empty lists and objects. Deeper down, what is absent was deleted.
    let is_top = !path.contains(['.', '[']);
    let are_all = |is_kind: fn(&Value) -> bool| {
        base.is_none_or(is_kind) && [typed, present].iter().all(|it| it.map_or(is_top, is_kind))
    };
    // Two new units that were given one id are not versions of each other.
    let are_strangers = base.is_none() && path.ends_with(']');
    if are_all(Value::is_object) && !are_strangers {
        return Some(merge_objects(path, three, conflicts).into());
    }
    if are_all(Value::is_array)
        && let Some(list) = merge_lists(path, three, conflicts)
    {
        return Some(list.into());
    }
    conflicts.push(path.into());
    typed.cloned()
}

fn merge_objects(path: &str, three: Three, conflicts: &mut Vec<String>) -> Map<String, Value> {
    let objects = three.iter().filter_map(|it| (*it)?.as_object());
    let keys: BTreeSet<_> = objects.flat_map(Map::keys).collect();
    let merged = |key: &String| {
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        Some((key.clone(), merge_at(&path, three.map(|it| it?.get(key)), conflicts)?))
    };
    keys.into_iter().filter_map(merged).collect()
}

/// Entries are matched by their ids. Without ids, only additions at the end can be told apart.
fn merge_lists(path: &str, three: Three, conflicts: &mut Vec<String>) -> Option<Vec<Value>> {
    let lists = three.map(|it| it.and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
    let [base, typed, present] = lists;
    let [Some(in_base), Some(in_typed), Some(in_present)] = lists.map(by_id) else {
        // A position or a fit is one value, however it is written.
        let is_of_entries = base.iter().all(|entry| entry.is_object() || entry.is_array());
        return match (typed.strip_prefix(base), present.strip_prefix(base)) {
            (Some(added), _) if is_of_entries => Some([present, added].concat()),
            (_, Some(added)) if is_of_entries => Some([typed, added].concat()),
            _ => None,
        };
    };
    let mut seen = BTreeSet::new();
    let ids = typed.iter().chain(present).filter_map(id_of).filter(|id| seen.insert(id.clone()));
    let merged = |id: String| {
        let three = [&in_base, &in_typed, &in_present].map(|entries| entries.get(&id).copied());
        merge_at(&format!("{path}[{id}]"), three, conflicts)
    };
    Some(ids.filter_map(merged).collect())
}

fn id_of(entry: &Value) -> Option<String> {
    entry.get("id").map(|id| format!("id {id}")).or(entry.get("name").map(Value::to_string))
}

fn by_id(list: &[Value]) -> Option<BTreeMap<String, &Value>> {
    let entries = list.iter().map(|entry| Some((id_of(entry)?, entry)));
    entries.collect::<Option<BTreeMap<_, _>>>().filter(|entries| entries.len() == list.len())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn changes_in_different_places_are_all_kept() {
        let base = json!({ "seed": "a", "units": [{ "id": 1, "hp": 5 }, { "id": 2, "hp": 5 }] });
        let typed = json!({
            "seed": "b", "tweaks": { "x": 1 }, "orders": [{ "step": 1 }],
            "units": [{ "id": 1, "hp": 5 }, { "id": 2, "hp": 9 }]
        });
        let present = json!({
            "seed": "a", "tweaks": { "y": 2 }, "orders": [{ "step": 2 }],
            "units": [{ "id": 2, "hp": 5, "at": [1, 1] }, { "id": 3 }]
        });
        let Merged { json, conflicts } = merge(&base, &typed, &present);
        let both = json!({
            "seed": "b", "tweaks": { "x": 1, "y": 2 }, "orders": [{ "step": 2 }, { "step": 1 }],
            "units": [{ "id": 2, "hp": 9, "at": [1, 1] }, { "id": 3 }]
        });
        assert_eq!((json, conflicts), (both, vec![]));
    }

    #[test]
    fn a_place_that_both_changed_is_named() {
        let base = json!({ "units": [{ "id": 1, "at": [0, 0] }, { "id": 2, "hp": 5 }] });
        let typed = json!({ "units": [{ "id": 1, "at": [4, 0] }, { "id": 3, "hp": 1 }] });
        let present = json!({
            "units": [{ "id": 1, "at": [0, 7] }, { "id": 2, "hp": 6 }, { "id": 3, "at": [2, 2] }]
        });
        let Merged { json, conflicts } = merge(&base, &typed, &present);
        assert_eq!(conflicts, ["units[id 1].at", "units[id 3]", "units[id 2]"]);
        assert_eq!(json, typed);
    }
}
