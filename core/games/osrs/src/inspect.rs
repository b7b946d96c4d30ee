//! The state as JSON, for programs. The dead stay listed, with 0 hitpoints.

use hitsplat_engine::prelude::*;

use super::state::{Activity, Body, State};
use super::world::{Unit, World};

pub fn state(world: &World, state: &State) -> Value {
    let players = (0..state.players.len()).map(|who| player(world, state, who));
    let monsters = (0..state.monsters.len()).map(|who| monster(world, state, who));
    json!({ "players": players.collect::<Value>(), "monsters": monsters.collect::<Value>() })
}

fn actor(world: &World, unit: &Unit, body: &Body) -> Value {
    json!({
        "id": unit.id,
        "name": unit.who.name,
        "side": world.sides[unit.side].id,
        "position": body.tile(),
        "hitpoints": body.hitpoints,
        "max_hitpoints": unit.hitpoints,
        "combat_level": unit.combat_level,
        "ready_at": body.ready_at,
        "target": null,
    })
}

fn player(world: &World, state: &State, who: usize) -> Value {
    let player = &state.players[who];
    let mut json = actor(world, &world.players[who], &player.body);
    json["walking_to"] = Value::Null;
    json["open"] = Value::Null;
    match &player.activity {
        Activity::Idle => {}
        Activity::Attacking(target) => json["target"] = json!(world.spawns[*target].unit.id),
        Activity::Walking(goal) => json["walking_to"] = json!(goal),
        Activity::Using(interface) => json["open"] = json!(interface),
    }
    let loadout = &world.loadouts[player.kit].player;
    json["gear"] = json!(loadout.gear);
    json["style"] = json!(loadout.style);
    json["prayers"] = json!(loadout.prayers);
    json["experience_tenths"] = json!(player.experience);
    json["incoming"] = player.queue.iter().map(|hit| world.spawns[hit.attacker].unit.id).collect();
    json
}

fn monster(world: &World, state: &State, who: usize) -> Value {
    let spawn = &world.spawns[who];
    let monster = &state.monsters[who];
    let id = |player: usize| world.players[player].id;
    let tally = monster.tally.iter().map(|&(player, damage)| (id(player).to_string(), damage));
    let mut json = actor(world, &spawn.unit, &monster.body);
    json["monster"] = json!(spawn.monster.id);
    json["target"] = json!(monster.target.map(id));
    json["incoming"] = monster.queue.iter().map(|hit| id(hit.attacker)).collect();
    json["damage_by"] = tally.collect();
    json["drop_for"] = json!(monster.drop.map(|drop| id(drop.owner)));
    json
}
