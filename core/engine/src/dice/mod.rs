//! Where chance comes from. Rules ask for a range or a chance and never see raw bits.

#[cfg(target_feature = "simd128")]
mod lanes;
mod openings;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::prelude::*;
use openings::Openings;

/// The only source of chance. A rule asks for a range or a choice, and never for raw bits.
pub trait Dice {
    /// A whole number from 0 to `n - 1`.
    fn below(&mut self, n: u32) -> u32;

    /// True `percent` times in a hundred.
    fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// As `chance`, for a roll with no bearing on the fight, such as one for loot. A fight that
    /// has no other rolls counts as exact.
    fn chance_aside(&mut self, percent: u32) -> bool {
        self.chance(percent)
    }

    /// An even draw from 0 up to, but not including, 1.
    fn unit(&mut self) -> f64 {
        const STEPS: u32 = 1 << 31;
        f64::from(self.below(STEPS)) / f64::from(STEPS)
    }

    /// As `unit`, for a draw that one fighter makes, so that a test can rig it by the fighter.
    fn unit_of(&mut self, _fighter: u32) -> f64 {
        self.unit()
    }

    /// A whole number from `low` to `high`, both included.
    fn between(&mut self, low: u32, high: u32) -> u32 {
        if low == high { low } else { low + self.below(high - low + 1) }
    }
}

/// Which generator a scenario asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DiceKind {
    /// The game's own, where one is known.
    #[default]
    Game,
    Fast,
}

/// How a seed becomes rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    /// The SHA-256 chain of the Xaya platform, on which Taurion runs.
    HashChain,
    SplitMix,
}

/// The dice of one fight. Each step starts a fresh stream from the seed and its number, so a
/// saved state needs no dice in it.
#[derive(Clone)]
pub struct SeededDice {
    generator: Generator,
    openings: Openings,
    step: u32,
    chain: Option<HashChain>,
    /// Rolls of `below(1)` use up bytes but have only one result, so they are made when a later
    /// roll needs its place in the stream. Often none does, which saves a hash.
    postponed: u32,
    key: u64,
    fast: SplitMix64,
    mattered: bool,
}

impl SeededDice {
    /// Dice that stand at the start of step 0.
    pub fn new(generator: Generator, seed: &str) -> Self {
        let mut dice = Self {
            generator,
            openings: Openings::default(),
            step: 0,
            chain: None,
            postponed: 0,
            key: 0,
            fast: SplitMix64::seed_from_u64(0),
            mattered: false,
        };
        dice.reseed(seed);
        dice
    }

    /// Starts over with another seed, and keeps its buffers.
    pub fn reseed(&mut self, seed: &str) {
        self.openings.reseed(seed);
        self.key = seed.bytes().fold(0, |key, byte| mix(key ^ u64::from(byte)));
        self.mattered = false;
        self.start_step(0);
    }

    /// Each step's rolls follow from the seed and its number alone.
    #[inline]
    pub fn start_step(&mut self, step: u32) {
        self.step = step;
        self.chain = None;
        self.postponed = 0;
        self.fast = SplitMix64::seed_from_u64(mix(self.key ^ u64::from(step)));
    }

    /// Whether any roll since the last seed had more than one possible result.
    pub(crate) fn mattered(&self) -> bool {
        self.mattered
    }

    #[inline(never)]
    fn below_by_chain(&mut self, n: u32) -> u32 {
        let chain = self.chain.get_or_insert_with(|| HashChain::new(self.openings.of(self.step)));
        for _ in 0..core::mem::take(&mut self.postponed) {
            chain.below(1);
        }
        chain.below(n)
    }
}

impl Dice for SeededDice {
    #[inline(always)]
    fn below(&mut self, n: u32) -> u32 {
        if n == 1 {
            self.postponed += 1;
            return 0;
        }
        self.mattered = true;
        match self.generator {
            Generator::HashChain => self.below_by_chain(n),
            Generator::SplitMix => scale(self.fast.next_u64(), n),
        }
    }

    fn chance_aside(&mut self, percent: u32) -> bool {
        let mattered = self.mattered;
        let result = self.chance(percent);
        self.mattered = mattered;
        result
    }
}

/// Several times quicker than `write!`, which would be a good part of a short fight.
pub fn push_number(text: &mut String, number: u32) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

#[inline]
fn mix(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

/// `word × n ÷ 2⁶⁴`, in halves because wasm has no wide multiply. Its bias is under 2⁻³².
#[inline]
fn scale(word: u64, n: u32) -> u32 {
    let high = word >> 32;
    let low = word & 0xffff_ffff;
    let n = u64::from(n);
    ((high * n + ((low * n) >> 32)) >> 32) as u32
}

/// 32 bytes, handed out eight at a time and then replaced by their own SHA-256 digest.
#[derive(Clone)]
pub struct HashChain {
    bytes: [u8; 32],
    words_used: usize,
}

impl HashChain {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self { bytes, words_used: 0 }
    }

    pub fn from_text(text: &str) -> Self {
        Self::new(Sha256::digest(text).into())
    }

    pub fn next_word(&mut self) -> u64 {
        if self.words_used == 4 {
            *self = Self::new(Sha256::digest(self.bytes).into());
        }
        self.words_used += 1;
        u64::from_be_bytes(self.bytes.as_chunks().0[self.words_used - 1])
    }
}

impl Dice for HashChain {
    fn below(&mut self, n: u32) -> u32 {
        let n = u64::from(n);
        loop {
            let word = self.next_word();
            // The first test is implied by the second and spares it a division.
            if word < u64::MAX - n || word < u64::MAX / n * n {
                return (word % n) as u32;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn postponed_rolls_keep_their_place_in_the_chain() {
        let mut eager = HashChain::from_text("seed/7");
        let mut lazy = SeededDice::new(Generator::HashChain, "seed");
        lazy.start_step(7);
        for n in [1, 1, 100, 1, 1, 1, 1, 1, 11, 6, 1, 1000] {
            assert_eq!(lazy.below(n), eager.below(n));
        }
    }

    #[test]
    fn scaling_in_halves_equals_the_wide_product() {
        for (word, n) in (0..500).map(|i| (mix(i), mix(!i) as u32)).chain([(u64::MAX, u32::MAX)]) {
            assert_eq!(u128::from(scale(word, n)), (u128::from(word) * u128::from(n)) >> 64);
        }
    }

    /// Saved fights depend on these numbers.
    #[test]
    fn fast_dice_never_change() {
        let mut dice = SeededDice::new(Generator::SplitMix, "hitsplat");
        dice.start_step(3);
        assert_eq!([100, 6, 1000, 65536].map(|n| dice.below(n)), [70, 5, 132, 19816]);
    }
}
