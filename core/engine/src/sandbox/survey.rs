//! The course of a whole fight in outline, for the timeline.

use crate::goal::Ending;
use crate::prelude::*;
use crate::ruleset::{Side, Standings};

/// Beyond this many, every other sample is dropped.
const MAX_SAMPLES: usize = 512;

/// How a fight goes from its start, as far as it has been looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub sides: Vec<Side>,
    /// Evenly spaced from step 0, and last the furthest step reached.
    pub samples: Vec<Sample>,
    pub ending: Option<Ending>,
    spacing: u32,
}

/// How the sides stand at one step of a [`Survey`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub step: u32,
    pub standings: Standings,
}

impl Survey {
    pub(super) fn new(sides: &[Side], standings: Standings, ending: Option<Ending>) -> Self {
        let samples = vec![Sample { step: 0, standings }];
        Self { sides: sides.to_vec(), samples, ending, spacing: 1 }
    }

    pub fn reached(&self) -> u32 {
        self.samples.last().map_or(0, |sample| sample.step)
    }

    /// The steps of the samples by which a side had lost more units.
    pub fn losses(&self, side: usize) -> impl Iterator<Item = u32> {
        let lost = move |sample: &Sample| sample.standings[side].lost;
        let pairs = self.samples.windows(2);
        pairs.filter(move |pair| lost(&pair[1]) > lost(&pair[0])).map(|pair| pair[1].step)
    }

    pub(super) fn note(&mut self, step: u32, standings: Standings, ending: Option<Ending>) {
        self.samples.pop_if(|sample| !sample.step.is_multiple_of(self.spacing));
        if self.samples.len() >= MAX_SAMPLES {
            self.spacing *= 2;
            self.samples.retain(|sample| sample.step.is_multiple_of(self.spacing));
        }
        self.samples.push(Sample { step, standings });
        self.ending = ending;
    }
}
