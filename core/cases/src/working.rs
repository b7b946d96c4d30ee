//! Hitsplat's arithmetic, for a case that differs. The games explain it as they do in the page.

use hitsplat_engine::present::{Explanation, Line, Row};
use hitsplat_engine::{Sandbox, Scenario};
use serde_json::Value;

use crate::Checked;
use crate::compare::{Comparison, Mismatch};

pub trait Explained {
    /// Adds the arithmetic, if the result is a difference.
    fn explained(self, working: impl FnOnce() -> Vec<String>) -> Self;
}

impl Explained for Checked {
    fn explained(mut self, working: impl FnOnce() -> Vec<String>) -> Self {
        if let Some(mismatch) = self.as_mut().err().and_then(|it| it.downcast_mut::<Mismatch>()) {
            mismatch.working = working();
        }
        self
    }
}

/// A result in the form of a case's `expected`, and how it was worked out.
pub struct Worked {
    pub result: Value,
    pub working: Vec<String>,
}

impl Worked {
    pub fn new(result: Value, working: impl IntoIterator<Item = String>) -> Self {
        Self { result, working: working.into_iter().collect() }
    }

    pub fn check(self, case: &Value, comparison: Comparison) -> Checked {
        comparison.check("expected", &case["expected"], &self.result).explained(|| self.working)
    }
}

pub fn of_rows(rows: impl IntoIterator<Item = Row>) -> impl Iterator<Item = String> {
    rows.into_iter().map(|row| format!("{} → {}", row.label, row.value))
}

/// An event's line in the log, and under it the rows that explain it.
pub fn of_event(line: &Line, explanation: Option<Explanation>) -> impl Iterator<Item = String> {
    let heading = match &*line.figure {
        "" => line.text.to_string(),
        figure => format!("{}: {figure}", line.text),
    };
    let rows = of_rows(explanation.map(|it| it.rows).unwrap_or_default());
    [heading].into_iter().chain(rows.map(|row| format!("  {row}")))
}

/// The events of one step that mention any of these units, or all its events if none does.
pub fn of_step(scenario: &Scenario, step: u32, units: &[String]) -> Vec<String> {
    let Ok(mut fight) = Sandbox::new(scenario) else { return Vec::new() };
    let moment = fight.watch(step);
    let mut lines: Vec<_> = moment.lines().take_while(|(event, _)| event.step == step).collect();
    let concerns_them = |line: &Line| units.iter().any(|unit| line.text.mentions(unit));
    if lines.iter().any(|(_, line)| concerns_them(line)) {
        lines.retain(|(_, line)| concerns_them(line));
    }
    if lines.is_empty() {
        return vec![format!("Nobody fights in that {}.", scenario.game.clock.step)];
    }
    lines.iter().flat_map(|(event, line)| of_event(line, moment.explain(*event))).collect()
}
