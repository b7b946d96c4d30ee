//! Rulebooks with the odds and the mistakes that a reference interpreter found in them.

use std::collections::BTreeMap;

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::problem::read;
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_rulebook::odds::{Budget, exact_attack, exact_fight};
use hitsplat_rulebook::{GAME, Rulebook};
use serde_json::Value;

use super::{Checked, inputs};

const TOLERANCE: f64 = 1e-9;
const SAMPLED_FIGHTS: u32 = 4_000;

inputs! {
    Attack { lost: BTreeMap<String, f64> }
    Fight { wins: BTreeMap<String, f64>, draws: f64, undecided: f64, steps: f64 }
    Mistake { line: Option<usize>, mentions: Option<String> }
    Mishap { line: u32 }
}

pub fn check(file: &str, case: &Value) -> Checked {
    let scenario = Scenario::from_json(&[&GAME], case["input"].clone());
    let expected = &case["expected"];
    match (file, scenario) {
        ("attack", scenario) => attack(&scenario?, read(expected)?),
        ("fight", scenario) => fight(&scenario?, read(expected)?),
        ("mishaps", scenario) => mishap(&scenario?, read(expected)?),
        ("mistakes", Ok(_)) => Err("it was not refused".into()),
        ("mistakes", Err(problem)) => {
            let Mistake { line, mentions } = read(expected)?;
            let is_on_line = line.is_none() || problem.line == line;
            let is_mentioned = mentions
                .is_none_or(|text| problem.cause.to_lowercase().contains(&text.to_lowercase()));
            require(is_on_line && is_mentioned, || format!("expected {expected}, got {problem}"))
        }
        _ => Err("unknown kind of file".into()),
    }
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(otherwise().into()) }
}

fn close(what: &str, found: f64, expected: f64) -> Checked {
    require((found - expected).abs() <= TOLERANCE, || {
        format!("{what} is {found}, expected {expected}")
    })
}

fn attack(scenario: &Scenario, expected: Attack) -> Checked {
    let fight = Rulebook::load(&Inputs::new(scenario)?)?;
    let odds = exact_attack(&fight, 1, 2, Budget::FULL)?;
    close("the chance of a mishap", odds.failed, 0.0)?;
    let mut listed = Vec::new();
    for (amount, chance) in expected.lost {
        listed.push((amount.parse::<f64>()?, chance));
    }
    for (amount, _) in listed.iter().chain(&odds.lost) {
        let chance = |list: &[(f64, f64)]| {
            list.iter().filter(|it| (it.0 - amount).abs() <= TOLERANCE).map(|it| it.1).sum()
        };
        close(&format!("the chance of losing {amount}"), chance(&odds.lost), chance(&listed))?;
    }
    Ok(())
}

fn fight(scenario: &Scenario, expected: Fight) -> Checked {
    let odds = exact_fight(&Rulebook::load(&Inputs::new(scenario)?)?, Budget::FULL)?;
    for side in expected.wins.keys() {
        require(odds.wins.iter().any(|known| known.0 == *side), || {
            format!("there is no side {side}")
        })?;
    }
    for (side, chance) in &odds.wins {
        close(&format!("wins.{side}"), *chance, expected.wins.get(side).copied().unwrap_or(0.0))?;
    }
    close("draws", odds.draws, expected.draws)?;
    close("undecided", odds.undecided, expected.undecided)?;
    close("steps", odds.steps, expected.steps)?;
    sampling_agrees(scenario, &odds, SAMPLED_FIGHTS)
}

/// Plays fights as the lab does. Each figure has to be within five standard errors of the exact one.
pub fn sampling_agrees(
    scenario: &Scenario,
    exact: &hitsplat_rulebook::odds::FightOdds,
    fights: u32,
) -> Checked {
    let mut sandbox = Sandbox::new(scenario)?;
    let sides = exact.wins.len();
    let mut counts = vec![0.0; sides + 2];
    let mut steps = 0.0;
    for fight in 0..fights {
        let ending = sandbox.trial(&format!("{}-{fight}", scenario.seed), None).ending;
        let (outcome, step) = match ending.ruling {
            Ruling::Won(side) => (side, ending.step),
            Ruling::Drawn => (sides, ending.step),
            Ruling::Undecided(_) => (sides + 1, scenario.limit),
        };
        counts[outcome] += 1.0;
        steps += f64::from(step);
    }
    let fights = f64::from(fights);
    // A rare outcome is far from normal, so two fights' worth of slack is added.
    let agrees = |what: &str, total: f64, mean: f64, variance: f64, slack: f64| {
        let margin = 5.0 * (variance.max(0.0) / fights).sqrt() + 2.0 * slack / fights;
        let sampled = total / fights;
        require((sampled - mean).abs() <= margin + TOLERANCE, || {
            format!("{what}: sampled {sampled}, exactly {mean}")
        })
    };
    let wins = exact.wins.iter().map(|(side, chance)| (&**side, *chance));
    for ((what, chance), count) in
        wins.chain([("draws", exact.draws), ("undecided", exact.undecided)]).zip(counts)
    {
        agrees(what, count, chance, chance * (1.0 - chance), f64::from(chance > 0.0))?;
    }
    let lengths = (0..).zip(&exact.ends).chain([(scenario.limit, &exact.undecided)]);
    let variance: f64 =
        lengths.map(|(step, chance)| chance * (f64::from(step) - exact.steps).powi(2)).sum();
    agrees(
        "steps",
        steps,
        exact.steps,
        variance,
        if variance > 0.0 { scenario.limit.into() } else { 0.0 },
    )
}

fn mishap(scenario: &Scenario, expected: Mishap) -> Checked {
    let mut sandbox = Sandbox::new(scenario)?;
    let place = format!("line {}.", expected.line);
    for fight in 0..5 {
        let ruling = sandbox.trial(&fight.to_string(), None).ending.ruling;
        let is_right = matches!(&ruling, Ruling::Undecided(reason) if reason.contains(&place));
        require(is_right, || format!("expected a mishap at {place} Got {ruling:?}"))?;
    }
    Ok(())
}
