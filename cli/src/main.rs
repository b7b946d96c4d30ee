//! The `hitsplat` command: the page's core, native and on every thread.

mod check;
mod exchange;
mod fight;
mod input;
mod output;
mod studies;
mod threads;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::{Format, Output};

/// Plays, studies and checks Hitsplat scenarios.
///
/// Exits with 1 if a check fails or a solver finds nothing, and with 2 on bad input.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    format: Format,
}

#[derive(Subcommand)]
enum Command {
    /// Play one fight, and print its log and outcome
    Run(fight::Run),
    /// Play many fights, and print the odds
    Odds(studies::Odds),
    /// Measure the odds along one number, or over two
    Sweep(studies::Sweep),
    /// Find the value of a number that gives a target, by default an even fight
    Solve(studies::Solve),
    /// Judge the balance checks of every scenario in a folder
    Check(check::Check),
    /// List the ready-made scenarios, or print one
    Presets(fight::Presets),
    /// Print a link that opens a scenario in the page
    Link(fight::Share),
    /// Make a scenario from a spreadsheet or a game's own file
    Import(exchange::Import),
    /// Print a catalogue table as CSV, with a scenario's tweaks
    Export(exchange::Export),
    /// Write a scenario's tweaks into your own Taurion .pb.text file
    WriteBack(exchange::WriteBack),
    /// Print the JSON Schema of a scenario
    Schema,
}

impl Command {
    fn run(self) -> anyhow::Result<Output> {
        match self {
            Self::Run(it) => it.run(),
            Self::Odds(it) => it.run(),
            Self::Sweep(it) => it.run(),
            Self::Solve(it) => it.run(),
            Self::Check(it) => it.run(),
            Self::Presets(it) => it.run(),
            Self::Link(it) => it.run(),
            Self::Import(it) => it.run(),
            Self::Export(it) => it.run(),
            Self::WriteBack(it) => it.run(),
            Self::Schema => {
                Ok(Output::document(format!("{:#}\n", hitsplat_core::formats::schema::scenario())))
            }
        }
    }
}

fn main() -> ExitCode {
    let Arguments { command, format } = Arguments::parse();
    let printed = command.run().and_then(|output| {
        match std::io::stdout().write_all(output.render(format).as_bytes()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(output.failed),
        }
    });
    printed.map(|failed| ExitCode::from(u8::from(failed))).unwrap_or_else(|error| {
        eprintln!("hitsplat: {error:#}");
        ExitCode::from(2)
    })
}
