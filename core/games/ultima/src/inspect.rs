//! The state as programs receive it.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::catalogue::Notoriety;
use super::combat::{Durability, Skill, Slot, Zone};
use super::state::State;
use super::world::World;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot<'a> {
    /// The dead stay listed, with 0 hits.
    mobiles: Vec<Mobile<'a>>,
    blood: Vec<Square>,
    dropped: Vec<DroppedAmmo>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Mobile<'a> {
    id: u32,
    name: &'a str,
    side: &'a str,
    position: Square,
    z: i32,
    hits: u32,
    max_hits: u32,
    stamina: u32,
    mana: u32,
    hidden: bool,
    target: Option<u32>,
    notoriety: Notoriety,
    /// By the player's id.
    damage_by: BTreeMap<u32, u32>,
    #[serde(flatten)]
    player: Option<Player>,
}

/// What a player has, and a creature has not.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Player {
    criminal: bool,
    kills: u32,
    war_mode: bool,
    ammo: u32,
    skills: BTreeMap<Skill, f64>,
    /// Of the items that wear.
    durability: BTreeMap<Slot, Durability>,
    /// How it sees each of those that it has attacked, by their ids.
    attacked: BTreeMap<u32, Notoriety>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct DroppedAmmo {
    position: Square,
    kind: Ammo,
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Ammo {
    Arrow,
    Bolt,
}

pub fn state(world: &World, state: &State) -> Value {
    let present = (0..state.mobiles.len()).filter(|who| !state.mobiles[*who].has_left);
    let dropped = state.dropped.iter().map(|(&(position, are_bolts), &count)| DroppedAmmo {
        position,
        kind: if are_bolts { Ammo::Bolt } else { Ammo::Arrow },
        count,
    });
    json!(Snapshot {
        mobiles: present.map(|who| mobile(world, state, who)).collect(),
        blood: state.blood.iter().map(|blood| blood.tile).collect(),
        dropped: dropped.collect(),
    })
}

fn mobile<'a>(world: &'a World, state: &State, who: usize) -> Mobile<'a> {
    let unit = &world.units[who];
    let mobile = &state.mobiles[who];
    let id = |who: usize| world.units[who].id;
    Mobile {
        id: unit.id,
        name: &unit.who.name,
        side: &world.sides[unit.side].id,
        position: mobile.place.tile,
        z: mobile.place.z,
        hits: mobile.hits,
        max_hits: mobile.fighter.max_hits(),
        stamina: mobile.stamina,
        mana: mobile.mana,
        hidden: mobile.is_hidden,
        target: mobile.target().map(id),
        notoriety: state.notoriety(world, who),
        damage_by: mobile.tally.iter().map(|&(player, damage)| (id(player), damage)).collect(),
        player: mobile.fighter.is_player.then(|| player(world, state, who)),
    }
}

fn player(world: &World, state: &State, who: usize) -> Player {
    let mobile = &state.mobiles[who];
    let fighter = &mobile.fighter;
    let armor =
        Zone::ALL.map(|zone| Some((zone.slot(), fighter.pieces[zone as usize]?.durability)));
    let items = armor.into_iter().flatten().chain([(Slot::Weapon, fighter.weapon.durability)]);
    let seen = |other: usize| (world.units[other].id, state.notoriety_to(world, who, other));
    Player {
        criminal: state.is_criminal(who),
        kills: mobile.kills,
        war_mode: mobile.at_war,
        ammo: mobile.ammo,
        skills: Skill::ALL.map(|skill| (skill, fighter.skills.points(skill))).into(),
        durability: items.filter(|item| item.1.wears()).collect(),
        attacked: mobile.victims.iter().map(|entry| seen(entry.victim)).collect(),
    }
}
