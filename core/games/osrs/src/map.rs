//! Tiles, reach and the two ways of moving. `x` grows east and `y` north.

use hitsplat_engine::grid::{Floor, Point, Square};

use super::sight::Walls;

/// The tiles that an actor covers, from the south-west one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Footprint {
    pub tile: Square,
    pub size: i32,
}

impl Footprint {
    pub(crate) fn single(tile: Square) -> Self {
        Self { tile, size: 1 }
    }

    /// The footprint of this size that is centred nearest to a point of the scene.
    pub(crate) fn under(point: Point, size: i32) -> Self {
        let inset = f64::from(size - 1) / 2.0;
        Self { tile: Square::under(Point::new(point.x - inset, -point.y - inset)), size }
    }

    /// In the scene, where north is up.
    pub(crate) fn centre(self) -> Point {
        let inset = f64::from(self.size - 1) / 2.0;
        Point::new(f64::from(self.tile.x) + inset, -f64::from(self.tile.y) - inset)
    }

    /// The covered tile that is nearest to another.
    fn nearest(self, other: Square) -> Square {
        let within = |low: i32, at: i32| at.clamp(low, low + self.size - 1);
        Square::new(within(self.tile.x, other.x), within(self.tile.y, other.y))
    }

    /// How far the tile is from the nearest covered one, along each axis.
    pub(crate) fn gaps(self, other: Square) -> [u32; 2] {
        let nearest = self.nearest(other);
        [nearest.x.abs_diff(other.x), nearest.y.abs_diff(other.y)]
    }

    pub(crate) fn distance(self, other: Square) -> u32 {
        let [x, y] = self.gaps(other);
        x.max(y)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let meet = |own: i32, its: i32| own < its + other.size && its < own + self.size;
        meet(self.tile.x, other.tile.x) && meet(self.tile.y, other.tile.y)
    }

    /// Whether they share an edge. Touching at a corner, or overlapping, is out of reach.
    fn touches(self, other: Square) -> bool {
        matches!(self.gaps(other), [0, 1] | [1, 0])
    }

    /// Whether an attack with this reach passes between it and the tile, either way. A long one
    /// also goes round a corner and over an obstacle, but needs a line of sight.
    #[inline]
    pub(crate) fn is_in_reach(self, of: Square, reach: u32, walls: &Walls) -> bool {
        if reach == 1 {
            return self.touches(of);
        }
        (1..=reach).contains(&self.distance(of)) && walls.allow_sight(of, self.nearest(of))
    }

    pub(crate) fn fits(self, floor: &Floor) -> bool {
        let Self { tile, size } = self;
        (0..size).all(|dy| (0..size).all(|dx| floor.is_free(tile.offset(dx, dy))))
    }

    /// No step cuts a corner.
    fn can_shift(self, floor: &Floor, (dx, dy): (i32, i32)) -> bool {
        let fits = |dx, dy| Self { tile: self.tile.offset(dx, dy), ..self }.fits(floor);
        fits(dx, dy) && (dx == 0 || dy == 0 || (fits(dx, 0) && fits(0, dy)))
    }

    /// Where a monster is after one step. It finds no route, which is what makes safe spots.
    pub(crate) fn step_towards(self, floor: &Floor, goal: Square) -> Square {
        let (dx, dy) = self.tile.way_to(goal);
        [(dx, dy), (dx, 0), (0, dy)]
            .into_iter()
            .find(|&step| step != (0, 0) && self.can_shift(floor, step))
            .map_or(self.tile, |(dx, dy)| self.tile.offset(dx, dy))
    }

    /// Where a monster is after chasing for one step. It aims beside its target, because aiming
    /// at the target itself would wedge it diagonally, one step short.
    pub(crate) fn chase(self, floor: &Floor, target: Square) -> Square {
        let Self { tile: own, size } = self;
        (1 - size..=0)
            .flat_map(|along| [(-size, along), (1, along), (along, -size), (along, 1)])
            .map(|(dx, dy)| target.offset(dx, dy))
            .filter(|&tile| Self { tile, size }.fits(floor))
            .min_by_key(|&tile| {
                (own.king_distance(tile), own.x.abs_diff(tile.x) + own.y.abs_diff(tile.y), tile)
            })
            .map_or(own, |goal| self.step_towards(floor, goal))
    }
}
