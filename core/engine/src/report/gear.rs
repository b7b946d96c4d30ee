//! The gear as it was before its last change, so that a figure can say what it was with no pin.

use crate::prelude::*;
use crate::scenario::Scenario;
use crate::values::pointer;

/// The key in a scenario's `lab` that holds what each changed place of the question had.
const FORMER_GEAR: &str = "former_gear";

impl Scenario {
    /// Whether the calculator's last change of gear has been kept for the baseline.
    pub fn has_former_gear(&self) -> bool {
        self.lab[FORMER_GEAR].is_object()
    }

    /// Keeps what an edit of the question replaced, if that was gear and nothing else. `patterns`
    /// are the game's [`GEAR`](super::Query::GEAR).
    pub(super) fn note_change_of_gear(&mut self, patterns: &[&str], before: &Value, after: &Value) {
        let at = |question, place: &str| pointer::get(question, place).unwrap_or(&Value::Null);
        let mut places: Vec<_> = patterns.iter().flat_map(|it| expand(it, before)).collect();
        places.retain(|place| at(before, place) != at(after, place));
        let is_same_length = |pattern: &&str| expand(pattern, before) == expand(pattern, after);
        if places.is_empty() && patterns.iter().all(is_same_length) {
            return;
        }
        let former: Value = places.iter().map(|it| (it.clone(), at(before, it).clone())).collect();
        // Both go the same way, as setting a place also drops what is left empty.
        if restored(after, &former) == restored(before, &former) {
            if !self.lab.is_object() {
                self.lab = json!({});
            }
            self.lab[FORMER_GEAR] = former;
        } else if let Value::Object(lab) = &mut self.lab {
            lab.remove(FORMER_GEAR);
        }
    }

    /// The question with its last change of gear taken back, if there was one.
    pub(super) fn with_former_gear(&self, question: &Value) -> Option<Value> {
        self.has_former_gear().then(|| restored(question, &self.lab[FORMER_GEAR]))
    }
}

fn restored(question: &Value, former: &Value) -> Value {
    let mut question = question.clone();
    for (place, value) in former.as_object().into_iter().flatten() {
        pointer::set(&mut question, place, value);
    }
    question
}

/// The places that a pattern stands for, with each position of its list for a `*`.
fn expand(pattern: &str, question: &Value) -> Vec<String> {
    let Some((list, rest)) = pattern.split_once(".*") else { return vec![pattern.into()] };
    let length = pointer::get(question, list).and_then(Value::as_array).map_or(0, Vec::len);
    (0..length).map(|position| format!("{list}.{position}{rest}")).collect()
}
