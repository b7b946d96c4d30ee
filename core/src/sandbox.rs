//! The part of the engine's sandbox that is stable.

use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::prelude::*;

use crate::{Outcome, Scenario};

/// A scenario being played. The state at a step is the same however that step was reached.
pub struct Sandbox(LiveSandbox);

impl Sandbox {
    /// Loads the scenario and stands at step 0.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        crate::live(scenario.into()).map(Self)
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

    /// Whether the fight has ended for good. One that has only come to a standstill has an
    /// [`outcome`](Self::outcome) too, but the next order takes it up again.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Gives an order, as a scenario has it, for the present step. Those of later steps stay.
    /// A refused order says why, and changes nothing.
    pub fn order(&mut self, order: Value) -> Result<()> {
        self.0.order(order)
    }

    /// In Arena Hero, the state that this player's bot receives.
    pub fn view(&mut self, player: &str) -> Result<Value> {
        self.0.view(player)
    }

    /// The scenario with the orders given so far. It replays exactly.
    pub fn scenario(&self) -> Scenario {
        self.0.scenario().into()
    }

    /// What to put after the page's address to open [`scenario`](Self::scenario) there.
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// `step`, `outcome`, and the game's own state.
    pub fn inspect(&self) -> Value {
        self.0.inspect()
    }
}
