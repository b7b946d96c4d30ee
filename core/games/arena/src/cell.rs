//! The grid. Coordinates are 64-bit, as in the game, so a step may fall off the end.

use core::fmt;

use hitsplat_engine::grid::Point;
use hitsplat_engine::prelude::*;

/// A cell holds this many objects at most.
pub(crate) const CELL_CAPACITY: usize = 2;

/// Written `[x, y]`, and ordered by `x`, then `y`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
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

    pub(crate) fn offset(self, dx: i64, dy: i64) -> Option<Self> {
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
    pub(crate) fn within(self, distance: u32) -> impl Iterator<Item = Self> {
        Bounds::EVERYWHERE.around(self, distance)
    }

    /// The cells along the eight straight lines out of it, nearest first.
    pub(crate) fn rays(self, length: u32) -> impl Iterator<Item = Self> {
        const LINES: [(i64, i64); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        (1..=i64::from(length))
            .flat_map(move |n| LINES.iter().filter_map(move |(x, y)| self.offset(n * x, n * y)))
    }

    pub fn centre(self) -> Point {
        Point::new(self.x as f64, self.y as f64)
    }

    pub(crate) fn under(point: Point) -> Self {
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
    pub(crate) const EVERYWHERE: Self =
        Self { min: Cell::new(i64::MIN, i64::MIN), max: Cell::new(i64::MAX, i64::MAX) };

    /// Its cells within a distance of one, column by column.
    pub(crate) fn around(self, centre: Cell, distance: u32) -> impl Iterator<Item = Cell> {
        let span = |middle: i64, reach: i64, min: i64, max: i64| {
            middle.saturating_sub(reach).max(min)..=middle.saturating_add(reach).min(max)
        };
        span(centre.x, distance.into(), self.min.x, self.max.x).flat_map(move |x| {
            let reach = i64::from(distance) - (x - centre.x).abs();
            span(centre.y, reach, self.min.y, self.max.y).map(move |y| Cell::new(x, y))
        })
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }
}

/// Places in a list, found by their cells.
#[derive(Default)]
pub(crate) struct CellIndex(Vec<(Cell, usize)>);

impl CellIndex {
    /// So few are quicker read through than sorted and searched.
    const FEW: usize = 24;

    /// An entry without a cell is left out.
    pub fn of(cells: impl ExactSizeIterator<Item = Option<Cell>>) -> Self {
        let mut index = Self::default();
        index.refill(cells);
        index
    }

    /// As [`of`](Self::of), in the memory that it has.
    pub fn refill(&mut self, cells: impl ExactSizeIterator<Item = Option<Cell>>) {
        let entries = &mut self.0;
        entries.clear();
        entries.reserve(cells.len());
        for (place, cell) in cells.enumerate() {
            if let Some(cell) = cell {
                entries.push((cell, place));
            }
        }
        if entries.len() > Self::FEW {
            entries.sort_unstable();
        }
    }

    /// In the order of the list.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let entries = self.between(cell, cell).iter();
        entries.filter(move |(other, _)| *other == cell).map(|&(_, place)| place)
    }

    /// Those within a distance, in no useful order.
    pub fn near(&self, cell: Cell, distance: u64) -> impl Iterator<Item = usize> {
        let first = Cell::new(cell.x.saturating_sub_unsigned(distance), i64::MIN);
        let last = Cell::new(cell.x.saturating_add_unsigned(distance), i64::MAX);
        let columns = self.between(first, last);
        // Most are ruled out by one coordinate, which is quicker than measuring.
        let is_about = move |one: i64, other: i64| {
            (one.wrapping_sub(other) as u64).wrapping_add(distance) <= distance.saturating_mul(2)
        };
        let near = columns.iter().filter(move |(other, _)| {
            is_about(other.x, cell.x)
                && is_about(other.y, cell.y)
                && other.distance(cell) <= distance
        });
        near.map(|&(_, place)| place)
    }

    /// At least the entries from one cell to another, in the cells' order.
    fn between(&self, first: Cell, last: Cell) -> &[(Cell, usize)] {
        if self.0.len() <= Self::FEW {
            return &self.0;
        }
        let rest = &self.0[self.0.partition_point(|&(cell, _)| cell < first)..];
        &rest[..rest.partition_point(|&(cell, _)| cell <= last)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_finds_all_that_is_near_even_at_the_ends_of_the_grid() {
        let line = [i64::MIN, i64::MIN + 1, -4, -1, 0, 1, 2, 5, i64::MAX - 1, i64::MAX];
        let cells: Vec<_> = line.iter().flat_map(|&x| line.map(|y| Cell::new(x, y))).collect();
        let index = CellIndex::of(cells.iter().copied().map(Some));
        for (&cell, distance) in cells.iter().flat_map(|cell| [0, 1, 3, 6].map(|far| (cell, far))) {
            let near = (0..cells.len()).filter(|&place| cells[place].distance(cell) <= distance);
            assert!(index.near(cell, distance).eq(near), "{cell} within {distance}");
        }
    }
}
