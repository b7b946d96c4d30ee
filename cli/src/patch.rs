//! `patch`, and the files in which other commands save a patch report.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_lab::requests::{self, OddsOptions};
use hitsplat_lab::{PatchNotes, PatchReport, Question};

use crate::exchange::save::save;
use crate::input::{self, Changes};
use crate::output::Output;
use crate::studies::Effort;
use crate::threads::Threads;

#[derive(Args)]
pub struct Patch {
    /// A scenario file, a shared link or a preset's name
    file: String,
    /// The scenario to compare with [default: this one before --with and --set, or its baseline]
    #[arg(long, value_name = "FILE")]
    baseline: Option<String>,
    #[command(flatten)]
    notes: Notes,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Args)]
#[command(next_help_heading = "Patch report")]
pub struct Notes {
    /// Save the report as Markdown
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Save the report as one HTML page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Add the Markdown to the end of a file, such as "$GITHUB_STEP_SUMMARY"
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Where the page is served, for the links to replays
    #[arg(long, env = "HITSPLAT_SITE", default_value = crate::scenarios::USUAL_SITE)]
    site: String,
}

impl Notes {
    pub fn are_wanted(&self) -> bool {
        self.markdown.is_some() || self.html.is_some() || self.summary.is_some()
    }

    /// Returns the Markdown.
    pub fn save(&self, reports: &[PatchReport]) -> Result<String> {
        let notes = PatchNotes { reports, site: &self.site };
        let markdown = notes.markdown();
        if let Some(path) = &self.markdown {
            save(path, markdown.as_bytes()).context(path.display().to_string())?;
        }
        if let Some(path) = &self.html {
            save(path, notes.html().as_bytes()).context(path.display().to_string())?;
        }
        if let Some(path) = &self.summary {
            let file = File::options().append(true).create(true).open(path);
            let added = file.and_then(|mut file| write!(file, "\n{markdown}"));
            added.context(path.display().to_string())?;
        }
        Ok(markdown)
    }
}

/// With the changes of the command line, if there are any, and the scenario as saved as its baseline.
pub fn changed(saved: &Scenario, changes: &Changes) -> Result<Scenario> {
    let mut scenario = changes.apply(saved.clone())?;
    if !scenario.same_fight(&Scenario { seed: scenario.seed.clone(), ..saved.clone() }) {
        scenario.pin_as_baseline(saved);
    }
    Ok(scenario)
}

pub fn report(scenario: &Scenario, question: &Question, threads: &Threads) -> Result<PatchReport> {
    Ok(threads.play(hitsplat_lab::Patch::plan(scenario, question)?).report(scenario)?)
}

impl Patch {
    pub fn run(self) -> Result<Output> {
        let mut scenario = changed(&input::scenario(&self.file)?, &self.changes)?;
        if let Some(file) = &self.baseline {
            let baseline = input::scenario(file)?;
            let game = scenario.game.name;
            ensure!(baseline.game == scenario.game, "The baseline must be {game}’s too.");
            scenario.pin_as_baseline(&baseline);
        }
        let plan = requests::patch(&scenario, OddsOptions { fights: self.effort.fights })?;
        let report = self.effort.threads.play(plan).report(&scenario)?;
        let (json, rows) = (report.to_json(), report.sections.first().map(|it| it.to_rows()));
        let text = self.notes.save(&[report])?;
        Ok(Output { text, json, rows: rows.unwrap_or_default(), failed: false })
    }
}
