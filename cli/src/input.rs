//! Finding a scenario, and changing it as the command line asks.

use std::fs::File;
use std::io::Read;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use hitsplat_core::formats::files::{self, Opened, Preview, Problems};
use hitsplat_core::formats::link::Link;
use hitsplat_core::present::words::grouped;
use hitsplat_core::scenario::MAX_BYTES;
use hitsplat_core::{Scenario, presets};

#[derive(Args)]
pub struct Source {
    /// A scenario file, a game's state as JSON, a shared link, a preset's name, or - for standard input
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
}

pub fn pair(text: &str) -> Result<(String, String)> {
    let (left, right) = text.rsplit_once('=').context("there must be an = in it")?;
    Ok((left.trim().into(), right.trim().into()))
}

impl Source {
    pub fn load(&self) -> Result<Scenario> {
        self.changes.apply(scenario(&self.file)?)
    }
}

impl Changes {
    pub fn apply(&self, mut scenario: Scenario) -> Result<Scenario> {
        for file in &self.with {
            scenario = with(scenario, open(file)?).context(short(file))?;
        }
        for (path, text) in &self.set {
            let value = scenario
                .knob(path)
                .and_then(|knob| knob.field.parse(text))
                .with_context(|| format!("--set {path}"))?;
            scenario.set(path, value)?;
        }
        scenario.seed = self.seed.clone().unwrap_or(scenario.seed);
        scenario.check()?;
        Ok(scenario)
    }
}

fn with(mut scenario: Scenario, opened: Opened) -> Result<Scenario> {
    let preview = match opened {
        Opened::Sheet(sheet) => sheet.import(&scenario, &sheet.guess(&scenario)),
        Opened::GameData(file) => file.import(&scenario),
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
    let Preview { scenario, report } = preview.map_err(all)?;
    report.notes.iter().for_each(|note| eprintln!("{note}"));
    Ok(scenario)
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

pub fn preset(name: &str) -> Option<Scenario> {
    let folded = |name: &str| name.to_lowercase().replace('’', "'");
    presets().into_iter().find(|preset| folded(&preset.name) == folded(name))
}

pub fn open(name: &str) -> Result<Opened> {
    if Link::is_one(name) {
        return Ok(Opened::Link(Link::parse(name).context(short(name))?));
    }
    match bytes(name) {
        Ok(bytes) => files::open(&encoding_rs::UTF_8.decode(&bytes).0).context(short(name)),
        Err(error) => preset(name).map(Opened::Scenario).ok_or(error),
    }
}

pub fn bytes(name: &str) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MAX_BYTES as u64 + 1);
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
