//! Who stands where, so that looking around costs the same however many are on the map.

use hashbrown::HashMap;

use crate::grid::Square;
use crate::prelude::*;
use crate::rules::ultima::state::Mobile;

/// Nobody looks further than this for prey, so all that can be seen is in nine cells this wide.
pub const LOOKOUT: u32 = 16;

/// Taken at most once a tick, when it is first needed.
#[derive(Default)]
pub struct Crowd {
    is_current: bool,
    /// How many stand on each tile. A scenario may stack them.
    taken: HashMap<Square, u32>,
    by_cell: Vec<(Square, usize)>,
    pub near: Vec<(u32, usize)>,
}

fn cell(tile: Square) -> Square {
    Square::new(tile.x / LOOKOUT as i32, tile.y / LOOKOUT as i32)
}

impl Crowd {
    pub fn forget(&mut self) {
        self.is_current = false;
    }

    fn survey(&mut self, mobiles: &[Mobile]) {
        if core::mem::replace(&mut self.is_current, true) {
            return;
        }
        let living = mobiles.iter().enumerate().filter(|(_, mobile)| mobile.is_alive());
        self.taken.clear();
        for (_, mobile) in living.clone() {
            *self.taken.entry(mobile.place.tile).or_default() += 1;
        }
        self.by_cell.clear();
        self.by_cell.extend(living.map(|(who, mobile)| (cell(mobile.place.tile), who)));
        self.by_cell.sort_unstable();
    }

    /// Moves somebody's claim to a tile, unless another stands there.
    pub fn claim(&mut self, mobiles: &[Mobile], from: Square, to: Square) -> bool {
        self.survey(mobiles);
        let is_free = self.taken.get(&to).is_none_or(|count| *count == 0);
        if is_free {
            self.taken.insert(to, 1);
            self.taken.entry(from).and_modify(|count| *count = count.saturating_sub(1));
        }
        is_free
    }

    /// Lists in `near` the unhidden others within [`LOOKOUT`], nearest first.
    pub fn look_around(&mut self, mobiles: &[Mobile], who: usize) {
        self.survey(mobiles);
        let here = mobiles[who].place.tile;
        self.near.clear();
        for dx in -1..=1 {
            let [first, last] = [-1, 1].map(|dy| cell(here).offset(dx, dy));
            let from = &self.by_cell[self.by_cell.partition_point(|(cell, _)| *cell < first)..];
            for &(_, other) in from.iter().take_while(|(cell, _)| *cell <= last) {
                let there = mobiles[other].place.tile;
                if other != who
                    && mobiles[other].is_visible()
                    && here.king_distance(there) <= LOOKOUT
                {
                    self.near.push((here.squared_distance(there), other));
                }
            }
        }
        self.near.sort_unstable();
    }
}
