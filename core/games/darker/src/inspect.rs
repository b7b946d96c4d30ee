//! The state as JSON, for programs. Angles are in degrees, as in a scenario.

use hitsplat_engine::prelude::*;

use super::combat::diffuser::Phase;
use super::combat::space::Body;
use super::range::steering::{to_bearing, to_degrees};
use super::state::{Aircraft, Player, Shot, State, World};

pub fn state(world: &World, state: &State) -> Value {
    let present = state.aircraft.iter().filter(|aircraft| !aircraft.removed);
    let buildings = (0..world.sites.len()).map(|site| building(world, state, site));
    json!({
        "tick": state.now(),
        "players": Value::from_iter(state.player.iter().map(|one| player(world, state, one))),
        "aircraft": Value::from_iter(present.map(|one| aircraft(state, one))),
        "buildings": Value::from_iter(buildings),
        "projectiles": Value::from_iter(state.shots.iter().map(|one| shot(world, state, one))),
    })
}

fn flying(body: &Body, mut json: Value) -> Value {
    json["position"] = json!(body.position);
    json["heading"] = json!(to_bearing(body.heading));
    json["pitch"] = json!(to_degrees(body.pitch));
    json["roll"] = json!(to_degrees(body.roll));
    json["speed"] = json!(body.speed);
    json
}

fn player(world: &World, state: &State, player: &Player) -> Value {
    let control = &player.control;
    let id = |piece| world.id(state, piece);
    let json = json!({
        "id": player.id,
        "name": player.who.name,
        "weapon": world.armoury.weapons[control.selected].id,
        "reserve": control.reserve,
        "charge": control.charge,
        "rounds": control.rounds_left(&world.armoury),
        "target": player.target.map(id),
        "lock": player.lock.map(id),
        "crashed": player.crash.is_some(),
    });
    flying(&player.body, json)
}

fn aircraft(state: &State, aircraft: &Aircraft) -> Value {
    let json = json!({
        "id": aircraft.id,
        "name": aircraft.who.name,
        "type": aircraft.kind.id,
        "damage": aircraft.hull.damage,
        "falling": aircraft.hull.is_falling(),
        "ticks_left": aircraft.hull.deadline.map(|deadline| deadline.left(state.now())),
    });
    flying(&aircraft.body, json)
}

fn building(world: &World, state: &State, index: usize) -> Value {
    let site = &world.sites[index];
    let cell = state.cells[index];
    let gas = match state.gas.phase(site.cell, state.now(), &world.armoury.rules) {
        Some(Phase::Spreading { .. }) => Some("spreading"),
        Some(Phase::Ready { .. }) => Some("ready"),
        Some(Phase::Cleared) | None => None,
    };
    json!({
        "id": site.id,
        "name": site.who.name,
        "type": site.kind.id,
        "cell": site.cell,
        "permitted": cell.is_permitted(),
        "damaged": cell.is_damaged(),
        "gas": gas,
    })
}

fn shot(world: &World, state: &State, shot: &Shot) -> Value {
    let json = json!({
        "weapon": world.weapon(shot).id,
        "spent": shot.spent,
        "ticks_left": shot.projectile.deadline.left(state.now()),
    });
    flying(&shot.projectile.body, json)
}
