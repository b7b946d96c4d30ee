//! A search's result in words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, listed, some_of};

use super::{BalanceReport, GoalReport, Outcome, Shift};

/// A search on figures with a wider margin than this is easily misled.
const ROUGH: f64 = 0.02;

impl BalanceReport {
    /// A headline, and the sentences that follow it.
    pub fn verdict(&self) -> (String, String) {
        let changes = counted(self.changes.len(), "change", "changes");
        let is_unchanged = self.changes.is_empty();
        let (headline, detail) = match self.outcome {
            Outcome::Searching | Outcome::Confirming if is_unchanged => {
                ("Searching…".into(), "Nothing better than the present numbers yet.".into())
            }
            Outcome::Searching => ("Searching…".into(), format!("The best so far has {changes}.")),
            Outcome::Confirming => ("Confirming…".into(), format!("{changes}, on fresh seeds.")),
            Outcome::Found if is_unchanged => ("Already fair.".into(), self.confirmation()),
            Outcome::Found => (format!("Fair with {changes}."), self.confirmation()),
            Outcome::Closest if is_unchanged => ("No change helps.".into(), self.shortcomings()),
            Outcome::Closest => (format!("The closest has {changes}."), self.shortcomings()),
        };
        (headline, detail)
    }

    /// In place of the verdict, when only some changes are ticked. `part` is theirs, once it is in.
    pub fn verdict_of_part(&self, ticked: usize, part: Option<&Self>) -> (String, String) {
        let changes = format!("{ticked} of {}", counted(self.changes.len(), "change", "changes"));
        match part {
            Some(part) if part.outcome == Outcome::Found => {
                (format!("Fair with {changes}."), part.confirmation())
            }
            Some(part) => (format!("{changes} ticked."), Vec::from_iter(part.misses()).join(" ")),
            None => (format!("{changes} ticked."), "The figures are not all in.".into()),
        }
    }

    /// In place of the verdict, for a search that has been stopped.
    pub fn stopped(&self) -> (String, String) {
        let changes = counted(self.changes.len(), "change", "changes");
        let detail = match self.changes.len() {
            0 => "Nothing better than the present numbers yet.".into(),
            _ => format!("The best so far has {changes}, and is not confirmed."),
        };
        ("Stopped.".into(), detail)
    }

    fn confirmation(&self) -> String {
        match &self.goals[..] {
            [goal] => format!("{}, confirmed on fresh seeds.", goal.label),
            goals => format!("All {} goals hold on fresh seeds.", goals.len()),
        }
    }

    fn shortcomings(&self) -> String {
        let quoted = |label: &String| format!("“{label}”");
        let conflict = |goals: &Vec<String>| match &goals[..] {
            [goal] => format!("{} is out of reach of these numbers.", quoted(goal)),
            [_, _] => format!("{} cannot both hold.", listed(goals.iter().map(quoted))),
            _ => format!("{} cannot all hold.", listed(goals.iter().map(quoted))),
        };
        let mut sentences: Vec<_> = self.conflicts.iter().map(conflict).collect();
        sentences.extend(self.misses());
        let at_bound = self.changes.iter().filter(|it| it.is_at_bound).map(|it| it.change.label());
        let at_bound: Vec<_> = at_bound.collect();
        if !at_bound.is_empty() {
            let names = some_of(at_bound.iter().map(String::as_str));
            sentences.push(format!("Wider bounds may help: {names} can go no further."));
        }
        sentences.push(self.advice());
        sentences.join(" ")
    }

    fn advice(&self) -> String {
        let mut figures =
            self.entrants.iter().chain(&self.checks).filter(|it| it.metric.is_chance());
        let is_rough = figures.any(|it| it.after.is_some_and(|after| after.margin() > ROUGH));
        let has_stragglers = self.goals.iter().any(|goal| !goal.missed_by.is_empty());
        let steps = [
            is_rough.then_some("more fights each, as these figures are rough"),
            Some("letting more numbers move"),
            has_stragglers.then_some("leaving out an entrant that misses"),
        ];
        let steps: Vec<_> = steps.into_iter().flatten().collect();
        format!("Try {}; or a looser goal.", steps.join("; "))
    }

    /// A sentence for each goal that does not hold.
    fn misses(&self) -> impl Iterator<Item = String> {
        self.goals.iter().filter(|goal| !goal.is_met).map(GoalReport::miss)
    }
}

impl Shift {
    /// Where it is best, in a few words.
    pub fn niches(&self) -> String {
        match &self.best_in[..] {
            [only] => format!("Best: {only}"),
            all => format!("Best in {} situations", all.len()),
        }
    }
}

impl GoalReport {
    /// For the patch report, whose fights may be fewer than those that confirmed the patch.
    pub(crate) fn standing(&self) -> String {
        let label = &self.label;
        if self.is_met || self.is_unsure {
            return format!("These figures meet “{label}”.");
        }
        if self.is_clearly_missed {
            return self.miss();
        }
        let names = some_of(self.missed_by.iter().map(String::as_str));
        let edge = if names.is_empty() { names } else { format!(", with {names} at the edge") };
        format!("These figures are within their margins of “{label}”{edge}.")
    }

    fn miss(&self) -> String {
        let label = &self.label;
        let names = some_of(self.missed_by.iter().map(String::as_str));
        match self.missed_by.len() {
            _ if self.is_unsure => format!("It takes more fights to confirm “{label}”."),
            0 => format!("“{label}” fails."),
            1 => format!("{names} misses “{label}”."),
            _ => format!("{names} miss “{label}”."),
        }
    }
}
