//! The grid. Coordinates are 64-bit, as in the game, so a step may fall off the end.

use core::fmt;

use crate::grid::Point;
use crate::prelude::*;

/// A cell holds this many objects at most.
pub const CELL_CAPACITY: usize = 2;

/// Written `[x, y]`, and ordered by `x`, then `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i64; 2]", into = "[i64; 2]")]
pub struct Cell {
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.step(direction) == Some(to))
    }
}

impl Cell {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub fn offset(self, dx: i64, dy: i64) -> Option<Self> {
        Some(Self::new(self.x.checked_add(dx)?, self.y.checked_add(dy)?))
    }

    pub fn step(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        self.offset(dx, dy)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(direction))
    }

    /// Manhattan distance.
    pub fn distance(self, other: Self) -> u64 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// Every cell within a distance.
    pub fn within(self, distance: u32) -> impl Iterator<Item = Self> {
        let reach = i64::from(distance);
        (-reach..=reach).flat_map(move |dx| {
            (dx.abs() - reach..=reach - dx.abs()).filter_map(move |dy| self.offset(dx, dy))
        })
    }

    /// The cells along the eight straight lines out of it, nearest first.
    pub fn rays(self, length: u32) -> impl Iterator<Item = Self> {
        const LINES: [(i64, i64); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        (1..=i64::from(length))
            .flat_map(move |n| LINES.iter().filter_map(move |(x, y)| self.offset(n * x, n * y)))
    }

    pub fn centre(self) -> Point {
        Point::new(self.x as f64, self.y as f64)
    }

    pub fn under(point: Point) -> Self {
        Self::new(libm::round(point.x) as i64, libm::round(point.y) as i64)
    }
}

impl From<[i64; 2]> for Cell {
    fn from([x, y]: [i64; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for [i64; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// Inclusive. Every cell outside is an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub min: Cell,
    pub max: Cell,
}

impl Bounds {
    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }
}

/// Places in a list, found by their cells.
pub struct CellIndex(Vec<(Cell, usize)>);

impl CellIndex {
    /// An entry without a cell is left out.
    pub fn of(cells: impl Iterator<Item = Option<Cell>>) -> Self {
        let entries = cells.enumerate().filter_map(|(place, cell)| Some((cell?, place)));
        let mut entries: Vec<_> = entries.collect();
        entries.sort_unstable();
        Self(entries)
    }

    /// In the order of the list.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.between(cell, cell).map(|&(_, place)| place)
    }

    /// Those within a distance, in no useful order.
    pub fn near(&self, cell: Cell, distance: u64) -> impl Iterator<Item = usize> {
        let first = Cell::new(cell.x.saturating_sub_unsigned(distance), i64::MIN);
        let last = Cell::new(cell.x.saturating_add_unsigned(distance), i64::MAX);
        let columns = self.between(first, last);
        columns.filter(move |(other, _)| other.distance(cell) <= distance).map(|&(_, place)| place)
    }

    fn between(&self, first: Cell, last: Cell) -> impl Iterator<Item = &(Cell, usize)> {
        let start = self.0.partition_point(|&(cell, _)| cell < first);
        self.0[start..].iter().take_while(move |&&(cell, _)| cell <= last)
    }
}
