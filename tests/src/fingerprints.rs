//! Hashes of how each preset plays, so that no change to a fight goes unnoticed.

use hitsplat_engine::dice::{Generator, SeededDice};
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_lab::requests::{OddsOptions, odds};

use crate::presets::altered;

/// Between the states that are hashed. Every event is.
const STEPS_APART: u32 = 10;

/// FNV-1a, which is the same on every platform and in every release.
struct Hash(u64);

impl Hash {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn add(&mut self, part: impl ToString) {
        for byte in part.to_string().bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

/// Of its events and states with its own seed, and its wins with a few more.
fn of_whole_fight(preset: &Scenario) -> u64 {
    let mut hash = Hash::new();
    let mut fight = Sandbox::new(preset).unwrap();
    while fight.outcome() == Outcome::Running {
        if fight.now().is_multiple_of(STEPS_APART) {
            hash.add(fight.inspect());
        }
        fight.step().iter().for_each(|event| hash.add(event));
    }
    hash.add(fight.inspect());
    let odds = odds(preset, OddsOptions { fights: Some(5) }).unwrap().run().to_json().unwrap();
    hash.add(&odds["wins"]);
    hash.0
}

/// Of its opening, after it has been altered at random.
fn of_altered_opening(preset: &Scenario) -> u64 {
    let mut dice = SeededDice::new(Generator::SplitMix, &preset.name);
    let mut fight = Sandbox::new(&altered(preset.clone(), &mut dice)).unwrap();
    fight.seek(100);
    let mut hash = Hash::new();
    hash.add(fight.inspect());
    hash.0
}

/// A preset's line in `fixtures/fingerprints.txt`, which native and wasm builds must both give.
pub fn fingerprint(preset: &Scenario) -> String {
    format!("{:016x} {:016x} {}", of_whole_fight(preset), of_altered_opening(preset), preset.name)
}
