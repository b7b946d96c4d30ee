//! Stepping and seeking for one game, behind a trait that names none.

use core::any::Any;

use super::cursor::{Course, Cursor, Position};
use super::{Moment, Survey, Trial};
use crate::dice::{DiceKind, Generator, SeededDice};
use crate::goal::{Ending, Referee};
use crate::prelude::*;
use crate::present::Present;
use crate::ruleset::{Fate, Observation, Ruleset, Side, Tallied, Unread};
use crate::values::Inputs;

pub trait AnyTimeline: Any {
    fn now(&self) -> u32;
    fn ending(&self) -> Option<Ending>;
    fn sides(&self) -> &[Side];
    fn inspect(&self) -> Value;
    fn moment(&self) -> Moment;
    fn latest_events(&self) -> Vec<Value>;
    fn seek(&mut self, step: u32);
    fn approach(&mut self, step: u32, may_go_on: &mut dyn FnMut() -> bool) -> bool;
    fn recall(&mut self, step: u32, may_go_on: &mut dyn FnMut() -> bool) -> Option<Moment>;
    fn survey(&mut self, may_go_on: &mut dyn FnMut() -> bool) -> &Survey;
    fn trial(&mut self, seed: &str, observe: Option<&mut dyn FnMut(Observation)>) -> Trial;
    fn fate_in_trial(&self, unit: &str) -> Option<Fate>;
}

/// Each copy of the fight that only some callers need is made when it is first used.
pub struct Timeline<R: Ruleset> {
    /// As loaded, before step 0 has rolled any dice.
    loaded: R,
    pub course: Course<R>,
    /// How many steps' events a cursor keeps.
    memory: u32,
    pub present: Cursor<R>,
    /// Goes back for events that the present no longer holds.
    historian: Option<Cursor<R>>,
    /// Runs ahead of the present to fill the survey.
    scout: Option<Position<R>>,
    survey: Survey,
    spare: Option<Position<R>>,
    spare_dice: SeededDice,
    spare_events: Vec<R::Event>,
}

impl<R: Present> Timeline<R> {
    pub fn load(inputs: &Inputs) -> Result<Self> {
        let scenario = &inputs.scenario;
        let loaded = R::load(inputs)?;
        let referee = Referee::new(scenario.goal.as_ref(), scenario.limit, &loaded)?;
        let generator = match scenario.dice {
            DiceKind::Game => scenario.game.generator.unwrap_or(Generator::SplitMix),
            DiceKind::Fast => Generator::SplitMix,
        };
        let dice = SeededDice::new(generator, &scenario.seed);
        let course = Course::new(loaded.clone(), referee, dice);
        let start = course.checkpoint_before(0);
        Ok(Self {
            survey: Survey::new(loaded.sides(), start.fight.standings(), start.ending.clone()),
            loaded,
            memory: scenario.game.clock.memory,
            present: Cursor::at_start(&course),
            historian: None,
            scout: None,
            spare: None,
            spare_dice: course.dice.clone(),
            spare_events: Vec::new(),
            course,
        })
    }
}

impl<R: Present> AnyTimeline for Timeline<R> {
    fn now(&self) -> u32 {
        self.present.position.step
    }

    fn ending(&self) -> Option<Ending> {
        self.present.position.ending.clone()
    }

    fn sides(&self) -> &[Side] {
        self.loaded.sides()
    }

    fn inspect(&self) -> Value {
        self.present.position.fight.inspect()
    }

    fn moment(&self) -> Moment {
        self.present.moment(&self.course)
    }

    fn latest_events(&self) -> Vec<Value> {
        self.present.latest_events(&self.course)
    }

    fn seek(&mut self, step: u32) {
        self.present.approach(&mut self.course, step, 0, &mut || true);
    }

    fn approach(&mut self, step: u32, may_go_on: &mut dyn FnMut() -> bool) -> bool {
        self.present.approach(&mut self.course, step, self.memory, may_go_on)
    }

    fn recall(&mut self, step: u32, may_go_on: &mut dyn FnMut() -> bool) -> Option<Moment> {
        let historian = self.historian.get_or_insert_with(|| Cursor::at_start(&self.course));
        let is_there = historian.approach(&mut self.course, step, self.memory, may_go_on);
        self.historian.take_if(|_| is_there).map(|historian| historian.moment(&self.course))
    }

    fn survey(&mut self, may_go_on: &mut dyn FnMut() -> bool) -> &Survey {
        while self.survey.ending.is_none() && may_go_on() {
            let scout = self.scout.get_or_insert_with(|| self.course.checkpoint_before(0).clone());
            self.course.advance(scout, &mut Unread);
            self.survey.note(scout.step, scout.fight.standings(), scout.ending.clone());
        }
        &self.survey
    }

    fn fate_in_trial(&self, unit: &str) -> Option<Fate> {
        self.spare.as_ref().unwrap_or(self.course.checkpoint_before(0)).fight.fate(unit)
    }

    fn trial(&mut self, seed: &str, mut observe: Option<&mut dyn FnMut(Observation)>) -> Trial {
        let Self { spare, spare_dice: dice, spare_events: events, course, .. } = self;
        let spare = spare.get_or_insert_with(|| course.checkpoint_before(0).clone());
        let referee = &course.referee;
        dice.reseed(seed);
        spare.fight.clone_from(&self.loaded);
        match observe {
            None => spare.begin(referee, dice, &mut Unread),
            Some(_) => spare.begin(referee, dice, &mut Tallied(events)),
        }
        loop {
            if let Some(observe) = &mut observe {
                for event in events.drain(..) {
                    let harm = spare.fight.harm(&event).map(Observation::Harm);
                    let count = spare.fight.counted(&event).map(Observation::Count);
                    harm.into_iter().chain(count).for_each(&mut *observe);
                }
            }
            if let Some(ending) = spare.ending.take() {
                return Trial {
                    ending,
                    standings: spare.fight.standings(),
                    had_chance: dice.mattered(),
                };
            }
            spare.skip_idle_steps(referee);
            match observe {
                None => spare.advance(referee, dice, &mut Unread),
                Some(_) => spare.advance(referee, dice, &mut Tallied(events)),
            }
        }
    }
}
