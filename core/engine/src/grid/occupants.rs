//! Who stands on which tile, for finding those in a rectangle without looking at the others.

use super::Square;
use crate::prelude::*;

/// A tile, and the place in its game's list of somebody who stands there.
pub type Occupant = (Square, usize);

/// Sorted by column, then by row, then by place in the list.
#[derive(Default)]
pub struct Occupants(Vec<Occupant>);

impl Occupants {
    pub fn replace_with(&mut self, all: impl Iterator<Item = Occupant>) {
        self.0.clear();
        self.0.extend(all);
        self.0.sort_unstable();
    }

    /// Drops each one for whom the last one kept on its tile `stands_in`, which is given that
    /// one's place and then its own.
    pub fn thin_out(&mut self, stands_in: impl Fn(usize, usize) -> bool) {
        self.0.dedup_by(|later, kept| later.0 == kept.0 && stands_in(kept.1, later.1));
    }

    /// Both corners are included.
    pub fn within(&self, low: Square, high: Square) -> impl Iterator<Item = &Occupant> {
        let mut rest = between(&self.0, low, high);
        let columns = core::iter::from_fn(move || {
            let x = rest.first()?.0.x;
            let column = rest.split_off(..rest.partition_point(|(tile, _)| tile.x == x))?;
            Some(between(column, Square::new(x, low.y), Square::new(x, high.y)))
        });
        columns.flatten()
    }
}

fn between(sorted: &[Occupant], first: Square, last: Square) -> &[Occupant] {
    let start = sorted.partition_point(|(tile, _)| *tile < first);
    let end = sorted.partition_point(|(tile, _)| *tile <= last);
    &sorted[start..end]
}
