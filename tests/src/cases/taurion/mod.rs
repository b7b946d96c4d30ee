//! Cases recorded from Taurion's game-state processor.

mod battle;

use hitsplat_core::GAMES;
use hitsplat_engine::dice::{Dice, HashChain};
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_taurion::GAME;
use hitsplat_taurion::fit::Fit;
use hitsplat_taurion::stats::{Damage, Modifier, Pools};
use hitsplat_taurion::strike::{Split, base_hit_chance};
use serde::Deserialize;
use serde_json::{Value, json};

use super::compare::EXACTLY;
use super::{Checked, input};

pub fn check(file: &str, case: &Value) -> Checked {
    let got = match file {
        "battles" | "named" => return battle::check(case),
        "damage" => damage(input(case)?),
        "dice" => dice(input(case)?)?,
        "fits" => fit(input(case)?)?,
        "odds" => odds(case)?,
        _ => return Err("unknown kind of file".into()),
    };
    EXACTLY.check("expected", &case["expected"], &got)
}

/// A battle's input is a scenario once it names its ruleset.
pub fn scenario(input: &Value) -> Checked<Scenario> {
    let mut json = input.clone();
    json.as_object_mut()
        .ok_or("the input is not an object")?
        .insert("ruleset".into(), json!("taurion"));
    Ok(Scenario::from_json(GAMES, json)?)
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum DamageCase {
    Split { amount: u32, damage: Damage, hp: Pools },
    HitChance { target_size: Option<u32>, weapon_size: Option<u32>, modifiers: Vec<Modifier> },
    Modifier { base: u32, modifiers: Vec<Modifier> },
}

fn damage(case: DamageCase) -> Value {
    let sum =
        |modifiers: Vec<Modifier>| modifiers.into_iter().fold(Modifier::default(), |a, b| a + b);
    match case {
        DamageCase::Split { amount, damage, hp } => {
            let split = Split::of(amount, &damage, hp);
            json!({ "shield_lost": split.shield_lost, "armour_lost": split.armour_lost })
        }
        DamageCase::HitChance { target_size, weapon_size, modifiers } => {
            let base = base_hit_chance(target_size, weapon_size);
            json!({ "base": base, "chance": sum(modifiers).apply(base) })
        }
        DamageCase::Modifier { base, modifiers } => json!({ "value": sum(modifiers).apply(base) }),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DiceCase {
    seed: Option<String>,
    block: Option<u64>,
    state: Option<String>,
    bounds: Vec<u32>,
}

fn dice(case: DiceCase) -> Checked<Value> {
    let mut chain = match (case.seed, case.block, case.state) {
        (Some(seed), Some(block), None) => HashChain::from_text(&format!("{seed}/{block}")),
        (None, None, Some(hex)) => {
            let bytes = hex
                .as_bytes()
                .chunks(2)
                .map(|pair| Ok(u8::from_str_radix(str::from_utf8(pair)?, 16)?));
            HashChain::new(bytes.collect::<Checked<Vec<u8>>>()?.as_slice().try_into()?)
        }
        _ => return Err("the input needs a seed and a block, or a state".into()),
    };
    let mut reader = chain.clone();
    let bytes: String = (0..10).map(|_| format!("{:016x}", reader.next_word())).collect();
    let results: Vec<u32> = case.bounds.iter().map(|bound| chain.below(*bound)).collect();
    Ok(json!({ "state": bytes[..64], "first_bytes": bytes, "results": results }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FitCase {
    vehicle: String,
    fitments: Vec<String>,
}

fn fit(case: FitCase) -> Checked<Value> {
    let fit = Fit::read(&Inputs::new(&Scenario::blank(&GAME))?, &case.vehicle, &case.fitments)?;
    if !fit.faults().is_empty() {
        return Ok(json!({ "legal": false }));
    }
    let stats = fit.stats();
    Ok(json!({
        "legal": true,
        "speed": stats.speed,
        "cargo_space": stats.cargo_space,
        "combat_data": stats.combat,
        "regen_data": stats.regen,
    }))
}

/// The duel of an odds case, and how often to play it.
pub fn duel(case: &Value) -> Checked<(Scenario, u64)> {
    let mut input = case["input"].clone();
    let runs = input.as_object_mut().and_then(|input| input.remove("runs")?.as_u64());
    Ok((scenario(&input)?, runs.ok_or("the input has no number of runs")?))
}

fn odds(case: &Value) -> Checked<Value> {
    let (mut scenario, runs) = duel(case)?;
    let seed = scenario.seed.clone();
    scenario.goal = Some(hitsplat_engine::goal::Goal::FirstDeath);
    let mut sandbox = Sandbox::new(&scenario)?;
    let start = sandbox.inspect();
    let fighters = start["fighters"].as_array().ok_or("no fighters")?;

    let mut wins: serde_json::Map<_, _> =
        fighters.iter().map(|fighter| (fighter["id"].to_string(), json!(0))).collect();
    let mut both_dead = 0;
    let mut undecided = 0;
    let mut lengths = Vec::new();
    for run in 0..runs {
        let ending = sandbox.trial(&format!("{seed}-{run}"), None).ending;
        // The recording plays on where the sandbox knows that nobody can die any more.
        let mut length = ending.step;
        match ending.outcome(sandbox.sides()) {
            Outcome::Won { side, .. } => {
                let winner =
                    fighters.iter().find(|fighter| fighter["side"] == side).ok_or("no winner")?;
                let count = &mut wins[&winner["id"].to_string()];
                *count = json!(count.as_u64().unwrap_or_default() + 1);
            }
            Outcome::Drawn { .. } => both_dead += 1,
            _ => (undecided, length) = (undecided + 1, scenario.limit),
        }
        lengths.push(length);
    }

    let total: u32 = lengths.iter().sum();
    let mean = f64::from(total) / runs as f64;
    let variance = lengths.iter().map(|length| (f64::from(*length) - mean).powi(2)).sum::<f64>()
        / (runs - 1) as f64;
    let as_recorded = |figure: f64| format!("{figure:.4}").parse::<f64>();
    Ok(json!({
        "wins": wins,
        "both_dead": both_dead,
        "undecided": undecided,
        "blocks_total": total,
        "blocks_mean": as_recorded(mean)?,
        "blocks_sd": as_recorded(variance.sqrt())?,
        "blocks_min": lengths.iter().min(),
        "blocks_max": lengths.iter().max(),
    }))
}
