//! The `hitsplat` command: the page's core, native and on every thread.

mod balance;
mod best_gear;
mod bots;
mod calculate;
mod cases;
mod check;
mod exact_odds;
mod exchange;
mod input;
mod matchups;
mod output;
mod patch;
mod run;
mod scenarios;
mod schema;
mod search;
mod studies;
mod threads;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_lab::requests::RosterStudy;
use output::{Format, Output};

/// Plays, studies and checks Hitsplat scenarios.
///
/// Exits with 1 if a check or a case fails or a solver finds nothing, and with 2 on bad input.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    format: Format,
    /// A newer catalogue for RuneScape today, in place of the one that is built in
    #[arg(long, global = true, value_name = "FILE", env = "HITSPLAT_CATALOGUE")]
    catalogue: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one fight, and print its log and outcome
    Run(run::Run),
    /// Play one fight by your program's orders, in JSON lines on standard input and output
    Play(bots::Play),
    /// Play two bots or stances of Arena Hero against each other, and print the odds
    Versus(Box<bots::Versus>),
    /// Answer the question of the scenario's calculator
    Calculate(calculate::Calculate),
    /// Find the best RuneScape gear from a bank or a budget, and the next upgrades
    BestGear(best_gear::BestGear),
    /// Play many fights, and print the odds
    Odds(studies::Odds),
    /// Work out the odds of a rulebook's fight exactly
    ExactOdds(exact_odds::ExactOdds),
    /// Measure the odds along one number, or over two
    Sweep(studies::Sweep),
    /// Find the value of a number that gives a target, by default an even fight
    Solve(studies::Solve),
    /// Find the numbers that matter most, by nudging each
    Influence(search::Influence),
    /// Try everything that fits one slot of a unit, and print the best first
    Rank(search::Rank),
    /// Search for the fit that does best against this opponent
    Counter(search::Counter),
    /// Play a roster against itself, and print its tiers
    Matchups(matchups::Matchups),
    /// Play a roster in several situations, and print who is best where
    Niches(matchups::Matchups),
    /// Hold a roster's strength against its cost, and print fair prices
    Cost(matchups::Matchups),
    /// Find the smallest patch that makes a roster fair, or that passes the balance checks
    Balance(Box<balance::Balance>),
    /// Write up what has changed since the baseline, and what that does
    Patch(patch::Patch),
    /// Judge the balance checks of every scenario in a folder
    Check(check::Check),
    /// Run your own recorded cases, and name the first field that differs in each
    Cases(cases::Cases),
    /// List the ready-made scenarios, or print one
    Presets(scenarios::Presets),
    /// Print a link that opens a scenario in the page
    Link(scenarios::Share),
    /// Make a scenario from a spreadsheet or a game's own file
    Import(exchange::Import),
    /// Print a catalogue table as CSV, with a scenario's tweaks
    Export(exchange::Export),
    /// Write a scenario's tweaks into your own Taurion .pb.text file
    WriteBack(exchange::WriteBack),
    /// Print the JSON Schema of a scenario, or of one game's scenario, state and events
    Schema(schema::Schema),
}

impl Command {
    fn run(self, format: Format, out: &mut impl Write) -> anyhow::Result<Output> {
        match self {
            Self::Run(it) => it.print(format, out).map(|()| Output::default()),
            Self::Play(it) => it.run(out).map(|()| Output::default()),
            Self::Versus(it) => it.run(),
            Self::Calculate(it) => it.run(format.csv),
            Self::BestGear(it) => it.run(),
            Self::Odds(it) => it.run(),
            Self::ExactOdds(it) => it.run(),
            Self::Sweep(it) => it.run(),
            Self::Solve(it) => it.run(),
            Self::Influence(it) => it.run(),
            Self::Rank(it) => it.run(),
            Self::Counter(it) => it.run(),
            Self::Matchups(it) => it.run(RosterStudy::Matchups),
            Self::Niches(it) => it.run(RosterStudy::Niches),
            Self::Cost(it) => it.run(RosterStudy::Cost),
            Self::Balance(it) => it.run(),
            Self::Patch(it) => it.run(),
            Self::Check(it) => it.run(),
            Self::Cases(it) => it.run(),
            Self::Presets(it) => it.run(),
            Self::Link(it) => it.run(),
            Self::Import(it) => it.run(),
            Self::Export(it) => it.run(),
            Self::WriteBack(it) => it.run(),
            Self::Schema(it) => it.run(),
        }
    }
}

fn main() -> ExitCode {
    let Arguments { command, format, catalogue } = Arguments::parse();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let supplied = catalogue.as_deref().map_or(Ok(()), use_catalogue);
    let printed = supplied.and_then(|()| command.run(format, &mut out)).and_then(|output| {
        status = u8::from(output.failed).into();
        out.write_all(output.render(format).as_bytes())?;
        Ok(out.flush()?)
    });
    match printed {
        Err(error) if !has_reader_left(&error) => {
            // It may quote a file's name or contents.
            let lines: Vec<_> = format!("{error:#}").lines().map(without_controls).collect();
            // If standard error is closed, the status is all that can be said.
            let _ = writeln!(io::stderr(), "hitsplat: {}", lines.join("\n"));
            ExitCode::from(2)
        }
        _ => status,
    }
}

fn use_catalogue(file: &Path) -> anyhow::Result<()> {
    let supply = || anyhow::Ok(hitsplat_core::use_catalogue(&std::fs::read_to_string(file)?)?);
    supply().with_context(|| file.display().to_string())
}

/// As when `head` has seen enough.
fn has_reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
