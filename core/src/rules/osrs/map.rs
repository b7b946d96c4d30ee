//! Tiles, reach and the two ways of moving. `x` grows east and `y` north.

use crate::grid::{Point, Square};
use crate::prelude::*;

pub const MAX_SIDE: i32 = 128;

/// The order in which a route tries its neighbours: W, E, S, N, SW, SE, NW, NE.
const NEIGHBOURS: [(i32, i32); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// The tiles that an actor covers, from the south-west one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Footprint {
    pub tile: Square,
    pub size: i32,
}

impl Footprint {
    pub fn single(tile: Square) -> Self {
        Self { tile, size: 1 }
    }

    /// The footprint of this size that is centred nearest to a point of the scene.
    pub fn under(point: Point, size: i32) -> Self {
        let inset = f64::from(size - 1) / 2.0;
        Self { tile: Square::under(Point::new(point.x - inset, -point.y - inset)), size }
    }

    /// In the scene, where north is up.
    pub fn centre(self) -> Point {
        let inset = f64::from(self.size - 1) / 2.0;
        Point::new(f64::from(self.tile.x) + inset, -f64::from(self.tile.y) - inset)
    }

    fn gaps(self, other: Square) -> [u32; 2] {
        let gap = |low: i32, at: i32| at.abs_diff(at.clamp(low, low + self.size - 1));
        [gap(self.tile.x, other.x), gap(self.tile.y, other.y)]
    }

    pub fn distance(self, other: Square) -> u32 {
        let [x, y] = self.gaps(other);
        x.max(y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let meet = |own: i32, its: i32| own < its + other.size && its < own + self.size;
        meet(self.tile.x, other.tile.x) && meet(self.tile.y, other.tile.y)
    }

    /// Whether they share an edge. Touching at a corner, or overlapping, is out of reach.
    pub fn reaches(self, other: Square) -> bool {
        matches!(self.gaps(other), [0, 1] | [1, 0])
    }
}

pub(super) struct Map {
    pub width: i32,
    pub height: i32,
    blocked: Vec<bool>,
}

/// A route search's memory, kept from one to the next.
#[derive(Default)]
pub(super) struct Search {
    seen: Vec<bool>,
    /// Each tile reached, with the place in this list of the tile before it.
    reached: Vec<(Square, usize)>,
    route: Vec<Square>,
}

impl Map {
    pub fn new([width, height]: [i32; 2]) -> Self {
        Self { width, height, blocked: vec![false; (width * height) as usize] }
    }

    pub fn contains(&self, tile: Square) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    fn index(&self, tile: Square) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    pub fn block(&mut self, tile: Square) {
        let index = self.index(tile);
        self.blocked[index] = true;
    }

    pub fn is_open(&self, Footprint { tile, size }: Footprint) -> bool {
        let is_open = |tile| self.contains(tile) && !self.blocked[self.index(tile)];
        (0..size).all(|dy| (0..size).all(|dx| is_open(tile.offset(dx, dy))))
    }

    /// No step cuts a corner.
    fn can_step(&self, from: Footprint, (dx, dy): (i32, i32)) -> bool {
        let is_open = |dx, dy| self.is_open(Footprint { tile: from.tile.offset(dx, dy), ..from });
        is_open(dx, dy) && (dx == 0 || dy == 0 || (is_open(dx, 0) && is_open(0, dy)))
    }

    /// Where a monster is after one step. It finds no route, which is what makes safe spots.
    pub fn step_towards(&self, from: Footprint, goal: Square) -> Square {
        let (dx, dy) = ((goal.x - from.tile.x).signum(), (goal.y - from.tile.y).signum());
        [(dx, dy), (dx, 0), (0, dy)]
            .into_iter()
            .find(|&step| step != (0, 0) && self.can_step(from, step))
            .map_or(from.tile, |(dx, dy)| from.tile.offset(dx, dy))
    }

    /// Where a monster is after chasing for one step. It aims beside its target, because aiming
    /// at the target itself would wedge it diagonally, one step short.
    pub fn chase(&self, from: Footprint, target: Square) -> Square {
        let Footprint { tile: own, size } = from;
        (1 - size..=0)
            .flat_map(|along| [(-size, along), (1, along), (along, -size), (along, 1)])
            .map(|(dx, dy)| target.offset(dx, dy))
            .filter(|&tile| self.is_open(Footprint { tile, size }))
            .min_by_key(|&tile| {
                (own.king_distance(tile), own.x.abs_diff(tile.x) + own.y.abs_diff(tile.y), tile)
            })
            .map_or(own, |goal| self.step_towards(from, goal))
    }

    /// A player's way, breadth first, to the first tile that will do. It begins with `from`.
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
                if is_new && self.can_step(Footprint::single(here), (dx, dy)) {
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
