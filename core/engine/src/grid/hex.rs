use core::fmt;
use core::ops::{Add, Mul, Sub};

use super::Point;
use crate::prelude::*;
use crate::present::words::grouped;

/// A tile in axial coordinates, written `[x, y]`. On screen `x` runs right and `y` up and right.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
/// A tile of a hex grid, in axial coordinates.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Hex {
    pub x: i32,
    pub y: i32,
}

/// From a tile's centre to its corners.
const RADIUS: f64 = 0.577_350_269_189_625_8;

impl Hex {
    /// From one row's centres to the next row's.
    pub const ROW_HEIGHT: f64 = 1.5 * RADIUS;

    /// Clockwise, starting to the right.
    pub const DIRECTIONS: [Hex; 6] = [
        Hex::new(1, 0),
        Hex::new(1, -1),
        Hex::new(0, -1),
        Hex::new(-1, 0),
        Hex::new(-1, 1),
        Hex::new(0, 1),
    ];

    /// Clockwise. The edge that faces direction `i` runs from corner `i` to the next.
    pub const CORNERS: [Point; 6] = [
        Point::new(0.5, -RADIUS / 2.0),
        Point::new(0.5, RADIUS / 2.0),
        Point::new(0.0, RADIUS),
        Point::new(-0.5, RADIUS / 2.0),
        Point::new(-0.5, -RADIUS / 2.0),
        Point::new(0.0, -RADIUS),
    ];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// ```
    /// # use hitsplat_engine::grid::Hex;
    /// assert_eq!(Hex::new(0, 0).distance(Hex::new(3, -2)), 3);
    /// assert_eq!(Hex::new(0, 0).distance(Hex::new(3, 2)), 5);
    /// ```
    #[inline]
    pub const fn distance(self, other: Self) -> i32 {
        let dx = self.x - other.x;
        let dy = self.y - other.y;
        (dx.abs() + dy.abs() + (dx + dy).abs()) / 2
    }

    /// Turned clockwise about the origin, in sixths of a circle.
    pub fn turned(self, turns: u8) -> Self {
        (0..turns % 6).fold(self, |tile, _| Self::new(tile.x + tile.y, -tile.x))
    }

    /// The step that leads to `other`, if it lies straight along one of the six directions.
    pub fn straight_towards(self, other: Self) -> Option<Self> {
        let Hex { x, y } = other - self;
        (self != other && (x == 0 || y == 0 || x == -y)).then(|| Self::new(x.signum(), y.signum()))
    }

    /// The tiles exactly `radius` away, clockwise.
    pub fn ring(self, radius: i32) -> impl Iterator<Item = Self> {
        let sides = if radius == 0 { 1 } else { 6 };
        (0..sides).flat_map(move |side| {
            let corner = self + Self::DIRECTIONS[side] * radius;
            (0..radius.max(1)).map(move |along| corner + Self::DIRECTIONS[(side + 2) % 6] * along)
        })
    }

    /// The border of all tiles within `radius`.
    pub fn outline(self, radius: i32) -> Vec<Point> {
        let mut border = Vec::new();
        for side in 0..6 {
            let corner = self + Self::DIRECTIONS[side] * radius;
            border.push(corner.centre() + Self::CORNERS[side]);
            for along in 1..=radius {
                let from = (corner + Self::DIRECTIONS[(side + 2) % 6] * (along - 1)).centre();
                border.extend([1, 2].map(|next| from + Self::CORNERS[(side + next) % 6]));
            }
        }
        border
    }

    /// Where it is drawn.
    pub fn centre(self) -> Point {
        let x = f64::from(self.x);
        let y = f64::from(self.y);
        Point::new(x + y / 2.0, -y * Self::ROW_HEIGHT)
    }

    /// The tile that a point lies in.
    pub fn under(point: Point) -> Self {
        let y = -point.y / Self::ROW_HEIGHT;
        let x = point.x - y / 2.0;
        let [rx, ry, rz] = [x, y, -x - y].map(libm::round);
        let [dx, dy, dz] = [rx - x, ry - y, rz + x + y].map(f64::abs);
        // The three must sum to zero: the one that was rounded furthest gives way.
        if dx > dy && dx > dz {
            Self::new((-ry - rz) as i32, ry as i32)
        } else if dy > dz {
            Self::new(rx as i32, (-rx - rz) as i32)
        } else {
            Self::new(rx as i32, ry as i32)
        }
    }
}

impl Add for Hex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Hex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Hex {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<[i32; 2]> for Hex {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Hex> for [i32; 2] {
    fn from(tile: Hex) -> Self {
        [tile.x, tile.y]
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = [self.x, self.y].map(|axis| grouped(axis).replace(',', ""));
        write!(f, "({x}, {y})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_near_any_corner_is_still_on_the_tile() {
        for tile in (0..4).flat_map(|radius| Hex::new(-2, 1).ring(radius)) {
            for corner in Hex::CORNERS {
                assert_eq!(Hex::under(tile.centre() + corner * 0.95), tile);
            }
        }
    }

    #[test]
    fn an_outline_is_a_closed_chain_of_tile_edges() {
        for radius in 0..4 {
            let border = Hex::new(5, -3).outline(radius);
            assert_eq!(border.len() as i32, 6 + 12 * radius);
            for (from, to) in border.iter().zip(border.iter().cycle().skip(1)) {
                assert!(((*to - *from).length() - RADIUS).abs() < 1e-9);
            }
        }
    }
}
