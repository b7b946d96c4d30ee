//! Lists of numbers, packed into bytes and numbered, so that equal ones are found again.

use core::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use hitsplat_engine::prelude::*;

/// Most numbers of a fight are small and whole, and take one byte. Others follow one of these.
const WHOLE: u8 = 254;
const FLOAT: u8 = 255;

#[inline]
pub(super) fn pack(number: f64, key: &mut Vec<u8>) {
    let whole = number as i32;
    if f64::from(whole) != number {
        key.push(FLOAT);
        key.extend_from_slice(&number.to_le_bytes());
    } else if (0..i32::from(WHOLE)).contains(&whole) {
        key.push(whole as u8);
    } else {
        key.push(WHOLE);
        key.extend_from_slice(&whole.to_le_bytes());
    }
}

/// Takes the next number off a key.
#[inline]
pub(super) fn unpack(key: &mut &[u8]) -> f64 {
    match take(key) {
        [FLOAT] => f64::from_le_bytes(take(key)),
        [WHOLE] => f64::from(i32::from_le_bytes(take(key))),
        [small] => f64::from(small),
    }
}

#[inline]
fn take<const N: usize>(key: &mut &[u8]) -> [u8; N] {
    let (bytes, rest) = key.split_first_chunk().expect("a key is read as it was written");
    *key = rest;
    *bytes
}

#[derive(Default)]
pub(super) struct Keys {
    bytes: Vec<u8>,
    /// Where each key ends in the bytes.
    ends: Vec<u32>,
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

#[inline]
fn key_in<'a>(bytes: &'a [u8], ends: &[u32], number: u32) -> &'a [u8] {
    let start = number.checked_sub(1).map_or(0, |previous| ends[previous as usize]);
    &bytes[start as usize..ends[number as usize] as usize]
}

impl Keys {
    /// Keys are numbered from 0 as they are first seen.
    #[inline]
    pub fn number(&mut self, key: &[u8]) -> u32 {
        let Self { bytes, ends, table, hasher } = self;
        let is_same = |known: &u32| key_in(bytes, ends, *known) == key;
        let rehash = |known: &u32| hasher.hash_one(key_in(bytes, ends, *known));
        match table.entry(hasher.hash_one(key), is_same, rehash) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => {
                bytes.extend_from_slice(key);
                ends.push(bytes.len() as u32);
                *place.insert(ends.len() as u32 - 1).get()
            }
        }
    }

    #[inline]
    pub fn get(&self, number: u32) -> &[u8] {
        key_in(&self.bytes, &self.ends, number)
    }

    pub fn memory(&self) -> usize {
        self.bytes.len() + 12 * self.ends.len()
    }
}
