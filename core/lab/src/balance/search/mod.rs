//! The search for the smallest patch that meets some goals. It knows numbers, and no game.
//!
//! It is a sequential response-surface method. Each variable is probed alone, on the seeds of the
//! last point played. The probes make a forecast, whose best point is played next. The best point
//! played is then played again on fresh seeds, and only those can declare it fair.

mod anneal;
mod conflicts;
mod curve;
mod goal;
#[cfg(test)]
mod made_up;
mod model;
mod sample;
mod task;

use alloc::sync::Arc;
use hitsplat_engine::prelude::*;

use anneal::{Annealer, Proposal};
use curve::{Curve, DIRECTIONS, Direction};
pub use goal::{Goal, Requirement};
pub use model::Centre;
use model::Forecast;
pub use sample::{Figures, Measurement, Sample};
pub use task::{Point, Price, Task, Variable};

/// Multiples of the usual fights. A confirmation goes on to the next while it is in doubt.
const CONFIRMING_EFFORTS: [u32; 3] = [2, 8, 24];
/// Each attempt after the first starts from a patch that fresh seeds refused, with twice the fights.
const MOST_ATTEMPTS: u32 = 3;
const MOST_POINTS_PER_ATTEMPT: usize = 24;
/// How many points in a row may fail to improve on one that meets the goals, or on one that misses.
const PATIENCE: [u32; 2] = [2, 6];
/// A point is played only if it promises to rank this much better.
const LEAST_GAIN: f64 = 0.05;

/// What must be played next.
pub enum Request {
    /// All fights of a point, on seeds that have not been used, in this multiple of the usual number.
    Afresh { point: Point, effort: u32 },
    /// Points on the centre's seeds. A fight that no moved variable bears on goes as it did there.
    Beside(Vec<Point>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Playing the point that an attempt starts from.
    Measuring,
    Probing,
    Trying,
    /// With this place in the list of efforts.
    Confirming(usize),
    Done,
}

pub struct Search {
    pub task: Task,
    pub stage: Stage,
    curves: Vec<Curve>,
    centre: Option<Arc<Centre>>,
    /// The figures before any change.
    pub first: Option<Figures>,
    /// The best point of this attempt with its rank, and in the end the answer.
    best: Option<(Arc<Centre>, f64)>,
    /// A point that fresh seeds passed only narrowly, in case no safer one is found.
    reserve: Option<Arc<Centre>>,
    /// The points of this attempt.
    tried: BTreeSet<Point>,
    attempts: u32,
    tries_without_gain: u32,
    /// Variables and levels to probe before the next forecast.
    due: Vec<(usize, usize)>,
    /// Sets of goals that cannot all hold, each as small as it can be.
    pub conflicts: Vec<Vec<Goal>>,
}

impl Search {
    pub fn new(task: Task) -> (Self, Request) {
        let mut curves: Vec<_> = task.variables.iter().map(Curve::new).collect();
        for price in task.prices.iter().flatten() {
            if let Price::Variable(place) = price {
                curves[*place].matters = true;
            }
        }
        let request = Request::Afresh { point: task.start(), effort: 1 };
        let search = Self {
            task,
            stage: Stage::Measuring,
            curves,
            centre: None,
            first: None,
            best: None,
            reserve: None,
            tried: BTreeSet::new(),
            attempts: 0,
            tries_without_gain: 0,
            due: Vec::new(),
            conflicts: Vec::new(),
        };
        (search, request)
    }

    /// # Panics
    /// Before the first sample is in.
    pub fn centre(&self) -> &Arc<Centre> {
        self.centre.as_ref().expect("the first request is for a centre")
    }

    pub fn is_confirming(&self) -> bool {
        matches!(self.stage, Stage::Confirming(_))
    }

    pub fn best(&self) -> Option<&Centre> {
        self.best.as_ref().map(|(best, _)| &**best)
    }

    /// Takes what one point of the request came to, or `None` if the game refuses that point.
    /// A point that was asked for afresh must have a sample.
    pub fn record(&mut self, point: Point, sample: Option<Sample>) {
        if self.stage == Stage::Probing {
            return self.learn(&point, sample);
        }
        self.tried.insert(point.clone());
        self.tries_without_gain += 1;
        let Some(sample) = sample else { return };
        let played = Arc::new(Centre::new(&self.task, point, sample));
        let shortfall = played.standing(&self.task).shortfall(&self.task.goals);
        let rank = shortfall.rank(self.task.size(&played.point));
        let best = self.best.as_ref().filter(|_| self.stage == Stage::Trying);
        let is_best = best.is_none_or(|(_, best)| rank < best - LEAST_GAIN / 2.0);
        if is_best {
            self.best = Some((played.clone(), rank));
            self.tries_without_gain = 0;
        }
        self.first.get_or_insert_with(|| played.figures.clone());
        if self.is_confirming() {
            return;
        }
        if is_best || !played.is_blinder_than(self.centre(), &self.task) {
            return self.move_centre(played);
        }
        // It overshot. Each of its moves is probed alone, to learn which went too far.
        let moved = differences(&self.centre().point, &played.point);
        self.due = moved.map(|place| (place, played.point[place])).collect();
    }

    /// Call it when all of the last request is recorded. `None` ends the search.
    pub fn next_request(&mut self) -> Option<Request> {
        match self.stage {
            Stage::Measuring if self.attempts == 0 => {
                let requirements = self.centre().standing(&self.task).requirements();
                if requirements.iter().any(Requirement::is_clearly_missed) {
                    self.attempts = 1;
                    return Some(self.explore());
                }
                Some(self.confirm(0))
            }
            Stage::Measuring | Stage::Probing | Stage::Trying => Some(self.explore()),
            Stage::Confirming(effort) => self.judge(effort),
            Stage::Done => None,
        }
    }

    fn learn(&mut self, probe: &[usize], sample: Option<Sample>) {
        let centre = self.centre().clone();
        for place in differences(&centre.point, probe) {
            let variable = &self.task.variables[place];
            let curve = &mut self.curves[place];
            match sample.as_ref().and_then(|it| centre.shifts(&self.task, &variable.scores, it)) {
                Some((shifts, matters)) => {
                    curve.learn(variable, centre.point[place], probe[place], &shifts);
                    curve.matters |= matters;
                }
                None => curve.avoid(probe[place]),
            }
        }
    }

    /// Probes where the forecast is weak, or plays its best point, or has the best so far confirmed.
    fn explore(&mut self) -> Request {
        let centre = self.centre().clone();
        let (best, rank) = self.best.clone().expect("a centre has been played");
        let is_missed = best.standing(&self.task).shortfall(&self.task.goals).is_missed;
        if self.tries_without_gain >= PATIENCE[usize::from(is_missed)]
            || self.tried.len() >= MOST_POINTS_PER_ATTEMPT
        {
            return self.confirm(0);
        }

        let mut probes = core::mem::take(&mut self.due);
        let is_unprobed = |place: usize| self.curves[place].span().0 == self.curves[place].span().1;
        probes.extend(self.widening(|place, _| is_unprobed(place)));
        if let Some(request) = self.probe(probes) {
            return request;
        }

        let glance = self.annealer(&self.task.goals, &self.tried).glance();
        if let Some(request) = self.probe(self.widening_around(glance.as_ref())) {
            return request;
        }

        let proposal = self.annealer(&self.task.goals, &self.tried).run();
        let mut probes = self.widening_around(proposal.as_ref());
        if probes.is_empty() {
            let mut forecast = Forecast::new(&self.task, &centre, &self.curves);
            forecast.go_to(proposal.as_ref().map_or(&centre.point, |proposal| &proposal.point));
            let involved = self.involved(&forecast.standing().requirements());
            probes = self.widening(|place, _| involved[place]);
        }
        let promising = proposal.filter(|proposal| proposal.rank < rank - LEAST_GAIN);
        if probes.is_empty() && promising.is_none() && is_missed {
            if centre.point != best.point {
                self.move_centre(best);
                return self.explore();
            }
            probes = self.widening(|_, _| true);
        }
        self.probe(probes).unwrap_or_else(|| match promising {
            Some(Proposal { point, .. }) => {
                self.stage = Stage::Trying;
                Request::Beside(vec![point])
            }
            None => self.confirm(0),
        })
    }

    fn annealer<'a>(&'a self, goals: &'a [Goal], excluded: &'a BTreeSet<Point>) -> Annealer<'a> {
        Annealer::new(Forecast::new(&self.task, self.centre(), &self.curves), goals, excluded)
    }

    /// For each variable, whether it bears directly on a requirement that is missed.
    fn involved(&self, requirements: &[Requirement]) -> Vec<bool> {
        let task = &self.task;
        let mut is_missed = vec![false; task.scores()];
        for requirement in requirements.iter().filter(|it| !it.is_met()) {
            if let Goal::Check(check) = requirement.goal {
                is_missed[task.check_score(check)] = true;
            }
            for situation in 0..task.situations {
                requirement
                    .entrant
                    .inspect(|it| is_missed[task.entrant_score(situation, *it)] = true);
            }
        }
        task.variables.iter().map(|it| it.scores.iter().any(|score| is_missed[*score])).collect()
    }

    /// A probe beyond each end of a curve that is wanted, where there is room.
    fn widening(&self, is_wanted: impl Fn(usize, Direction) -> bool) -> Vec<(usize, usize)> {
        let ends = (0..self.curves.len()).flat_map(|place| DIRECTIONS.map(|way| (place, way)));
        let beyond = |(place, way): (usize, Direction)| {
            let room = self.task.room(&self.centre().point, place);
            Some((place, self.curves[place].beyond(&self.task.variables[place], way, room)?))
        };
        ends.filter(|(place, way)| is_wanted(*place, *way)).filter_map(beyond).collect()
    }

    /// A variable that is proposed at the end of its curve might do better beyond it.
    fn widening_around(&self, proposal: Option<&Proposal>) -> Vec<(usize, usize)> {
        self.widening(|place, way| {
            proposal.is_some_and(|it| it.point[place] == self.curves[place].end(way))
        })
    }

    /// The knots on either side of the new centre are then due to be probed again, where it counts.
    fn move_centre(&mut self, centre: Arc<Centre>) {
        let Some(old) = self.centre.replace(centre.clone()) else { return };
        let involved = self.involved(&centre.standing(&self.task).requirements());
        for (place, curve) in self.curves.iter().enumerate() {
            let level = centre.point[place];
            if level != old.point[place] || (involved[place] && curve.matters) {
                let knots = DIRECTIONS.into_iter().filter_map(|way| curve.neighbour(level, way));
                self.due.extend(knots.map(|knot| (place, knot)));
            }
        }
    }

    fn probe(&mut self, probes: Vec<(usize, usize)>) -> Option<Request> {
        let beside = |(place, level): (usize, usize)| {
            let mut point = self.centre().point.clone();
            let (first, last) = self.task.room(&point, place);
            let old = core::mem::replace(&mut point[place], level.clamp(first, last));
            (point[place] != old).then_some(point)
        };
        let points: Vec<_> = probes.into_iter().filter_map(beside).collect();
        (!points.is_empty()).then(|| {
            self.stage = Stage::Probing;
            Request::Beside(points)
        })
    }

    fn confirm(&mut self, effort: usize) -> Request {
        self.stage = Stage::Confirming(effort);
        let point = self.best().expect("a centre has been played").point.clone();
        Request::Afresh { point, effort: CONFIRMING_EFFORTS[effort] }
    }

    /// Decides what follows from the best point's figures on fresh seeds.
    fn judge(&mut self, effort: usize) -> Option<Request> {
        let (confirmed, _) = self.best.clone()?;
        let requirements = confirmed.standing(&self.task).requirements();
        let all = |test: fn(&Requirement) -> bool| requirements.iter().all(test);
        if all(Requirement::is_clearly_met) {
            self.stage = Stage::Done;
            return None;
        }
        if all(|it| !it.is_clearly_missed()) && effort + 1 < CONFIRMING_EFFORTS.len() {
            return Some(self.confirm(effort + 1));
        }
        let is_unchanged = confirmed.point == self.task.start();
        if all(Requirement::holds) {
            self.reserve = Some(confirmed.clone());
        }
        let is_near = all(Requirement::is_within_reach);
        let is_settled = is_unchanged && self.reserve.is_some();
        if !is_settled && (self.attempts == 0 || (is_near && self.attempts < MOST_ATTEMPTS)) {
            self.stage = Stage::Measuring;
            self.tried.clear();
            self.due.clear();
            self.attempts += 1;
            let effort = 1 << (self.attempts - 1);
            return Some(Request::Afresh { point: confirmed.point.clone(), effort });
        }
        match self.reserve.take() {
            Some(reserve) => self.best = Some((reserve, 0.0)),
            None => self.conflicts = self.find_conflicts(),
        }
        self.stage = Stage::Done;
        None
    }
}

/// The variables in which two points differ.
pub fn differences<'a>(one: &'a [usize], other: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
    (0..one.len()).filter(|place| one[*place] != other[*place])
}
