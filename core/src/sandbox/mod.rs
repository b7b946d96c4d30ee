//! A fight that can be stepped, inspected and wound to any step, whatever its game.

mod moment;
mod survey;
mod timeline;

pub use moment::{EventId, Moment};
pub use survey::{Sample, Survey};

use crate::goal::{Ending, Outcome};
use crate::prelude::*;
use crate::present::Present;
use crate::ruleset::{Fate, Harm, Side, Standings};
use crate::scenario::Scenario;
use timeline::{AnyTimeline, Timeline};

/// Loads one game's fights. Beyond this point nothing needs to know which game that is.
pub struct Engine(fn(&Scenario) -> Result<Box<dyn AnyTimeline>>);

impl Engine {
    pub const fn of<R: Present>() -> Self {
        Self(|scenario| Ok(Box::new(Timeline::<R>::load(scenario)?)))
    }
}

/// A scenario being played. The state at a step is the same however that step was reached.
pub struct Sandbox(Box<dyn AnyTimeline>);

impl Sandbox {
    /// Loads the scenario and stands at step 0.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        scenario.check_limits()?;
        (scenario.game.engine.0)(scenario).map(Self)
    }

    /// The present step.
    pub fn now(&self) -> u32 {
        self.0.now()
    }

    /// Plays one step. Each of its events has a `step` and a `type`, and most a `text`
    /// and a `figure`, which are its line in the log.
    pub fn step(&mut self) -> Vec<Value> {
        self.watch(self.now() + 1).export()
    }

    /// Goes to any step, forwards or backwards.
    pub fn seek(&mut self, step: u32) {
        self.0.seek(step);
    }

    pub fn outcome(&self) -> Outcome {
        self.0.ending().map_or(Outcome::Running, |ending| ending.outcome(self.sides()))
    }

    /// `step`, `outcome`, and the game's own state.
    pub fn inspect(&self) -> Value {
        let mut state = self.0.inspect();
        state["step"] = json!(self.now());
        state["outcome"] = json!(self.outcome());
        state
    }
}

#[doc(hidden)]
impl Sandbox {
    pub fn sides(&self) -> &[Side] {
        self.0.sides()
    }

    /// Goes to a step, logging the last stretch of the way, and returns what there is to see.
    pub fn watch(&mut self, step: u32) -> Moment {
        self.0.watch(step);
        self.moment()
    }

    /// The present step, with whatever events have been logged on the way to it.
    pub fn moment(&self) -> Moment {
        self.0.moment()
    }

    /// Looks up to `steps` further towards the end of the fight, without moving.
    pub fn survey(&mut self, steps: u32) -> &Survey {
        self.0.survey(steps)
    }

    /// Plays the whole fight with another seed, without moving. It reuses its buffers.
    pub fn trial(&mut self, seed: &str, on_harm: Option<&mut dyn FnMut(Harm)>) -> Trial {
        self.0.trial(seed, on_harm)
    }

    /// What became of a unit in the latest trial.
    pub fn fate_in_trial(&self, unit: &str) -> Option<Fate> {
        self.0.fate_in_trial(unit)
    }
}

/// One whole fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub ending: Ending,
    pub standings: Standings,
    /// If not, every seed gives this fight.
    pub had_chance: bool,
}
