//! A search's result in words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, listed, some_of};

use super::{BalanceReport, GoalReport, Outcome, Shift};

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
        sentences.join(" ")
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
