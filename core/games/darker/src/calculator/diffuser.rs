//! Gas and trigger on a skylight warehouse, under both sets of rules.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal, listed};

use super::{Answer, tenths};
use crate::catalogue::{Action, Rules};
use crate::combat::building::{BuildingRule, Category, Cause, Struck, Verdict};
use crate::combat::clock::{WRAP_TICKS, seconds_in, ticks_in};
use crate::combat::diffuser::Gas;
use crate::present::wording;

/// A chart ends at a multiple of this many seconds, and no sooner than the other.
const SPAN_STEP: f64 = 20.0;
const SHORTEST_SPAN: f64 = 40.0;

#[derive(PartialEq)]
pub struct Attempt {
    pub redux: bool,
    pub verdict: Verdict,
    /// The stretches of time, in seconds, in which a trigger would succeed.
    pub windows: Vec<(f64, f64)>,
}

impl Attempt {
    pub fn outcome(&self) -> String {
        format!("{}.", capitalised(wording::verdict(self.verdict).1))
    }

    /// When a trigger works.
    pub fn timing(&self) -> String {
        if self.windows.is_empty() {
            return "A trigger works at no time.".into();
        }
        let span =
            |(from, to): &(f64, f64)| format!("{} to {} s", decimal(*from, 1), decimal(*to, 1));
        let spans = listed(self.windows.iter().map(span));
        let period = decimal(seconds_in(WRAP_TICKS), 0);
        let again =
            if self.redux { String::new() } else { format!(", and again every {period} s") };
        format!("A trigger works from {spans}{again}.")
    }
}

impl Answer {
    /// In seconds: long enough to hold every shot, and the window of the last gas.
    pub fn diffuser_span(&self) -> f64 {
        let question = &self.question;
        let last_gas = question.second_gas.map_or(question.gas, |second| second.max(question.gas));
        let last = question.trigger.max(last_gas + seconds_in(self.armoury.rules.gas_ticks));
        SHORTEST_SPAN.max(libm::ceil(last / SPAN_STEP) * SPAN_STEP)
    }

    /// Long enough to see the retail window come round again.
    pub(crate) fn diffuser_span_with_wrap(&self) -> f64 {
        self.diffuser_span() + libm::ceil(seconds_in(WRAP_TICKS) / SPAN_STEP) * SPAN_STEP
    }

    /// With every window that opens within `span` seconds, each followed to its own end.
    pub fn diffuse(&self, redux: bool, span: f64) -> Attempt {
        let rules = Rules { redux, ..self.armoury.rules };
        let works = |at: u32| self.trigger_at(at, &rules) == Verdict::Destroyed;
        let in_seconds = |at: u32| f64::from(at) / 10.0;
        let mut windows = Vec::new();
        let mut next = 0;
        while let Some(opens) = (next..=tenths(span)).find(|&at| works(at)) {
            next = (opens..).find(|&at| !works(at)).expect("gas clears");
            windows.push((in_seconds(opens), in_seconds(next - 1)));
        }
        Attempt { redux, verdict: self.trigger_at(tenths(self.question.trigger), &rules), windows }
    }

    fn trigger_at(&self, trigger: u32, rules: &Rules) -> Verdict {
        let question = &self.question;
        let mut gas = Gas::default();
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
