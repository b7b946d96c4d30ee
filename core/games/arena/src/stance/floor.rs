//! Finding the way across a bounded world.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::limit;

use super::Goals;
use crate::cell::{Bounds, CELL_CAPACITY, Cell, Direction};
use crate::world::World;

type Word = u64;
const WORD_BITS: usize = Word::BITS as usize;

/// The longest side of a world in which a stance walks.
pub const MAX_FLOOR: u64 = 128;

/// Distances are kept for floors of up to this many words, which is some 44 by 44 cells.
const MOST_WORDS_MEASURED: usize = 34;

/// The cells that can be walked on, one bit each, so that a search advances a word at a time.
///
/// Rows follow each other with one closed bit between them. Closed words at both ends spare
/// [`spread`](Self::spread) from minding the edges.
#[derive(Clone)]
pub struct Floor {
    bounds: Bounds,
    /// From a cell's bit to that of the cell below.
    stride: usize,
    words: Vec<Word>,
}

/// The cells that a search has reached, laid out as its floor's are. One serves many searches.
#[derive(Default)]
pub struct Flood {
    reached: Vec<Word>,
    spare: Vec<Word>,
}

/// By a floor's bit: the steps to the nearest goal with nobody in the way, or `u8::MAX` if it is far.
pub struct Distances(Box<[u8]>);

fn mask(bit: usize) -> Word {
    1 << (bit % WORD_BITS)
}

fn is_set(words: &[Word], bit: usize) -> bool {
    words[bit / WORD_BITS] & mask(bit) != 0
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
        let stride = min.x.abs_diff(max.x) as usize + 2;
        let bits = stride * (min.y.abs_diff(max.y) as usize + 1);
        let mut floor = Self { bounds, stride, words: Vec::new() };
        floor.words = vec![0; bits.div_ceil(WORD_BITS) + 2 * floor.margin()];
        let first_word = floor.margin();
        for bit in (0..bits).filter(|bit| bit % stride < stride - 1) {
            floor.words[first_word + bit / WORD_BITS] |= mask(bit);
        }
        floor
    }

    /// How many closed words there are at each end.
    fn margin(&self) -> usize {
        self.stride / WORD_BITS + 1
    }

    pub(crate) fn close(&mut self, cell: Cell) {
        if let Some(bit) = self.bit(cell) {
            self.words[bit / WORD_BITS] &= !mask(bit);
        }
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.bit(cell).is_some_and(|bit| is_set(&self.words, bit))
    }

    /// Less the cells that hold a hostile or are full. Takes each object's cell, and whether it is hostile.
    pub(crate) fn with_room(
        &self,
        objects: impl Iterator<Item = (Cell, bool)>,
        seen: &mut Flood,
    ) -> Self {
        const { assert!(CELL_CAPACITY == 2, "a cell is taken to be full when it is seen again") };
        let mut floor = self.clone();
        self.start(seen, &[]);
        for (cell, is_hostile) in objects {
            let Some(bit) = self.bit(cell) else { continue };
            if is_hostile || is_set(&seen.reached, bit) {
                floor.words[bit / WORD_BITS] &= !mask(bit);
            }
            seen.reached[bit / WORD_BITS] |= mask(bit);
        }
        floor
    }

    /// In the order of [`Direction::ALL`].
    fn neighbours(&self, bit: usize) -> [usize; 4] {
        [bit - self.stride, bit + 1, bit + self.stride, bit - 1]
    }

    #[inline]
    fn bit(&self, cell: Cell) -> Option<usize> {
        let min = self.bounds.min;
        self.bounds.contains(cell).then(|| {
            let row = self.margin() * WORD_BITS + (cell.y - min.y) as usize * self.stride;
            row + (cell.x - min.x) as usize
        })
    }

    /// A big floor has none, as they would take too much memory.
    pub(crate) fn distances(&self, goals: &[Cell]) -> Option<Distances> {
        if self.words.len() > MOST_WORDS_MEASURED {
            return None;
        }
        let mut distances = vec![u8::MAX; self.words.len() * WORD_BITS];
        let mut flood = Flood::default();
        self.start(&mut flood, goals);
        for distance in 0..u8::MAX {
            for (word, (now, before)) in flood.reached.iter().zip(&flood.spare).enumerate() {
                let mut fresh = now & !before;
                while fresh != 0 {
                    distances[word * WORD_BITS + fresh.trailing_zeros() as usize] = distance;
                    fresh &= fresh - 1;
                }
            }
            if !self.spread(&mut flood) {
                break;
            }
        }
        Some(Distances(distances.into()))
    }

    /// The first of up, right, down and left that begins a shortest way to a goal. Mostly one of
    /// the ways that the bare terrain has is still open. If not, it floods outwards from the goals
    /// until the flood touches the walker.
    pub(crate) fn first_step(
        &self,
        from: Cell,
        goals: &Goals,
        flood: &mut Flood,
    ) -> Option<Direction> {
        let here = self.bit(from)?;
        if let Some(Distances(distances)) = &goals.distances
            && (1..u8::MAX).contains(&distances[here])
        {
            flood.reached.clone_from(&self.words);
            if let Some(way) = self.descend(here, distances, &mut flood.reached) {
                return Some(Direction::ALL[way]);
            }
        }
        let neighbours = self.neighbours(here);
        let first_among = |words: &[Word]| neighbours.iter().position(|&bit| is_set(words, bit));
        first_among(&self.words)?;
        self.start(flood, &goals.cells);
        loop {
            let touched = first_among(&flood.reached);
            if touched.is_some() || !self.spread(flood) {
                return touched.map(|way| Direction::ALL[way]);
            }
        }
    }

    /// The first neighbour by which a goal is reached through `untried` cells, each nearer than the last.
    fn descend(&self, bit: usize, distances: &[u8], untried: &mut [Word]) -> Option<usize> {
        let nearer = distances[bit] - 1;
        self.neighbours(bit).into_iter().position(|next| {
            if distances[next] != nearer || !is_set(untried, next) {
                return false;
            }
            untried[next / WORD_BITS] &= !mask(next);
            nearer == 0 || self.descend(next, distances, untried).is_some()
        })
    }

    /// The part of it that can be walked to from a cell.
    pub(crate) fn region(&self, from: Cell) -> Self {
        let mut flood = Flood::default();
        self.start(&mut flood, &[from]);
        while self.spread(&mut flood) {}
        Self { words: flood.reached, ..*self }
    }

    /// The cell to clear if a region of this floor holds no goal: of those on its border, the
    /// nearest to one.
    pub(crate) fn blockage(&self, region: &Floor, goals: &[Cell]) -> Option<Cell> {
        if goals.iter().any(|&goal| region.is_open(goal)) {
            return None;
        }
        let mut in_reach = Flood { reached: region.words.clone(), spare: region.words.clone() };
        self.spread(&mut in_reach);
        let mut flood = Flood::default();
        self.start(&mut flood, goals);
        loop {
            let touched = self.first_in_both(&flood, &in_reach);
            if touched.is_some() || !self.spread(&mut flood) {
                return touched;
            }
        }
    }

    /// Has a flood cover those of these cells that are open, and nothing else.
    fn start(&self, flood: &mut Flood, cells: &[Cell]) {
        flood.spare.resize(self.words.len(), 0);
        flood.reached.clear();
        flood.reached.resize(self.words.len(), 0);
        for bit in cells.iter().filter_map(|&cell| self.bit(cell)) {
            flood.reached[bit / WORD_BITS] |= mask(bit) & self.words[bit / WORD_BITS];
        }
    }

    fn first_in_both(&self, one: &Flood, other: &Flood) -> Option<Cell> {
        let shared = one.reached.iter().zip(&other.reached).map(|(one, other)| one & other);
        let (word, shared) = shared.enumerate().find(|&(_, shared)| shared != 0)?;
        let bit = (word - self.margin()) * WORD_BITS + shared.trailing_zeros() as usize;
        self.bounds.min.offset((bit % self.stride) as i64, (bit / self.stride) as i64)
    }

    /// Widens the flood by one cell, and says whether it grew.
    #[inline(always)]
    fn spread(&self, flood: &mut Flood) -> bool {
        let margin = self.margin();
        let count = self.words.len() - 2 * margin;
        let shift = self.stride % WORD_BITS;
        // Each slice is the flood as seen from so many words before or after.
        let from = |first: usize| &flood.reached[first..][..count];
        let [before, here, after] = [from(margin - 1), from(margin), from(margin + 1)];
        let [far_above, above] = [from(0), from(1)];
        let [below, far_below] = [from(2 * margin - 1), from(2 * margin)];
        let open = &self.words[margin..][..count];
        let wider = &mut flood.spare[margin..][..count];
        let mut growth = 0;
        for word in 0..count {
            let sideways =
                here[word] << 1 | before[word] >> 63 | here[word] >> 1 | after[word] << 63;
            let down = above[word] << shift | far_above[word] >> 1 >> (63 - shift);
            let up = below[word] >> shift | far_below[word] << 1 << (63 - shift);
            wider[word] = (here[word] | sideways | down | up) & open[word];
            growth |= wider[word] ^ here[word];
        }
        core::mem::swap(&mut flood.reached, &mut flood.spare);
        growth != 0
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
        let from = Cell::default();
        let mut answers = BTreeSet::new();
        for seed in 0..400 {
            // With rows that are shorter than a word, as long, and longer.
            let left = [-5, -56, -57, -120, -121][seed as usize % 5];
            let bounds = Bounds { min: Cell::new(left, -4), max: Cell::new(6, 4) };
            let draw = |cell: &Cell| hash(seed, Purpose::Pause, &[cell.x as u64, cell.y as u64]);
            let cells = || from.within(12).filter(|&cell| cell != from);
            let open: BTreeSet<Cell> =
                cells().filter(|cell| bounds.contains(*cell) && draw(cell) % 3 > 0).collect();
            let goals: Vec<Cell> = cells().filter(|cell| draw(cell) % 29 == 0).collect();
            let mut floor = Floor::open(bounds);
            let all = bounds.around(from, 200).filter(|&cell| cell != from);
            all.filter(|cell| !open.contains(cell)).for_each(|cell| floor.close(cell));
            let step = breadth_first(open.clone(), from, &goals);
            // Half of the closed cells are terrain, and the others hold somebody.
            let mut terrain = Floor::open(bounds);
            let closed = cells().filter(|cell| !open.contains(cell) && draw(cell) % 2 == 0);
            closed.for_each(|cell| terrain.close(cell));
            for distances in [None, terrain.distances(&goals)] {
                let goals = Goals { cells: goals.clone(), distances };
                let found = floor.first_step(from, &goals, &mut Flood::default());
                assert_eq!(found, step, "seed {seed}");
            }
            answers.insert(step.map(Direction::word));
        }
        assert_eq!(answers.len(), 5);
    }
}
