//! The state as JSON, for programs.

use hitsplat_engine::prelude::*;

use super::state::Place;
use super::state::State;
use super::world::World;

pub fn state(world: &World, state: &State) -> Value {
    let living = (0..world.fighters.len()).filter(|&who| state.fighters[who].is_alive());
    let accounts = world.accounts.iter().map(|(name, _)| name).zip(&state.ledgers);
    let loot = state
        .piles()
        .into_iter()
        .map(|(position, items)| json!({ "position": position, "items": items }));
    let halts = state.halts.iter().map(|halt| json!({ "kind": halt.kind, "block": halt.block }));
    json!({
        "fighters": living.map(|who| fighter(world, state, who)).collect::<Vec<_>>(),
        "accounts": accounts.map(|(name, ledger)| (name.to_string(), json!(ledger))).collect::<Value>(),
        "loot": loot.collect::<Vec<_>>(),
        "server_halts": halts.collect::<Vec<_>>(),
    })
}

fn fighter(world: &World, state: &State, who: usize) -> Value {
    let spec = &world.fighters[who];
    let fighter = &state.fighters[who];
    let id = |who: usize| world.fighters[who].id;
    let inside =
        if let Place::Inside(building) = fighter.place { Some(id(building)) } else { None };
    json!({
        "id": spec.id,
        "kind": if spec.is_character() { "character" } else { "building" },
        "name": spec.who.name,
        "side": spec.side.map(|side| &world.sides[side].id),
        "hp": fighter.hp,
        "milli_hp": fighter.milli_hp,
        "max_hp": spec.stats.regen.max_hp,
        "target": fighter.target.map(id),
        "friends_in_reach": fighter.friends_in_reach,
        "effects": fighter.effects,
        "position": inside.is_none().then_some(fighter.tile),
        "in_building": inside,
        "enter_building": fighter.entering.map(id),
        "movement": {
            "waypoints": state.legs(world, who),
            "points": fighter.points,
            "blocked": fighter.blocked,
        },
        "attackers": state.attackers(who, world.params.damage_list_blocks).map(id).collect::<Vec<_>>(),
    })
}
