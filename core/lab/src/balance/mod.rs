//! Make it fair: the smallest patch to some numbers that meets the user's goals.
//!
//! `brief` reads the question, `search` decides which points to play, and `trials` plays them.

mod brief;
mod fairness;
mod judge;
mod numbers;
mod offer;
mod report;
mod requests;
mod search;
mod sift;
mod trials;
mod verdict;

use alloc::collections::VecDeque;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use brief::Brief;
pub use fairness::{Fairness, USUAL_BAND, Vary};
pub use numbers::Column;
pub use offer::Offer;
pub use report::{BalanceReport, GoalReport, Outcome, Proposed, Shift};
pub use requests::{BalanceOptions, VaryOption};
use search::{Point, Request, Sample, Search, Stage};
use trials::Trial;

use crate::plan::Cells;
use crate::{Plan, Question, Study};

/// For each figure. A confirmation plays many times as many, and all need a seed of their own.
const MAX_FIGHTS: u32 = 1_000_000;
/// The points of a large request are played some at a time, which bounds the memory.
const CELLS_PER_ROUND: usize = 5_000;

pub struct Balance {
    /// A question that names no entrants, until all that fit have been played once.
    unsifted: Option<Question>,
    has_sifted: bool,
    /// It was given a patch, and searches for none.
    is_judging: bool,
    brief: Brief,
    trials: Vec<Trial>,
    search: Search,
    seeds: Seeds,
    /// The points of the search's request that have not been handed out.
    waiting: VecDeque<Point>,
    /// Those that have, each with its trials and their cells.
    playing: Vec<(Point, Vec<(usize, usize)>)>,
    /// Why the search had to end.
    problem: Option<Problem>,
}

/// Each trial has a run of seeds of its own, so that their luck averages out. All points that are
/// compared with each other play a trial on the same run.
#[derive(Default)]
struct Seeds {
    /// The number of each trial's first fight.
    firsts: Vec<u32>,
    effort: u32,
    /// Whether nothing has been played on them yet.
    are_unused: bool,
    next: u32,
}

impl Balance {
    pub fn plan(scenario: &Scenario, question: &Question) -> Result<Plan<Self>> {
        let mut study = Self::new(scenario, question)?;
        let mut cells = Cells::new(scenario).without_first_look();
        study.next_round(&mut cells);
        Ok(Plan { cells, study })
    }

    fn new(scenario: &Scenario, question: &Question) -> Result<Self> {
        let fights = question.fights()?;
        let most = grouped(MAX_FIGHTS);
        ensure!(fights <= MAX_FIGHTS, "fights", "Make it fair takes {most} fights each at most.");
        let (brief, task) = Brief::of(scenario, question)?;
        let trials = Trial::all(&brief, &task, fights);
        let (search, request) = Search::new(task);
        let mut study = Self {
            unsifted: question.entrants.is_none().then(|| question.clone()),
            has_sifted: false,
            is_judging: question.fair.as_ref().is_some_and(|it| it.patch.is_some()),
            brief,
            trials,
            search,
            seeds: Seeds::default(),
            waiting: VecDeque::new(),
            playing: Vec::new(),
            problem: None,
        };
        study.accept(request);
        if study.is_judging {
            study.keep_to_schedule(fights);
        }
        Ok(study)
    }

    fn accept(&mut self, request: Request) {
        self.seeds.are_unused = false;
        match request {
            Request::Beside(points) => self.waiting.extend(points),
            Request::Afresh { point, effort } => {
                self.seeds.renew(&self.trials, effort);
                self.waiting.push_back(point);
            }
        }
    }

    /// Returns how many cells that took.
    fn hand_out(&mut self, point: Point, cells: &mut Cells) -> usize {
        let task = &self.search.task;
        let centre = (!self.seeds.are_unused).then(|| &**self.search.centre());
        let known = centre.or(self.search.best());
        let all: Vec<_> = (0..point.len()).collect();
        let mut handed_out = Vec::new();
        for (place, trial) in self.trials.iter().enumerate() {
            if centre
                .is_some_and(|it| trial.variables.iter().all(|own| it.point[*own] == point[*own]))
            {
                continue;
            }
            // What the answer rests on is played with the whole patch, whatever seems to bear on it.
            let is_final = self.is_judging || self.search.is_confirming();
            let variables = if is_final { &all } else { &trial.variables };
            let values = variables
                .iter()
                .map(|&it| (it, self.brief.numbers[it].knob.field.nearest(task.value(&point, it))));
            let recipe = trial.recipe(&self.brief, values);
            let usual = trial.fights * self.seeds.effort;
            let fights = known.map_or(usual, |it| {
                trial.thinned(usual, task, &it.sample, self.search.is_confirming())
            });
            handed_out.push((place, cells.add_from(self.seeds.firsts[place], recipe, fights)));
        }
        let count = handed_out.len();
        self.playing.push((point, handed_out));
        count
    }

    fn sample(&self, played: &[(usize, usize)], cells: &Cells) -> Result<Sample> {
        let task = &self.search.task;
        let mut sample = match self.seeds.are_unused {
            true => Sample::empty(task),
            false => self.search.centre().sample.clone(),
        };
        for &(trial, cell) in played {
            let cell = cells.get(cell);
            cell.problem.clone().map_or(Ok(()), Err)?;
            cell.tally().inspect(|it| self.trials[trial].note(&self.brief, task, it, &mut sample));
        }
        Ok(sample)
    }

    /// Fails if a point that the search cannot do without is unplayable.
    fn take_back(&mut self, cells: &mut Cells) -> Result<()> {
        for (point, played) in core::mem::take(&mut self.playing) {
            match self.sample(&played, cells) {
                Err(problem) if self.seeds.are_unused => return Err(problem),
                sample => self.search.record(point, sample.ok()),
            }
        }
        cells.clear();
        self.sift(&cells.scenario)
    }
}

impl Seeds {
    fn renew(&mut self, trials: &[Trial], effort: u32) {
        self.effort = effort;
        self.are_unused = true;
        self.firsts.clear();
        for fights in trials.iter().map(|trial| trial.fights * effort) {
            let first = if self.next.checked_add(fights).is_some() { self.next } else { 0 };
            self.firsts.push(first);
            self.next = first + fights;
        }
    }
}

impl Study for Balance {
    fn question(question: Question) -> Question {
        let Question { fights, unit, rival, slot, entrants, situations, costs, fair, .. } =
            question;
        let fair = fair.map(|fairness| Fairness { unticked: BTreeSet::new(), ..fairness });
        Question {
            fights,
            unit,
            rival,
            slot,
            entrants,
            situations,
            costs,
            fair,
            ..Question::default()
        }
    }

    fn next_round(&mut self, cells: &mut Cells) {
        while cells.is_idle() && self.problem.is_none() {
            self.problem = self.take_back(cells).err();
            if self.problem.is_some() {
                return;
            }
            if self.waiting.is_empty() {
                if self.is_judging {
                    self.search.stage = Stage::Done;
                }
                let Some(request) = self.search.next_request() else { return };
                self.accept(request);
            }
            let mut handed_out = 0;
            while handed_out < CELLS_PER_ROUND
                && let Some(point) = self.waiting.pop_front()
            {
                handed_out += self.hand_out(point, cells);
            }
        }
    }
}
