//! Moving through a fight: where a reader stands, and the checkpoints that shorten the way.

use alloc::collections::VecDeque;

use super::moment::{Logged, Moment};
use crate::dice::SeededDice;
use crate::goal::{Ending, Referee};
use crate::prelude::*;
use crate::present::Present;
use crate::ruleset::{Log, Ruleset, Unread};

/// Memory stays bounded: beyond this many, every other checkpoint is dropped.
const MAX_CHECKPOINTS: usize = 64;
const FIRST_SPACING: u32 = 16;

/// A fight at one step.
#[derive(Clone)]
pub struct Position<R> {
    pub fight: R,
    pub step: u32,
    pub ending: Option<Ending>,
}

impl<R: Ruleset> Position<R> {
    pub fn begin(
        &mut self,
        referee: &Referee,
        dice: &mut SeededDice,
        log: &mut impl Log<R::Event>,
    ) {
        dice.start_step(0);
        self.fight.begin(dice, log);
        self.step = 0;
        self.judge(referee);
    }

    pub fn advance(
        &mut self,
        referee: &Referee,
        dice: &mut SeededDice,
        log: &mut impl Log<R::Event>,
    ) {
        self.step += 1;
        dice.start_step(self.step);
        self.fight.step(dice, log);
        if self.ending.is_none()
            && (!self.fight.was_uneventful() || self.step >= referee.deadline())
        {
            self.judge(referee);
        }
    }

    #[inline]
    pub fn judge(&mut self, referee: &Referee) {
        self.ending = referee.judge(&self.fight, &self.fight.standings(), self.step);
    }

    /// Stops short of the deadline, so that the referee sees that step played.
    pub fn skip_idle_steps(&mut self, referee: &Referee) {
        self.step += self.fight.skip_idle_steps(referee.deadline().saturating_sub(self.step + 1));
    }
}

/// The one way in which a scenario goes with its own seed, with evenly spaced checkpoints.
pub struct Course<R: Ruleset> {
    pub referee: Referee,
    pub dice: SeededDice,
    /// The events of step 0.
    opening: Logged<R::Event>,
    pub checkpoints: Vec<Position<R>>,
    spacing: u32,
    /// Where the fight ends, once it has been played that far.
    pub end: Option<Position<R>>,
}

impl<R: Ruleset> Course<R> {
    pub fn new(fight: R, referee: Referee, mut dice: SeededDice) -> Self {
        let mut start = Position { fight, step: 0, ending: None };
        let mut events = Vec::new();
        start.begin(&referee, &mut dice, &mut events);
        let opening = Logged { step: 0, events: events.into() };
        let end = start.ending.is_some().then(|| start.clone());
        Self { referee, dice, opening, checkpoints: vec![start], spacing: FIRST_SPACING, end }
    }

    pub fn checkpoint_before(&self, step: u32) -> &Position<R> {
        &self.checkpoints[((step / self.spacing) as usize).min(self.checkpoints.len() - 1)]
    }

    pub fn advance(&mut self, position: &mut Position<R>, log: &mut impl Log<R::Event>) {
        position.advance(&self.referee, &mut self.dice, log);
        if self.end.is_none() && position.ending.is_some() {
            self.end = Some(position.clone());
        }
        if position.step == self.checkpoints.len() as u32 * self.spacing {
            self.checkpoints.push(position.clone());
        }
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|kept| kept.step.is_multiple_of(self.spacing));
        }
    }
}

/// A position, with the events of the steps just before it and of its own.
pub struct Cursor<R: Ruleset> {
    pub position: Position<R>,
    log: VecDeque<Logged<R::Event>>,
}

impl<R: Present> Cursor<R> {
    pub fn at_start(course: &Course<R>) -> Self {
        Self { position: course.checkpoint_before(0).clone(), log: VecDeque::new() }
    }

    pub fn moment(&self, course: &Course<R>) -> Moment {
        let Position { fight, step, ending } = self.position.clone();
        let log = self.opening(course).into_iter().chain(&self.log).cloned().collect();
        Moment::new(fight, step, ending, log)
    }

    pub fn latest_events(&self, course: &Course<R>) -> Vec<Value> {
        let latest = self.log.back().or(self.opening(course));
        latest.map(|logged| logged.export(&self.position.fight)).unwrap_or_default()
    }

    /// Step 0's events, while the log reaches back to them.
    fn opening<'a>(&self, course: &'a Course<R>) -> Option<&'a Logged<R::Event>> {
        (self.log.len() as u32 == self.position.step).then_some(&course.opening)
    }

    /// Heads for a step, logging the last `memory` steps of the way, and returns whether it is
    /// there. It asks `may_go_on` before each step, and another call goes on from where it stopped.
    pub fn approach(
        &mut self,
        course: &mut Course<R>,
        step: u32,
        memory: u32,
        may_go_on: &mut dyn FnMut() -> bool,
    ) -> bool {
        let silent_until = step.saturating_sub(memory);
        if !self.can_extend_log(step, silent_until) {
            self.log.clear();
            let checkpoint = course.checkpoint_before(silent_until);
            if !(checkpoint.step..=silent_until).contains(&self.position.step) {
                self.position = checkpoint.clone();
            }
        }
        while self.position.step < step && may_go_on() {
            if self.position.step < silent_until {
                course.advance(&mut self.position, &mut Unread);
                continue;
            }
            while self.log.len() >= memory as usize {
                self.log.pop_front();
            }
            let mut events = Vec::new();
            course.advance(&mut self.position, &mut events);
            self.log.push_back(Logged { step: self.position.step, events: events.into() });
        }
        self.position.step == step
    }

    /// A single step never replays others for the sake of their events.
    fn can_extend_log(&self, step: u32, silent_until: u32) -> bool {
        let now = self.position.step;
        let has_no_gap = now - self.log.len() as u32 <= silent_until || step == now + 1;
        (silent_until..=step).contains(&now) && has_no_gap
    }
}
