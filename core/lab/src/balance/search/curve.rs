//! What one variable does to its scores: known where it has been probed, and straight in between.

use hitsplat_engine::prelude::*;

use super::Variable;

/// In a variable's units.
const FIRST_REACH: f64 = 0.15;
const GROWTH: f64 = 2.5;
/// A chance does no more beyond one of these. With a knot there, it is not proposed beyond it.
const CERTAINTIES: [f64; 2] = [1.0, 100.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
}

pub const DIRECTIONS: [Direction; 2] = [Direction::Down, Direction::Up];

#[derive(Clone)]
pub struct Curve {
    /// Ascending levels, each with a shift for every score. Only their differences mean anything.
    knots: Vec<(usize, Vec<f64>)>,
    /// The first and last level that are not known to be unplayable.
    playable: (usize, usize),
    /// Whether any probe has differed from its centre by more than noise.
    pub matters: bool,
}

impl Curve {
    pub fn new(variable: &Variable) -> Self {
        Self {
            knots: vec![(variable.start, vec![0.0; variable.scores.len()])],
            playable: (0, variable.values.len() - 1),
            matters: false,
        }
    }

    /// The first and last level probed. Between them the curve is trusted.
    pub fn span(&self) -> (usize, usize) {
        (self.knots[0].0, self.knots[self.knots.len() - 1].0)
    }

    pub fn end(&self, direction: Direction) -> usize {
        match direction {
            Direction::Down => self.span().0,
            Direction::Up => self.span().1,
        }
    }

    pub fn shifts(&self, variable: &Variable, level: usize) -> impl Iterator<Item = f64> {
        let place = self.knots.partition_point(|knot| knot.0 < level).min(self.knots.len() - 1);
        let (below, low) = &self.knots[place.saturating_sub(1)];
        let (above, high) = &self.knots[place];
        let [from, to, at] = [*below, *above, level].map(|level| variable.values[level]);
        let part = if below == above { 0.0 } else { (at - from) / (to - from) };
        low.iter().zip(high).map(move |(low, high)| low + part * (high - low))
    }

    /// The nearest knot on one side of a level.
    pub fn neighbour(&self, level: usize, direction: Direction) -> Option<usize> {
        let mut levels = self.knots.iter().map(|knot| knot.0);
        match direction {
            Direction::Down => levels.rfind(|it| *it < level),
            Direction::Up => levels.find(|it| *it > level),
        }
    }

    /// The next level to probe beyond the span, each further out than the last.
    pub fn beyond(
        &self,
        variable: &Variable,
        direction: Direction,
        room: (usize, usize),
    ) -> Option<usize> {
        let values = &variable.values;
        let start = values[variable.start];
        let end = self.end(direction);
        let reach = (GROWTH * (values[end] - start).abs()).max(FIRST_REACH * variable.unit);
        match direction {
            Direction::Down => {
                let level = values.partition_point(|it| *it < start - reach);
                let level = level.min(end.checked_sub(1)?).max(room.0).max(self.playable.0);
                (level < end).then_some(level)
            }
            Direction::Up => {
                let certainty =
                    CERTAINTIES.into_iter().find(|it| values[end] < *it && start > it / 10.0);
                let far = (start + reach).min(certainty.unwrap_or(f64::INFINITY));
                let level = values.partition_point(|it| *it <= far) - 1;
                let level = level.max(end + 1).min(room.1).min(self.playable.1);
                (level > end).then_some(level)
            }
        }
    }

    /// Takes in the shifts of a probe from the centre's level. What lies beyond it moves along.
    pub fn learn(&mut self, variable: &Variable, centre: usize, level: usize, shifts: &[f64]) {
        let anchor = self.pin(variable, centre);
        let new: Vec<_> = self.knots[anchor].1.iter().zip(shifts).map(|(at, by)| at + by).collect();
        match self.knots.binary_search_by_key(&level, |knot| knot.0) {
            Err(place) => self.knots.insert(place, (level, new)),
            Ok(place) => {
                let old = self.knots[place].1.clone();
                let outer = if level < centre { 0..place + 1 } else { place..self.knots.len() };
                for (_, shifts) in &mut self.knots[outer] {
                    for (shift, (new, old)) in shifts.iter_mut().zip(new.iter().zip(&old)) {
                        *shift += new - old;
                    }
                }
            }
        }
    }

    /// The game refuses this level. The next probe that way goes half as far past the span.
    pub fn avoid(&mut self, level: usize) {
        let (first, last) = self.span();
        if level < first {
            self.playable.0 = first - (first - level) / 2;
        } else if level > last {
            self.playable.1 = last + (level - last) / 2;
        }
    }

    /// Makes a level a knot, without changing the curve.
    fn pin(&mut self, variable: &Variable, level: usize) -> usize {
        self.knots.binary_search_by_key(&level, |knot| knot.0).unwrap_or_else(|place| {
            let shifts = self.shifts(variable, level).collect();
            self.knots.insert(place, (level, shifts));
            place
        })
    }
}
