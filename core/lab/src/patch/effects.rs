//! What one changed value does: the patch with it against the patch without it, on paired seeds.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::Change;
use crate::duels::{Bout, Duels};
use crate::plan::{Cell, Cells};
use crate::runner::Recipe;
use crate::schedule::Schedule;
use crate::score::Seeds;
use crate::variant::bounded_pairs;
use crate::{Confidence, Edit, Estimate, Metric, Replay, Score};

pub(super) struct Effect {
    /// What takes the change back.
    undo: Vec<Edit>,
    on: Subject,
}

enum Subject {
    /// The scenario's own fight, in this cell.
    Fight(usize),
    /// The entrant that has the value. By situation and opponent, its bout in each seat.
    Entrant(Vec<Vec<Vec<(Bout, usize)>>>),
}

/// A figure without a change and with it.
#[derive(Default)]
pub(super) struct Comparison {
    pub figures: [Option<Estimate>; 2],
    pub difference: Option<Estimate>,
    /// Every pair of fights had the same figure.
    pub is_same: bool,
    pub replays: [Option<Replay>; 2],
}

impl Effect {
    pub fn start(
        change: &Change,
        all: &[Change],
        roster: Option<(&Duels, &Schedule)>,
        fights: u32,
        cells: &mut Cells,
    ) -> Self {
        let undo = undoing(change, all, &cells.scenario);
        let recipe = |edits: Vec<Edit>| Recipe {
            baseline: Some([edits.clone(), undo.clone()].concat()),
            edits,
            ..Recipe::default()
        };
        let Some(((duels, schedule), entrant)) =
            roster.and_then(|it| Some((it, entrant_of(change, it.0)?)))
        else {
            let on = Subject::Fight(cells.add(recipe(Vec::new()), fights));
            return Self { undo, on };
        };
        let in_both_seats = |bout: Bout| [bout].into_iter().chain(bout.swapped());
        let situations = 0..duels.situations.len();
        let mut add = |bout: Bout| {
            let recipe = recipe(duels.edits(bout));
            (bout, cells.add_from(schedule.first(bout), recipe, schedule.per_bout))
        };
        let in_situation = |situation| {
            let bouts = duels.bouts_of(situation, entrant);
            bouts.map(|bout| in_both_seats(bout).map(&mut add).collect()).collect()
        };
        let on = Subject::Entrant(situations.map(in_situation).collect());
        Self { undo, on }
    }

    pub fn is_on_an_entrant(&self) -> bool {
        matches!(self.on, Subject::Entrant(_))
    }

    /// `metric` is the one for the scenario's own fight.
    pub fn comparison(&self, metric: &Metric, duels: Option<&Duels>, cells: &Cells) -> Comparison {
        let (situations, duels) = match (&self.on, duels) {
            (Subject::Entrant(situations), Some(duels)) => (situations, duels),
            (Subject::Fight(cell), _) => return Comparison::of_cell(*cell, metric, cells),
            (Subject::Entrant(_), None) => return Comparison::default(),
        };
        let in_seat = |(seat, &(bout, cell)): (usize, &(Bout, usize))| {
            let shares = &duels.situations[bout.situation].shares;
            Score::of(cells.get(cell), bout, [&shares[seat], &shares[1 - seat]], Confidence::USUAL)
        };
        let score = average(situations.iter().map(|opponents| {
            average(opponents.iter().map(|seats| average(seats.iter().enumerate().map(in_seat))))
        }));
        let replay = |more: &[Edit]| {
            let (bout, fight) = score.example?;
            let edits = [&duels.edits(bout), more].concat();
            Some(Replay { edits, fight, label: duels.caption(bout) })
        };
        Comparison {
            figures: [score.before, score.share],
            difference: score.change,
            is_same: situations
                .iter()
                .flatten()
                .flatten()
                .all(|(_, cell)| ends_alike(cells.get(*cell))),
            replays: [replay(&self.undo), replay(&[])],
        }
    }
}

impl Comparison {
    /// Of a cell that has a baseline.
    pub fn of_cell(cell: usize, metric: &Metric, cells: &Cells) -> Self {
        let cell = cells.get(cell);
        let before = cell.baseline_reading(metric, "before".into());
        let after = cell.reading(metric, "after".into());
        Self {
            figures: [before.figure, after.figure],
            difference: cell.difference(metric, Confidence::USUAL),
            is_same: cell.played.as_ref().is_some_and(|played| !played.ever_differed(metric)),
            replays: [before.replay, after.replay],
        }
    }
}

fn ends_alike(cell: &Cell) -> bool {
    cell.tally().zip(cell.baseline()).is_some_and(|(with, without)| with.ends_like(without))
}

fn average(scores: impl Iterator<Item = Score>) -> Score {
    Score::average(&scores.collect::<Vec<_>>(), Seeds::Separate)
}

fn entrant_of(change: &Change, duels: &Duels) -> Option<usize> {
    let table = duels.table.as_ref()?;
    duels.entrants.iter().position(|it| table.path(&it.id, &change.field.key) == change.path)
}

/// A minimum that has passed its old maximum is taken back together with that, and the reverse.
fn undoing(change: &Change, all: &[Change], scenario: &Scenario) -> Vec<Edit> {
    let undo = |change: &Change| Edit::Set(change.path.clone(), change.before.clone());
    let mut edits = vec![undo(change)];
    if Edit::apply_all(&edits, scenario).is_err()
        && let Ok(knob) = scenario.knob(&change.path)
    {
        let partners = bounded_pairs(scenario, &knob).concat();
        let is_partner = |it: &&Change| partners.iter().any(|partner| partner.path == it.path);
        edits = all.iter().filter(is_partner).map(undo).collect();
    }
    edits
}
