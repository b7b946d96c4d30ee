//! The current cell and the block around it, by where they are on the screen.

use std::ops::RangeInclusive;

/// A line is a row's position among those that are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Spot {
    /// Stops at the edges, of which `last` is the far corner.
    pub fn moved(self, down: isize, right: isize, last: Spot) -> Self {
        Self {
            line: self.line.saturating_add_signed(down).min(last.line),
            column: self.column.saturating_add_signed(right).min(last.column),
        }
    }

    /// The next in reading order, or the one before. `None` past either end.
    pub fn tabbed(self, is_back: bool, last: Spot) -> Option<Self> {
        let width = last.column + 1;
        let index = self.line * width + self.column;
        let next = if is_back { index.checked_sub(1)? } else { index + 1 };
        Some(Self { line: next / width, column: next % width }).filter(|it| it.line <= last.line)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Where typing goes.
    pub cursor: Spot,
    /// The corner that Shift and dragging move.
    pub corner: Spot,
}

impl Selection {
    pub fn of(spot: Spot) -> Self {
        Self { cursor: spot, corner: spot }
    }

    pub fn lines(self) -> RangeInclusive<usize> {
        between(self.cursor.line, self.corner.line)
    }

    pub fn columns(self) -> RangeInclusive<usize> {
        between(self.cursor.column, self.corner.column)
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.lines().contains(&spot.line) && self.columns().contains(&spot.column)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.lines().flat_map(move |line| self.columns().map(move |column| Spot { line, column }))
    }

    /// Where each text of a pasted block goes. A single one fills the selection.
    pub fn spread(self, block: Vec<Vec<String>>) -> Vec<(Spot, String)> {
        if let [row] = &block[..]
            && let [text] = &row[..]
        {
            return self.spots().map(|spot| (spot, text.clone())).collect();
        }
        let place_row = |(line, row): (usize, Vec<String>)| {
            let columns = *self.columns().start()..;
            columns.zip(row).map(move |(column, text)| (Spot { line, column }, text))
        };
        (*self.lines().start()..).zip(block).flat_map(place_row).collect()
    }
}

fn between(one: usize, other: usize) -> RangeInclusive<usize> {
    one.min(other)..=one.max(other)
}
