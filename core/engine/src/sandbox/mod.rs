//! A fight that can be stepped, inspected and wound to any step, whatever its game.

mod cursor;
mod moment;
mod orders;
mod survey;
mod timeline;

pub use moment::{EventId, Moment};
pub use survey::{Sample, Survey};

use crate::goal::{Ending, Outcome};
use crate::prelude::*;
use crate::present::Present;
use crate::problem::{Gathered, both};
use crate::ruleset::{Fate, Observation, Side, Standings};
use crate::scenario::Scenario;
use crate::values::Inputs;
use timeline::{AnyTimeline, Timeline};

/// Loads one game's fights. Beyond this point nothing needs to know which game that is.
pub struct Engine(fn(&Inputs) -> Result<Box<dyn AnyTimeline>>);

impl Engine {
    /// For a game's [`Game::engine`](crate::game::Game::engine).
    pub const fn of<R: Present>() -> Self {
        Self(|inputs| Ok(Box::new(Timeline::<R>::load(inputs)?)))
    }
}

/// A scenario being played. The state at a step is the same however that step was reached.
pub struct Sandbox {
    timeline: Box<dyn AnyTimeline>,
    inputs: Rc<Inputs>,
}

impl Sandbox {
    /// Loads the scenario and stands at step 0.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        Self::shared(Rc::new(scenario.clone()))
    }

    /// As [`new`](Self::new), without a copy of the scenario.
    pub fn shared(scenario: Rc<Scenario>) -> Result<Self> {
        scenario.check_limits()?;
        let mut problems = Gathered::default();
        problems.note(scenario.check_expectations());
        let inputs = Rc::new(Inputs::gather(scenario, &mut problems));
        let timeline = (inputs.scenario.game.engine.0)(&inputs);
        let ((), timeline) = both(problems.finish(), timeline)?;
        Ok(Self { timeline, inputs })
    }

    /// What the fight was loaded from, for whatever else reads the same scenario.
    pub fn inputs(&self) -> &Rc<Inputs> {
        &self.inputs
    }

    /// The present step.
    pub fn now(&self) -> u32 {
        self.timeline.now()
    }

    /// Plays one step. Each of its events has a `step` and a `type`, and most a `text`
    /// and a `figure`, which are its line in the log.
    pub fn step(&mut self) -> Vec<Value> {
        self.approach(self.now() + 1, || true);
        self.events()
    }

    /// The events of the step that was last played into, or before the first, those of step 0.
    pub fn events(&self) -> Vec<Value> {
        self.timeline.latest_events()
    }

    /// Goes to any step, forwards or backwards.
    pub fn seek(&mut self, step: u32) {
        self.timeline.seek(step);
    }

    /// Who has won by the present step, if anybody has.
    pub fn outcome(&self) -> Outcome {
        self.timeline.ending().map_or(Outcome::Running, |ending| ending.outcome(self.sides()))
    }

    /// `step`, `outcome`, and the game's own state.
    pub fn inspect(&self) -> Value {
        let mut state = self.timeline.inspect();
        state["step"] = json!(self.now());
        state["outcome"] = json!(self.outcome());
        state
    }

    pub fn sides(&self) -> &[Side] {
        self.timeline.sides()
    }

    /// Goes to a step, logging the last stretch of the way, and returns what there is to see.
    pub fn watch(&mut self, step: u32) -> Moment {
        self.approach(step, || true);
        self.moment()
    }

    /// Goes part of the way that [`watch`](Self::watch) goes, asking `may_go_on` before each step.
    /// Returns whether it has arrived. Another call goes on from there.
    pub fn approach(&mut self, step: u32, mut may_go_on: impl FnMut() -> bool) -> bool {
        self.timeline.approach(step, &mut may_go_on)
    }

    /// What [`watch`](Self::watch) would return, without moving. It is `None` if `may_go_on` said
    /// no on the way, and another call goes on from there.
    pub fn recall(&mut self, step: u32, mut may_go_on: impl FnMut() -> bool) -> Option<Moment> {
        self.timeline.recall(step, &mut may_go_on)
    }

    /// The present step, with whatever events have been logged on the way to it.
    pub fn moment(&self) -> Moment {
        self.timeline.moment()
    }

    /// Looks further ahead, without moving, until the fight ends or `may_go_on` says no.
    pub fn survey(&mut self, mut may_go_on: impl FnMut() -> bool) -> &Survey {
        self.timeline.survey(&mut may_go_on)
    }

    /// Plays the whole fight with another seed, without moving. It reuses its buffers.
    pub fn trial(&mut self, seed: &str, observe: Option<&mut dyn FnMut(Observation)>) -> Trial {
        self.timeline.trial(seed, observe)
    }

    /// What became of a unit in the latest trial.
    pub fn fate_in_trial(&self, unit: &str) -> Option<Fate> {
        self.timeline.fate_in_trial(unit)
    }
}

/// One whole fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub ending: Ending,
    pub standings: Standings,
    /// If not, every seed gives this fight.
    pub had_chance: bool,
}
