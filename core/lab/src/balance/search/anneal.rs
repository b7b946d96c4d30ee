//! The best point of a forecast, by simulated annealing and then descent. It plays no fight.

use hitsplat_engine::prelude::*;

use super::goal::Shortfall;
use super::model::Forecast;
use super::{Goal, Point};

const MOVES_PER_VARIABLE: usize = 500;
/// In pairs of entrants looked at, so that a large roster does not hold up the page.
const MOST_WORK: usize = 6_000_000;
/// At the first move and at the last, in units of a patch's size.
const TEMPERATURES: [f64; 2] = [0.3, 0.005];
/// How much the goals count at the first move. At the last they count in full.
const FIRST_STRICTNESS: f64 = 0.05;
const LEVELS_PER_SCAN: usize = 12;
const MOST_DESCENTS: usize = 3;

#[derive(Clone)]
pub struct Proposal {
    pub point: Point,
    /// Lower is better.
    pub rank: f64,
    pub is_missed: bool,
}

pub struct Annealer<'a> {
    forecast: Forecast<'a>,
    goals: &'a [Goal],
    /// Points that have been played, and so need no forecast.
    excluded: &'a BTreeSet<Point>,
    /// The variables that do anything, each with the others that can make up for it.
    movable: Vec<(usize, Vec<usize>)>,
    best: Option<Proposal>,
    random: u64,
}

impl<'a> Annealer<'a> {
    pub fn new(forecast: Forecast<'a>, goals: &'a [Goal], excluded: &'a BTreeSet<Point>) -> Self {
        let variables = &forecast.task.variables;
        let live = (0..variables.len()).filter(|place| forecast.curves[*place].matters);
        let with_siblings = |place: usize| {
            let is_sibling = |other: &usize| {
                *other != place && variables[place].shares_a_score_with(&variables[*other])
            };
            (place, live.clone().filter(is_sibling).collect())
        };
        let movable = live.clone().map(with_siblings).collect();
        Self { forecast, goals, excluded, movable, best: None, random: excluded.len() as u64 }
    }

    /// Descent alone, which shows quickly which way the variables are pulled.
    pub fn glance(mut self) -> Option<Proposal> {
        self.weigh();
        self.descend();
        self.best
    }

    /// `None` if there is no point left to propose.
    pub fn run(mut self) -> Option<Proposal> {
        self.weigh();
        self.descend();
        self.anneal();
        let best = self.best.as_ref()?.point.clone();
        self.forecast.go_to(&best);
        self.descend();
        self.best
    }

    fn anneal(&mut self) {
        let moves = MOVES_PER_VARIABLE * self.movable.len();
        let moves = moves.min(MOST_WORK / self.forecast.task.scores().max(1));
        let [cooling, tightening] = [TEMPERATURES[1] / TEMPERATURES[0], 1.0 / FIRST_STRICTNESS]
            .map(|ratio| libm::pow(ratio, 1.0 / moves as f64));
        let mut temperature = TEMPERATURES[0];
        let mut strictness = FIRST_STRICTNESS;
        let mut shortfall = self.weigh();
        for _ in 0..moves {
            temperature *= cooling;
            strictness *= tightening;
            let before = shortfall.merit(self.forecast.size, strictness);

            let chosen = self.below(self.movable.len());
            let sibling = self.below(2 * self.movable[chosen].1.len() + 1);
            let (place, siblings) = &self.movable[chosen];
            let places = [Some(*place), siblings.get(sibling).copied()];
            let undo = places.map(|place| place.map(|place| (place, self.nudge(place))));

            let after = self.weigh();
            let loss = after.merit(self.forecast.size, strictness) - before;
            if loss <= 0.0 || loss <= -temperature * libm::log(self.uniform()) {
                shortfall = after;
                continue;
            }
            for (place, level) in undo.into_iter().rev().flatten() {
                self.forecast.set(place, level);
            }
        }
    }

    /// Moves a variable back to its start, or by a step of any scale. Returns where it was.
    fn nudge(&mut self, place: usize) -> usize {
        let (first, last) = self.range(place);
        let old = self.forecast.point[place];
        let scale = self.below((last - first + 1).ilog2() as usize + 1);
        let step = 1 + self.below(1 << scale);
        let level = match self.below(5) {
            0 => self.forecast.task.variables[place].start,
            1 | 2 => old.saturating_sub(step),
            _ => old + step,
        };
        self.forecast.set(place, level.clamp(first, last));
        old
    }

    /// Settles each variable in turn, and tries to do without each change.
    fn descend(&mut self) {
        for _ in 0..MOST_DESCENTS {
            let before = self.forecast.point.clone();
            for (place, siblings) in self.movable.clone() {
                let mut merit = self.settle(place);
                for sibling in siblings {
                    let start = self.forecast.task.variables[place].start;
                    let (first, last) = self.range(place);
                    let [level, sibling_level] = [place, sibling].map(|it| self.forecast.point[it]);
                    if level == start || !(first..=last).contains(&start) {
                        break;
                    }
                    self.forecast.set(place, start);
                    let without = self.settle(sibling);
                    if without < merit {
                        merit = without;
                    } else {
                        self.forecast.set(sibling, sibling_level);
                        self.forecast.set(place, level);
                    }
                }
            }
            if self.forecast.point == before {
                break;
            }
        }
    }

    /// Leaves a variable at its best level, found by ever finer scans, and returns the merit there.
    fn settle(&mut self, place: usize) -> f64 {
        let (first, last) = self.range(place);
        let start = self.forecast.task.variables[place].start.clamp(first, last);
        let mut best = (self.merit(), self.forecast.point[place]);
        let mut window = first..=last;
        loop {
            let stride = (window.end() - window.start()).div_ceil(LEVELS_PER_SCAN).max(1);
            for level in window.clone().step_by(stride).chain([*window.end(), start]) {
                self.forecast.set(place, level);
                let merit = self.merit();
                if merit < best.0 - 1e-9 {
                    best = (merit, level);
                }
            }
            if stride == 1 {
                self.forecast.set(place, best.1);
                return best.0;
            }
            window = best.1.saturating_sub(stride).max(first)..=(best.1 + stride).min(last);
        }
    }

    /// The levels at which a variable's curve is trusted, and that its minimum or maximum allows.
    fn range(&self, place: usize) -> (usize, usize) {
        let span = self.forecast.curves[place].span();
        let room = self.forecast.task.room(&self.forecast.point, place);
        (span.0.max(room.0), span.1.min(room.1))
    }

    fn merit(&mut self) -> f64 {
        self.weigh().merit(self.forecast.size, 1.0)
    }

    /// Also keeps the present point if it is the best so far.
    fn weigh(&mut self) -> Shortfall {
        let Forecast { point, size, .. } = &self.forecast;
        let shortfall = self.forecast.standing().shortfall(self.goals);
        let rank = shortfall.rank(*size);
        if self.best.as_ref().is_none_or(|best| rank < best.rank - 1e-9)
            && !self.excluded.contains(point)
        {
            let is_missed = shortfall.is_missed;
            self.best = Some(Proposal { point: point.clone(), rank, is_missed });
        }
        shortfall
    }

    /// From 0 up to 1, by Knuth's linear congruential generator.
    fn uniform(&mut self) -> f64 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005);
        self.random = self.random.wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 11) as f64 / (1u64 << 53) as f64
    }

    fn below(&mut self, count: usize) -> usize {
        (self.uniform() * count as f64) as usize
    }
}
