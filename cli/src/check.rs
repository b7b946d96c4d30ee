//! `check`: fails a game's CI when a change breaks what its scenarios expect.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::link::Link;
use hitsplat_engine::present::words::counted;
use hitsplat_lab::{Estimate, Odds, Question, checks};
use serde::Serialize;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::input::{self, Changes};
use crate::output::{Output, table};
use crate::patch::{self, Notes};
use crate::threads::Threads;

#[derive(Args)]
pub struct Check {
    /// Folders to search for .json files, or single scenarios or links
    #[arg(required = true, value_name = "DIR")]
    places: Vec<String>,
    /// Pass over other games' scenarios
    #[arg(long, value_parser = crate::input::game)]
    game: Option<&'static Game>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    notes: Notes,
}

/// One check of one scenario, as it is printed for programs.
#[derive(Serialize)]
struct Judged {
    file: String,
    check: String,
    found: String,
    metric: hitsplat_lab::Metric,
    figure: Option<Estimate>,
    /// The figure in the baseline, and the difference from that on paired seeds.
    baseline: Option<Estimate>,
    difference: Option<Estimate>,
    passes: bool,
    is_close: bool,
    reason: Option<String>,
}

impl Check {
    pub fn run(self) -> Result<Output> {
        let mut findings = Vec::new();
        let mut reports = Vec::new();
        for file in files(&self.places)? {
            let saved = input::scenario(&file)?;
            if saved.expect.is_empty() || self.game.is_some_and(|game| game != saved.game) {
                continue;
            }
            let name = if Link::is_one(&file) { saved.name.clone() } else { file };
            let scenario = patch::changed(&saved, &self.changes).context(name.clone())?;
            findings.extend(self.judge(&name, &scenario).context(name.clone())?);
            if self.notes.are_wanted() {
                let question = Question::of(&scenario)?;
                reports.push(patch::report(&scenario, &question, &self.threads).context(name)?);
            }
        }
        ensure!(
            !findings.is_empty(),
            "No scenario there has a check. Add one under “expect”, or in the page."
        );
        self.notes.save(&reports)?;

        let failures = findings.iter().filter(|it| !it.passes).count();
        let headings =
            ["Result", "Scenario", "Check", "Baseline", "Found", "Difference", "Fights", "Note"];
        let mut rows = vec![headings.map(Value::from).to_vec()];
        rows.extend(findings.iter().map(Judged::row));
        let all = counted(findings.len(), "check", "checks");
        let text = format!("{}\n{failures} of {all} failed.\n", table(&rows));
        Ok(Output { text, json: json!(findings), rows, failed: failures > 0 })
    }

    fn judge(&self, name: &str, scenario: &Scenario) -> Result<Vec<Judged>> {
        let plan = match scenario.baseline()? {
            Some(_) => Odds::compared(scenario, &Question::of(scenario)?)?,
            None => checks::plan(scenario)?,
        };
        let report = self.threads.play(plan).report()?.context("No fight was played.")?;
        let tally = report.tally();
        let judged = |(check, finding): (&hitsplat_lab::Check, hitsplat_lab::Finding)| {
            let metric = &check.metric;
            Judged {
                file: name.into(),
                check: check.describe(&tally.sides, &scenario.game.clock),
                found: finding
                    .figure
                    .map_or("nothing to measure".into(), |it| metric.show(it.value)),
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

impl Judged {
    fn row(&self) -> Vec<Value> {
        let is_close = self.is_close.then_some("within the noise of its bound");
        vec![
            json!(if self.passes { "pass" } else { "FAIL" }),
            json!(self.file),
            json!(self.check),
            json!(self.baseline.map(|baseline| self.metric.show(baseline.value))),
            json!(self.found),
            json!(self.difference.map(|difference| difference.show_difference(&self.metric))),
            json!(self.figure.map(|figure| figure.fights)),
            json!(self.reason.as_deref().or(is_close)),
        ]
    }
}

/// The .json files in each folder, and each other place as it is.
pub fn files(places: &[String]) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for place in places {
        if !PathBuf::from(place).is_dir() {
            files.push(place.clone());
            continue;
        }
        for entry in WalkDir::new(place).sort_by_file_name() {
            let path = entry?.into_path();
            let is_json = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
            files.extend(is_json.then(|| path.display().to_string()));
        }
    }
    Ok(files)
}
