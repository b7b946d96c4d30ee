//! Replays a battle and reports each block as the recordings do: only what has changed.

use std::collections::BTreeMap;

use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::ruleset::{Ruleset, Unread};
use hitsplat_engine::values::Inputs;
use hitsplat_taurion::Taurion;
use serde_json::{Map, Value, json};

use super::scenario;
use crate::compare::EXACTLY;
use crate::working;
use crate::{Checked, Explained};

pub fn check(case: &Value) -> Checked {
    let scenario = scenario(&case["input"])?;
    let blocks =
        case["expected"].as_array().filter(|blocks| blocks.len() as u32 == scenario.limit + 1);
    let blocks = blocks.ok_or_else(|| {
        format!("expected: This must list the blocks from 0 to {}, each once.", scenario.limit)
    })?;
    let mut fight = Taurion::load(&Inputs::new(&scenario)?)?;
    let mut dice = SeededDice::new(Generator::HashChain, &scenario.seed);
    let mut before = Snapshot::default();

    for (block, expected) in (0..).zip(blocks) {
        dice.start_step(block);
        let mut recording = Recording { dice: &mut dice, rolls: Vec::new() };
        match block {
            0 => fight.begin(&mut recording, &mut Unread),
            _ => fight.step(&mut recording, &mut Unread),
        }
        let now = Snapshot::of(&fight.inspect());
        let mut got = now.changes_since(&before);
        got["block"] = json!(block);
        got["roll_count"] = json!(recording.rolls.len());
        if expected.get("rolls").is_some() {
            got["rolls"] = json!(recording.rolls);
        }
        EXACTLY.check(&format!("expected[{block}]"), expected, &got).explained(|| {
            let mut lines = working::of_step(&scenario, block, &differing_fighters(expected, &got));
            lines.push(format!("Its rolls, as [bound, result]: {}", json!(recording.rolls)));
            lines
        })?;
        before = now;
    }

    let state = fight.inspect();
    let halts = list(&state["server_halts"])
        .map(|halt| (halt["kind"].as_str().unwrap_or_default().into(), halt["block"].clone()));
    EXACTLY.check(
        "server_aborts",
        case.get("server_aborts").unwrap_or(&json!({})),
        &Value::Object(halts.collect()),
    )
}

fn differing_fighters(expected: &Value, got: &Value) -> Vec<String> {
    let [expected, got] = [expected, got].map(|block| &block["fighters"]);
    let ids = [expected, got].into_iter().filter_map(Value::as_object).flat_map(Map::keys);
    ids.filter(|id| expected[id] != got[id]).cloned().collect()
}

/// Notes each roll of other dice, as its bound and its result.
struct Recording<'a> {
    dice: &'a mut SeededDice,
    rolls: Vec<[u32; 2]>,
}

impl Dice for Recording<'_> {
    fn below(&mut self, n: u32) -> u32 {
        let roll = self.dice.below(n);
        self.rolls.push([n, roll]);
        roll
    }
}

#[derive(Default)]
struct Snapshot {
    fighters: BTreeMap<u64, Value>,
    damage_lists: BTreeMap<u64, Value>,
    loot: Vec<Value>,
    accounts: Value,
}

impl Snapshot {
    fn of(state: &Value) -> Self {
        let by_id = |part: fn(&Value) -> Value| {
            list(&state["fighters"])
                .map(|fighter| (fighter["id"].as_u64().unwrap_or_default(), part(fighter)))
                .collect()
        };
        Self {
            fighters: by_id(as_recorded),
            damage_lists: by_id(|fighter| fighter["attackers"].clone()),
            loot: list(&state["loot"]).cloned().collect(),
            accounts: state["accounts"].clone(),
        }
    }

    fn changes_since(&self, before: &Self) -> Value {
        let at_start = json!({
            "target": null, "friendlytargets": false, "effects": {},
            "in_building": null, "enter_building": null, "move": [0, 0, 0],
        });
        let fighters = self
            .fighters
            .iter()
            .map(|(id, now)| (id, changed(now, before.fighters.get(id).unwrap_or(&at_start))));
        let lists = self
            .damage_lists
            .iter()
            .filter(|(id, now)| *now != before.damage_lists.get(id).unwrap_or(&json!([])));
        let mut changes = json!({
            "fighters": fighters.filter(|(_, fields)| !fields.is_empty()).collect::<BTreeMap<_, _>>(),
            "dead": before.fighters.keys().filter(|id| !self.fighters.contains_key(id)).collect::<Vec<_>>(),
            "damage_lists": lists.collect::<BTreeMap<_, _>>(),
            "loot": self.loot.iter().filter(|pile| !before.loot.contains(pile)).collect::<Vec<_>>(),
            "accounts": changed(&self.accounts, &before.accounts),
        });
        if let Value::Object(parts) = &mut changes {
            parts.retain(|_, part| *part != json!({}) && *part != json!([]));
        }
        changes
    }
}

fn as_recorded(fighter: &Value) -> Value {
    let hp = &fighter["hp"];
    let milli = &fighter["milli_hp"];
    let movement = &fighter["movement"];
    let mut recorded = json!({
        "hp": [hp["armour"], hp["shield"], milli["armour"], milli["shield"]],
        "target": fighter["target"],
        "friendlytargets": fighter["friends_in_reach"],
        "effects": fighter["effects"],
    });
    if fighter["kind"] == "character" {
        for key in ["position", "in_building", "enter_building"] {
            recorded[key] = fighter[key].clone();
        }
        recorded["move"] =
            json!([list(&movement["waypoints"]).count(), movement["points"], movement["blocked"]]);
    }
    recorded
}

fn changed(now: &Value, before: &Value) -> Map<String, Value> {
    let fields =
        now.as_object().into_iter().flatten().filter(|(key, value)| before.get(key) != Some(value));
    fields.map(|(key, value)| (key.clone(), value.clone())).collect()
}

fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}
