//! Finds places for fighters that have none.

use hitsplat_engine::grid::{Grid, Point, Square};
use hitsplat_engine::prelude::*;

use super::Setup;
use crate::limits;
use crate::map::Tile;
use crate::names::folded;

/// Where each side gathers, and the way in which its rank runs.
const CAMPS: [(Point, Point); 8] = [
    (Point::new(-2.0, 0.0), Point::new(0.0, 2.0)),
    (Point::new(2.0, 0.0), Point::new(0.0, 2.0)),
    (Point::new(0.0, -6.0), Point::new(2.0, 0.0)),
    (Point::new(0.0, 6.0), Point::new(2.0, 0.0)),
    (Point::new(-8.0, -6.0), Point::new(0.0, 2.0)),
    (Point::new(8.0, 6.0), Point::new(0.0, 2.0)),
    (Point::new(8.0, -6.0), Point::new(0.0, 2.0)),
    (Point::new(-8.0, 6.0), Point::new(0.0, 2.0)),
];
/// Places along a rank, from its middle outwards. Further fighters form a rank behind it.
const RANK: [f64; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];
const FURTHEST_SEARCH: i32 = 40;

impl Setup {
    /// Each fighter's position, or else a free tile in its side's ranks.
    pub(crate) fn seats(&self, grid: Grid) -> Vec<Tile> {
        if let Some(given) = self.fighters.iter().map(|fighter| fighter.position).collect() {
            return given;
        }
        let mut taken = self.taken_tiles(grid);
        let mut sides: Vec<(String, usize)> = Vec::new();
        let mut seats = Vec::new();
        for fighter in &self.fighters {
            let id = folded(&fighter.side);
            let side = sides.iter().position(|known| known.0 == id).unwrap_or_else(|| {
                sides.push((id, 0));
                sides.len() - 1
            });
            let number = sides[side].1;
            sides[side].1 += 1;
            let (camp, along) = CAMPS[side % CAMPS.len()];
            let behind = camp * (2.0 * (number / RANK.len()) as f64 / camp.length());
            let wanted = Tile::under(camp + behind + along * RANK[number % RANK.len()], grid);
            let seat = fighter.position.or_else(|| self.free_tile_near(wanted, grid, &taken));
            taken.extend(seat);
            seats.push(seat.unwrap_or(wanted));
        }
        seats
    }

    /// Gives every fighter the position at which it is drawn.
    pub(crate) fn seat_everyone(&mut self, grid: Grid) {
        let seats = self.seats(grid);
        for (fighter, seat) in self.fighters.iter_mut().zip(seats) {
            fighter.position = Some(seat);
        }
    }

    /// Takes the position from each fighter who is on an obstacle or outside the bounds.
    pub(crate) fn unseat_misplaced(&mut self) {
        for fighter in &mut self.fighters {
            let is_outside = |tile: Tile| self.bounds.is_some_and(|bounds| !bounds.contains(tile));
            fighter.position.take_if(|tile| self.obstacles.contains(tile) || is_outside(*tile));
        }
    }

    pub(crate) fn taken_tiles(&self, grid: Grid) -> BTreeSet<Tile> {
        let obstacles = self.obstacles.iter().copied().filter(|_| grid != Grid::None);
        self.fighters.iter().filter_map(|fighter| fighter.position).chain(obstacles).collect()
    }

    pub(crate) fn free_tile_near(
        &self,
        wanted: Tile,
        grid: Grid,
        taken: &BTreeSet<Tile>,
    ) -> Option<Tile> {
        let bounds = self.bounds.filter(|_| grid != Grid::None);
        let on_map = |along: i32| along.clamp(-limits::COORDINATE, limits::COORDINATE);
        let Tile(x, y) = bounds.map_or(wanted, |bounds| {
            Tile(
                wanted.0.max(bounds.min.0).min(bounds.max.0),
                wanted.1.max(bounds.min.1).min(bounds.max.1),
            )
        });
        let mut tiles = [(0, 0)]
            .into_iter()
            .chain(Square::rings(FURTHEST_SEARCH))
            .map(|(dx, dy)| Tile(on_map(x) + dx, on_map(y) + dy));
        tiles.find(|tile| {
            tile.is_on_map() && !taken.contains(tile) && bounds.is_none_or(|it| it.contains(*tile))
        })
    }
}
