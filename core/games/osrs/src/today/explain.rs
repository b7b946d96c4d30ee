//! The steps behind a figure. They are recorded by the call that works it out, so they add up.

use core::fmt;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, signed};

use super::effects::scaled;
use crate::combat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// A starting figure, or one that owes nothing to the last.
    Is(i32),
    Add(i32),
    /// Times the first and over the second, with the fraction dropped.
    Scale(i32, i32),
    /// Makes an effective level a roll, with this bonus.
    Roll(i32),
    /// Makes an effective level a max hit, with this strength bonus.
    MaxHit(i32),
    /// Sets thousandths aside, for the next [`Spend`](Self::Spend).
    Pool(i32),
    /// Adds this many thousandths.
    Spend(i32),
    AtLeast(i32),
    AtMost(i32),
}

impl Operation {
    #[inline(always)]
    pub fn on(self, value: i32) -> i32 {
        match self {
            Self::Is(new) => new,
            Self::Add(more) => value.saturating_add(more),
            Self::Scale(times, over) => scaled(value, times, over),
            Self::Roll(bonus) => combat::roll(value, bonus),
            Self::MaxHit(bonus) => combat::max_hit(value, bonus),
            Self::Pool(_) => value,
            Self::Spend(thousandths) => value.saturating_add(scaled(value, thousandths, 1000)),
            Self::AtLeast(least) => value.max(least),
            Self::AtMost(most) => value.min(most),
        }
    }

    fn is_idle(self, value: i32) -> bool {
        match self {
            Self::Add(amount) | Self::Pool(amount) | Self::Spend(amount) => amount == 0,
            Self::Scale(times, over) => times == over,
            Self::AtLeast(_) | Self::AtMost(_) => self.on(value) == value,
            Self::Is(_) | Self::Roll(_) | Self::MaxHit(_) => false,
        }
    }
}

/// As in "+15%".
pub(super) fn as_percent(thousandths: i32) -> String {
    format!("{}%", signed(f64::from(thousandths) / 10.0))
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Is(value) => write!(f, "= {}", grouped(value)),
            Self::Add(more) => f.write_str(&signed(more)),
            Self::Scale(times, 1) => write!(f, "×{times}"),
            Self::Scale(times, over) => write!(f, "×{times}/{over}"),
            Self::Roll(bonus) => write!(f, "×({bonus} + 64)"),
            Self::MaxHit(bonus) => write!(f, "×({bonus} + 64)/640, rounded"),
            Self::Pool(thousandths) => write!(f, "{}, added below", as_percent(thousandths)),
            Self::Spend(thousandths) => f.write_str(&as_percent(thousandths)),
            Self::AtLeast(least) => write!(f, "at least {least}"),
            Self::AtMost(most) => write!(f, "at most {}", grouped(most)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: String,
    /// The items, prayers and options that caused it, by name.
    pub causes: Vec<String>,
    pub operation: Operation,
    /// The figure after it.
    pub value: i32,
}

/// Something that bears on an attack, and what caused it.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub label: String,
    pub causes: Vec<String>,
}

impl Note {
    pub(super) fn new(label: impl Into<String>, causes: Vec<String>) -> Self {
        Self { label: label.into(), causes }
    }

    pub(super) fn plain(label: impl Into<String>) -> Self {
        Self::new(label, Vec::new())
    }

    pub(super) fn into_step(self, operation: Operation, value: i32) -> Step {
        Step { label: self.label, causes: self.causes, operation, value }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub attack_roll: Vec<Step>,
    /// Ends at the most that the whole attack can deal.
    pub max_hit: Vec<Step>,
    pub defence_roll: Vec<Step>,
    /// The effects that are no step of those: on bonuses, speed, accuracy and lesser hits.
    pub notes: Vec<Note>,
}

/// The parts of an explanation, each of which is there only if somebody is reading.
#[derive(Default)]
pub(super) struct Recorders<'a> {
    pub attack_roll: Option<&'a mut Vec<Step>>,
    pub max_hit: Option<&'a mut Vec<Step>>,
    pub defence_roll: Option<&'a mut Vec<Step>>,
    pub notes: Notes<'a>,
}

impl Explanation {
    pub(super) fn recorders(&mut self) -> Recorders<'_> {
        Recorders {
            attack_roll: Some(&mut self.attack_roll),
            max_hit: Some(&mut self.max_hit),
            defence_roll: Some(&mut self.defence_roll),
            notes: Notes(Some(&mut self.notes)),
        }
    }
}

#[derive(Default)]
pub(super) struct Notes<'a>(Option<&'a mut Vec<Note>>);

impl Notes<'_> {
    pub fn add(&mut self, note: &dyn Fn() -> Note) {
        if let Some(notes) = &mut self.0 {
            notes.push(note());
        }
    }
}

/// A roll or a max hit on its way.
pub(super) struct Figure<'a> {
    value: i32,
    steps: Option<&'a mut Vec<Step>>,
}

impl<'a> Figure<'a> {
    pub fn new(steps: Option<&'a mut Vec<Step>>) -> Self {
        Self { value: 0, steps }
    }

    pub fn value(&self) -> i32 {
        self.value
    }

    pub fn is_explained(&self) -> bool {
        self.steps.is_some()
    }

    #[inline(always)]
    pub fn apply(&mut self, operation: Operation, why: &dyn Fn() -> Note) {
        if self.is_explained() {
            self.record(operation, why);
        }
        self.value = operation.on(self.value);
    }

    #[cold]
    fn record(&mut self, operation: Operation, why: &dyn Fn() -> Note) {
        if let Some(steps) = self.steps.as_mut().filter(|_| !operation.is_idle(self.value)) {
            steps.push(why().into_step(operation, operation.on(self.value)));
        }
    }
}
