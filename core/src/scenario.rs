//! The engine's scenario, read with every game at hand.

use hitsplat_engine as engine;
use hitsplat_engine::prelude::*;

use crate::GAMES;

/// Who fights whom, under which game's rules, with which dice and which tweaks.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub name: String,
    /// One line on what there is to see.
    pub about: String,
    pub seed: String,
    /// All else. Its own name, description and seed are empty.
    rest: engine::Scenario,
}

impl Scenario {
    /// Reads JSON text and checks that the fight can be played.
    pub fn parse(text: &str) -> Result<Self> {
        engine::Scenario::parse(GAMES, text).map(Self::from)
    }

    /// As [`parse`](Self::parse), from JSON that has been read already.
    pub fn from_json(json: Value) -> Result<Self> {
        engine::Scenario::from_json(GAMES, json).map(Self::from)
    }

    /// Reads JSON text, or a link that the page has shared.
    pub fn open(text: &str) -> Result<Self> {
        engine::Scenario::open(GAMES, text).map(Self::from)
    }

    /// Tweaks the value at a path, such as `fitments.lf beam.attack.damage.min`.
    /// A minimum pushes its maximum along, and a maximum its minimum.
    pub fn set(&mut self, path: &str, value: impl Into<Value>) -> Result<()> {
        self.rest.set(path, value)
    }

    pub fn to_json(&self) -> Value {
        engine::Scenario::from(self).to_json()
    }

    /// The JSON as a person would lay it out.
    pub fn to_text(&self) -> String {
        engine::Scenario::from(self).to_text()
    }
}

impl From<engine::Scenario> for Scenario {
    fn from(mut rest: engine::Scenario) -> Self {
        use core::mem::take;
        Self {
            name: take(&mut rest.name),
            about: take(&mut rest.about),
            seed: take(&mut rest.seed),
            rest,
        }
    }
}

impl From<&Scenario> for engine::Scenario {
    fn from(scenario: &Scenario) -> Self {
        let mut whole = scenario.rest.clone();
        whole.name.clone_from(&scenario.name);
        whole.about.clone_from(&scenario.about);
        whole.seed.clone_from(&scenario.seed);
        whole
    }
}
