//! Gas and trigger on a skylight warehouse, under both sets of rules.

use super::{Answer, tenths};
use crate::prelude::*;
use crate::rules::darker::catalogue::{Action, Rules};
use crate::rules::darker::combat::building::{BuildingRule, Category, Cause, Struck, Verdict};
use crate::rules::darker::combat::clock::ticks_in;
use crate::rules::darker::combat::diffuser::Gas;
use crate::rules::darker::present::wording;

/// Long enough to see the retail window come round again.
pub const DIFFUSER_TENTHS: u32 = 1_800;

pub struct Attempt {
    pub verdict: Verdict,
    /// The stretches of time, in seconds, in which a trigger would succeed.
    pub windows: Vec<(f64, f64)>,
}

impl Answer {
    pub fn diffuse(&self, redux: bool) -> Attempt {
        let rules = Rules { redux, ..self.armoury.rules };
        let mut windows: Vec<(u32, u32)> = Vec::new();
        for at in
            (0..=DIFFUSER_TENTHS).filter(|at| self.trigger_at(*at, &rules) == Verdict::Destroyed)
        {
            match windows.last_mut().filter(|window| window.1 + 1 == at) {
                Some(window) => window.1 = at,
                None => windows.push((at, at)),
            }
        }
        let in_seconds = |(from, to)| (f64::from(from) / 10.0, f64::from(to) / 10.0);
        let verdict = self.trigger_at(tenths(self.question.trigger), &rules);
        Attempt { verdict, windows: windows.into_iter().map(in_seconds).collect() }
    }

    fn trigger_at(&self, trigger: u32, rules: &Rules) -> Verdict {
        let (question, mut gas) = (&self.question, Gas::default());
        let struck =
            Struck { category: Category::Diffuser, linked: true, permitted: question.permitted };
        let mut hit = |action, at| {
            let cause = Cause { rule: BuildingRule::Diffuser, action };
            gas.judge(cause, Default::default(), struck, ticks_in(at), rules)
        };
        let shots: BTreeSet<_> =
            question.second_gas.into_iter().chain([question.gas]).map(tenths).collect();
        shots.range(..=trigger).for_each(|at| _ = hit(Action::Gas, *at));
        hit(Action::Trigger, trigger)
    }

    pub(super) fn diffuser_verdict(&self) -> (String, String) {
        let [retail, redux] = [false, true].map(|redux| {
            self.trigger_at(tenths(self.question.trigger), &Rules { redux, ..self.armoury.rules })
        });
        let [in_retail, in_redux] = [retail, redux].map(|verdict| wording::verdict(verdict).1);
        let (figure, rest) = match (retail, redux) {
            (Verdict::Destroyed, Verdict::Destroyed) => {
                ("Destroyed", "in the retail game and in Redux".into())
            }
            (Verdict::Destroyed, _) => {
                ("Destroyed", format!("in the retail game. In Redux {in_redux}"))
            }
            _ => {
                ("Nothing", format!("happens in the retail game: {in_retail}. In Redux {in_redux}"))
            }
        };
        (figure.into(), rest)
    }
}
