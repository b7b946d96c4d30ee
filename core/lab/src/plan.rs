//! Hands a study's fights out in batches, and takes their totals back in any order.

use alloc::collections::VecDeque;

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::runner::{Played, Recipe};
use super::{
    Batch, BatchRunner, Confidence, Edit, Estimate, MAX_FIGHTS, Measure, Metric, Question, Replay,
    Tally, Totals,
};

/// Every cell gets this many fights before any gets more, so that a rough picture comes first.
const FIRST_LOOK: u32 = 100;
/// Fresh seeds are numbered from here, beyond the reach of any search.
pub(super) const FIRST_FRESH: u32 = 10 * MAX_FIGHTS;

pub trait Study: Send {
    /// Just the parts of a set-up on which its answer depends.
    fn question(setup: Question) -> Question
    where
        Self: Sized;

    /// Called whenever all that was asked for is in. The study ends when this asks for no more.
    fn next_round(&mut self, _cells: &mut Cells) {}
}

/// A study under way. It can be read, put aside or dropped at any point.
pub struct Plan<S: Study + ?Sized = dyn Study> {
    pub(super) cells: Cells,
    pub(super) study: S,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 1. A search does not know beforehand how many it will need.
    pub round: u32,
    /// Of this round, from 0 to 1.
    pub share: f64,
    /// Played so far, in all rounds.
    pub fights: u64,
    pub done: bool,
}

impl<S: Study + ?Sized> Plan<S> {
    /// What each [`BatchRunner`] and [`Replay`] starts from.
    pub fn scenario(&self) -> &Scenario {
        &self.cells.scenario
    }

    /// At most `most` new fights. `None` once the study is done, and while it waits for totals.
    pub fn next_batch(&mut self, most: u32) -> Option<Batch> {
        self.cells.next_batch(most)
    }

    /// Takes back a batch that was not played, to hand it out again.
    pub fn give_back(&mut self, batch: Batch) {
        self.cells.given_back.push(batch);
    }

    pub fn record(&mut self, totals: Totals) {
        self.cells.record(totals);
        if self.is_done() {
            self.study.next_round(&mut self.cells);
        }
    }

    pub fn is_done(&self) -> bool {
        self.cells.is_idle()
    }

    pub fn progress(&self) -> Progress {
        let Cells { round, asked, answered, fights, .. } = self.cells;
        Progress {
            round,
            share: answered as f64 / asked.max(1) as f64,
            fights,
            done: self.is_done(),
        }
    }
}

impl<S: Study> Plan<S> {
    /// Plays all that is left, on this thread.
    pub fn run(mut self) -> Self {
        let mut runner = BatchRunner::new(self.scenario().clone());
        while let Some(batch) = self.next_batch(u32::MAX) {
            self.record(runner.play(&batch));
        }
        self
    }
}

/// The variants that a study has asked for, and what is known of each.
pub struct Cells {
    pub(super) scenario: Scenario,
    cells: Vec<Cell>,
    /// The cells with fights still to hand out, which take turns.
    queue: VecDeque<usize>,
    /// These include the batches that were given back.
    batches_out: usize,
    given_back: Vec<Batch>,
    first_look: u32,
    round: u32,
    /// Fights in this round.
    asked: u64,
    answered: u64,
    fights: u64,
}

pub(super) struct Cell {
    pub recipe: Recipe,
    pub played: Option<Played>,
    pub problem: Option<Problem>,
    first: u32,
    wanted: u32,
    handed_out: u32,
}

/// What one cell says of one metric.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub figure: Option<Estimate>,
    /// All that were played, of which the figure may count only some.
    pub fights: u32,
    pub undecided: u32,
    pub exact: bool,
    /// Why the variant could not be played.
    pub problem: Option<Problem>,
    /// Its typical fight.
    pub replay: Option<Replay>,
}

impl Cells {
    pub(super) fn new(scenario: &Scenario) -> Self {
        Self {
            scenario: Scenario { seed: scenario.study_seed().into(), ..scenario.clone() },
            cells: Vec::new(),
            queue: VecDeque::new(),
            batches_out: 0,
            given_back: Vec::new(),
            first_look: FIRST_LOOK,
            round: 0,
            asked: 0,
            answered: 0,
            fights: 0,
        }
    }

    /// For a study that shows nothing of a round until it is over, and so loads each variant once.
    pub(super) fn without_first_look(self) -> Self {
        Self { first_look: u32::MAX, ..self }
    }

    /// Forgets every cell, once all are in and the study has taken what it needs from them.
    pub(super) fn clear(&mut self) {
        self.cells.clear();
    }

    pub(super) fn add(&mut self, recipe: Recipe, fights: u32) -> usize {
        self.add_from(0, recipe, fights)
    }

    /// On seeds that had no part in choosing the variant.
    pub(super) fn add_fresh(&mut self, recipe: Recipe, fights: u32) -> usize {
        self.add_from(FIRST_FRESH, recipe, fights)
    }

    /// On the seeds from `first` on.
    pub(super) fn add_from(&mut self, first: u32, recipe: Recipe, wanted: u32) -> usize {
        let cell = self.cells.len();
        self.cells.push(Cell {
            recipe,
            played: None,
            problem: None,
            first,
            wanted: 0,
            handed_out: 0,
        });
        self.extend(cell, wanted);
        cell
    }

    /// Asks for as many more as make `wanted` in all, unless more would tell nothing.
    pub(super) fn extend(&mut self, index: usize, wanted: u32) {
        if wanted <= self.cells[index].wanted || self.cells[index].is_settled() {
            return;
        }
        if self.is_idle() {
            self.round += 1;
            self.asked = 0;
            self.answered = 0;
        }
        let cell = &mut self.cells[index];
        if cell.handed_out == cell.wanted {
            self.queue.push_back(index);
        }
        self.asked += u64::from(wanted - cell.wanted);
        cell.wanted = wanted;
    }

    /// A baseline that cannot be played must not cost the user the figure itself. Returns a new
    /// cell without it if this one failed, and otherwise this one.
    pub(super) fn retry_alone(&mut self, index: usize, fights: u32) -> usize {
        let Cell { recipe, problem, first, .. } = &self.cells[index];
        if problem.is_none() || recipe.baseline.is_none() {
            return index;
        }
        self.add_from(*first, Recipe { baseline: None, ..recipe.clone() }, fights)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.batches_out == 0
    }

    fn next_batch(&mut self, most: u32) -> Option<Batch> {
        if let Some(batch) = self.given_back.pop() {
            return Some(batch);
        }
        let index = self.queue.pop_front()?;
        let cell = &mut self.cells[index];
        let fights = cell.handed_out.saturating_mul(9).max(self.first_look);
        let fights = fights.min(most.max(1)).min(cell.wanted - cell.handed_out);
        let first = cell.first + cell.handed_out;
        cell.handed_out += fights;
        if cell.handed_out < cell.wanted {
            self.queue.push_back(index);
        }
        self.batches_out += 1;
        Some(Batch { cell: index, recipe: cell.recipe.clone(), first, fights })
    }

    fn record(&mut self, totals: Totals) {
        self.batches_out -= 1;
        self.answered += u64::from(totals.asked);
        self.fights += u64::from(totals.fights());
        let cell = &mut self.cells[totals.cell];
        match (totals.played, &mut cell.played) {
            (Ok(more), Some(played)) => played.merge(more),
            (Ok(played), None) => cell.played = Some(played),
            (Err(problem), _) => cell.problem = Some(problem),
        }
        if cell.is_settled() && cell.handed_out < cell.wanted {
            self.answered += u64::from(cell.wanted - cell.handed_out);
            cell.wanted = cell.handed_out;
            self.queue.retain(|index| *index != totals.cell);
        }
    }

    pub(super) fn get(&self, cell: usize) -> &Cell {
        &self.cells[cell]
    }
}

impl Recipe {
    /// A variant on its own, tallied as far as the metric needs.
    pub fn of(edits: Vec<Edit>, metric: &Metric) -> Self {
        Self { edits, baseline: None, reads_events: metric.needs_events() }
    }
}

impl Cell {
    pub fn tally(&self) -> Option<&Tally> {
        self.played.as_ref().filter(|_| self.problem.is_none()).map(|played| &played.tally)
    }

    pub fn baseline(&self) -> Option<&Tally> {
        self.tally().and(self.played.as_ref())?.baseline.as_ref()
    }

    fn is_settled(&self) -> bool {
        self.problem.is_some() || self.played.as_ref().is_some_and(Played::is_exact)
    }

    pub fn figure(&self, metric: &Metric) -> Option<Estimate> {
        self.tally()?.figure(metric)
    }

    pub fn difference(&self, metric: &Metric, confidence: Confidence) -> Option<Estimate> {
        self.played.as_ref().filter(|_| self.problem.is_none())?.difference(metric, confidence)
    }

    /// `label` says in a few words which variant it is.
    pub fn reading(&self, metric: &Metric, label: String) -> Reading {
        self.read(self.tally(), &self.recipe.edits, metric, label)
    }

    pub fn baseline_reading(&self, metric: &Metric, label: String) -> Reading {
        self.read(
            self.baseline(),
            self.recipe.baseline.as_deref().unwrap_or_default(),
            metric,
            label,
        )
    }

    fn read(
        &self,
        tally: Option<&Tally>,
        edits: &[Edit],
        metric: &Metric,
        label: String,
    ) -> Reading {
        let Some(tally) = tally else {
            return Reading { problem: self.problem.clone(), ..Reading::default() };
        };
        let example = match metric.measure {
            Measure::Steps | Measure::Share => tally.typical_finished().or_else(|| tally.typical()),
            _ => tally.typical(),
        };
        Reading {
            figure: tally.figure(metric),
            fights: tally.fights,
            undecided: tally.undecided(),
            exact: tally.exact,
            problem: None,
            replay: example.map(|it| Replay { edits: edits.to_vec(), fight: it.fight, label }),
        }
    }
}

impl Reading {
    /// The headings that go with [`cells`](Self::cells).
    pub(super) fn headings(label: &str) -> [Value; 7] {
        [label, "Low (95%)", "High (95%)", "Fights", "Counted", "Undecided", "Problem"]
            .map(Value::from)
    }

    pub(super) fn cells(&self) -> [Value; 7] {
        let [value, low, high] = Estimate::cells(self.figure);
        let counted = Estimate::counted(self.figure);
        let problem = self.problem.as_ref().map(|problem| &problem.cause);
        [
            value,
            low,
            high,
            json!(self.fights),
            json!(counted),
            json!(self.undecided),
            json!(problem),
        ]
    }

    /// The figure with its interval, or why there is none.
    pub fn in_words(&self, metric: &Metric) -> String {
        match self.figure {
            Some(figure) => figure.show(metric),
            None if self.problem.is_some() => "invalid".into(),
            None if self.fights == 0 => "…".into(),
            None if self.undecided > 0 => "undecided".into(),
            None if metric.measure == Measure::Share => "draws".into(),
            None => "absent".into(),
        }
    }
}
