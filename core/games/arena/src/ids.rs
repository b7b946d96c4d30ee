//! UUIDs, whose order settles the game's ties, and the hash from which new ones are made.

use core::fmt;

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::text_or_number;
use serde::de::{Deserializer, Error};
use serde::ser::Serializer;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

// Kept in halves, as a `u128` asks for an alignment that makes wasm's allocator slow.
/// A scenario may write `7` for `00000000-0000-4000-8000-000000000007`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Uuid(
    #[cfg_attr(feature = "schema", schemars(with = "hitsplat_engine::schema::TextOrNumber"))]
    (u64, u64),
);

const NUMBERED: u128 = 0x4000_8000_0000_0000_0000;

impl Uuid {
    fn from_bits(bits: u128) -> Self {
        Self(((bits >> 64) as u64, bits as u64))
    }

    fn bits(self) -> u128 {
        let (high, low) = self.0;
        u128::from(high) << 64 | u128::from(low)
    }

    pub(crate) fn numbered(number: u32) -> Self {
        Self::from_bits(NUMBERED | u128::from(number))
    }

    pub fn number(self) -> Option<u32> {
        u32::try_from(self.bits() ^ NUMBERED).ok()
    }

    pub fn parse(text: &str) -> Option<Self> {
        if !text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) {
            return text.parse().ok().map(Self::numbered);
        }
        let mut digits = text.chars().filter(|&letter| letter != '-');
        digits
            .try_fold(0, |id, digit| Some(id << 4 | u128::from(digit.to_digit(16)?)))
            .map(Self::from_bits)
    }

    /// Reads an id, or `new 3` for the third object that a world makes.
    pub(crate) fn of_piece(seed: u64, piece: &str) -> Option<Self> {
        match piece.strip_prefix("new ") {
            Some(n) => Some(Self::made(seed, Purpose::ObjectId, n.parse().ok()?)),
            None => Self::parse(piece),
        }
    }

    /// As a scenario writes it.
    pub(crate) fn short(self) -> String {
        self.number().map_or_else(|| self.to_string(), |number| number.to_string())
    }

    pub fn halves(self) -> (u64, u64) {
        self.0
    }

    /// SANDBOX: the world's `n`th new object or event. The game's own way is unpublished.
    pub fn made(seed: u64, purpose: Purpose, n: u64) -> Self {
        let high = hash(seed, purpose, &[n]) & !0xf000 | 0x4000;
        Self((high, 1 << 63 | n))
    }

    /// Whether some world could make it.
    pub(crate) fn looks_made(self) -> bool {
        self.number().is_none() && self.halves().1 >> 32 == 1 << 31
    }
}

/// Keeps the uses of the hash apart.
#[derive(Clone, Copy)]
pub enum Purpose {
    ObjectId = 1,
    SpawnCell = 2,
    Pause = 3,
    EventId = 4,
}

pub fn hash(seed: u64, purpose: Purpose, words: &[u64]) -> u64 {
    let mix = |word| SplitMix64::seed_from_u64(word).next_u64();
    words.iter().fold(mix(seed ^ purpose as u64), |hash, word| mix(hash ^ word))
}

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = format!("{:032x}", self.bits());
        f.write_str(&[&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-"))
    }
}

impl Serialize for Uuid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => serializer.serialize_u32(number),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Uuid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = text_or_number(deserializer)?;
        Self::parse(&text).ok_or_else(|| {
            D::Error::custom(format!("An id is a whole number or a UUID, and “{text}” is neither"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saved fights depend on these numbers.
    #[test]
    fn hashes_and_ids_never_change() {
        assert_eq!(hash(7, Purpose::SpawnCell, &[100, -3i64 as u64, 4]), 0x53c4_a172_b59a_b3d4);
        assert_eq!(
            [1, 2].map(|n| Uuid::made(1, Purpose::ObjectId, n).to_string()),
            ["08b4fda8-c892-450e-8000-000000000001", "d7cc9674-ff5f-4a39-8000-000000000002"]
        );
    }

    #[test]
    fn a_number_stands_for_a_uuid() {
        assert_eq!(Uuid::parse("00000000-0000-4000-8000-00000000001F"), Uuid::parse("31"));
        assert_eq!(Uuid::parse("00000000-0000-4000-8000-00000000001g"), None);
    }
}
