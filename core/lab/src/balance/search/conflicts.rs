//! Which goals stand in each other's way, by Chinneck's deletion filter on the forecast.

use hitsplat_engine::prelude::*;

use super::{Goal, Search};

impl Search {
    /// Sets of goals with no member in common, none of which could be left out of its set.
    pub(super) fn find_conflicts(&self) -> Vec<Vec<Goal>> {
        let mut conflicts = Vec::new();
        let mut rest = self.task.goals.clone();
        while !self.can_meet(&rest) {
            let mut conflict = rest.clone();
            for goal in &rest {
                let others: Vec<_> = conflict.iter().copied().filter(|it| it != goal).collect();
                if !self.can_meet(&others) {
                    conflict = others;
                }
            }
            rest.retain(|goal| !conflict.contains(goal));
            conflicts.push(conflict);
        }
        conflicts
    }

    fn can_meet(&self, goals: &[Goal]) -> bool {
        let is_met_by_best =
            self.best().is_some_and(|best| !best.standing(&self.task).shortfall(goals).is_missed);
        is_met_by_best
            || self.annealer(goals, &BTreeSet::new()).run().is_some_and(|it| !it.is_missed)
    }
}
