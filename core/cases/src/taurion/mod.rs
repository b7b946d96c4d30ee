//! Cases recorded from Taurion's game-state processor.

mod battle;

use hitsplat_engine::dice::{Dice, HashChain};
use hitsplat_engine::problem::Within;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_taurion::GAME;
use hitsplat_taurion::fit::Fit;
use hitsplat_taurion::present::split_rows;
use hitsplat_taurion::stats::{Damage, Modifier, Pools};
use hitsplat_taurion::strike::{Split, base_hit_chance};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::compare::EXACTLY;
use crate::working::{self, Worked};
use crate::{Checked, input, input_up_to, unknown_kind};

const KINDS: [&str; 6] = ["battles", "named", "damage", "dice", "fits", "odds"];
const MAX_FIGURE: u32 = 100_000_000;
const MAX_RUNS: u64 = 1_000_000;

pub fn check(kind: &str, case: &Value) -> Checked {
    let worked = match kind {
        "battles" | "named" => return battle::check(case),
        "damage" => damage(input_up_to(MAX_FIGURE, case)?)?,
        "dice" => dice(input(case)?)?,
        "fits" => fit(input(case)?)?,
        "odds" => odds(case)?,
        _ => return Err(unknown_kind(kind, &KINDS)),
    };
    worked.check(case, EXACTLY)
}

/// A battle's input is a scenario once it names its ruleset.
fn scenario(input: &Value) -> Checked<Scenario> {
    let mut json = input.clone();
    let keys = json.as_object_mut().ok_or("input: This must be a scenario, as an object.")?;
    keys.insert("ruleset".into(), json!(GAME.id));
    Ok(Scenario::from_json(&[&GAME], json).within("input")?)
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum DamageCase {
    Split { amount: u32, damage: Damage, hp: Pools },
    HitChance { target_size: Option<u32>, weapon_size: Option<u32>, modifiers: Vec<Modifier> },
    Modifier { base: u32, modifiers: Vec<Modifier> },
}

fn damage(case: DamageCase) -> Checked<Worked> {
    Ok(match case {
        DamageCase::Split { amount, damage, hp } => {
            let split = Split::of(amount, &damage, hp);
            Worked::new(
                json!({ "shield_lost": split.shield_lost, "armour_lost": split.armour_lost }),
                working::of_rows(split_rows(&split, &damage)),
            )
        }
        DamageCase::HitChance { target_size, weapon_size, modifiers } => {
            let base = base_hit_chance(target_size, weapon_size);
            let (chance, modifying) = modified(base, &modifiers)?;
            let sizes =
                "100, or for a target smaller than the weapon ⌊100 × its size ÷ the weapon’s⌋";
            Worked::new(
                json!({ "base": base, "chance": chance }),
                [format!("Base: {sizes} → {base}"), modifying],
            )
        }
        DamageCase::Modifier { base, modifiers } => {
            let (value, modifying) = modified(base, &modifiers)?;
            Worked::new(json!({ "value": value }), [modifying])
        }
    })
}

/// The figure, and its line of arithmetic.
fn modified(base: u32, modifiers: &[Modifier]) -> Checked<(i64, String)> {
    let sum = |part: fn(&Modifier) -> i32| {
        let sum = modifiers.iter().map(part).try_fold(0, i32::checked_add);
        sum.ok_or("input.modifiers: Their sum is too large.")
    };
    let modifier @ Modifier { percent, absolute } =
        Modifier { percent: sum(|it| it.percent)?, absolute: sum(|it| it.absolute)? };
    let value = modifier.apply(base);
    let formula = format!("{base} + ({base} × {percent} ÷ 100, cut towards 0) + {absolute}");
    Ok((value, format!("The modifiers are added up, and applied once: {formula} → {value}")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DiceCase {
    seed: Option<String>,
    block: Option<u64>,
    state: Option<String>,
    bounds: Vec<u32>,
}

fn dice(case: DiceCase) -> Checked<Worked> {
    let (mut chain, start) = match (case.seed, case.block, case.state) {
        (Some(seed), Some(block), None) => {
            let text = format!("{seed}/{block}");
            (HashChain::from_text(&text), format!("the SHA-256 of “{text}”"))
        }
        (None, None, Some(hex)) => {
            let state = state_of(&hex).ok_or("input.state: This must be 64 hex digits.")?;
            (HashChain::new(state), "as given".into())
        }
        _ => return Err("input: This needs a seed and a block, or else a state.".into()),
    };
    if case.bounds.contains(&0) {
        return Err("input.bounds: A bound must be at least 1.".into());
    }
    let mut reader = chain.clone();
    let bytes: String = (0..10).map(|_| format!("{:016x}", reader.next_word())).collect();
    let mut working = vec![format!("The state is {start} → {}", &bytes[..64])];
    let mut results = Vec::new();
    for bound in case.bounds {
        let word = chain.clone().next_word();
        let result = chain.below(bound);
        working.push(format!("The next 8 bytes are {word:016x}. Below {bound} → {result}"));
        results.push(result);
    }
    let result = json!({ "state": bytes[..64], "first_bytes": bytes, "results": results });
    Ok(Worked { result, working })
}

fn state_of(hex: &str) -> Option<[u8; 32]> {
    let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes: Option<Vec<u8>> = hex.as_bytes().chunks(2).map(byte).collect();
    bytes.filter(|_| hex.len() == 64)?.try_into().ok()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FitCase {
    vehicle: String,
    fitments: Vec<String>,
}

fn fit(case: FitCase) -> Checked<Worked> {
    let inputs = Inputs::new(&Scenario::blank(&GAME))?;
    let fit = Fit::read(&inputs, &case.vehicle, &case.fitments).within("input")?;
    let faults = fit.faults();
    if !faults.is_empty() {
        return Ok(Worked::new(json!({ "legal": false }), faults.iter().map(ToString::to_string)));
    }
    let stats = |fit: &Fit| {
        let stats = fit.stats();
        json!({
            "legal": true,
            "speed": stats.speed,
            "cargo_space": stats.cargo_space,
            "combat_data": stats.combat,
            "regen_data": stats.regen,
        })
    };
    let bare = stats(&Fit::read(&inputs, &case.vehicle, &[])?);
    let fitted = stats(&fit);
    let working = [format!("The hull alone: {bare}"), format!("With its fitments: {fitted}")];
    Ok(Worked::new(fitted, working))
}

fn odds(case: &Value) -> Checked<Worked> {
    let mut input = case["input"].clone();
    let runs = input.as_object_mut().and_then(|input| input.remove("runs")?.as_u64());
    let runs = runs.filter(|runs| (2..=MAX_RUNS).contains(runs));
    let runs = runs.ok_or("input.runs: This must be a whole number from 2 to 1,000,000.")?;
    let mut scenario = scenario(&input)?;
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

    let total: u64 = lengths.iter().copied().map(u64::from).sum();
    let mean = total as f64 / runs as f64;
    let variance = lengths.iter().map(|length| (f64::from(*length) - mean).powi(2)).sum::<f64>()
        / (runs - 1) as f64;
    let as_recorded = |figure: f64| format!("{figure:.4}").parse::<f64>();
    let result = json!({
        "wins": wins,
        "both_dead": both_dead,
        "undecided": undecided,
        "blocks_total": total,
        "blocks_mean": as_recorded(mean)?,
        "blocks_sd": as_recorded(variance.sqrt())?,
        "blocks_min": lengths.iter().min(),
        "blocks_max": lengths.iter().max(),
    });
    let played = format!("Run i, from 0, has the seed “{seed}-i”, and ends at the first death");
    let first =
        format!("The first runs take these blocks: {:?}", &lengths[..lengths.len().min(10)]);
    Ok(Worked::new(result, [played, first]))
}
