//! Stepping and seeking for one game, behind a trait that names none.

use super::cursor::{Course, Cursor, Position};
use super::{Moment, Survey, Trial};
use crate::dice::{DiceKind, Generator, SeededDice};
use crate::goal::{Ending, Referee};
use crate::prelude::*;
use crate::present::Present;
use crate::ruleset::{Fate, Harm, Ruleset, Side, Unread};
use crate::scenario::Scenario;
use crate::values::Inputs;

pub trait AnyTimeline {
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
    fn trial(&mut self, seed: &str, on_harm: Option<&mut dyn FnMut(Harm)>) -> Trial;
    fn fate_in_trial(&self, unit: &str) -> Option<Fate>;
}

/// Each copy of the fight that only some callers need is made when it is first used.
pub struct Timeline<R: Ruleset> {
    /// As loaded, before step 0 has rolled any dice.
    loaded: R,
    course: Course<R>,
    /// How many steps' events a cursor keeps.
    memory: u32,
    present: Cursor<R>,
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
    pub fn load(scenario: &Scenario) -> Result<Self> {
        let loaded = R::load(&Inputs::new(scenario)?)?;
        let referee = Referee::new(scenario.goal.as_ref(), scenario.limit, &loaded)?;
        let generator = match scenario.dice {
            DiceKind::Game => scenario.game.generator.unwrap_or(Generator::SplitMix),
            DiceKind::Fast => Generator::SplitMix,
        };
        let dice = SeededDice::new(generator, &scenario.seed);
        let course = Course::new(loaded.clone(), referee, dice);
        let start = course.checkpoint_before(0);
        Ok(Self {
            survey: Survey::new(loaded.sides(), start.fight.standings(), start.ending),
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
        self.present.position.ending
    }

    fn sides(&self) -> &[Side] {
        self.loaded.sides()
    }

    fn inspect(&self) -> Value {
        self.present.position.fight.inspect()
    }

    fn moment(&self) -> Moment {
        self.present.moment()
    }

    fn latest_events(&self) -> Vec<Value> {
        self.present.latest_events()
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
        self.historian.take_if(|_| is_there).map(|historian| historian.moment())
    }

    fn survey(&mut self, may_go_on: &mut dyn FnMut() -> bool) -> &Survey {
        while self.survey.ending.is_none() && may_go_on() {
            let scout = self.scout.get_or_insert_with(|| self.course.checkpoint_before(0).clone());
            self.course.advance(scout, &mut Unread);
            self.survey.note(scout.step, scout.fight.standings(), scout.ending);
        }
        &self.survey
    }

    fn fate_in_trial(&self, unit: &str) -> Option<Fate> {
        self.spare.as_ref().unwrap_or(self.course.checkpoint_before(0)).fight.fate(unit)
    }

    fn trial(&mut self, seed: &str, mut on_harm: Option<&mut dyn FnMut(Harm)>) -> Trial {
        let Self { spare, spare_dice: dice, spare_events: events, course, .. } = self;
        let spare = spare.get_or_insert_with(|| course.checkpoint_before(0).clone());
        let referee = &course.referee;
        dice.reseed(seed);
        spare.fight.clone_from(&self.loaded);
        spare.begin(referee, dice);
        loop {
            if let Some(ending) = spare.ending {
                return Trial {
                    ending,
                    standings: spare.fight.standings(),
                    had_chance: dice.mattered(),
                };
            }
            match &mut on_harm {
                None => spare.advance(referee, dice, &mut Unread),
                Some(on_harm) => {
                    spare.advance(referee, dice, events);
                    events.drain(..).filter_map(|event| spare.fight.harm(&event)).for_each(on_harm);
                }
            }
        }
    }
}
