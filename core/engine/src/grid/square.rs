use super::Point;
use crate::prelude::*;

/// A tile of a square grid, written `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
/// A tile of a square grid.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

impl Square {
    pub const CORNERS: [Point; 4] = [
        Point::new(0.5, -0.5),
        Point::new(0.5, 0.5),
        Point::new(-0.5, 0.5),
        Point::new(-0.5, -0.5),
    ];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The distance when a diagonal step counts as one.
    #[inline]
    pub fn king_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The offsets of the tiles around one, from the nearest out to this distance.
    pub fn rings(last: i32) -> impl Iterator<Item = (i32, i32)> {
        (1..=last).flat_map(|ring| {
            (0..=2 * ring).flat_map(move |step| {
                let along = if step % 2 == 0 { step / 2 } else { -(step + 1) / 2 };
                [(along, -ring), (along, ring), (ring, along), (-ring, along)]
            })
        })
    }

    /// The step, straight or diagonal, that leads most directly to another tile.
    #[inline]
    pub fn way_to(self, other: Self) -> (i32, i32) {
        ((other.x - self.x).signum(), (other.y - self.y).signum())
    }

    /// The square of the distance in a straight line.
    #[inline]
    pub fn squared_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }

    /// Where it is drawn.
    pub fn centre(self) -> Point {
        Point::new(f64::from(self.x), f64::from(self.y))
    }

    /// The tile that a point lies in.
    pub fn under(point: Point) -> Self {
        Self::new(libm::round(point.x) as i32, libm::round(point.y) as i32)
    }
}

impl From<[i32; 2]> for Square {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Square> for [i32; 2] {
    fn from(tile: Square) -> Self {
        [tile.x, tile.y]
    }
}

impl core::fmt::Display for Square {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(&format!("({}, {})", self.x, self.y).replace('-', "−"))
    }
}
