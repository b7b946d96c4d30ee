//! The three strengths that are settled on impact: the Chargeable's, the Caero Weapon's and the
//! Dual Launch blast's.

use hitsplat_engine::grid::Square;

use super::space::{CELL, Position, s16};
use crate::catalogue::Rules;

/// A Chargeable with fewer ticks than this to live does nothing at all.
pub(crate) const LEAST_CHARGE_TICKS: i32 = 256;

pub fn of_charge(ticks_left: i32) -> Option<u8> {
    (ticks_left >= LEAST_CHARGE_TICKS).then_some((ticks_left >> 5) as u8)
}

/// Beacons stand on cells whose column and row are both multiples of this.
pub(crate) const BEACON_SPACING: i32 = 9;
pub(crate) const MAX_POWER: u32 = 13_107;

/// The only cell whose beacon can power a position.
pub fn beacon_cell(position: Position) -> Option<Square> {
    let nearest = |cell: i32| match cell {
        ..=130 => Some(BEACON_SPACING * ((cell + 4) / BEACON_SPACING)),
        252.. => Some(0),
        _ => None,
    };
    let cell = position.cell();
    Some(Square::new(nearest(cell.x)?, nearest(cell.y)?))
}

/// The power that reaches a projectile as it hits the object numbered `victim`, when the beacon
/// of its [`beacon_cell`] has this output.
pub fn power(position: Position, output: u8, victim: u32, rules: &Rules) -> u32 {
    let Some(cell) = beacon_cell(position) else { return 0 };
    if position.height() >= rules.beacon_ceiling {
        return 0;
    }
    // Oddity: the victim's address in memory stands in for the position's fractions.
    let address = i32::from(victim.wrapping_mul(112).wrapping_add(55_686) as u16);
    let across = |at: u16, cell: i32, fraction: i32| {
        s16(16 * (i32::from(at) - CELL * cell - CELL / 2) + fraction)
    };
    let offsets = [
        across(position.x, cell.x, (address >> 4) & 15),
        across(position.y, cell.y, address >> 12),
        s16(2 * (i32::from(position.h) - rules.lamp_height)),
    ];
    let distance = offsets.map(|offset| offset.unsigned_abs().pow(2)).iter().sum::<u32>() >> 14;
    (u32::from(output) * 65_793 / (distance.max(256) + 1_024)).min(MAX_POWER)
}

/// SANDBOX: only a tweaked weapon can pass the 255 that a strength holds, and it stops there.
pub fn of_power(base: u8, power: u32) -> u8 {
    u8::try_from(uncapped_by_power(base, power)).unwrap_or(u8::MAX)
}

pub(crate) fn uncapped_by_power(base: u8, power: u32) -> u32 {
    u32::from(base) + (power >> 6)
}

/// How far a Dual Launch follow-up is from its capsule, by the measure that detonates it.
pub fn separation(follow_up: Position, capsule: Position) -> i32 {
    let [x, y, _] = capsule.to(follow_up);
    let height = i32::from(follow_up.h.abs_diff(capsule.h));
    ((complemented(x) + y.abs()) >> 1) + (height >> 3)
}

/// How far a Dual Launch blast reaches.
#[derive(Clone, Copy)]
pub struct Blast {
    /// Half the side of the square outside which nothing is hit.
    pub reach: i32,
    /// The least spread that is spared.
    limit: i32,
}

impl Blast {
    pub const ON_AIRCRAFT: Self = Self { reach: 1_280, limit: 1_600 };
    /// The game’s figures for what the range does not hold. Only the recorded cases use them.
    pub const ON_GROUND_OBJECTS: Self = Self { reach: 480, limit: 384 };

    /// The squared distance in eighths of a cell, if the victim is caught. Cover is ignored.
    pub fn spread(self, centre: Position, victim: Position) -> Option<i32> {
        let [dx, dy, _] = centre.to(victim);
        let z = complemented(i32::from(victim.h) - i32::from(centre.h)) >> 8;
        let spread = (-dx >> 5).pow(2) + (-dy >> 5).pow(2) + z.pow(2);
        let square = -self.reach..self.reach;
        (square.contains(&dx) && square.contains(&dy) && spread < self.limit).then_some(spread)
    }
}

pub fn of_blast(spread: i32) -> u8 {
    ((4_194_304 / (spread + 256) + 3_073) >> 7) as u8
}

/// Oddity: a size taken by flipping the bits, so one short on the negative side.
fn complemented(value: i32) -> i32 {
    if value < 0 { !value } else { value }
}
