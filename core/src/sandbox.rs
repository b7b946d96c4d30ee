//! The part of the engine's sandbox that is stable.

use hitsplat_engine::prelude::*;

use crate::{Outcome, Scenario};

/// A scenario being played. The state at a step is the same however that step was reached.
pub struct Sandbox(hitsplat_engine::Sandbox);

impl Sandbox {
    /// Loads the scenario and stands at step 0.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        hitsplat_engine::Sandbox::new(&scenario.into()).map(Self)
    }

    /// The present step.
    pub fn now(&self) -> u32 {
        self.0.now()
    }

    /// Plays one step. Each of its events has a `step` and a `type`, and most a `text`
    /// and a `figure`, which are its line in the log.
    pub fn step(&mut self) -> Vec<Value> {
        self.0.step()
    }

    /// The events of the step that was last played, or before the first, those of step 0.
    pub fn events(&self) -> Vec<Value> {
        self.0.events()
    }

    /// Goes to any step, forwards or backwards.
    pub fn seek(&mut self, step: u32) {
        self.0.seek(step);
    }

    /// Who has won, if anybody has yet.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    /// `step`, `outcome`, and the game's own state.
    pub fn inspect(&self) -> Value {
        self.0.inspect()
    }
}
