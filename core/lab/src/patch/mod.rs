//! The patch report: what has changed since the baseline, and what that does.

mod changes;
mod effects;
mod html;
mod markdown;
mod notes;
mod report;

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::scenario::Scenario;

pub use changes::Change;
use changes::Versions;
use effects::Effect;
pub use notes::PatchNotes;
pub use report::{Figure, PatchReport, PatchSection, Verdict};

use crate::plan::Cells;
use crate::runner::Recipe;
use crate::tournament::Tournament;
use crate::{Edit, Fairness, Plan, Question, Roster, Study};

/// Further changes are listed without an effect of their own.
const MOST_EFFECTS: usize = 200;

pub struct Patch {
    changes: Vec<Change>,
    other_differences: Vec<String>,
    /// One for each of the first changes.
    effects: Vec<Effect>,
    /// The cell of the scenario's own fight.
    fight: usize,
    sides: Vec<Side>,
    tournament: Option<Tournament>,
    /// It may have goals for the roster.
    question: Question,
    fights: u32,
    has_baseline: bool,
}

impl Patch {
    /// It has a roster if the question names a slot or entrants.
    pub fn plan(scenario: &Scenario, question: &Question) -> Result<Plan<Self>> {
        let fights = question.fights()?;
        let roster = Roster::of(scenario)?;
        let baseline = scenario.baseline()?;
        let versions =
            baseline.as_ref().map(|before| Versions { before, after: scenario, roster: &roster });
        let changes = versions.as_ref().map(Versions::changes).unwrap_or_default();
        let other_differences = versions.map(|it| it.other_differences()).unwrap_or_default();
        let has_baseline = !(changes.is_empty() && other_differences.is_empty());

        let mut cells = Cells::new(scenario);
        let baseline = has_baseline.then(|| vec![Edit::Baseline]);
        let fight = cells.add(Recipe { edits: Vec::new(), baseline, reads_events: true }, fights);
        let has_roster = has_baseline && (question.slot.is_some() || question.entrants.is_some());
        let tournament =
            has_roster.then(|| Tournament::on_schedule(scenario, question, &mut cells));
        let tournament = tournament.transpose()?;
        let played = tournament.as_ref().and_then(|it| Some((&*it.duels, it.schedule.as_ref()?)));
        let effect = |change| Effect::start(change, &changes, played, fights, &mut cells);
        let effects = changes.iter().take(MOST_EFFECTS).map(effect).collect();
        let study = Self {
            changes,
            other_differences,
            effects,
            fight,
            sides: roster.sides,
            tournament,
            question: question.clone(),
            fights,
            has_baseline,
        };
        Ok(Plan { cells, study })
    }
}

impl Question {
    /// Unless it has a roster, with the slot that the most changed values belong in, if any does.
    pub fn aimed_at_changes(&self, scenario: &Scenario, roster: &Roster) -> Self {
        let slot = || {
            let before = &scenario.baseline().ok()??;
            let changes = Versions { before, after: scenario, roster }.changes();
            let knobs: Vec<_> = changes.iter().flat_map(|it| scenario.knob(&it.path)).collect();
            let slots = roster.member(self.unit.as_deref()).ok()?.slots(scenario);
            let counts = slots.iter().map(|slot| {
                let fitting = knobs.iter().filter(|knob| knob.table.name == slot.table);
                fitting.filter(|knob| slot.options.contains(&knob.item)).count()
            });
            let (slot, count) = counts.enumerate().rev().max_by_key(|(_, count)| *count)?;
            let aimed = Self { slot: Some(slot), ..self.clone() };
            (count > 0 && crate::duels::Duels::of(scenario, &aimed).is_ok()).then_some(slot)
        };
        if self.slot.is_some() || self.entrants.is_some() {
            return self.clone();
        }
        Self { slot: slot(), ..self.clone() }
    }
}

impl Study for Patch {
    fn question(question: Question) -> Question {
        let fair = question.fair.as_ref().map(Fairness::of_roster);
        Question { fair, costs: question.costs.clone(), ..crate::Matchups::question(question) }
    }

    fn next_round(&mut self, cells: &mut Cells) {
        self.tournament.iter_mut().for_each(|tournament| tournament.next_round(cells));
    }
}
