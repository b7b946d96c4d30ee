//! A bounded square grid with tiles that nobody can enter, and routes across it.

use core::cell::OnceCell;

use super::{Grid, Point, Square};
use crate::prelude::*;
use crate::present::{Patch, Scene, Shape, Tone};
use crate::problem::ensure;

/// The order in which a route tries its neighbours: W, E, S, N, SW, SE, NW, NE.
pub const NEIGHBOURS: [(i32, i32); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A rectangle of square tiles, some of them blocked.
pub struct Floor {
    pub width: i32,
    pub height: i32,
    blocked: Vec<bool>,
    /// Tiles that can be walked between have the same number. A blocked one has none.
    regions: OnceCell<Vec<Option<usize>>>,
}

/// A route search's memory, kept from one to the next.
#[derive(Default)]
pub struct Search {
    seen: Vec<bool>,
    /// Each tile reached, with the place in this list of the tile before it.
    reached: Vec<(Square, usize)>,
    route: Vec<Square>,
}

impl Floor {
    /// The most tiles along either edge.
    pub const MAX_SIDE: i32 = 128;

    /// With nothing blocked. It refuses a size past the limit.
    pub fn new([width, height]: [i32; 2]) -> Result<Self> {
        let fits = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        ensure!(fits, "map", "A map is from 1 to {} tiles wide and high.", Self::MAX_SIDE);
        let blocked = vec![false; (width * height) as usize];
        Ok(Self { width, height, blocked, regions: OnceCell::new() })
    }

    #[inline]
    pub fn contains(&self, tile: Square) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    pub(crate) fn far_corner(&self) -> Square {
        Square::new(self.width - 1, self.height - 1)
    }

    /// Refuses a tile that is off the map.
    pub fn check(&self, tile: Square) -> Result<()> {
        let corner = self.far_corner();
        ensure!(self.contains(tile), "", "{tile} is off the map, which is (0, 0) to {corner}.");
        Ok(())
    }

    fn index(&self, tile: Square) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    /// Puts an obstacle on a tile of the map.
    pub fn block(&mut self, tile: Square) -> Result<()> {
        self.check(tile)?;
        let index = self.index(tile);
        self.blocked[index] = true;
        self.regions.take();
        Ok(())
    }

    /// Whether the tile is on the map and has no obstacle.
    #[inline]
    pub fn is_free(&self, tile: Square) -> bool {
        self.contains(tile) && !self.blocked[self.index(tile)]
    }

    /// The tiles within so many of a rectangle's, as far as the floor goes. `centre` draws a tile.
    pub fn around(
        &self,
        low: Square,
        high: Square,
        tiles: u32,
        centre: fn(Square) -> Point,
    ) -> Shape {
        let tiles = tiles.min(Self::MAX_SIDE as u32) as i32;
        let ends =
            [low.offset(-tiles, -tiles), high.offset(tiles, tiles)].map(|Square { x, y }| {
                centre(Square::new(x.clamp(0, self.width - 1), y.clamp(0, self.height - 1)))
            });
        let (from, to) = Point::bounds(&ends).unwrap_or_default();
        let half = Point::new(0.5, 0.5);
        Shape::rectangle(from - half, to + half)
    }

    /// The bare floor, all of it in view. `centre` draws a tile.
    pub fn scene(&self, centre: fn(Square) -> Point) -> Scene {
        let origin = Square::default();
        let floor = Patch::zone(self.around(origin, origin, u32::MAX, centre), Tone::Muted);
        let focus = vec![centre(origin), centre(self.far_corner())];
        Scene { grid: Grid::Square, patches: vec![floor], focus, ..Scene::default() }
    }

    /// No step cuts a corner.
    #[inline]
    pub fn can_step(&self, from: Square, (dx, dy): (i32, i32)) -> bool {
        let is_free = |dx, dy| self.is_free(from.offset(dx, dy));
        is_free(dx, dy) && (dx == 0 || dy == 0 || (is_free(dx, 0) && is_free(0, dy)))
    }

    /// Whether it is certain, without a search, that no route leads from one tile to the other.
    pub fn walls_part(&self, from: Square, to: Square) -> bool {
        let regions = self.regions.get_or_init(|| self.number_regions());
        let region = |tile| self.contains(tile).then(|| regions[self.index(tile)]).flatten();
        region(from).is_some() && region(from) != region(to)
    }

    /// No step cuts a corner, so the four straight ones reach all that the eight do.
    fn number_regions(&self) -> Vec<Option<usize>> {
        let mut regions = vec![None; self.blocked.len()];
        let tiles = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Square::new(x, y)));
        let mut open = Vec::new();
        for (number, start) in tiles.enumerate() {
            open.push(start);
            while let Some(tile) = open.pop() {
                if self.is_free(tile) && regions[self.index(tile)].is_none() {
                    regions[self.index(tile)] = Some(number);
                    open.extend(NEIGHBOURS[..4].iter().map(|&(dx, dy)| tile.offset(dx, dy)));
                }
            }
        }
        regions
    }

    /// The way, breadth first, to the first tile that will do. It begins with `from`.
    pub fn route<'a>(
        &self,
        from: Square,
        will_do: &dyn Fn(Square) -> bool,
        search: &'a mut Search,
    ) -> Option<&'a [Square]> {
        let Search { seen, reached, route } = search;
        seen.resize(self.blocked.len(), false);
        reached.drain(..).for_each(|(tile, _)| seen[self.index(tile)] = false);
        reached.push((from, 0));
        seen[self.index(from)] = true;

        let mut next = 0;
        while !will_do(reached.get(next)?.0) {
            let here = reached[next].0;
            for (dx, dy) in NEIGHBOURS {
                let tile = here.offset(dx, dy);
                let is_new = self.contains(tile) && !seen[self.index(tile)];
                if is_new && self.can_step(here, (dx, dy)) {
                    seen[self.index(tile)] = true;
                    reached.push((tile, next));
                }
            }
            next += 1;
        }
        let back = core::iter::successors(Some(next), |&at| (at > 0).then(|| reached[at].1));
        route.clear();
        route.extend(back.map(|at| reached[at].0));
        route.reverse();
        Some(route)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walls_part_two_tiles_just_when_a_search_finds_no_route() {
        let mut floor = Floor::new([6, 5]).unwrap();
        for (x, y) in [(0, 2), (1, 1), (2, 0), (4, 4), (4, 3), (5, 2), (2, 3)] {
            floor.block(Square::new(x, y)).unwrap();
        }
        let tiles: Vec<_> = (0..30).map(|it| Square::new(it % 6, it / 6)).collect();
        for &from in tiles.iter().filter(|tile| floor.is_free(**tile)) {
            for &to in &tiles {
                let route = floor.route(from, &|tile| tile == to, &mut Search::default()).is_some();
                assert_eq!(floor.walls_part(from, to), !route, "{from} to {to}");
            }
        }
    }
}
