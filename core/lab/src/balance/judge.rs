//! Judging one patch in place of searching for one, on the fights that its report plays.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::search::{Sample, Stage};
use super::{Balance, Fairness, GoalReport};
use crate::Question;
use crate::duels::Bout;
use crate::plan::Cells;
use crate::schedule::Schedule;
use crate::tournament::Tournament;

impl Balance {
    /// Gives each trial the report's seeds. There, a check's begin at 0.
    pub(super) fn keep_to_schedule(&mut self, fights: u32) {
        let schedule = self.brief.duels.as_ref().map(|duels| Schedule::of(duels, fights));
        for (trial, first) in self.trials.iter_mut().zip(&mut self.seeds.firsts) {
            (*first, trial.fights) = match trial.bout().zip(schedule.as_ref()) {
                Some((bout, schedule)) => (schedule.first(bout), schedule.per_bout),
                None => (0, fights),
            };
        }
    }

    /// How a roster that has been played stands against the question's goals for it.
    pub(crate) fn goals_of(
        scenario: &Scenario,
        question: &Question,
        tournament: &Tournament,
        cells: &Cells,
    ) -> Result<Vec<GoalReport>> {
        let goals = question.fair.as_ref().map(Fairness::of_roster).unwrap_or_default();
        let fair = Some(Fairness { patch: Some(BTreeMap::new()), ..goals });
        let mut study = Self::new(scenario, &Question { fair, ..question.clone() })?;
        let task = &study.search.task;
        let mut sample = Sample::empty(task);
        let tally_of = |bout: Bout| cells.get(tournament.cell(bout)).tally();
        for trial in &study.trials {
            if let Some(tally) = trial.bout().and_then(tally_of) {
                trial.note(&study.brief, task, tally, &mut sample);
            }
        }
        study.search.record(task.start(), Some(sample));
        study.search.stage = Stage::Done;
        Ok(study.report(scenario).map(|report| report.goals).unwrap_or_default())
    }
}
