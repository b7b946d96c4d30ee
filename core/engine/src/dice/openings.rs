//! The digest with which each step's hash chain opens: that of the text `<seed>/<step>`.

use sha2::{Digest, Sha256};

use super::push_number;
use crate::prelude::*;

#[derive(Clone, Default)]
pub struct Openings {
    /// `<seed>/`, followed by a step's number once one has been hashed.
    text: String,
    seed_length: usize,
    /// Those of four steps in a row, with the first one's number.
    #[cfg(target_feature = "simd128")]
    ahead: Option<(u32, [[u8; 32]; 4])>,
}

impl Openings {
    pub fn reseed(&mut self, seed: &str) {
        let mut text = core::mem::take(&mut self.text);
        text.clear();
        text.extend([seed, "/"]);
        *self = Self::default();
        self.seed_length = text.len();
        self.text = text;
    }

    fn text_of(&mut self, step: u32) -> &[u8] {
        self.text.truncate(self.seed_length);
        push_number(&mut self.text, step);
        self.text.as_bytes()
    }

    pub fn of(&mut self, step: u32) -> [u8; 32] {
        #[cfg(target_feature = "simd128")]
        if let Some(digest) = self.in_lanes(step) {
            return digest;
        }
        Sha256::digest(self.text_of(step)).into()
    }

    #[cfg(target_feature = "simd128")]
    fn in_lanes(&mut self, step: u32) -> Option<[u8; 32]> {
        use super::lanes::{LONGEST, block, digests};
        const MOST_DIGITS: usize = 10;

        let is_stale = self.ahead.as_ref().is_none_or(|(first, _)| step.wrapping_sub(*first) >= 4);
        if is_stale && self.seed_length + MOST_DIGITS <= LONGEST {
            let blocks = [0, 1, 2, 3].map(|lane| block(self.text_of(step.wrapping_add(lane))));
            self.ahead = Some((step, digests(&blocks)));
        }
        self.ahead.as_ref().map(|(first, digests)| digests[step.wrapping_sub(*first) as usize])
    }
}
