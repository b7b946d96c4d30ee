//! `check`: fails a game's CI when a change breaks what its scenarios expect.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_engine::game::Game;
use hitsplat_engine::link::Link;
use hitsplat_engine::present::words::counted;
use hitsplat_lab::Question;
use hitsplat_lab::requests::Judged;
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
struct Finding {
    file: String,
    #[serde(flatten)]
    judged: Judged,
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
            let all =
                Judged::all(&scenario, |plan| self.threads.play(plan)).context(name.clone())?;
            findings.extend(all.into_iter().map(|judged| Finding { file: name.clone(), judged }));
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

        let failures = findings.iter().filter(|it| !it.judged.passes).count();
        let headings =
            ["Result", "Scenario", "Check", "Baseline", "Found", "Difference", "Fights", "Note"];
        let mut rows = vec![headings.map(Value::from).to_vec()];
        rows.extend(findings.iter().map(Finding::row));
        let all = counted(findings.len(), "check", "checks");
        let text = format!("{}\n{failures} of {all} failed.\n", table(&rows));
        Ok(Output { text, json: json!(findings), rows, failed: failures > 0 })
    }
}

impl Finding {
    fn row(&self) -> Vec<Value> {
        let Self { file, judged } = self;
        let is_close = judged.is_close.then_some("within the noise of its bound");
        vec![
            json!(if judged.passes { "pass" } else { "FAIL" }),
            json!(file),
            json!(judged.check),
            json!(judged.baseline.map(|baseline| judged.metric.show(baseline.value))),
            json!(judged.found),
            json!(judged.difference.map(|difference| difference.show_difference(&judged.metric))),
            json!(judged.figure.map(|figure| figure.fights)),
            json!(judged.reason.as_deref().or(is_close)),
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
