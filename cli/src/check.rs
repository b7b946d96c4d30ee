//! `check`: fails a game's CI when a change breaks what its scenarios expect.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_engine::game::Game;
use hitsplat_engine::link::Link;
use hitsplat_engine::present::words::counted;
use hitsplat_lab::checks;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::input::{self, Changes};
use crate::output::{Output, table};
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
}

impl Check {
    pub fn run(self) -> Result<Output> {
        let mut findings = Vec::new();
        for file in self.files()? {
            findings.extend(self.judge(&file)?);
        }
        ensure!(
            !findings.is_empty(),
            "No scenario there has a check. Add one under “expect”, or in the page."
        );
        let failures = findings.iter().filter(|it| it["passes"] == false).count();
        let row = |it: &Value| {
            let result = if it["passes"] == true { "pass" } else { "FAIL" };
            let is_close = (it["is_close"] == true).then_some("within the noise of its bound");
            let remark = it["reason"].as_str().or(is_close);
            vec![
                json!(result),
                it["file"].clone(),
                it["check"].clone(),
                it["found"].clone(),
                it["figure"]["fights"].clone(),
                json!(remark),
            ]
        };
        let mut rows = vec![
            ["Result", "Scenario", "Check", "Found", "Fights", "Note"].map(Value::from).to_vec(),
        ];
        rows.extend(findings.iter().map(row));
        let text = format!(
            "{}\n{failures} of {} failed.\n",
            table(&rows),
            counted(findings.len(), "check", "checks")
        );
        Ok(Output { text, json: findings.into(), rows, failed: failures > 0 })
    }

    fn files(&self) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for place in &self.places {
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

    fn judge(&self, file: &str) -> Result<Vec<Value>> {
        let scenario = input::scenario(file)?;
        if scenario.expect.is_empty() || self.game.is_some_and(|game| game != scenario.game) {
            return Ok(Vec::new());
        }
        let name = if Link::is_one(file) { scenario.name.clone() } else { file.into() };
        let scenario = self.changes.apply(scenario).context(name.clone())?;
        let plan = self.threads.play(checks::plan(&scenario)?);
        let report = plan.report().context(name.clone())?.context("No fight was played.")?;
        let tally = report.tally();
        let entry = |(check, finding): (&hitsplat_lab::Check, hitsplat_lab::Finding)| {
            let found = finding.figure.map(|figure| check.metric.show(figure.value));
            json!({
                "file": name,
                "check": check.describe(&tally.sides, &scenario.game.clock),
                "found": found.as_deref().unwrap_or("nothing to measure"),
                "metric": check.metric,
                "figure": finding.figure,
                "passes": finding.passes(),
                "is_close": finding.is_close,
                "reason": finding.explanation(tally),
            })
        };
        let findings = checks::judge_all(&scenario.expect, tally);
        Ok(scenario.expect.iter().zip(findings).map(entry).collect())
    }
}
