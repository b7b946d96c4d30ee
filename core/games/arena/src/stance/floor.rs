//! Finding the way across a bounded world.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::limit;

use crate::cell::{Bounds, Cell, Direction};
use crate::world::World;

type Row = u128;

/// The longest side of a world in which a stance walks.
pub const MAX_FLOOR: u64 = Row::BITS as u64;

/// The cells that can be walked on, one bit each, so that a search advances a row at a time.
#[derive(Clone)]
pub struct Floor {
    bounds: Bounds,
    rows: Vec<Row>,
}

impl Floor {
    pub fn of(world: &World) -> Result<Self> {
        let bounds @ Bounds { min, max } = world.bounds.ok_or_else(|| {
            Problem::new("A world needs bounds before a player can raid or defend in it.")
        })?;
        limit!(
            min.x.abs_diff(max.x).max(min.y.abs_diff(max.y)) < MAX_FLOOR,
            "",
            "Players can raid or defend in a world of {MAX_FLOOR} by {MAX_FLOOR} cells at most."
        );
        let mut floor = Self::open(bounds);
        world.obstacles.iter().for_each(|&cell| floor.close(cell));
        Ok(floor)
    }

    fn open(bounds @ Bounds { min, max }: Bounds) -> Self {
        let row = Row::MAX >> (MAX_FLOOR - 1 - min.x.abs_diff(max.x));
        Self { bounds, rows: vec![row; min.y.abs_diff(max.y) as usize + 1] }
    }

    pub fn close(&mut self, cell: Cell) {
        if let Some((row, bit)) = self.locate(cell) {
            self.rows[row] &= !bit;
        }
    }

    fn locate(&self, cell: Cell) -> Option<(usize, Row)> {
        let min = self.bounds.min;
        self.bounds.contains(cell).then(|| ((cell.y - min.y) as usize, 1 << (cell.x - min.x)))
    }

    /// The first of up, right, down and left that begins a shortest way to a goal. It floods
    /// outwards from the goals until the flood touches the walker.
    pub fn first_step(&self, from: Cell, goals: &[Cell]) -> Option<Direction> {
        let mut flood = self.flood(goals);
        let ways = Direction::ALL.map(|way| Some((way, self.locate(from.step(way)?)?)));
        loop {
            let touched = ways.iter().flatten().find(|(_, (row, bit))| flood[*row] & bit != 0);
            if touched.is_some() || !self.spread(&mut flood) {
                return touched.map(|&(way, _)| way);
            }
        }
    }

    /// The part of it that can be walked to from a cell.
    pub fn region(&self, from: Cell) -> Self {
        let mut rows = self.flood(&[from]);
        while self.spread(&mut rows) {}
        Self { bounds: self.bounds, rows }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.locate(cell).is_some_and(|(row, bit)| self.rows[row] & bit != 0)
    }

    /// The cell to clear if a region of this floor holds no goal: of those on its border, the
    /// nearest to one.
    pub fn blockage(&self, region: &Floor, goals: &[Cell]) -> Option<Cell> {
        let mut in_reach = region.rows.clone();
        let mut flood = self.flood(goals);
        if self.first_in_both(&flood, &in_reach).is_some() {
            return None;
        }
        self.spread(&mut in_reach);
        loop {
            let touched = self.first_in_both(&flood, &in_reach);
            if touched.is_some() || !self.spread(&mut flood) {
                return touched;
            }
        }
    }

    /// A flood that covers those of these cells that are open.
    fn flood(&self, cells: &[Cell]) -> Vec<Row> {
        let mut flood = vec![0; self.rows.len()];
        for (row, bit) in cells.iter().filter_map(|&cell| self.locate(cell)) {
            flood[row] |= bit & self.rows[row];
        }
        flood
    }

    fn first_in_both(&self, one: &[Row], other: &[Row]) -> Option<Cell> {
        let rows = one.iter().zip(other).map(|(one, other)| one & other);
        let (y, shared) = (0..).zip(rows).find(|&(_, shared)| shared != 0)?;
        self.bounds.min.offset(shared.trailing_zeros().into(), y)
    }

    /// Widens the flood by one cell, and says whether it grew.
    fn spread(&self, flood: &mut [Row]) -> bool {
        let mut above = 0;
        let mut grew = false;
        for (row, open) in self.rows.iter().enumerate() {
            let here = flood[row];
            let below = flood.get(row + 1).copied().unwrap_or(0);
            flood[row] = (here | here << 1 | here >> 1 | above | below) & open;
            grew |= flood[row] != here;
            above = here;
        }
        grew
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::VecDeque;

    use super::*;
    use crate::ids::{Purpose, hash};

    fn breadth_first(mut open: BTreeSet<Cell>, from: Cell, goals: &[Cell]) -> Option<Direction> {
        let mut frontier = VecDeque::from([(from, None)]);
        while let Some((cell, first)) = frontier.pop_front() {
            if goals.contains(&cell) {
                return first;
            }
            for way in Direction::ALL {
                let next = cell.step(way).filter(|next| open.remove(next));
                frontier.extend(next.map(|next| (next, first.or(Some(way)))));
            }
        }
        None
    }

    #[test]
    fn the_flood_steps_where_a_breadth_first_search_would() {
        let bounds = Bounds { min: Cell::new(-5, -4), max: Cell::new(6, 4) };
        let from = Cell::default();
        let mut answers = BTreeSet::new();
        for seed in 0..400 {
            let draw = |cell: &Cell| hash(seed, Purpose::Pause, &[cell.x as u64, cell.y as u64]);
            let cells = || from.within(12).filter(|&cell| cell != from);
            let open: BTreeSet<Cell> =
                cells().filter(|cell| bounds.contains(*cell) && draw(cell) % 3 > 0).collect();
            let goals: Vec<Cell> = cells().filter(|cell| draw(cell) % 29 == 0).collect();
            let mut floor = Floor::open(bounds);
            cells().filter(|cell| !open.contains(cell)).for_each(|cell| floor.close(cell));
            let step = floor.first_step(from, &goals);
            assert_eq!(step, breadth_first(open, from, &goals), "seed {seed}");
            answers.insert(step.map(Direction::word));
        }
        assert_eq!(answers.len(), 5);
    }
}
