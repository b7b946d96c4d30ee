//! Finding a scenario, and changing it as the command line asks.

mod folder;
mod sheets;
pub mod tables;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use hitsplat_core::GAMES;
use hitsplat_core::all_presets;
use hitsplat_core::files::{self, Opened};
use hitsplat_engine::Problem;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Preview;
use hitsplat_engine::import::Problems;
use hitsplat_engine::import::Report;
use hitsplat_engine::link::Link;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::scenario::MAX_BYTES;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_rulebook_sheets::Import;

pub use sheets::SheetOptions;

#[derive(Args)]
pub struct Source {
    /// A scenario file, a folder with a .rules file, a game's state as JSON, a shared link, a preset's name, or - for standard input
    file: String,
    #[command(flatten)]
    changes: Changes,
}

#[derive(Args)]
#[command(next_help_heading = "Changes")]
pub struct Changes {
    /// First apply a spreadsheet, a game's data file, or another scenario's tweaks
    #[arg(long, value_name = "FILE")]
    with: Vec<String>,
    /// Tweak a value, as in "fitments.lf gun.attack.damage.max=14"
    #[arg(long, value_name = "PATH=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
    /// Use another seed
    #[arg(long)]
    seed: Option<String>,
    #[command(flatten)]
    sheets: SheetOptions,
}

pub fn pair(text: &str) -> Result<(String, String)> {
    let (left, right) = text.rsplit_once('=').context("there must be an = in it")?;
    Ok((left.trim().into(), right.trim().into()))
}

impl Source {
    pub fn is_standard_input(&self) -> bool {
        self.file == "-"
    }

    pub fn load(&self) -> Result<Scenario> {
        self.changes.apply(scenario(&self.file)?)
    }
}

impl Changes {
    pub fn apply(&self, mut scenario: Scenario) -> Result<Scenario> {
        for file in &self.with {
            scenario = if is_own_game(&scenario) && tables::is_for_own_game(file) {
                reported(tables::import_files(
                    std::slice::from_ref(file),
                    &self.sheets,
                    Some(&scenario),
                )?)
            } else {
                self.with(scenario, file, open(file)?).context(short(file))?
            };
        }
        for (path, text) in &self.set {
            let value = scenario
                .knob(path)
                .and_then(|knob| knob.field.parse(text))
                .with_context(|| format!("--set {path}"))?;
            scenario.set(path, value)?;
        }
        scenario.seed = self.seed.clone().unwrap_or(scenario.seed);
        for warning in Sandbox::new(&scenario)?.moment().warnings() {
            remark(&format!("{warning}\n"));
        }
        Ok(scenario)
    }

    fn with(&self, mut scenario: Scenario, file: &str, opened: Opened) -> Result<Scenario> {
        let Preview { scenario, report } = match opened {
            Opened::Sheet(sheet) if is_own_game(&scenario) => {
                let sources = vec![hitsplat_rulebook_sheets::Source::new(file, sheet)];
                let import = Import { sources, ..Import::default() };
                return tables::import(import, &self.sheets, Some(&scenario)).map(reported);
            }
            Opened::Sheet(sheet) => self.sheets.import(&sheet, &scenario)?,
            Opened::GameData(file) => file.import(&scenario).map_err(all)?,
            other => {
                let other = as_scenario(other)?;
                if other.game != scenario.game {
                    bail!(
                        "These tweaks are for {}, and the scenario is {}’s.",
                        other.game.name,
                        scenario.game.name
                    );
                }
                scenario.take_tweaks(&other)?;
                return Ok(scenario);
            }
        };
        remark(&remarks(&report));
        Ok(scenario)
    }
}

/// Whether its tables are the user's own, and not a catalogue's.
pub fn is_own_game(scenario: &Scenario) -> bool {
    *scenario.game == hitsplat_rulebook::GAME
}

fn reported((scenario, report): (Scenario, crate::output::Output)) -> Scenario {
    remark(&report.text);
    scenario
}

/// What an item inherits and what was left out, a line each.
pub fn remarks(report: &Report) -> String {
    let inheritances = report.inheritances.iter().map(ToString::to_string);
    inheritances.chain(report.notes.iter().cloned()).map(|line| line + "\n").collect()
}

/// The result matters more than the remark, so a closed standard error does not stop the command.
pub fn remark(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}

pub fn all(problems: Problems) -> anyhow::Error {
    let lines: String = problems.iter().map(|problem| format!("\n  {problem}")).collect();
    anyhow!("Nothing was applied.{lines}")
}

pub fn scenario(name: &str) -> Result<Scenario> {
    let opened = open(name)?;
    as_scenario(opened).context(short(name))
}

pub fn as_scenario(opened: Opened) -> Result<Scenario> {
    match opened {
        Opened::Scenario(scenario) => Ok(scenario),
        Opened::Link(link) => Ok(link.into_scenario()?),
        Opened::Sheet(_) | Opened::GameData(_) => {
            bail!(
                "This is not a scenario. A spreadsheet or a data file goes after --with, or to `import`."
            )
        }
    }
}

pub fn game(id: &str) -> Result<&'static Game, Problem> {
    Game::among(GAMES, id)
}

pub fn preset(name: &str) -> Option<Scenario> {
    let folded = |name: &str| name.to_lowercase().replace('’', "'");
    all_presets().into_iter().find(|preset| folded(&preset.name) == folded(name))
}

pub fn open(name: &str) -> Result<Opened> {
    if Link::is_one(name) {
        return Ok(Opened::Link(Link::parse(GAMES, name).context(short(name))?));
    }
    if let Some(scenario) = folder::load(Path::new(name))? {
        return Ok(Opened::Scenario(scenario));
    }
    let bytes = match bytes(name) {
        Ok(bytes) => bytes,
        Err(error) => return preset(name).map(Opened::Scenario).ok_or(error),
    };
    let text = decoded(&bytes);
    let opened = files::open(&text).context(short(name))?;
    // A game's state names no ruleset. Its scenario says what had to be assumed or left out.
    if let Opened::Scenario(scenario) = &opened
        && !text.contains("\"ruleset\"")
    {
        remark(&format!("{}\n", scenario.about));
    }
    Ok(opened)
}

pub fn text(name: &str) -> Result<String> {
    Ok(decoded(&bytes(name)?))
}

/// UTF-8, unless a byte-order mark says otherwise.
fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

pub fn bytes(name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = MAX_BYTES as u64 + 1;
    let read = match name {
        "-" => std::io::stdin().take(most).read_to_end(&mut bytes),
        path => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    if read.context(short(name))? > MAX_BYTES {
        bail!("{name} is over the limit of {} bytes.", grouped(MAX_BYTES));
    }
    Ok(bytes)
}

/// What a message calls it. A link is too long to repeat.
fn short(name: &str) -> String {
    match name {
        "-" => "standard input",
        _ if Link::is_one(name) => "the link",
        path => path,
    }
    .into()
}
