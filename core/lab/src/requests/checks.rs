//! A scenario's balance checks, beside its baseline if it has one.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use crate::{Check, Estimate, Finding, Metric, Odds, Plan, Question, checks};

/// One check, and how it came out.
#[derive(Serialize)]
pub struct Judged {
    pub check: String,
    pub found: String,
    pub metric: Metric,
    pub figure: Option<Estimate>,
    /// The figure in the baseline, and the difference from that on paired seeds.
    pub baseline: Option<Estimate>,
    pub difference: Option<Estimate>,
    pub passes: bool,
    pub is_close: bool,
    pub reason: Option<String>,
}

impl Judged {
    /// `play` runs the plan to its end.
    pub fn all(
        scenario: &Scenario,
        play: impl FnOnce(Plan<Odds>) -> Plan<Odds>,
    ) -> Result<Vec<Self>> {
        ensure!(!scenario.expect.is_empty(), "expect", "This scenario has no check.");
        let plan = match scenario.baseline()? {
            Some(_) => Odds::compared(scenario, &Question::of(scenario)?)?,
            None => checks::plan(scenario)?,
        };
        let report = play(plan).report()?.ok_or_else(|| Problem::new("No fight was played."))?;
        let tally = report.tally();
        let judged = |(check, finding): (&Check, Finding)| {
            let metric = &check.metric;
            let found = finding.figure.map(|figure| metric.show(figure.value));
            Self {
                check: check.describe(&tally.sides, &scenario.game.clock),
                found: found.unwrap_or_else(|| "nothing to measure".into()),
                metric: metric.clone(),
                figure: finding.figure,
                baseline: report.baseline().and_then(|baseline| baseline.figure(metric)),
                difference: report.difference(metric),
                passes: finding.passes(),
                is_close: finding.is_close,
                reason: finding.explanation(tally),
            }
        };
        let findings = checks::judge_all(&scenario.expect, tally);
        Ok(scenario.expect.iter().zip(findings).map(judged).collect())
    }
}
