//! `import`, `export` and `write-back`: spreadsheets and the games' own files.

pub mod save;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use hitsplat_core::files::Opened;
use hitsplat_core::files::open_data_file;
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Preview;
use hitsplat_engine::import::Report;
use hitsplat_rulebook_sheets::{export_folder, export_table};
use serde_json::json;

use crate::input::{self, SheetOptions, Source, tables};
use crate::output::{Output, table};

#[derive(Args)]
pub struct Import {
    /// A CSV, a Taurion .pb.text file, a Taurion server's state or an Arena Hero player's state.
    /// For your own game, any number of CSV, .xlsx and .ods files, and a .rules file
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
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
        let into = self.into.as_deref().map(input::scenario).transpose()?;
        let game = self.game.or(into.as_ref().map(|scenario| scenario.game));
        let is_own_game = game.map_or_else(
            || self.files.iter().any(|file| tables::is_for_own_game(file)),
            |game| *game == hitsplat_rulebook::GAME,
        );
        let (scenario, report) = if is_own_game {
            tables::import_files(&self.files, &self.sheets, into.as_ref())?
        } else {
            let [file] = &self.files[..] else {
                bail!("Only --game rulebook, which is your own game, takes several files.");
            };
            let start = |evident: Option<&'static Game>| {
                into.or_else(|| game.or(evident).map(Scenario::blank)).context(
                    "Say which game this is for, with --game or --into. Your own is --game rulebook.",
                )
            };
            let preview = match input::open(file)? {
                Opened::Sheet(sheet) => {
                    self.sheets.import(&sheet, &start(self.sheets.game(&sheet))?)
                }
                Opened::GameData(data) => {
                    data.import(&start(Some(data.game()))?).map_err(input::all)
                }
                other => return Ok(Output::document(input::as_scenario(other)?.to_text())),
            };
            let Preview { scenario, report } = preview.context(file.clone())?;
            (scenario, differences(&report))
        };
        if self.preview {
            return Ok(report);
        }
        input::remark(&report.text);
        Ok(Output::document(scenario.to_text()))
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
    #[arg(id = "TABLE", help_heading = None, required_unless_present = "folder")]
    table: Option<String>,
    /// Write your own game into a new folder: its rules, a CSV for each table, and a scenario
    #[arg(long, value_name = "DIR", help_heading = None, conflicts_with = "TABLE")]
    folder: Option<PathBuf>,
}

impl Export {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        let table = self.table.unwrap_or_default();
        Ok(Output::document(match self.folder {
            Some(folder) => write_folder(&scenario, &folder)?,
            None if input::is_own_game(&scenario) => export_table(&scenario, &table)?.text,
            None => {
                let table = hitsplat_sheets::table(&scenario.catalogue, &table)?;
                hitsplat_sheets::export(&scenario, table)?
            }
        }))
    }
}

/// Returns the files' paths, a line each. It replaces none.
fn write_folder(scenario: &Scenario, folder: &Path) -> Result<String> {
    ensure!(input::is_own_game(scenario), "Only your own game can be written as a folder.");
    let files = export_folder(scenario)?;
    let paths: Vec<_> = files.iter().map(|file| folder.join(&file.name)).collect();
    if let Some(taken) = paths.iter().find(|path| path.exists()) {
        bail!("{} is there already, so nothing was written.", taken.display());
    }
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for (file, path) in files.iter().zip(&paths) {
        save::save(path, file.text.as_bytes())
            .with_context(|| format!("{} was not written", path.display()))?;
    }
    Ok(paths.iter().map(|path| format!("{}\n", path.display())).collect())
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
