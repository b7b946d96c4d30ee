//! Geometry: tiles for the rules, and continuous points for drawing them.

mod floor;
mod hex;
mod occupants;
mod square;

pub use floor::{Floor, NEIGHBOURS, Search};
pub use hex::Hex;
pub use occupants::{Occupant, Occupants};
pub use square::Square;

/// A place in a scene. `x` grows to the right and `y` downwards; neighbouring tiles are 1 apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        libm::sqrt(self.x * self.x + self.y * self.y)
    }

    /// Radians clockwise from the positive `x` axis.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// With the angle in radians.
    pub fn polar(length: f64, angle: f64) -> Self {
        Self::new(length * libm::cos(angle), length * libm::sin(angle))
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The top left and bottom right corners of the box around some points.
    pub fn bounds(points: &[Self]) -> Option<(Self, Self)> {
        let first = *points.first()?;
        Some(points.iter().fold((first, first), |(low, high), point| {
            (
                Self::new(low.x.min(point.x), low.y.min(point.y)),
                Self::new(high.x.max(point.x), high.y.max(point.y)),
            )
        }))
    }
}

impl core::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl core::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl core::ops::Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The tiles that a scene is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grid {
    #[default]
    None,
    Hex,
    Square,
}

impl Grid {
    /// The centre of the tile under a point.
    pub fn snap(self, point: Point) -> Point {
        match self {
            Grid::None => point,
            Grid::Hex => Hex::under(point).centre(),
            Grid::Square => Square::under(point).centre(),
        }
    }

    /// The corners of a tile, measured from its centre.
    pub fn corners(self) -> &'static [Point] {
        match self {
            Grid::Hex => &Hex::CORNERS,
            Grid::None | Grid::Square => &Square::CORNERS,
        }
    }
}
