//! Worlds and orders in the game's own JSON, with the state and events after each tick.

mod align;
pub mod invariants;

use hitsplat_arena::GAME;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::{Sandbox, Scenario};
use serde_json::{Map, Value, json};

use crate::compare::EXACTLY;
use crate::{Checked, Explained, input, inputs, working};
use align::align;
use invariants::Invariants;

inputs! {
    Case { world: World, orders: Vec<Map<String, Value>> }
    Expected { ticks: Vec<Map<String, Value>> }
    World {
        tick: u32, seed: u64, bounds: Option<Value>, obstacles: Option<Vec<Value>>,
        resource_points: Option<Vec<Value>>, piles: Option<Vec<Value>>, champion_beacon: Value, players: Vec<Player>,
    }
    Player {
        id: String, username: String, status: String, resources: u32, units: Vec<Value>,
        core: Option<Value>, respawn_at_tick: Option<u32>,
    }
}

fn list(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// A file may have any name.
pub(crate) fn check(_kind: &str, case: &Value) -> Checked {
    let Case { world, orders } = input(case)?;
    let Expected { ticks } = read(&case["expected"]).within("expected")?;
    if ticks.is_empty() || ticks.len() > orders.len() {
        return Err(
            "expected.ticks: This needs at least one tick, and input.orders one for each.".into()
        );
    }
    let given = case["input"].to_string();
    let mut scenario = world.scenario()?;
    let mut state = Sandbox::new(&scenario)?.inspect();
    let mut invariants = Invariants::new(&scenario, &state);
    for (index, (expected, plans)) in (0..).zip(ticks.into_iter().zip(&orders)) {
        scenario.setup["orders"]
            .as_array_mut()
            .ok_or("no orders")?
            .extend(orders_for(&state, plans));
        let mut fight = Sandbox::new(&scenario)?;
        fight.seek(index);
        let events = fight.step();
        state = fight.inspect();
        invariants.check(&state, &events)?;
        let mut expected = Value::Object(expected);
        let mut got = outcome(&state, &events, &mut expected);
        hide_new_ids(&mut got, &given);
        align(&expected, &mut got);
        EXACTLY
            .check(&format!("expected.ticks[{index}]"), &expected, &got)
            .explained(|| working::of_step(&scenario, index + 1, &[]))?;
    }
    Ok(())
}

/// A plan does not name its Core, which may be one that has only just respawned.
fn orders_for(state: &Value, plans: &Map<String, Value>) -> Vec<Value> {
    let mut orders = Vec::new();
    for player in list(&state["players"]) {
        let Some(plan) = plans.get(player["id"].as_str().unwrap_or_default()) else { continue };
        let units = plan["unit_actions"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(id, action)| (json!(id), action));
        let core = plan.get("core_action").map(|action| (player["core"]["id"].clone(), action));
        orders.extend(
            units.chain(core).map(
                |(id, action)| json!({ "step": state["step"], "object": id, "action": action }),
            ),
        );
    }
    orders
}

impl World {
    fn scenario(&self) -> Checked<Scenario> {
        let mut players = Vec::new();
        let mut objects = Vec::new();
        for player in &self.players {
            let is_waiting = player.status == "RESPAWNING";
            if is_waiting != player.core.is_none()
                || player.respawn_at_tick.is_some_and(|it| it > self.tick)
            {
                return Err(
                    "input.world.players: Each must have a Core, or be due to respawn.".into()
                );
            }
            players.push(
                json!({ "id": player.id, "name": player.username, "resources": player.resources }),
            );
            objects.extend(
                player.core.iter().chain(&player.units).map(|it| object(it, &player.username)),
            );
        }
        let beacon = match self.champion_beacon.get("carrier_id") {
            Some(carrier) => json!({ "carrier": carrier }),
            None => json!({ "position": self.champion_beacon["position"] }),
        };
        let or_empty = |cells: &Option<Vec<Value>>| cells.clone().unwrap_or_default();
        Ok(Scenario::from_json(
            &[&GAME],
            json!({
                "ruleset": "arena", "first_tick": self.tick, "world_seed": self.seed.to_string(),
                "bounds": self.bounds, "obstacles": or_empty(&self.obstacles),
                "resource_points": or_empty(&self.resource_points), "piles": or_empty(&self.piles),
                "beacon": beacon, "players": players, "objects": objects, "orders": [],
            }),
        )?)
    }
}

fn object(seen: &Value, owner: &str) -> Value {
    let migration = seen
        .get("move_direction")
        .map(|way| json!({ "direction": way, "progress": seen["move_progress"] }));
    json!({
        "id": seen["id"], "owner": owner, "type": seen["unit_type"].as_str().unwrap_or("CORE"),
        "position": seen["position"], "hp": seen["hp"], "shield": seen["shield"],
        "cargo": seen["cargo"].as_u64().unwrap_or(0), "migration": migration,
    })
}

fn without(json: &Value, keys: &[&str]) -> Value {
    let entries = json.as_object().into_iter().flatten();
    entries
        .filter(|(key, _)| !keys.contains(&key.as_str()))
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect()
}

/// In the form of a case. Each player's `unchecked_events` are taken out of what is expected.
fn outcome(state: &Value, events: &[Value], expected: &mut Value) -> Value {
    let mut got = without(state, &["next_tick", "world_seed", "players", "step", "outcome"]);
    got["tick"] = json!(state["next_tick"].as_u64().map(|next| next - 1));
    for player in list(&state["players"]) {
        let id = player["id"].as_str().unwrap_or_default();
        let recorded = expected.get_mut("players").and_then(|players| players.get_mut(id));
        let unchecked = recorded.and_then(|it| it.as_object_mut()?.remove("unchecked_events"));
        let unchecked = unchecked.unwrap_or_default();
        let own = events.iter().filter(|it| {
            it["player"] == player["username"] && !list(&unchecked).contains(&it["type"])
        });
        got["players"][id] = without(player, &["id", "username"]);
        got["players"][id]["events"] = own
            .map(|it| {
                without(it, &["event_id", "tick", "type", "player", "step", "text", "figure"])
            })
            .collect();
    }
    got
}

fn hide_new_ids(json: &mut Value, given: &str) {
    match json {
        Value::String(id)
            if id.len() == 36 && id.matches('-').count() == 4 && !given.contains(&**id) =>
        {
            *id = "NEW".into()
        }
        Value::Array(items) => items.iter_mut().for_each(|item| hide_new_ids(item, given)),
        Value::Object(entries) => entries.values_mut().for_each(|value| hide_new_ids(value, given)),
        _ => {}
    }
}
