//! Rulebooks with the odds and the mistakes that a reference interpreter found in them.

use std::collections::BTreeMap;

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_rulebook::odds::{Budget, exact_attack, exact_fight};
use hitsplat_rulebook::{GAME, Rulebook};
use serde_json::{Value, json};

use crate::compare::Comparison;
use crate::{Checked, Explained, inputs, unknown_kind};

const TOLERANCE: f64 = 1e-9;
const CLOSELY: Comparison = Comparison { extra_keys: true, tolerance: TOLERANCE };
const KINDS: [&str; 4] = ["attack", "fight", "mishaps", "mistakes"];
const SAMPLED_FIGHTS: u32 = 4_000;

inputs! {
    Attack { lost: BTreeMap<String, f64> }
    Mistake { line: Option<usize>, mentions: Option<String> }
    Mishap { line: u32 }
}

pub(crate) fn check(kind: &str, case: &Value) -> Checked {
    let scenario = Scenario::from_json(&[&GAME], case["input"].clone());
    let expected = &case["expected"];
    match (kind, scenario) {
        ("attack", scenario) => attack(&scenario?, read(expected).within("expected")?),
        ("fight", scenario) => fight(&scenario?, expected),
        ("mishaps", scenario) => mishap(&scenario?, read(expected).within("expected")?),
        ("mistakes", Ok(_)) => Err("The case expects a mistake, and Hitsplat finds none.".into()),
        ("mistakes", Err(problem)) => {
            let Mistake { line, mentions } = read(expected).within("expected")?;
            let is_on_line = line.is_none() || problem.line == line;
            let is_mentioned = mentions
                .is_none_or(|text| problem.cause.to_lowercase().contains(&text.to_lowercase()));
            require(is_on_line && is_mentioned, || {
                format!("The case has {expected}, and Hitsplat says: {problem}")
            })
        }
        _ => Err(unknown_kind(kind, &KINDS)),
    }
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(otherwise().into()) }
}

fn attack(scenario: &Scenario, expected: Attack) -> Checked {
    let fight = Rulebook::load(&Inputs::new(scenario)?)?;
    let odds = exact_attack(&fight, 1, 2, Budget::FULL)?;
    require(odds.failed <= TOLERANCE, || format!("It ends in a mishap at {}.", odds.failed))?;

    // Each amount goes by the case's own spelling, and one that a side lacks has no chance.
    let mut amounts = Vec::new();
    for key in expected.lost.keys() {
        let amount = key.parse().map_err(|_| format!("expected.lost: “{key}” is no amount."))?;
        amounts.push((key.clone(), amount));
    }
    let is_same = |one: f64, other: f64| (one - other).abs() <= TOLERANCE;
    for &(amount, _) in &odds.lost {
        if !amounts.iter().any(|(_, listed)| is_same(*listed, amount)) {
            amounts.push((amount.to_string(), amount));
        }
    }
    let mut theirs = json!({});
    let mut ours = json!({});
    for (key, amount) in amounts {
        let chances = odds.lost.iter().filter(|it| is_same(it.0, amount)).map(|it| it.1);
        theirs[&key] = json!(expected.lost.get(&key).unwrap_or(&0.0));
        ours[&key] = json!(chances.fold(0.0, |sum, chance| sum + chance));
    }
    CLOSELY.check("expected.lost", &theirs, &ours).explained(|| {
        odds.lost.iter().map(|(amount, chance)| format!("It loses {amount} → {chance}")).collect()
    })
}

fn fight(scenario: &Scenario, expected: &Value) -> Checked {
    let odds = exact_fight(&Rulebook::load(&Inputs::new(scenario)?)?, Budget::FULL)?;
    let mut expected = expected.clone();
    // A side that the case does not list never wins.
    if let Some(wins) = expected.get_mut("wins").and_then(Value::as_object_mut) {
        for (side, _) in &odds.wins {
            wins.entry(&**side).or_insert(json!(0.0));
        }
    }
    let wins = odds.wins.iter().map(|(side, chance)| (&**side, *chance)).collect::<Value>();
    let got = json!({
        "wins": wins, "draws": odds.draws, "undecided": odds.undecided, "steps": odds.steps,
    });
    CLOSELY.check("expected", &expected, &got).explained(|| {
        let ends = (0..).zip(&odds.ends).filter(|(_, chance)| **chance > TOLERANCE);
        let mut lines: Vec<_> =
            ends.map(|(turn, chance)| format!("It ends in turn {turn} → {chance}")).collect();
        lines.push(format!("Undecided after {} turns → {}", scenario.limit, odds.undecided));
        lines
    })?;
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
            format!(
                "Hitsplat disagrees with itself on {what}: {sampled} sampled, and {mean} exactly."
            )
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
        let ending = sandbox.trial(&fight.to_string(), None).ending;
        let outcome = json!(ending.outcome(sandbox.sides()));
        let is_right =
            matches!(&ending.ruling, Ruling::Undecided(reason) if reason.contains(&place));
        require(is_right, || format!("The case has a mishap at {place} Hitsplat has {outcome}."))?;
    }
    Ok(())
}
