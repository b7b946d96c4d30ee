//! `import`, `export` and `write-back`: spreadsheets and the games' own files.

mod save;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_core::files::Opened;
use hitsplat_core::files::open_data_file;
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Preview;
use hitsplat_engine::import::Report;
use serde_json::json;

use crate::input::{self, SheetOptions, Source};
use crate::output::{Output, table};

#[derive(Args)]
pub struct Import {
    /// A CSV, a Taurion .pb.text file, a Taurion server's state or an Arena Hero player's state
    file: String,
    /// The scenario to change [default: an empty one]
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    into: Option<String>,
    /// The game, if the file does not show it
    #[arg(long, value_parser = crate::input::game)]
    game: Option<&'static Game>,
    /// Print only the differences, in place of the scenario
    #[arg(long)]
    preview: bool,
    #[command(flatten)]
    sheets: SheetOptions,
}

impl Import {
    pub fn run(self) -> Result<Output> {
        let preview = match input::open(&self.file)? {
            Opened::Sheet(sheet) => {
                self.sheets.import(&sheet, &self.start(self.sheets.game(&sheet))?)
            }
            Opened::GameData(file) => {
                file.import(&self.start(Some(file.game()))?).map_err(input::all)
            }
            other => return Ok(Output::document(input::as_scenario(other)?.to_text())),
        };
        let Preview { scenario, report } = preview.context(self.file)?;
        if self.preview {
            return Ok(differences(&report));
        }
        input::remark(&differences(&report).text);
        Ok(Output::document(scenario.to_text()))
    }

    fn start(&self, evident: Option<&'static Game>) -> Result<Scenario> {
        match &self.into {
            Some(file) => input::scenario(file),
            None => self
                .game
                .or(evident)
                .map(Scenario::blank)
                .context("Say which game this is for, with --game or --into."),
        }
    }
}

fn differences(report: &Report) -> Output {
    let mut rows = vec![["Item", "Value", "Before", "After"].map(|it| json!(it)).to_vec()];
    for change in &report.changes {
        rows.extend(change.lines().map(|line| line.map(|cell| json!(cell)).to_vec()));
    }
    let changes = if rows.len() > 1 { table(&rows) + "\n" } else { String::new() };
    Output {
        text: format!("{changes}{}\n{}", report.summary(), input::remarks(report)),
        json: json!(report),
        rows,
        failed: false,
    }
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    source: Source,
    /// The table, as in a tweak's path: fitments, weapons, monsters and so on
    #[arg(id = "TABLE", help_heading = None)]
    table: String,
}

impl Export {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        Ok(Output::document(hitsplat_sheets::export(
            &scenario,
            hitsplat_sheets::table(&scenario.catalogue, &self.table)?,
        )?))
    }
}

#[derive(Args)]
pub struct WriteBack {
    #[command(flatten)]
    source: Source,
    /// Your own .pb.text file. It is changed in place unless --output is given
    #[arg(help_heading = None)]
    data: String,
    #[arg(long, value_name = "FILE", help_heading = None)]
    output: Option<PathBuf>,
}

impl WriteBack {
    pub fn run(self) -> Result<Output> {
        ensure!(self.data != "-" || self.output.is_some(), "Standard input needs --output.");
        let scenario = self.source.load()?;
        let file =
            open_data_file(&scenario, &input::bytes(&self.data)?).context(self.data.clone())?;
        let written = file.write_back(&scenario).map_err(input::all).context(self.data.clone())?;
        let path = self.output.unwrap_or_else(|| self.data.into());
        save::save(&path, &written.bytes)
            .with_context(|| format!("{} was not written", path.display()))?;
        Ok(differences(&written.report))
    }
}
