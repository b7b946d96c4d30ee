//! Which safe zone a tile is in. Every step of every vehicle asks.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::setup::SafeZone;

#[derive(Default)]
pub struct ZoneIndex {
    /// By the x of their centres.
    sorted: Vec<SafeZone>,
    widest: i32,
}

impl ZoneIndex {
    pub fn of(zones: &[SafeZone]) -> Self {
        let mut sorted = zones.to_vec();
        tiny_sort::stable::sort_by_key(&mut sorted, |zone| zone.centre.x);
        Self { sorted, widest: zones.iter().map(|zone| zone.radius as i32).fold(0, i32::max) }
    }

    #[inline]
    pub fn at(&self, tile: Hex) -> Option<&SafeZone> {
        let first = self.sorted.partition_point(|zone| zone.centre.x < tile.x - self.widest);
        let mut near =
            self.sorted[first..].iter().take_while(|zone| zone.centre.x <= tile.x + self.widest);
        near.find(|zone| zone.covers(tile))
    }
}
