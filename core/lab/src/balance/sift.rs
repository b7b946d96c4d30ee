//! A slot may take tools as well as weapons, and no patch can make a mining pick fair.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::Balance;
use super::numbers::Finder;
use crate::duels::Duels;
use crate::{LeftOut, Roster};

const REASON: &str = "It won no fight, and lacks some of the numbers that may move.";

impl Balance {
    /// Unless the user chose the entrants, starts again without those that are of another sort.
    pub(super) fn sift(&mut self, scenario: &Scenario) -> Result<()> {
        let Some((figures, duels)) = self.search.first.as_ref().zip(self.brief.duels.as_ref())
        else {
            return Ok(());
        };
        let Some(mut question) = self.unsifted.take() else { return Ok(()) };
        let (others, fighters): (Vec<_>, Vec<_>) =
            duels.entrants.iter().enumerate().partition(|(place, entrant)| {
                let average = figures.overall(&self.search.task, *place);
                self.brief.unlike.contains(&entrant.id) && average.is_none_or(|it| it.value == 0.0)
            });
        if others.is_empty() || fighters.len() < 2 {
            return Ok(());
        }
        let mut left_out: Vec<_> =
            others.iter().map(|it| LeftOut::new(&it.1.name, REASON)).collect();
        left_out.extend(duels.left_out.iter().cloned());

        let roster = Roster::of(scenario)?;
        question = question.with_entrants(scenario, &roster);
        question.entrants = Some(fighters.iter().map(|(_, entrant)| entrant.id.clone()).collect());
        let mut duels = Duels::of(scenario, &question)?;
        let finder = Finder { scenario, roster: &roster, duels: Some(&duels) };
        if let Some(vary) = question.fair.as_mut().and_then(|fairness| fairness.vary.as_mut()) {
            vary.retain(|vary| finder.columns(vary).is_ok());
        }
        *self = Self::new(scenario, &question)?;
        self.has_sifted = true;
        duels.left_out = left_out;
        self.brief.duels = Some(duels);
        Ok(())
    }
}
