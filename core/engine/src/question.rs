//! What is asked of a calculator: reading it from a scenario, and changing it there.
//!
//! No fight depends on the question, so a tweak may leave a part of it impossible, such as a shield
//! beside a weapon that has become two-handed. The rest is still answered, and the part stays in
//! the scenario, to count again once the tweak is gone.

use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::problem::read;
use crate::scenario::Scenario;
use crate::values::Inputs;

/// Past this many impossible parts, the whole question is left out.
const MOST_LEFT_OUT: usize = 64;

pub trait Question: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {}

impl<Q: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static> Question for Q {}

/// A game's calculator.
pub type Calculate<Q, A> = fn(&Inputs, &Q) -> Result<A>;

/// The name of the loadout in this place, of those side by side.
pub fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

/// A problem with one of the question's `loadouts`, which says with which.
pub fn in_loadout(place: usize, problem: Problem) -> Problem {
    let cause = format!("Loadout {}: {}", letter(place), problem.cause);
    Problem::at(problem.path, cause).within(format_args!("loadouts[{place}]"))
}

pub struct Answered<Q, A> {
    /// As it was answered: with the usual values in place of those that are `left_out`.
    pub question: Q,
    pub answer: A,
    /// Why each impossible part is so, with the path of that part.
    pub left_out: Vec<Problem>,
}

impl<Q: Question, A> Answered<Q, A> {
    /// Fails only if the tweaks leave no question that can be answered.
    pub fn of(inputs: &Inputs, calculate: Calculate<Q, A>) -> Result<Self> {
        let mut json = match &inputs.scenario.calculator {
            Value::Null => json!(Q::default()),
            saved => saved.clone(),
        };
        let mut left_out: Vec<Problem> = Vec::new();
        loop {
            let attempt =
                read(&json).and_then(|question| Ok((calculate(inputs, &question)?, question)));
            let problem = match attempt {
                Ok((answer, question)) => return Ok(Self { question, answer, left_out }),
                Err(problem) if json == json!({}) => return Err(problem),
                Err(problem) => problem,
            };
            let place = if left_out.len() < MOST_LEFT_OUT { &*problem.path } else { "" };
            let path = remove_nearest(&mut json, place).unwrap_or_else(|| {
                json = json!({});
                String::new()
            });
            left_out.push(Problem::at(path, problem.cause));
        }
    }

    /// Refuses an edit after which more would be left out than before.
    pub fn allows(&self, edited: &Self) -> Result<()> {
        let is_new = |after: &&Problem| self.left_out.iter().all(|it| it.path != after.path);
        edited.left_out.iter().find(is_new).cloned().map_or(Ok(()), Err)
    }

    /// Changes the scenario's question, and in it only what `change` touches.
    pub fn revise(&self, scenario: &mut Scenario, change: impl FnOnce(&mut Q)) {
        let mut revised = self.question.clone();
        change(&mut revised);
        copy_changes(&json!(self.question), &json!(revised), &mut scenario.calculator);
    }
}

/// Removes what is at a path such as `loadouts[0].gear.shield`, or else the nearest thing that
/// encloses it. Returns the path of what it removed.
fn remove_nearest(json: &mut Value, path: &str) -> Option<String> {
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
fn copy_changes(before: &Value, after: &Value, target: &mut Value) {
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
