//! Stepping and seeking for one game, behind a trait that names none.

use alloc::collections::VecDeque;

use super::moment::{Logged, Moment};
use super::{Survey, Trial};
use crate::dice::{DiceKind, Generator, SeededDice};
use crate::goal::{Ending, Referee};
use crate::prelude::*;
use crate::present::Present;
use crate::ruleset::{Fate, Harm, Log, Ruleset, Side, Unread};
use crate::scenario::Scenario;
use crate::values::Inputs;

/// Memory stays bounded: beyond this many, every other checkpoint is dropped.
const MAX_CHECKPOINTS: usize = 64;
const FIRST_SPACING: u32 = 16;

pub trait AnyTimeline {
    fn now(&self) -> u32;
    fn ending(&self) -> Option<Ending>;
    fn sides(&self) -> &[Side];
    fn inspect(&self) -> Value;
    fn moment(&self) -> Moment;
    fn seek(&mut self, step: u32);
    fn watch(&mut self, step: u32);
    fn survey(&mut self, steps: u32) -> &Survey;
    fn trial(&mut self, seed: &str, on_harm: Option<&mut dyn FnMut(Harm)>) -> Trial;
    fn fate_in_trial(&self, unit: &str) -> Option<Fate>;
}

/// A fight at one step.
#[derive(Clone)]
struct Position<R> {
    fight: R,
    step: u32,
    ending: Option<Ending>,
}

impl<R: Ruleset> Position<R> {
    fn begin(&mut self, referee: &Referee, dice: &mut SeededDice, log: &mut impl Log<R::Event>) {
        dice.start_step(0);
        self.fight.begin(dice, log);
        self.step = 0;
        self.ending = referee.judge(&self.fight, &self.fight.standings(), 0);
    }

    fn advance(&mut self, referee: &Referee, dice: &mut SeededDice, log: &mut impl Log<R::Event>) {
        self.step += 1;
        dice.start_step(self.step);
        self.fight.step(dice, log);
        if self.ending.is_none() && (!self.fight.was_uneventful() || referee.is_due(self.step)) {
            self.ending = referee.judge(&self.fight, &self.fight.standings(), self.step);
        }
    }
}

/// Evenly spaced positions, starting with step 0.
struct Checkpoints<R> {
    kept: Vec<Position<R>>,
    spacing: u32,
}

impl<R: Clone> Checkpoints<R> {
    fn offer(&mut self, position: &Position<R>) {
        if position.step == self.kept.len() as u32 * self.spacing {
            self.kept.push(position.clone());
        }
        if self.kept.len() > MAX_CHECKPOINTS {
            self.spacing *= 2;
            self.kept.retain(|kept| kept.step.is_multiple_of(self.spacing));
        }
    }

    fn latest_at(&self, step: u32) -> &Position<R> {
        &self.kept[((step / self.spacing) as usize).min(self.kept.len() - 1)]
    }
}

pub struct Timeline<R: Ruleset> {
    /// As loaded, before step 0 has rolled any dice.
    loaded: R,
    referee: Referee,
    dice: SeededDice,
    present: Position<R>,
    checkpoints: Checkpoints<R>,
    /// The events of the steps just before and including the present one.
    log: VecDeque<Logged<R::Event>>,
    memory: u32,
    /// Runs ahead of the present to fill the survey.
    scout: Position<R>,
    survey: Survey,
    spare: Position<R>,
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
        let mut dice = SeededDice::new(generator, &scenario.seed);
        let mut start = Position { fight: loaded.clone(), step: 0, ending: None };
        start.begin(&referee, &mut dice, &mut Unread);
        Ok(Self {
            survey: Survey::new(loaded.sides(), start.fight.standings(), start.ending),
            loaded,
            referee,
            spare_dice: dice.clone(),
            dice,
            present: start.clone(),
            scout: start.clone(),
            spare: start.clone(),
            checkpoints: Checkpoints { kept: vec![start], spacing: FIRST_SPACING },
            log: VecDeque::new(),
            memory: scenario.game.clock.memory,
            spare_events: Vec::new(),
        })
    }
}

impl<R: Present> AnyTimeline for Timeline<R> {
    fn now(&self) -> u32 {
        self.present.step
    }

    fn ending(&self) -> Option<Ending> {
        self.present.ending
    }

    fn sides(&self) -> &[Side] {
        self.loaded.sides()
    }

    fn inspect(&self) -> Value {
        self.present.fight.inspect()
    }

    fn moment(&self) -> Moment {
        let Position { fight, step, ending } = self.present.clone();
        Moment::new(fight, step, ending, self.log.iter().cloned().collect())
    }

    fn seek(&mut self, step: u32) {
        if step == self.present.step {
            return;
        }
        self.log.clear();
        let checkpoint = self.checkpoints.latest_at(step);
        if !(checkpoint.step..step).contains(&self.present.step) {
            self.present = checkpoint.clone();
        }
        while self.present.step < step {
            self.present.advance(&self.referee, &mut self.dice, &mut Unread);
            self.checkpoints.offer(&self.present);
        }
    }

    fn watch(&mut self, step: u32) {
        let silent_until = step.saturating_sub(self.memory);
        let logged_since = self.present.step - self.log.len() as u32;
        let just_ahead = step == self.present.step + 1;
        if !just_ahead
            && (logged_since > silent_until || !(silent_until..=step).contains(&self.present.step))
        {
            self.seek(silent_until);
        }
        while self.present.step < step {
            let mut events = Vec::new();
            self.present.advance(&self.referee, &mut self.dice, &mut events);
            self.checkpoints.offer(&self.present);
            self.log.push_back(Logged { step: self.present.step, events: events.into() });
        }
        self.log.retain(|logged| logged.step > silent_until);
    }

    fn survey(&mut self, steps: u32) -> &Survey {
        for _ in 0..steps {
            if self.scout.ending.is_some() {
                break;
            }
            self.scout.advance(&self.referee, &mut self.dice, &mut Unread);
            self.checkpoints.offer(&self.scout);
            self.survey.note(self.scout.step, self.scout.fight.standings(), self.scout.ending);
        }
        &self.survey
    }

    fn fate_in_trial(&self, unit: &str) -> Option<Fate> {
        self.spare.fight.fate(unit)
    }

    fn trial(&mut self, seed: &str, mut on_harm: Option<&mut dyn FnMut(Harm)>) -> Trial {
        let Self { spare, spare_dice: dice, spare_events: events, referee, .. } = self;
        dice.reseed(seed);
        spare.fight.clone_from(&self.loaded);
        spare.begin(referee, dice, &mut Unread);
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
