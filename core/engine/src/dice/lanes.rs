//! SHA-256 of four short messages at once, with wasm's SIMD. Steps' streams are independent, so
//! four steps can be hashed together. Native builds have the processor's own SHA instructions.

use core::arch::wasm32::{
    u32x4, u32x4_add as add, u32x4_extract_lane, u32x4_shl, u32x4_shr, u32x4_splat, v128,
    v128_bitselect, v128_or, v128_xor as xor,
};
use core::array::from_fn;

/// A longer message does not fit one block with its padding.
pub const LONGEST: usize = 55;

const START: [u32; 8] = [
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
];
const ROUNDS: [u32; 64] = [
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
];

pub fn block(message: &[u8]) -> [u8; 64] {
    let mut block = [0; 64];
    block[..message.len()].copy_from_slice(message);
    block[message.len()] = 0x80;
    block[56..].copy_from_slice(&(8 * message.len() as u64).to_be_bytes());
    block
}

pub fn digests(blocks: &[[u8; 64]; 4]) -> [[u8; 32]; 4] {
    let word = |lane: usize, place: usize| u32::from_be_bytes(blocks[lane].as_chunks().0[place]);
    let mut schedule = [u32x4_splat(0); 64];
    for (place, words) in schedule[..16].iter_mut().enumerate() {
        *words = u32x4(word(0, place), word(1, place), word(2, place), word(3, place));
    }
    for place in 16..64 {
        let early = schedule[place - 15];
        let late = schedule[place - 2];
        let early = xor(xor(turned(early, 7), turned(early, 18)), u32x4_shr(early, 3));
        let late = xor(xor(turned(late, 17), turned(late, 19)), u32x4_shr(late, 10));
        schedule[place] = add(add(schedule[place - 16], early), add(schedule[place - 7], late));
    }

    let mut state = START.map(|word| u32x4_splat(word));
    for (words, constant) in schedule.into_iter().zip(ROUNDS) {
        let [a, b, c, d, e, f, g, h] = state;
        let choice =
            add(xor(xor(turned(e, 6), turned(e, 11)), turned(e, 25)), v128_bitselect(f, g, e));
        let first = add(add(h, choice), add(words, u32x4_splat(constant)));
        let majority = v128_bitselect(c, a, xor(a, b));
        let second = add(xor(xor(turned(a, 2), turned(a, 13)), turned(a, 22)), majority);
        state = [add(first, second), a, b, c, add(d, first), e, f, g];
    }

    let words: [[u32; 4]; 8] = from_fn(|place| apart(add(state[place], u32x4_splat(START[place]))));
    from_fn(|lane| {
        let mut digest = [0; 32];
        for (bytes, words) in digest.as_chunks_mut().0.iter_mut().zip(&words) {
            *bytes = words[lane].to_be_bytes();
        }
        digest
    })
}

#[inline(always)]
fn turned(words: v128, bits: u32) -> v128 {
    v128_or(u32x4_shr(words, bits), u32x4_shl(words, 32 - bits))
}

fn apart(words: v128) -> [u32; 4] {
    [
        u32x4_extract_lane::<0>(words),
        u32x4_extract_lane::<1>(words),
        u32x4_extract_lane::<2>(words),
        u32x4_extract_lane::<3>(words),
    ]
}
