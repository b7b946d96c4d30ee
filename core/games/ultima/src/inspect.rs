//! The state as JSON, for programs. The dead stay listed, with 0 hits.

use hitsplat_engine::prelude::*;

use super::combat::{Skill, Slot, Zone};
use super::state::State;
use super::world::World;

pub fn state(world: &World, state: &State) -> Value {
    let present = (0..state.mobiles.len()).filter(|who| !state.mobiles[*who].has_left);
    let dropped = state.dropped.iter().map(|((at, are_bolts), count)| {
        json!({ "position": at, "kind": if *are_bolts { "bolt" } else { "arrow" }, "count": count })
    });
    json!({
        "mobiles": present.map(|who| mobile(world, state, who)).collect::<Value>(),
        "blood": state.blood.iter().map(|blood| json!(blood.tile)).collect::<Value>(),
        "dropped": dropped.collect::<Value>(),
    })
}

fn mobile(world: &World, state: &State, who: usize) -> Value {
    let unit = &world.units[who];
    let mobile = &state.mobiles[who];
    let fighter = &mobile.fighter;
    let id = |who: usize| world.units[who].id;
    let tally = mobile.tally.iter().map(|&(player, damage)| (id(player).to_string(), damage));
    let mut json = json!({
        "id": unit.id,
        "name": unit.who.name,
        "side": world.sides[unit.side].id,
        "position": mobile.place.tile,
        "z": mobile.place.z,
        "hits": mobile.hits,
        "max_hits": fighter.max_hits(),
        "stamina": mobile.stamina,
        "mana": mobile.mana,
        "hidden": mobile.is_hidden,
        "target": mobile.target().map(id),
        "notoriety": state.notoriety(world, who),
        "damage_by": tally.collect::<Value>(),
    });
    if fighter.is_player {
        let skills = Skill::ALL.map(|skill| (skill, fighter.skills.points(skill)));
        let armor =
            Zone::ALL.map(|zone| Some((zone.slot(), fighter.pieces[zone as usize]?.durability)));
        let items = armor.into_iter().flatten().chain([(Slot::Weapon, fighter.weapon.durability)]);
        let seen = |other| state.notoriety_to(world, who, other);
        let linked = mobile.victims.iter().map(|entry| entry.victim);
        json["criminal"] = json!(state.is_criminal(who));
        json["kills"] = json!(mobile.kills);
        json["war_mode"] = json!(mobile.at_war);
        json["ammo"] = json!(mobile.ammo);
        json["skills"] = json!(BTreeMap::from(skills));
        json["durability"] = json!(BTreeMap::from_iter(items.filter(|item| item.1.wears())));
        json["attacked"] =
            linked.map(|other| (id(other).to_string(), json!(seen(other)))).collect();
    }
    json
}
