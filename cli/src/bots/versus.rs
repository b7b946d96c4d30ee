//! `versus`: two programs or stances against each other, over many seeds and in both seats.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use hitsplat_engine::values::parse_count;
use hitsplat_engine::{Problem, Sandbox, Scenario};

use super::fight::{Contest, Contestant};
use super::{process, report};
use crate::input::Source;
use crate::output::Output;
use crate::scenarios::Site;
use crate::threads::Threads;

const MAX_SEEDS: u32 = 10_000;
const MAX_SECONDS: f64 = 3_600.0;

#[derive(Args)]
pub struct Versus {
    #[command(flatten)]
    source: Source,
    /// A stance (raid, defend, hold or none), or a command in quotes, as in "python3 bot.py"
    #[arg(value_parser = Contestant::parse, help_heading = None)]
    first: Contestant,
    /// Its opponent, likewise
    #[arg(value_parser = Contestant::parse, help_heading = None)]
    second: Contestant,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "Contest")]
struct Options {
    /// How many seeds to play, each in both seats
    #[arg(long, default_value_t = 50, value_parser = |text: &str| parse_count(text, MAX_SEEDS))]
    seeds: u32,
    /// The two players whose seats they take [default: the first two]
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    seats: Vec<String>,
    /// How long a bot may take over an answer
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,
    /// How much longer it may take over its first
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    start_time: Duration,
    /// How many losses of each to link to. JSON and CSV link to every fight
    #[arg(long, value_name = "COUNT", default_value_t = 2)]
    links: usize,
    /// Pass on what the bots write to standard error
    #[arg(long)]
    logs: bool,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    threads: Threads,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    let seconds =
        seconds.with_context(|| format!("it must be a number from 0 to {MAX_SECONDS}"))?;
    Ok(Duration::from_secs_f64(seconds))
}

impl Versus {
    pub fn run(self) -> Result<Output> {
        let Self { source, first, second, options } = self;
        let scenario = source.load()?;
        ensure!(
            *scenario.game == hitsplat_arena::GAME,
            "Bots meet in Arena Hero, where each has a view of its own. This scenario is {}’s.",
            scenario.game.name
        );
        ensure!(options.seeds > 0, "--seeds: There must be at least one.");
        let mut contestants = [first, second];
        if contestants[0].name == contestants[1].name {
            contestants[1].name += " (second)";
        }
        let contest = Contest {
            seats: seats(&scenario, options.seats)?,
            scenario,
            contestants,
            time_limit: options.time_limit,
            start_time: options.start_time,
            shows_logs: options.logs,
            site: options.site,
        };
        process::end_all_on_interrupt()?;
        let records = options.threads.each(2 * options.seeds, |number| contest.play(number))?;
        Ok(report::of(&contest, &records, options.links))
    }
}

fn seats(scenario: &Scenario, chosen: Vec<String>) -> Result<[String; 2]> {
    let fight = Sandbox::new(scenario)?;
    let players: Vec<_> = fight.sides().iter().map(|side| side.id.clone()).collect();
    if let Some(unknown) = chosen.iter().find(|name| !players.contains(name)) {
        return Err(Problem::unknown("player", unknown, &players)).context("--seats");
    }
    match (&chosen[..], &players[..]) {
        ([], [first, second, ..]) | ([first, second], _) if first != second => {
            Ok([first.clone(), second.clone()])
        }
        ([], _) => bail!("The scenario needs two players."),
        _ => bail!("--seats: Name two different players."),
    }
}
