//! Playing presets through.

use hitsplat_core::lab::requests::{OddsOptions, odds};
use hitsplat_core::{Outcome, Sandbox, Scenario};
use serde_json::Value;

pub fn preset(name: &str) -> Scenario {
    let found = hitsplat_core::presets().into_iter().find(|preset| preset.name == name);
    found.unwrap_or_else(|| panic!("there is no preset {name}"))
}

/// A fight from its start to its end.
pub struct Played {
    pub events: Vec<Value>,
    pub state: Value,
    pub outcome: Outcome,
}

impl Played {
    pub fn of(scenario: &Scenario) -> Self {
        let (mut fight, mut events) = (Sandbox::new(scenario).unwrap(), Vec::new());
        while fight.outcome() == Outcome::Running {
            events.extend(fight.step());
        }
        Self { events, state: fight.inspect(), outcome: fight.outcome() }
    }

    /// One field, by its JSON pointer, of each event of a type.
    pub fn each(&self, kind: &str, pointer: &str) -> Value {
        let events = self.events.iter().filter(|event| event["type"] == kind);
        events.map(|event| event.pointer(pointer).cloned().unwrap_or_default()).collect()
    }

    pub fn winner(&self) -> Option<&str> {
        if let Outcome::Won { side, .. } = &self.outcome { Some(side) } else { None }
    }
}

/// Stands for a whole preset, played with its own seed and studied over a few more.
fn fingerprint(scenario: &Scenario) -> u64 {
    let played = Played::of(scenario);
    let odds = odds(scenario, OddsOptions { fights: Some(5) }).unwrap().run().to_json().unwrap();
    let events = played.events.iter().map(|event| format!("{}{}", event["step"], event["type"]));
    let text =
        events.chain([played.state.to_string(), odds["wins"].to_string()]).collect::<String>();
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// A line for each preset. Native and wasm builds must both give `fixtures/fingerprints.txt`.
pub fn fingerprints() -> String {
    let presets = hitsplat_core::presets().into_iter().filter(|it| it.to_text().len() < 10_000);
    presets.map(|preset| format!("{:016x} {}\n", fingerprint(&preset), preset.name)).collect()
}
