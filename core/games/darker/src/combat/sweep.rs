//! What the segment flown in a frame runs into: the ground, a building's volume or an aircraft.

use hitsplat_engine::grid::Square;

use super::building::Volume;
use super::space::{CELL, HEIGHT_PER_UNIT, Position, s16};

/// A point whose height is on the same scale as `x` and `y`.
pub type Units = [i32; 3];

/// In halves of a height unit.
const GROUND: i32 = 10;

/// Where a segment stops if it meets the box from `min` up to, but not including, `max`.
pub fn against_box(from: Units, to: Units, min: Units, max: Units) -> Option<Units> {
    // Fractions of the segment, as numerator and denominator.
    let is_before = |a: (i32, i32), b: (i32, i32)| a.0 * b.1 < b.0 * a.1;
    let mut entry = (0, 1);
    let mut exit = (1, 1);
    let mut share_flown = 0;
    let travel = [0, 1, 2].map(|axis| s16(to[axis] - from[axis]));
    for (axis, d) in travel.into_iter().enumerate() {
        let low = s16(min[axis] - from[axis]);
        let high = s16(max[axis] - from[axis]);
        if d.min(0) >= high || d.max(0) < low {
            return None;
        }
        let (near, far) = if d >= 0 { (low, high) } else { (-high, -low) };
        if d != 0 && is_before(entry, (near, d.abs())) {
            entry = (near, d.abs());
        }
        if d != 0 && is_before((far, d.abs()), exit) {
            exit = (far, d.abs());
        }
        share_flown = share_flown.max(65_536 * i64::from(near) / i64::from(d.abs() + 1));
    }
    let pulled_back = |axis: usize| {
        let back = ((i64::from(travel[axis].abs() + 1) * (65_536 - share_flown)) >> 16) as i32;
        if travel[axis] >= 0 { to[axis] - back } else { to[axis] + back }
    };
    (!is_before(exit, entry)).then(|| [0, 1, 2].map(pulled_back))
}

/// Whether a segment meets the upright cube of an aircraft, margin included in `half_size`.
pub fn meets_aircraft(from: Position, to: Position, centre: Position, half_size: i32) -> bool {
    let corner = |offset: i32| centre.units().map(|middle| middle + offset);
    against_box(from.units(), to.units(), corner(-half_size), corner(half_size)).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Ground,
    /// By its place among the building's present volumes.
    Volume {
        cell: Square,
        index: usize,
    },
}

/// Where a segment ends, and what stopped it. `standing_on` gives a cell's anchor and volumes.
pub fn against_city<'a>(
    from: Position,
    to: Position,
    margin: i32,
    standing_on: &dyn Fn(Square) -> Option<(Position, &'a [Volume])>,
) -> (Position, Option<Contact>) {
    let start_height = from.height() >> 1;
    let end_height = to.height() >> 1;
    let start = from.units();
    let mut end = to.units();
    let mut contact = (end_height < GROUND).then_some(Contact::Ground);
    if contact.is_some() && start_height > GROUND {
        for axis in 0..2 {
            let travel = s16(end[axis] - start[axis]);
            end[axis] =
                start[axis] + travel * (GROUND - start_height) / (end_height - start_height);
        }
        end[2] = GROUND >> 2;
    }

    for cell in cells_crossed(start, end) {
        let Some((anchor, volumes)) = standing_on(cell) else { continue };
        for (index, volume) in volumes.iter().enumerate() {
            let (min, max) = volume.corners(anchor, margin);
            if let Some(stop) = against_box(start, end, min, max) {
                end = stop;
                contact = Some(Contact::Volume { cell, index });
            }
        }
        if matches!(contact, Some(Contact::Volume { .. })) {
            break;
        }
    }
    (contact.map_or(to, |_| Position::new(end[0], end[1], end[2] * HEIGHT_PER_UNIT)), contact)
}

/// In the order travelled. The game's own walk is in fixed point, and slightly biased.
fn cells_crossed(from: Units, to: Units) -> impl Iterator<Item = Square> {
    let travel = [0, 1].map(|axis| s16(to[axis] - from[axis]));
    let last = [0, 1].map(|axis| (from[axis] + travel[axis]).div_euclid(CELL));
    let next = move |cell: &[i32; 2]| {
        // When the segment leaves the cell on each axis, over a common denominator.
        let leaves = |axis: usize| {
            let edge = CELL * (cell[axis] + i32::from(travel[axis] > 0));
            (edge - from[axis]).abs() * travel[1 - axis].abs()
        };
        let axis =
            (0..2).filter(|&axis| cell[axis] != last[axis]).min_by_key(|&axis| leaves(axis))?;
        let mut next = *cell;
        next[axis] += travel[axis].signum();
        Some(next)
    };
    core::iter::successors(Some([from[0] / CELL, from[1] / CELL]), next)
        .map(|[x, y]| Square::new(x & 255, y & 255))
}
