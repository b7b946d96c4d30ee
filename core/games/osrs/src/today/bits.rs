//! A set of small numbers that fits in a few registers.

use core::ops::{BitAnd, BitOr, BitOrAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits(pub(super) [u64; 4]);

impl Bits {
    pub const NONE: Self = Self([0; 4]);
    pub(super) const CAPACITY: usize = 256;

    pub(super) const fn only(place: usize) -> Self {
        let mut bits = Self::NONE;
        bits.0[place / 64] = 1 << (place % 64);
        bits
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|bits| !bits))
    }

    /// From the lowest up.
    pub(super) fn places(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        core::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] ^= 1 << bit;
            Some(64 * word + bit)
        })
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] | a, self.0[1] | b, self.0[2] | c, self.0[3] | d])
    }
}

impl BitOrAssign for Bits {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] & a, self.0[1] & b, self.0[2] & c, self.0[3] & d])
    }
}
