//! Fighters sorted into cells. The grid wraps around, so its size follows the number of fighters
//! and not the distances between them.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::{Entry, Search};

/// Cells are 4 tiles across, a little under the usual weapon's range.
const CELL_SHIFT: u32 = 2;
/// Up to this many fighters, one list is quicker than cells.
const FEW: usize = 16;
/// The grid is for searches that look at no more fighters than this.
const MOST_LOOKS: usize = 512;

#[derive(Default)]
pub struct Grid {
    /// Powers of two.
    columns: usize,
    rows: usize,
    /// Where each cell's entries start, row by row, and last their end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    fullest_cell: u32,
}

impl Grid {
    pub(crate) fn fill(&mut self, entries: &[Entry]) {
        self.entries.clear();
        self.entries.extend_from_slice(entries);
        if entries.len() <= FEW {
            return;
        }
        let span = |axis: fn(&Entry) -> i32| {
            let cells = entries.iter().map(|entry| axis(entry) >> CELL_SHIFT);
            let extent = cells.clone().max().unwrap_or_default() - cells.min().unwrap_or_default();
            (extent as usize + 1).next_power_of_two()
        };
        let mut columns = span(|entry| entry.tile.x);
        let mut rows = span(|entry| entry.tile.y);
        while columns.saturating_mul(rows) > 4 * entries.len() {
            *if columns > rows { &mut columns } else { &mut rows } /= 2;
        }
        self.columns = columns;
        self.rows = rows;

        let cell = |tile: Hex| {
            wrap(tile.y >> CELL_SHIFT, rows) * columns + wrap(tile.x >> CELL_SHIFT, columns)
        };
        self.starts.clear();
        self.starts.resize(columns * rows + 1, 0);
        entries.iter().for_each(|entry| self.starts[cell(entry.tile)] += 1);
        self.fullest_cell = self.starts.iter().copied().max().unwrap_or_default();
        for index in 1..self.starts.len() {
            self.starts[index] += self.starts[index - 1];
        }
        for entry in entries.iter().rev() {
            let start = &mut self.starts[cell(entry.tile)];
            *start -= 1;
            self.entries[*start as usize] = *entry;
        }
    }

    /// Whether a search this wide is sure to be quick.
    #[inline]
    pub(crate) fn suits(&self, radius: i32) -> bool {
        let across = (((2 * radius.max(0)) >> CELL_SHIFT) + 2) as usize;
        self.entries.len() <= MOST_LOOKS
            || across.saturating_pow(2).saturating_mul(self.fullest_cell as usize) <= MOST_LOOKS
    }

    /// Shows each fighter that is sought within `radius`, with its distance, in no set order.
    #[inline]
    pub(crate) fn visit(
        &self,
        search: Search,
        centre: Hex,
        radius: i32,
        mut found: impl FnMut(usize, i32),
    ) {
        let mut look_at = |entries: &[Entry]| {
            for entry in entries {
                let distance = entry.tile.distance(centre);
                let who = entry.who as usize;
                if distance <= radius && who != search.seeker && search.wants(entry.faction) {
                    found(who, distance);
                }
            }
        };
        if radius < 0 {
            return;
        }
        if self.entries.len() <= FEW {
            return look_at(&self.entries);
        }
        // A span wider than the grid is cut to it, so that no cell is seen twice.
        let cells = |middle: i32, size: usize| {
            let first = (middle - radius) >> CELL_SHIFT;
            let last = (middle + radius) >> CELL_SHIFT;
            (wrap(first, size), ((last - first + 1) as usize).min(size))
        };
        let (left, width) = cells(centre.x, self.columns);
        let (top, height) = cells(centre.y, self.rows);
        let right = (left + width).min(self.columns);
        for row in (top..top + height).map(|row| (row & (self.rows - 1)) * self.columns) {
            for (from, to) in [(left, right), (0, left + width - right)] {
                look_at(
                    &self.entries[self.starts[row + from] as usize..self.starts[row + to] as usize],
                );
            }
        }
    }
}

fn wrap(cell: i32, size: usize) -> usize {
    cell as usize & (size - 1)
}
