//! The claws' special attacks, which try for accuracy until they succeed and split one draw.

use super::{Hit, Hits};
use crate::today::effects::Pattern;
use crate::today::hit_steps::bounded;
use crate::today::luck::Luck;

pub(super) fn draw(pattern: Pattern, accuracy: f64, max_hit: u32, luck: &mut impl Luck) -> Hits {
    let is_dragon = pattern == Pattern::DragonClaws;
    let tries = if is_dragon { 4 } else { 3 };
    let mut hits = Hits::default();
    match (1..=tries).find(|_| luck.chance(accuracy)) {
        Some(attempt) => {
            let low = max_hit * u32::from(tries + 1 - attempt) / 4;
            let drawn = luck.between(low, low + max_hit - u32::from(is_dragon)) as i32;
            hits.successful_try = attempt;
            split(is_dragon, attempt, drawn, &mut hits);
        }
        None => {
            // Even a complete miss may scratch for 1 or 2.
            let scratches = match is_dragon {
                true => 2 * luck.between(0, 2).min(1),
                false => luck.between(0, 4).div_ceil(2),
            };
            for place in 0..2 {
                hits.push(Hit { damage: u32::from(place < scratches), landed: false });
            }
        }
    }
    hits
}

fn split(is_dragon: bool, attempt: u8, x: i32, hits: &mut Hits) {
    let parts: &[i32] = match (is_dragon, attempt) {
        (true, 1) => &[x / 2, x / 4, x / 8, x / 8 + 1],
        (true, 2) => &[x / 2, x / 4, x / 4 + 1],
        (true, 3) => &[x / 2, x / 2 + 1],
        (true, _) => &[x + 1],
        (false, 1) => &[x / 2, x / 4, x / 4],
        (false, 2) => &[x / 2 - 1, x / 2 - 1, 2],
        (false, _) => &[x - 2, 1, 1],
    };
    for part in parts {
        hits.push(Hit::landed(bounded(*part)));
    }
}
