//! The course of a whole fight in outline, for the timeline.

use crate::goal::Ending;
use crate::prelude::*;
use crate::ruleset::{Side, Standings};

/// Beyond this many, every other sample is dropped.
const MAX_SAMPLES: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub sides: Vec<Side>,
    /// Evenly spaced from step 0, and last the furthest step reached.
    pub samples: Vec<Sample>,
    /// Each step in which a side lost units: the step, the side and how many.
    pub losses: Vec<(u32, usize, u32)>,
    pub ending: Option<Ending>,
    spacing: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub step: u32,
    pub standings: Standings,
}

impl Survey {
    pub(super) fn new(sides: &[Side], standings: Standings, ending: Option<Ending>) -> Self {
        let samples = vec![Sample { step: 0, standings }];
        Self { sides: sides.to_vec(), samples, losses: Vec::new(), ending, spacing: 1 }
    }

    pub fn reached(&self) -> u32 {
        self.latest().step
    }

    fn latest(&self) -> Sample {
        self.samples[self.samples.len() - 1]
    }

    pub(super) fn note(&mut self, step: u32, standings: Standings, ending: Option<Ending>) {
        let before = self.latest();
        for (side, (now, before)) in standings.iter().zip(before.standings).enumerate() {
            if now.lost > before.lost {
                self.losses.push((step, side, now.lost - before.lost));
            }
        }
        self.samples.pop_if(|sample| !sample.step.is_multiple_of(self.spacing));
        if self.samples.len() >= MAX_SAMPLES {
            self.spacing *= 2;
            self.samples.retain(|sample| sample.step.is_multiple_of(self.spacing));
        }
        self.samples.push(Sample { step, standings });
        self.ending = ending;
    }
}
