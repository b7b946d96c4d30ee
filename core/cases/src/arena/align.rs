//! Puts a result into the order of the case, where the game leaves the order open.

use serde_json::Value;

/// The keys of the lists whose order means nothing.
const UNORDERED: [&str; 3] = ["units", "events", "destroyed_by"];
/// What a case writes for a value that it does not care about.
const ANYTHING: &str = "*";

/// Changes only what may differ, so that the two are equal afterwards if they agree.
pub fn align(expected: &Value, got: &mut Value) {
    match (expected, got) {
        (Value::Object(expected), Value::Object(got)) => {
            for (key, expected) in expected {
                let Some(got) = got.get_mut(key) else { continue };
                if let (Value::Array(expected), Value::Array(got)) = (expected, &mut *got)
                    && UNORDERED.contains(&key.as_str())
                {
                    reorder(expected, got);
                }
                align(expected, got);
            }
        }
        (Value::Array(expected), Value::Array(got)) => {
            expected.iter().zip(got).for_each(|(expected, got)| align(expected, got));
        }
        (_, got) if expected == ANYTHING => got.clone_from(expected),
        _ => {}
    }
}

fn agrees(expected: &Value, got: &Value) -> bool {
    let mut got = got.clone();
    align(expected, &mut got);
    *expected == got
}

/// Pairs off as many as agree. Each of the rest faces the same unit or kind of event, if it can.
fn reorder(expected: &[Value], got: &mut Vec<Value>) {
    let agreeing = |one| (0..got.len()).filter(|&other| agrees(one, &got[other])).collect();
    let candidates: Vec<Vec<usize>> = expected.iter().map(agreeing).collect();
    let mut partners = vec![None; got.len()];
    for one in 0..expected.len() {
        find_partner(one, &candidates, &mut partners, &mut vec![false; got.len()]);
    }
    let is_same_thing = |one: &Value, other: &Value| {
        ["id", "event_type"].iter().all(|key| one.get(key) == other.get(key))
    };
    for must_be_same_thing in [true, false] {
        for (one, wanted) in expected.iter().enumerate() {
            let suits = |other: &usize| {
                partners[*other].is_none()
                    && (!must_be_same_thing || is_same_thing(wanted, &got[*other]))
            };
            if !partners.contains(&Some(one))
                && let Some(other) = (0..got.len()).find(suits)
            {
                partners[other] = Some(one);
            }
        }
    }
    let mut placed: Vec<_> = partners.into_iter().zip(got.drain(..)).collect();
    placed.sort_by_key(|(partner, _)| partner.unwrap_or(usize::MAX));
    got.extend(placed.into_iter().map(|(_, value)| value));
}

/// Kuhn's matching: takes a free candidate, or one whose partner can find another.
fn find_partner(
    one: usize,
    candidates: &[Vec<usize>],
    partners: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    candidates[one].iter().any(|&other| {
        let is_free = !std::mem::replace(&mut tried[other], true)
            && partners[other].is_none_or(|rival| find_partner(rival, candidates, partners, tried));
        if is_free {
            partners[other] = Some(one);
        }
        is_free
    })
}
