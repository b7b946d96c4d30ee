//! A document's fight, and the playing that it still owes: to a step, back for the log, or ahead.

use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_engine::present::Explanation;
use hitsplat_engine::problem::Result;
use hitsplat_engine::sandbox::{EventId, Moment, Survey};
use hitsplat_engine::scenario::MAX_STEPS;
use hitsplat_engine::values::{Inputs, Subject};
use hitsplat_engine::{Sandbox, Scenario};

use super::budget::{SPARE_SLICE_MS, Slice};

/// Looking ahead stops after this much work, until it is asked for again.
const LOOK_AHEAD_MS: u64 = 10_000;
/// It also stops after a slice this long, as steps so slow make the page stutter.
const SLOW_SLICE_MS: u64 = 1_000;
/// Each earlier stretch of the log holds a copy of the fight, so the nearest make way.
const MAX_STRETCHES: usize = 32;

/// Earlier lines of the log that are being looked for.
#[derive(Clone)]
struct Search {
    only: Option<Rc<str>>,
    lines_wanted: usize,
}

#[derive(Clone)]
pub struct Fight {
    sandbox: Rc<RefCell<Sandbox>>,
    /// The document's scenario, checked and with its tweaks worked in.
    pub inputs: Rc<Inputs>,
    pub start: Moment,
    /// What is on show. It stays there, even from before an edit, while a replay is under way.
    pub moment: Moment,
    pub subjects: Rc<[Subject]>,
    /// The step that is being played towards.
    pub destination: Option<u32>,
    /// Stretches of the log from before `moment`'s own, the latest first.
    pub earlier: Vec<Moment>,
    /// The log has been read back to just after this step.
    pub read_back_to: u32,
    /// Whether stretches between `moment` and `earlier` have been dropped.
    pub has_gap: bool,
    search: Option<Search>,
    pub survey: Rc<Survey>,
    look_ahead_left_ms: u64,
    has_slow_steps: bool,
}

impl Fight {
    /// Stands at step 0, and has played nothing.
    pub(super) fn load(scenario: &Rc<Scenario>) -> Result<Self> {
        let mut sandbox = Sandbox::shared(scenario.clone())?;
        let start = sandbox.moment();
        Ok(Self {
            survey: sandbox.survey(|| false).clone().into(),
            inputs: sandbox.inputs().clone(),
            sandbox: Rc::new(sandbox.into()),
            subjects: start.subjects().into(),
            moment: start.clone(),
            start,
            destination: None,
            earlier: Vec::new(),
            read_back_to: 0,
            has_gap: false,
            search: None,
            look_ahead_left_ms: LOOK_AHEAD_MS,
            has_slow_steps: false,
        })
    }

    /// The same fight after an edit, on its way back to the present step.
    pub(super) fn reload(&self, scenario: &Rc<Scenario>) -> Result<Self> {
        let mut fight = Self::load(scenario)?;
        if self.step() > 0 {
            fight.seek(self.step());
            fight.moment = self.moment.clone();
        }
        // Or each edit would pay for such a step.
        fight.has_slow_steps = self.has_slow_steps;
        fight.set_looking_ahead(!self.has_slow_steps);
        Ok(fight)
    }

    /// The step that is on show, or is about to be.
    pub fn step(&self) -> u32 {
        self.destination.unwrap_or(self.moment.step)
    }

    /// How far a replay has come.
    pub fn reached(&self) -> u32 {
        self.sandbox.borrow().now()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_looking_ahead(&self) -> bool {
        self.survey.ending.is_none() && self.look_ahead_left_ms > 0
    }

    /// Whether somebody is waiting for steps to be played.
    pub fn is_busy(&self) -> bool {
        self.destination.is_some() || self.is_searching()
    }

    /// The log's stretches, the latest first.
    pub fn stretches(&self) -> impl Iterator<Item = &Moment> {
        [&self.moment].into_iter().chain(&self.earlier)
    }

    pub fn explain(&self, event: EventId) -> Option<Explanation> {
        self.stretches().find_map(|stretch| stretch.explain(event))
    }

    pub(super) fn seek(&mut self, step: u32) {
        let step = step.min(MAX_STEPS);
        self.search = None;
        self.destination = Some(step);
        if self.sandbox.borrow_mut().approach(step, || false) {
            self.show_current_step();
        }
    }

    /// Plays as many of the steps as the slice allows, and none beyond the end of the fight.
    pub(super) fn advance(&mut self, steps: u32, slice: &mut Slice) {
        let mut sandbox = self.sandbox.borrow_mut();
        let before = sandbox.outcome();
        for step in self.moment.step + 1..=(self.moment.step + steps).min(MAX_STEPS) {
            if !sandbox.approach(step, || slice.allows_a_step()) || sandbox.outcome() != before {
                break;
            }
        }
        drop(sandbox);
        self.show_current_step();
    }

    pub(super) fn search_log(&mut self, only: Option<Rc<str>>, lines_wanted: usize) {
        if self.destination.is_none() && self.read_back_to > 0 {
            self.search = Some(Search { only, lines_wanted });
        }
    }

    pub(super) fn set_looking_ahead(&mut self, is_on: bool) {
        self.look_ahead_left_ms = if is_on { LOOK_AHEAD_MS } else { 0 };
    }

    /// A replay ends where it has come to.
    pub(super) fn stop(&mut self) {
        self.search = None;
        if self.destination.is_some() {
            self.show_current_step();
            self.set_looking_ahead(false);
        }
    }

    /// Does what is most urgent first, for as long as the slice lasts.
    pub(super) fn work(&mut self, slice: &mut Slice) {
        self.play_to_destination(slice);
        self.read_back(slice);
        if !self.is_busy() && self.is_looking_ahead() {
            slice.shorten_to(SPARE_SLICE_MS);
            self.look_ahead(slice);
        }
    }

    fn play_to_destination(&mut self, slice: &mut Slice) {
        let Some(step) = self.destination else { return };
        if self.sandbox.borrow_mut().approach(step, || slice.allows_a_step()) {
            self.show_current_step();
        }
    }

    fn show_current_step(&mut self) {
        self.moment = self.sandbox.borrow().moment();
        self.destination = None;
        self.search = None;
        self.earlier.clear();
        self.has_gap = false;
        self.read_back_to = self.moment.logged_after;
    }

    fn read_back(&mut self, slice: &mut Slice) {
        while let Some(search) = &mut self.search {
            let mut sandbox = self.sandbox.borrow_mut();
            let Some(stretch) = sandbox.recall(self.read_back_to, || slice.allows_a_step()) else {
                return;
            };
            self.read_back_to = stretch.logged_after;
            let only = search.only.as_deref();
            let lines = stretch.lines();
            let lines = lines.filter(|(_, line)| only.is_none_or(|unit| line.text.mentions(unit)));
            search.lines_wanted -= lines.take(search.lines_wanted).count();
            if search.lines_wanted == 0 || self.read_back_to == 0 {
                self.search = None;
            }
            if stretch.lines().next().is_some() {
                self.earlier.push(stretch);
            }
            if self.earlier.len() > MAX_STRETCHES {
                self.earlier.remove(0);
                self.has_gap = true;
                // Or lines would be dropped before they had been seen.
                self.search = None;
            }
        }
    }

    fn look_ahead(&mut self, slice: &mut Slice) {
        let began = slice.spent_ms();
        self.survey = self.sandbox.borrow_mut().survey(|| slice.allows_a_step()).clone().into();
        let spent = slice.spent_ms().saturating_sub(began);
        self.look_ahead_left_ms = self.look_ahead_left_ms.saturating_sub(spent);
        self.has_slow_steps = spent >= SLOW_SLICE_MS;
        if self.has_slow_steps {
            self.set_looking_ahead(false);
        }
    }
}
