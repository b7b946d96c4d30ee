//! The state as programs receive it.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::arithmetic::Figures;
use super::catalogue::Slot;
use super::combat::Experience;
use super::state::{Activity, Body, State};
use super::today::Drains;
use super::world::{Unit, World};

/// The dead stay listed, with 0 hitpoints.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot<'a> {
    players: Vec<Player<'a>>,
    monsters: Vec<Monster<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Actor<'a> {
    id: u32,
    name: &'a str,
    side: &'a str,
    position: Square,
    hitpoints: u32,
    max_hitpoints: u32,
    combat_level: i32,
    /// The first tick on which it may attack.
    ready_at: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Player<'a> {
    #[serde(flatten)]
    actor: Actor<'a>,
    target: Option<u32>,
    walking_to: Option<Square>,
    /// The interface that it has open, such as the bank.
    open: Option<&'a str>,
    gear: &'a BTreeMap<Slot, String>,
    style: usize,
    prayers: &'a [String],
    experience_tenths: Experience,
    /// Whose attacks are on their way to it.
    incoming: Vec<u32>,
    /// Only in today's era.
    #[serde(skip_serializing_if = "Option::is_none")]
    supplies: Option<Supplies<'a>>,
}

/// What a player has left.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Supplies<'a> {
    /// In percent.
    special_energy: u32,
    /// With none, its prayers are off.
    prayer_points: u32,
    /// How many of each.
    food: BTreeMap<&'a str, u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Monster<'a> {
    #[serde(flatten)]
    actor: Actor<'a>,
    monster: &'a str,
    target: Option<u32>,
    /// Whose attacks are on their way to it.
    incoming: Vec<u32>,
    /// By the player's id.
    damage_by: BTreeMap<u32, u32>,
    drop_for: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    drains: Drains,
}

pub fn state(world: &World, state: &State) -> Value {
    json!(Snapshot {
        players: (0..state.players.len()).map(|who| player(world, state, who)).collect(),
        monsters: (0..state.monsters.len()).map(|who| monster(world, state, who)).collect(),
    })
}

fn actor<'a>(world: &'a World, unit: &'a Unit, body: &Body) -> Actor<'a> {
    Actor {
        id: unit.id,
        name: &unit.who.name,
        side: &world.sides[unit.side].id,
        position: body.tile(),
        hitpoints: body.hitpoints,
        max_hitpoints: unit.hitpoints,
        combat_level: unit.combat_level,
        ready_at: body.ready_at,
    }
}

fn player<'a>(world: &'a World, state: &'a State, who: usize) -> Player<'a> {
    let player = &state.players[who];
    let loadout = &world.loadouts[player.loadout].player;
    let id = |monster: usize| world.spawns[monster].unit.id;
    let (target, walking_to, open) = match &player.activity {
        Activity::Idle => (None, None, None),
        Activity::Attacking(target) => (Some(id(*target)), None, None),
        Activity::Walking(goal) => (None, Some(*goal), None),
        Activity::Using(interface) => (None, None, Some(&**interface)),
    };
    Player {
        actor: actor(world, &world.players[who], &player.body),
        target,
        walking_to,
        open,
        gear: &loadout.gear,
        style: loadout.style,
        prayers: &loadout.prayers,
        experience_tenths: player.experience,
        incoming: player.queue.iter().map(|hit| id(hit.attacker)).collect(),
        supplies: matches!(world.figures, Figures::Today(_)).then(|| Supplies {
            special_energy: player.energy.left,
            prayer_points: player.prayer.points,
            food: loadout.food.iter().map(|food| &*food.item).zip(player.food.left).collect(),
        }),
    }
}

fn monster<'a>(world: &'a World, state: &State, who: usize) -> Monster<'a> {
    let spawn = &world.spawns[who];
    let monster = &state.monsters[who];
    let id = |player: usize| world.players[player].id;
    Monster {
        actor: actor(world, &spawn.unit, &monster.body),
        monster: &spawn.species.id,
        target: monster.target.map(id),
        incoming: monster.queue.iter().map(|hit| id(hit.attacker)).collect(),
        damage_by: monster.tally.iter().map(|&(player, damage)| (id(player), damage)).collect(),
        drop_for: monster.drop.map(|drop| id(drop.owner)),
        drains: monster.drains,
    }
}
