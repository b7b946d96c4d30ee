//! The language, its editor's services and its odds, through the crate's public face.

mod assist;
mod editing;
mod explanations;
mod generated;
mod language;
mod limits;
mod map;
mod mistakes;
mod odds;

use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_rulebook::{GAME, Rulebook};
use serde_json::{Value, json};

/// A knight against an orc, under any rules. `more` replaces whole keys.
fn written(rules: &str, more: Value) -> Value {
    let mut scenario = json!({
        "ruleset": "rulebook",
        "rulebook": rules,
        "turns": 20,
        "tables": {
            "units": {
                "knight": { "hp": 100, "Power": 3, "weapon": "Sword", "element": "fire", "tags": "holy, Mounted", "potions": 2 },
                "orc": { "hp": 100, "Power": 5, "element": "ice", "guard": "=me.power + 1" },
            },
            "weapons": {
                "sword": { "might": 4, "kind": "sword", "damage": "2d6+1", "Crit chance": 0.25, "cost": 10 },
                "club": { "might": 2, "kind": "mace", "damage": 3, "edge": "=me.power - target.power", "cost": 2 },
            },
            "chart": { "fire": { "fire": 1, "ice": 2 }, "ice": { "fire": 0.5, "ice": 1 } },
        },
        "fighters": [{ "id": 1, "side": "red", "unit": "knight" }, { "id": 2, "side": "blue", "unit": "orc" }],
    });
    for (key, value) in more.as_object().into_iter().flatten() {
        scenario[key] = value.clone();
    }
    scenario
}

fn scenario_with(rules: &str, more: Value) -> Scenario {
    Scenario::from_json(&[&GAME], written(rules, more))
        .unwrap_or_else(|problem| panic!("{rules}\n{problem}"))
}

fn scenario(rules: &str) -> Scenario {
    scenario_with(rules, Value::Null)
}

fn loaded(scenario: &Scenario) -> Rulebook {
    Rulebook::load(&Inputs::new(scenario).unwrap()).unwrap()
}

/// The log of the first steps, a line to an event.
fn log(scenario: &Scenario, steps: u32) -> Vec<String> {
    let mut fight = Sandbox::new(scenario).unwrap();
    let events = (0..steps).flat_map(|_| fight.step());
    let line = |event: Value| {
        Some(format!("{} {}", event["text"].as_str()?, event["figure"].as_str()?).trim().into())
    };
    events.filter_map(line).collect()
}

/// One key of each fighter's state after some steps.
fn after(scenario: &Scenario, steps: u32, pointer: &str) -> Value {
    let mut fight = Sandbox::new(scenario).unwrap();
    fight.seek(steps);
    let state = fight.inspect();
    state["fighters"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.pointer(pointer).unwrap().clone())
        .collect()
}
