//! `play`: one fight, with orders from standard input. Each line that comes in plays one step.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_arena::action::Stance;
use hitsplat_arena::bot::{clear_seat, give_plan};
use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::problem::Within;
use hitsplat_engine::{Problem, Sandbox, Scenario};
use serde_json::{Value, json};

use super::lines::{self, Line, message};
use crate::input::Source;
use crate::scenarios::Site;

#[derive(Args)]
pub struct Play {
    /// In Arena Hero, the player whose seat to take [default: the first]
    #[arg(long = "as", value_name = "PLAYER")]
    player: Option<String>,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    source: Source,
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        ensure!(
            !self.source.is_standard_input(),
            "Standard input is for the orders. Give the scenario as a file."
        );
        let mut session = Session::new(self.source.load()?, self.player)?;
        let mut input = io::stdin().lock();
        while !session.fight.is_over() {
            out.write_all(message("state", &session.state()?).as_bytes())?;
            out.flush()?;
            let refusals = match lines::read(&mut input)? {
                Line::Text(text) => session.give(&text),
                Line::TooLong => {
                    input.skip_until(b'\n')?;
                    vec![Problem::new(lines::too_long())]
                }
                Line::End => break,
            };
            for problem in refusals {
                let data = json!({ "step": session.fight.now(), "reason": problem.to_string() });
                out.write_all(message("refused", &data).as_bytes())?;
            }
            session.fight.advance();
        }
        let end = json!({
            "state": session.state()?,
            "outcome": session.fight.outcome(),
            "scenario": session.fight.scenario().to_json(),
            "link": self.site.address(&session.fight.link()),
        });
        Ok(out.write_all(message("end", &end).as_bytes())?)
    }
}

/// A fight, and how the program takes part in it.
struct Session {
    fight: LiveSandbox,
    /// The player that it is, in Arena Hero. In the other games it sees and orders everyone.
    seat: Option<String>,
}

impl Session {
    fn new(mut scenario: Scenario, player: Option<String>) -> Result<Self> {
        if *scenario.game != hitsplat_arena::GAME {
            let game = scenario.game.name;
            ensure!(player.is_none(), "--as is for Arena Hero. In {game} you order every side.");
            return Ok(Self { fight: hitsplat_core::live(scenario)?, seat: None });
        }
        let first = Sandbox::new(&scenario)?.sides().first().map(|side| side.id.clone());
        let player = player.or(first).context("The scenario has no player.")?;
        clear_seat(&mut scenario, &player, Stance::None).context("--as")?;
        Ok(Self { fight: hitsplat_core::live(scenario)?, seat: Some(player) })
    }

    fn state(&mut self) -> Result<Value> {
        if let Some(player) = &self.seat {
            return Ok(self.fight.view(player)?);
        }
        let mut state = self.fight.inspect();
        state["events"] = self.fight.events().into();
        Ok(state)
    }

    /// Takes a plan, an order or a list of orders, and returns the refusals.
    fn give(&mut self, line: &str) -> Vec<Problem> {
        let Self { fight, seat } = self;
        let results = match (lines::parse(line), seat) {
            (Err(problem), _) => vec![Err(problem)],
            (Ok(plan), Some(player)) => vec![give_plan(fight, player, &plan)],
            (Ok(Value::Array(orders)), None) => {
                let give = |(order, index)| fight.order(order).within(format_args!("[{index}]"));
                orders.into_iter().zip(0..).map(give).collect()
            }
            (Ok(order), None) => vec![fight.order(order)],
        };
        results.into_iter().filter_map(Result::err).collect()
    }
}
