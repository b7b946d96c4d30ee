//! Who stands where, so that looking around costs the same however many are on the map.

use hitsplat_engine::grid::{Floor, Occupant, Occupants, Square};
use hitsplat_engine::prelude::*;

use crate::state::Mobile;

/// Nobody looks further than this for prey.
pub const LOOKOUT: u32 = 16;
/// A look goes out to each of these in turn, so that in a throng it ends among the neighbours.
const GLANCES: [[u32; 2]; 3] = [[0, 2], [2, 6], [6, 2 * LOOKOUT]];

/// Taken at most once a tick, when it is first needed.
#[derive(Default)]
pub struct Crowd {
    is_current: bool,
    /// As the living stood when this was taken. Each may have made one step since.
    stood: Vec<Occupant>,
    /// The same, once somebody has looked around.
    occupants: Occupants,
    is_sorted: bool,
    /// How many stand on each tile. A scenario may stack them.
    taken: Vec<u16>,
    /// The tiles of `taken` that have been counted on.
    touched: Vec<usize>,
}

/// SANDBOX: somebody who was two of these away as the tick began is not noticed until the next.
fn cell(tile: Square) -> Square {
    Square::new(tile.x / LOOKOUT as i32, tile.y / LOOKOUT as i32)
}

impl Crowd {
    pub(crate) fn forget(&mut self) {
        self.is_current = false;
    }

    fn survey(&mut self, mobiles: &[Mobile]) {
        if core::mem::replace(&mut self.is_current, true) {
            return;
        }
        let living = mobiles.iter().enumerate().filter(|(_, mobile)| mobile.is_alive());
        self.stood.clear();
        self.stood.extend(living.map(|(who, mobile)| (mobile.place.tile, who)));
        self.is_sorted = false;
        self.touched.drain(..).for_each(|tile| self.taken[tile] = 0);
    }

    /// Moves somebody's claim to a tile, unless another stands there.
    pub(crate) fn claim(
        &mut self,
        floor: &Floor,
        mobiles: &[Mobile],
        from: Square,
        to: Square,
    ) -> bool {
        self.survey(mobiles);
        let index = |tile: Square| (tile.y * floor.width + tile.x) as usize;
        if self.touched.is_empty() {
            self.taken.resize((floor.width * floor.height) as usize, 0);
            self.touched.extend(self.stood.iter().map(|&(tile, _)| index(tile)));
            self.touched.iter().for_each(|&tile| self.taken[tile] += 1);
        }
        let is_free = self.taken[index(to)] == 0;
        if is_free {
            self.taken[index(to)] = 1;
            self.taken[index(from)] -= 1;
            self.touched.push(index(to));
        }
        is_free
    }

    /// The unhidden others within [`LOOKOUT`], nearest first, and of equals the earliest added.
    pub(crate) fn look_around<'a>(
        &'a mut self,
        mobiles: &'a [Mobile],
        who: usize,
    ) -> impl Iterator<Item = usize> + 'a {
        self.survey(mobiles);
        if !core::mem::replace(&mut self.is_sorted, true) {
            self.occupants.replace_with(self.stood.iter().copied());
        }
        let crowd = &*self;
        let here = mobiles[who].place.tile;
        let noticed = move |&(then, other): &Occupant| {
            let there = mobiles[other].place.tile;
            let is_noticed = other != who
                && mobiles[other].is_visible()
                && here.king_distance(there) <= LOOKOUT
                && cell(here).king_distance(cell(then)) <= 1;
            is_noticed.then(|| (here.squared_distance(there), other))
        };
        // Nobody steps onto another, so all who share the tile were on it already.
        let stacked = crowd.stood_within(here, 0).filter_map(noticed).filter(|near| near.0 == 0);
        let around = GLANCES.into_iter().flat_map(move |[inner, outer]| {
            let ring = inner.pow(2) + 1..=outer.pow(2);
            let candidates = crowd.stood_within(here, outer.min(LOOKOUT) as i32 + 1);
            let mut found: Vec<_> =
                candidates.filter_map(noticed).filter(|near| ring.contains(&near.0)).collect();
            found.sort_unstable();
            found
        });
        stacked.chain(around).map(|(_, other)| other)
    }

    fn stood_within(&self, centre: Square, tiles: i32) -> impl Iterator<Item = &Occupant> {
        self.occupants.within(centre.offset(-tiles, -tiles), centre.offset(tiles, tiles))
    }
}
