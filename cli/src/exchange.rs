//! `import`, `export` and `write-back`: spreadsheets and the games' own files.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use clap::Args;
use hitsplat_core::Scenario;
use hitsplat_core::formats::files::sheet::{self, Mapping, Role, Sheet};
use hitsplat_core::formats::files::taurion::DataFile;
use hitsplat_core::formats::files::{Opened, Preview, Report};
use hitsplat_core::game::Game;
use hitsplat_core::problem::Problem;
use serde_json::json;

use crate::input::{self, Source};
use crate::output::{Output, table};

#[derive(Args)]
pub struct Import {
    /// A CSV, a Taurion .pb.text file, a Taurion server's state or an Arena Hero player's state
    file: String,
    /// The scenario to change [default: an empty one]
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    into: Option<String>,
    /// The game, if the file does not show it
    #[arg(long, value_parser = Game::named)]
    game: Option<&'static Game>,
    /// The table that a spreadsheet is [default: the likeliest]
    #[arg(long)]
    table: Option<String>,
    /// Say what a column holds, as in "Dmg=Strength", or leave it out with "Dmg="
    #[arg(long, value_name = "HEADING=VALUE", value_parser = input::pair)]
    column: Vec<(String, String)>,
    /// The item that new ones are made from [default: the most alike]
    #[arg(long, value_name = "ITEM")]
    base: Option<String>,
    /// Print only the differences, in place of the scenario
    #[arg(long)]
    preview: bool,
}

impl Import {
    pub fn run(self) -> Result<Output> {
        let preview = match input::open(&self.file)? {
            Opened::Sheet(sheet) => {
                let scenario = self.start(sheet.game())?;
                sheet.import(&scenario, &self.mapping(&sheet, &scenario)?)
            }
            Opened::GameData(file) => file.import(&self.start(Some(file.game()))?),
            other => return Ok(Output::document(input::as_scenario(other)?.to_text())),
        };
        let Preview { scenario, report } = preview.map_err(input::all).context(self.file)?;
        if self.preview {
            return Ok(differences(&report));
        }
        eprint!("{}", differences(&report).text);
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

    fn mapping(&self, sheet: &Sheet, scenario: &Scenario) -> Result<Mapping> {
        let mut mapping = match &self.table {
            Some(name) => sheet.mapping(scenario, sheet::table(scenario.game, name)?),
            None => sheet.guess(scenario),
        };
        let columns = sheet.columns(&mapping);
        for (heading, role) in &self.column {
            let headed = columns.iter().position(|it| it.heading.eq_ignore_ascii_case(heading));
            let place = headed.or_else(|| columns.iter().position(|it| it.letter == *heading));
            let place = place.ok_or_else(|| {
                Problem::unknown("column", heading, columns.iter().map(|it| &it.heading))
            })?;
            let role = (!role.is_empty()).then(|| Role::named(mapping.table, role)).transpose()?;
            mapping.assign(place, role);
        }
        mapping.base.clone_from(&self.base);
        Ok(mapping)
    }
}

fn differences(report: &Report) -> Output {
    let mut rows = vec![["Item", "Value", "Before", "After"].map(|it| json!(it)).to_vec()];
    for change in &report.changes {
        rows.extend(change.lines().map(|line| line.map(|cell| json!(cell)).to_vec()));
    }
    let changes = if rows.len() > 1 { table(&rows) + "\n" } else { String::new() };
    let notes: String = report.notes.iter().map(|note| format!("{note}\n")).collect();
    Output {
        text: format!("{changes}{}\n{notes}", report.summary()),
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
    #[arg(help_heading = None)]
    table: String,
}

impl Export {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        Ok(Output::document(sheet::export(&scenario, sheet::table(scenario.game, &self.table)?)?))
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
        let file = DataFile::read(&input::bytes(&self.data)?).context(self.data.clone())?;
        let written =
            file.write_back(&self.source.load()?).map_err(input::all).context(self.data.clone())?;
        match self.output {
            Some(path) => fs::write(&path, written.bytes).context(path.display().to_string())?,
            None => replace(&self.data, &written.bytes).context(self.data)?,
        }
        Ok(differences(&written.report))
    }
}

/// All at once, so that a failure cannot leave the user's file cut short.
fn replace(path: &str, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(fs::canonicalize(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}
