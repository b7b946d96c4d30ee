//! The grid. Coordinates are 64-bit, as in the game, so a step may fall off the end.

use core::fmt;

use hitsplat_engine::grid::Point;
use hitsplat_engine::prelude::*;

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
        let here = skip_to(&self.0, cell).iter().take_while(move |(other, _)| *other == cell);
        here.map(|&(_, place)| place)
    }

    /// Those within a distance, in no useful order. It reads only the near part of each column.
    pub fn near(&self, cell: Cell, distance: u64) -> impl Iterator<Item = usize> {
        let top = cell.y.saturating_sub_unsigned(distance);
        let bottom = cell.y.saturating_add_unsigned(distance);
        let mut left = skip_to(&self.0, Cell::new(cell.x.saturating_sub_unsigned(distance), top));
        core::iter::from_fn(move || {
            loop {
                let &(other, place) =
                    left.first().filter(|it| it.0.x.abs_diff(cell.x) <= distance)?;
                left = match other.y {
                    y if y < top => skip_to(left, Cell::new(other.x, top)),
                    y if y > bottom => skip_to(left, Cell::new(other.x.checked_add(1)?, top)),
                    _ => &left[1..],
                };
                if other.distance(cell) <= distance {
                    return Some(place);
                }
            }
        })
    }
}

fn skip_to(entries: &[(Cell, usize)], first: Cell) -> &[(Cell, usize)] {
    &entries[entries.partition_point(|&(cell, _)| cell < first)..]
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
