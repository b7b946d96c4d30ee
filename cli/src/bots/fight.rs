//! One fight of Arena Hero between two contestants.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hitsplat_arena::action::Stance;
use hitsplat_arena::bot::{clear_seat, give_plan};
use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::scenario::names::cleaned;
use hitsplat_engine::{Outcome, Scenario};
use serde::Serialize;

use super::lines::{self, message};
use super::program::{Fault, FaultKind, Program, quoted};
use crate::scenarios::Site;

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    mind: Mind,
}

#[derive(Clone)]
enum Mind {
    Stance(Stance),
    Program { program: String, arguments: Vec<String> },
}

impl Contestant {
    /// A stance's word, or else a command, with quotes as in a shell.
    pub fn parse(text: &str) -> Result<Self> {
        let name = cleaned(text);
        if let Some(stance) = Stance::ALL.into_iter().find(|stance| stance.word() == text) {
            return Ok(Self { name, mind: Mind::Stance(stance) });
        }
        let mut words = shlex::split(text).context("a quotation mark is not closed")?.into_iter();
        let program = words.next().context("it is empty")?;
        Ok(Self { name, mind: Mind::Program { program, arguments: words.collect() } })
    }

    fn stance(&self) -> Stance {
        if let Mind::Stance(stance) = self.mind { stance } else { Stance::None }
    }
}

/// What all the fights have in common.
pub struct Contest {
    pub scenario: Scenario,
    pub contestants: [Contestant; 2],
    /// The names of the two players.
    pub seats: [String; 2],
    pub time_limit: Duration,
    /// What a bot has besides for its first answer.
    pub start_time: Duration,
    pub shows_logs: bool,
    pub site: Site,
}

/// How one fight went. A contestant is given by its place, 0 or 1.
#[derive(Serialize)]
pub struct Record {
    pub seed: String,
    /// By contestant.
    pub seats: [String; 2],
    #[serde(flatten)]
    pub verdict: Verdict,
    pub ticks: u32,
    pub forfeits: Vec<Forfeit>,
    pub link: String,
    /// Of the bots' orders and the ending, to tell whether the seeds made any difference.
    #[serde(skip)]
    pub digest: u64,
}

#[derive(Hash, PartialEq, Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Verdict {
    Won { winner: usize },
    Drawn,
    Undecided { reason: String },
}

#[derive(Serialize)]
pub struct Forfeit {
    pub contestant: usize,
    #[serde(flatten)]
    pub fault: Fault,
}

struct Bot<'a> {
    contestant: usize,
    seat: &'a str,
    program: Program,
}

/// What ends a fight before the game does.
enum Stop {
    Forfeits(Vec<Forfeit>),
    /// The scenario has no room for more orders, which is nobody's fault.
    Full(String),
}

impl Contest {
    /// Fights `2n` and `2n + 1` share a seed, and the contestants change seats between them.
    pub fn play(&self, number: u32) -> Result<Record> {
        let mut seats = self.seats.clone();
        seats.rotate_left(number as usize % 2);
        let seed = format!("{}-{}", self.scenario.seed, number / 2);
        let mut scenario = Scenario { seed: seed.clone(), ..self.scenario.clone() };
        for (contestant, seat) in self.contestants.iter().zip(&seats) {
            clear_seat(&mut scenario, seat, contestant.stance())?;
        }
        let mut fight = hitsplat_core::live(scenario)?;
        let stop = self.play_out(&mut fight, &self.start_bots(&seats, &seed)?)?;
        let (verdict, forfeits) = match stop {
            None => (verdict_of(&fight, &seats), Vec::new()),
            Some(Stop::Full(reason)) => (Verdict::Undecided { reason }, Vec::new()),
            Some(Stop::Forfeits(forfeits)) => match &forfeits[..] {
                [only] => (Verdict::Won { winner: 1 - only.contestant }, forfeits),
                _ => (Verdict::Drawn, forfeits),
            },
        };
        let ticks = fight.now();
        let scenario = fight.scenario();
        let course = (scenario.setup.get("orders"), &verdict, ticks);
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(course);
        let link = self.site.address(&fight.link());
        Ok(Record { seed, seats, verdict, ticks, forfeits, link, digest })
    }

    fn start_bots<'a>(&self, seats: &'a [String; 2], seed: &str) -> Result<Vec<Bot<'a>>> {
        let mut bots = Vec::new();
        for (contestant, (Contestant { name, mind }, seat)) in
            self.contestants.iter().zip(seats).enumerate()
        {
            let Mind::Program { program, arguments } = mind else { continue };
            let log_name = self.shows_logs.then(|| format!("{seed}, {seat}"));
            let program = Program::start(program, arguments, log_name).with_context(|| {
                let stances = Stance::ALL.map(Stance::word).join(", ");
                format!("“{name}” is not a stance ({stances}), and cannot be run")
            })?;
            bots.push(Bot { contestant, seat, program });
        }
        Ok(bots)
    }

    /// A standstill ends the fight only if there is no bot to take it up again.
    fn play_out(&self, fight: &mut LiveSandbox, bots: &[Bot]) -> Result<Option<Stop>> {
        while !fight.is_over() && (fight.outcome() == Outcome::Running || !bots.is_empty()) {
            if let Some(stop) = self.take_plans(fight, bots)? {
                return Ok(Some(stop));
            }
            fight.advance();
        }
        Ok(None)
    }

    /// Both bots think at once.
    fn take_plans(&self, fight: &mut LiveSandbox, bots: &[Bot]) -> Result<Option<Stop>> {
        for bot in bots {
            bot.program.ask(message("state", &fight.view(bot.seat)?));
        }
        let asked_at = Instant::now();
        let limit =
            self.time_limit + if fight.now() == 0 { self.start_time } else { Duration::ZERO };
        let mut forfeits = Vec::new();
        for Bot { contestant, seat, program } in bots {
            let fault = match program.answer(asked_at, limit) {
                Err(fault) => fault,
                Ok(text) => match lines::parse(&text).and_then(|it| give_plan(fight, seat, &it)) {
                    Ok(()) => continue,
                    Err(problem) if problem.kind == ProblemKind::Limit => {
                        return Ok(Some(Stop::Full(problem.to_string())));
                    }
                    Err(problem) => {
                        FaultKind::Nonsense.because(format!("It sent {}. {problem}", quoted(&text)))
                    }
                },
            };
            forfeits.push(Forfeit { contestant: *contestant, fault });
        }
        Ok((!forfeits.is_empty()).then_some(Stop::Forfeits(forfeits)))
    }
}

fn verdict_of(fight: &LiveSandbox, seats: &[String; 2]) -> Verdict {
    match fight.outcome() {
        Outcome::Won { side, .. } => match seats.iter().position(|seat| *seat == side) {
            Some(winner) => Verdict::Won { winner },
            None => Verdict::Undecided { reason: format!("A third player, {side}, won.") },
        },
        Outcome::Undecided { step, .. } if step < fight.now() => {
            Verdict::Undecided { reason: "Time ran out with nobody doing anything.".into() }
        }
        Outcome::Undecided { reason, .. } => Verdict::Undecided { reason },
        _ => Verdict::Drawn,
    }
}
