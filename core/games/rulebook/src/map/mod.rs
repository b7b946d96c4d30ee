//! The ground: tiles of either grid, and which of them can be walked on.

mod search;

use hitsplat_engine::grid::{Grid, Hex, Point, Square};
use hitsplat_engine::prelude::*;

use hitsplat_engine::present::Shape;

use crate::limits;
use crate::setup::{Bounds, Setup};
pub(crate) use search::{Search, Walk};

/// How far round the outermost things fighters may walk, on a map without bounds.
const MARGIN: i32 = 3;

/// A tile, written `[x, y]`: axial on a hex grid, and with `y` downwards on a square one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "RulebookTile"))]
pub struct Tile(pub i32, pub i32);

impl Tile {
    const SPAN: i32 = 4 * limits::COORDINATE;

    /// As one of a fighter's variables.
    pub(crate) fn value(self) -> f64 {
        f64::from((self.1 + Self::SPAN / 2) * Self::SPAN + self.0 + Self::SPAN / 2)
    }

    pub(crate) fn from_value(value: f64) -> Self {
        let packed = value as i32;
        Self(packed % Self::SPAN - Self::SPAN / 2, packed / Self::SPAN - Self::SPAN / 2)
    }

    pub fn centre(self, grid: Grid) -> Point {
        match grid {
            Grid::Hex => Hex::new(self.0, self.1).centre(),
            Grid::Square | Grid::None => Square::new(self.0, self.1).centre(),
        }
    }

    pub fn under(point: Point, grid: Grid) -> Self {
        let [x, y] = match grid {
            Grid::Hex => Hex::under(point).into(),
            Grid::Square | Grid::None => Square::under(point).into(),
        };
        Self(x, y)
    }

    /// On a square grid a diagonal step counts as one.
    #[inline]
    pub(crate) fn distance(self, other: Self, grid: Grid) -> u32 {
        match grid {
            Grid::Hex => Hex::new(self.0, self.1).distance(Hex::new(other.0, other.1)) as u32,
            Grid::Square | Grid::None => {
                Square::new(self.0, self.1).king_distance(Square::new(other.0, other.1))
            }
        }
    }

    /// The tiles within a distance, this one included.
    pub(crate) fn around(self, radius: u32, grid: Grid) -> impl Iterator<Item = Self> {
        let span = -(radius as i32)..=radius as i32;
        let square =
            span.clone().flat_map(move |y| span.clone().map(move |x| Self(self.0 + x, self.1 + y)));
        square.filter(move |tile| self.distance(*tile, grid) <= radius)
    }

    /// The same tiles, as the map draws them.
    pub(crate) fn area(self, radius: u32, grid: Grid) -> Shape {
        let corner = Point::new(0.5, 0.5) * f64::from(2 * radius + 1);
        match grid {
            Grid::Hex => Shape::Polygon(Hex::new(self.0, self.1).outline(radius as i32).into()),
            Grid::Square | Grid::None => {
                Shape::rectangle(self.centre(grid) - corner, self.centre(grid) + corner)
            }
        }
    }

    pub(crate) fn is_on_map(self) -> bool {
        self.0.unsigned_abs().max(self.1.unsigned_abs()) <= limits::COORDINATE as u32
    }
}

impl core::fmt::Display for Tile {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        Square::new(self.0, self.1).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Open,
    Obstacle,
    Safe,
}

#[derive(Default)]
pub(crate) struct Map {
    grid: Grid,
    corner: Tile,
    width: usize,
    /// Row by row. Empty without a grid.
    ground: Vec<Ground>,
}

impl Map {
    /// Takes a set-up whose tiles are within the limits.
    pub fn new(grid: Grid, setup: &Setup) -> Self {
        if grid == Grid::None {
            return Self::default();
        }
        let Bounds { min, max } = setup.bounds.unwrap_or_else(|| extent(setup));
        let width = (max.0 - min.0 + 1) as usize;
        let ground = vec![Ground::Open; width * (max.1 - min.1 + 1) as usize];
        let mut map = Self { grid, corner: min, width, ground };
        let safe = setup.safe_zones.iter().flat_map(|zone| zone.centre.around(zone.radius, grid));
        safe.for_each(|tile| map.lay(tile, Ground::Safe));
        setup.obstacles.iter().for_each(|tile| map.lay(*tile, Ground::Obstacle));
        map
    }

    fn lay(&mut self, tile: Tile, ground: Ground) {
        if let Some(index) = self.index(tile) {
            self.ground[index] = ground;
        }
    }

    #[inline]
    fn index(&self, tile: Tile) -> Option<usize> {
        let x = usize::try_from(tile.0 - self.corner.0).ok().filter(|x| *x < self.width)?;
        let y = usize::try_from(tile.1 - self.corner.1).ok()?;
        Some(y * self.width + x).filter(|index| *index < self.ground.len())
    }

    fn tile(&self, index: usize) -> Tile {
        Tile(
            self.corner.0 + (index % self.width) as i32,
            self.corner.1 + (index / self.width) as i32,
        )
    }

    /// `None` outside the map.
    pub fn ground(&self, tile: Tile) -> Option<Ground> {
        self.index(tile).map(|index| self.ground[index])
    }

    #[inline]
    pub fn distance(&self, a: Tile, b: Tile) -> u32 {
        a.distance(b, self.grid)
    }

    /// The open tiles one step away. A diagonal step cannot cut an obstacle's corner.
    fn neighbours(&self, from: Tile) -> impl Iterator<Item = (Tile, usize)> {
        const STEPS: [(i32, i32); 8] =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1), (1, 1), (-1, -1)];
        let is_hex = self.grid == Grid::Hex;
        STEPS[..if is_hex { 6 } else { 8 }].iter().filter_map(move |(x, y)| {
            let to = Tile(from.0 + x, from.1 + y);
            let index = self.index(to).filter(|index| self.ground[*index] == Ground::Open)?;
            let is_obstacle = |tile| self.ground(tile) == Some(Ground::Obstacle);
            let cuts_corner =
                !is_hex && (is_obstacle(Tile(to.0, from.1)) || is_obstacle(Tile(from.0, to.1)));
            (!cuts_corner).then_some((to, index))
        })
    }
}

/// A box with room to walk round all that is on the map.
fn extent(setup: &Setup) -> Bounds {
    let fighters = setup.fighters.iter().filter_map(|fighter| fighter.position);
    let single = fighters.chain(setup.obstacles.iter().copied()).map(|tile| (tile, 0));
    let zones = setup.safe_zones.iter().map(|zone| (zone.centre, zone.radius as i32));
    let boxes = single.chain(zones).map(|(Tile(x, y), radius)| Bounds {
        min: Tile(x - radius - MARGIN, y - radius - MARGIN),
        max: Tile(x + radius + MARGIN, y + radius + MARGIN),
    });
    let joined = boxes.reduce(|a, b| Bounds {
        min: Tile(a.min.0.min(b.min.0), a.min.1.min(b.min.1)),
        max: Tile(a.max.0.max(b.max.0), a.max.1.max(b.max.1)),
    });
    joined.unwrap_or_default()
}
