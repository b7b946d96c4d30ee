//! `run`. It prints each step as it is played, so its memory does not grow with the fight's length.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use hitsplat_engine::csv;
use hitsplat_engine::game::Clock;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::scenario::MAX_STEPS;
use hitsplat_engine::values::parse_count;
use hitsplat_engine::{Outcome, Sandbox};
use serde_json::{Value, json};

use crate::input::Source;
use crate::output::Format;

/// Fixed, as later lines are not known when the first is printed.
const EVENT_WIDTH: usize = 72;

#[derive(Args)]
pub struct Run {
    /// Play exactly this many steps, in place of playing to the end
    #[arg(long, value_parser = |text: &str| parse_count(text, MAX_STEPS))]
    steps: Option<u32>,
    /// Leave out the log
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    source: Source,
}

impl Run {
    pub fn print(self, format: Format, out: &mut impl Write) -> Result<()> {
        let scenario = self.source.load()?;
        let clock = &scenario.game.clock;
        let mut fight = Sandbox::new(&scenario)?;
        if format.json {
            write!(out, "{{\n  \"events\": [")?;
            for (index, event) in self.events(&mut fight).enumerate() {
                write!(out, "{}\n    {event}", if index == 0 { "" } else { "," })?;
            }
            writeln!(out, "\n  ],\n  \"outcome\": {},", json!(fight.outcome()))?;
            writeln!(out, "  \"state\": {}\n}}", fight.inspect())?;
            return Ok(());
        }
        let headings = [capitalised(clock.step), "Event".into(), "Figure".into()];
        let mut lines = self.events(&mut fight).filter_map(log_line);
        if format.csv {
            for line in [headings].into_iter().chain(lines) {
                write!(out, "{}", csv::write(&[line.into()]))?;
            }
            return Ok(());
        }
        if let Some(first) = lines.next() {
            [headings, first]
                .into_iter()
                .chain(&mut lines)
                .try_for_each(|it| print_line(it, out))?;
            writeln!(out)?;
        }
        drop(lines);
        Ok(writeln!(out, "{}", verdict(&fight, clock))?)
    }

    /// Plays the fight as its events are asked for.
    fn events(&self, fight: &mut Sandbox) -> impl Iterator<Item = Value> {
        let opening = if self.quiet { Vec::new() } else { fight.events() };
        let play_step = || {
            let is_running = fight.outcome() == Outcome::Running;
            if !self.steps.map_or(is_running, |steps| fight.now() < steps) {
                None
            } else if self.quiet {
                fight.seek(fight.now() + 1);
                Some(Vec::new())
            } else {
                Some(fight.step())
            }
        };
        opening.into_iter().chain(std::iter::from_fn(play_step).flatten())
    }
}

/// The step, the sentence and the figure, if the event has a line in the log.
fn log_line(event: Value) -> Option<[String; 3]> {
    let figure = event["figure"].as_str().unwrap_or_default();
    Some([event["step"].to_string(), event["text"].as_str()?.into(), figure.into()])
}

fn print_line([step, event, figure]: [String; 3], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", format!("{step:>5}  {event:EVENT_WIDTH$}  {figure:>6}").trim_end())
}

fn verdict(fight: &Sandbox, clock: &Clock) -> String {
    match fight.outcome() {
        Outcome::Won { side, step } => {
            let winner = fight.sides().iter().find(|it| it.id == side).map_or(side, |it| it.wins());
            format!("{winner} after {}.", clock.span(step))
        }
        Outcome::Drawn { step } => format!("A draw after {}.", clock.span(step)),
        Outcome::Undecided { reason, step } => {
            format!("Undecided after {}. {reason}", clock.span(step))
        }
        _ => format!("Still going after {}.", clock.span(fight.now())),
    }
}
