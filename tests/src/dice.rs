//! Dice for tests.

use std::collections::VecDeque;

use hitsplat_engine::Scenario;
use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::{Ruleset, Unread};
use hitsplat_engine::values::Inputs;
use serde_json::{Value, json};

/// Gives the rolls that a test lists, and fails it if one is missing or left over.
pub struct Scripted(VecDeque<u32>);

impl Scripted {
    pub fn new(rolls: impl IntoIterator<Item = u32>) -> Self {
        Self(rolls.into_iter().collect())
    }
}

impl Dice for Scripted {
    fn below(&mut self, n: u32) -> u32 {
        let roll =
            self.0.pop_front().unwrap_or_else(|| panic!("no roll is scripted for below({n})"));
        assert!(roll < n, "the scripted {roll} is not below {n}");
        roll
    }
}

impl Drop for Scripted {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "unused rolls: {:?}", self.0);
    }
}

/// Plays some steps with scripted dice. Returns their events, each with its step, and the state.
pub fn story<R: Ruleset>(
    scenario: &Scenario,
    steps: u32,
    rolls: impl IntoIterator<Item = u32>,
) -> (Vec<Value>, Value) {
    story_with::<R>(scenario, steps, &mut Scripted::new(rolls))
}

pub fn story_with<R: Ruleset>(
    scenario: &Scenario,
    steps: u32,
    dice: &mut impl Dice,
) -> (Vec<Value>, Value) {
    let mut fight = R::load(&Inputs::new(scenario).unwrap()).unwrap();
    let mut told = Vec::new();
    fight.begin(dice, &mut Unread);
    for step in 1..=steps {
        let mut events = Vec::new();
        fight.step(dice, &mut events);
        told.extend(events.iter().map(|event| {
            let mut json = json!(event);
            json["step"] = json!(step);
            json
        }));
    }
    (told, fight.inspect())
}
