//! Distributions, as the calculators build and report them.

use core::hash::Hash;

use hashbrown::HashMap;

use crate::prelude::*;
use crate::present::words::counted;

/// Outcomes with their chances, in the order in which they first came up, so that sums repeat.
#[derive(Clone, Debug)]
pub struct Spread<T> {
    outcomes: Vec<(T, f64)>,
    places: HashMap<T, usize>,
}

impl<T> Default for Spread<T> {
    fn default() -> Self {
        Self { outcomes: Vec::new(), places: HashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Spread<T> {
    /// One outcome, with a chance of 1.
    pub fn certain(outcome: T) -> Self {
        Self::from_iter([(outcome, 1.0)])
    }

    pub fn add(&mut self, outcome: T, chance: f64) {
        if chance > 0.0 {
            let place = *self.places.entry(outcome).or_insert(self.outcomes.len());
            match self.outcomes.get_mut(place) {
                Some(known) => known.1 += chance,
                None => self.outcomes.push((outcome, chance)),
            }
        }
    }

    pub fn outcomes(&self) -> &[(T, f64)] {
        &self.outcomes
    }

    pub fn map<U: Copy + Eq + Hash>(&self, change: impl Fn(T) -> U) -> Spread<U> {
        self.outcomes.iter().map(|&(outcome, chance)| (change(outcome), chance)).collect()
    }
}

impl<T: Copy + Eq + Hash> FromIterator<(T, f64)> for Spread<T> {
    fn from_iter<I: IntoIterator<Item = (T, f64)>>(outcomes: I) -> Self {
        let mut spread = Self::default();
        outcomes.into_iter().for_each(|(outcome, chance)| spread.add(outcome, chance));
        spread
    }
}

impl Spread<u32> {
    pub fn mean(&self) -> f64 {
        self.outcomes.iter().map(|&(amount, chance)| f64::from(amount) * chance).sum()
    }

    pub fn greatest(&self) -> u32 {
        self.outcomes.iter().map(|outcome| outcome.0).max().unwrap_or(0)
    }
}

/// How a figure was arrived at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    #[default]
    Exact,
    /// From this many fights.
    Sampled(u32),
}

impl core::fmt::Display for Basis {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Basis::Exact => f.write_str("exact"),
            Basis::Sampled(fights) => {
                write!(f, "sampled from {}", counted(fights, "fight", "fights"))
            }
        }
    }
}

/// How many attacks a kill takes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KillTime {
    /// The chance that it has happened by the first attack, by the second, and so on until little
    /// is left or the calculator stops looking. Empty if it never can.
    pub by: Vec<f64>,
    pub basis: Basis,
}

impl KillTime {
    /// A tail that is less likely than this is not followed.
    pub const NEGLIGIBLE: f64 = 1e-7;

    pub fn is_never(&self) -> bool {
        self.by.is_empty()
    }

    pub fn within(&self, attacks: u32) -> f64 {
        self.by[..self.by.len().min(attacks as usize)].last().copied().unwrap_or(0.0)
    }

    /// The fewest attacks that give at least this chance.
    pub fn needed_for(&self, chance: f64) -> Option<u32> {
        (1..).zip(&self.by).find(|(_, by)| **by >= chance && **by > 0.0).map(|(attacks, _)| attacks)
    }

    /// Each number of attacks with the chance that the kill takes exactly that many.
    pub fn chances(&self) -> impl Iterator<Item = (u32, f64)> {
        (1..=self.by.len() as u32)
            .map(|attacks| (attacks, self.within(attacks) - self.within(attacks - 1)))
    }

    /// `None` if a part worth counting lies beyond where the calculator stopped.
    pub fn mean(&self) -> Option<f64> {
        let is_whole = self.within(u32::MAX) > 1.0 - 1e-6;
        is_whole.then(|| self.chances().map(|(attacks, chance)| f64::from(attacks) * chance).sum())
    }
}
