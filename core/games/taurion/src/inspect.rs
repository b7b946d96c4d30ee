//! The state as programs receive it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::event::HaltKind;
use super::state::{Ledger, Place, State};
use super::stats::{Effects, Pools};
use super::world::World;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot<'a> {
    /// The living vehicles and buildings.
    fighters: Vec<Fighter<'a>>,
    /// By name.
    accounts: BTreeMap<&'a str, Ledger>,
    loot: Vec<Pile<'a>>,
    /// The first time that the real server would have stopped, for each reason.
    server_halts: Vec<Halt>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fighter<'a> {
    id: u32,
    kind: FighterKind,
    name: &'a str,
    side: Option<&'a str>,
    hp: Pools,
    /// The thousandths between whole points.
    milli_hp: Pools,
    max_hp: Pools,
    /// Whom it fires at in the next block.
    target: Option<u32>,
    friends_in_reach: bool,
    effects: Effects,
    /// Null while it is in a building.
    position: Option<Hex>,
    in_building: Option<u32>,
    enter_building: Option<u32>,
    movement: Movement<'a>,
    /// Those on its damage list.
    attackers: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum FighterKind {
    Character,
    Building,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Movement<'a> {
    waypoints: &'a [Hex],
    points: u32,
    blocked: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Pile<'a> {
    position: Hex,
    items: BTreeMap<&'a str, u64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Halt {
    kind: HaltKind,
    block: u32,
}

pub fn state(world: &World, state: &State) -> Value {
    let living = (0..world.fighters.len()).filter(|&who| state.fighters[who].is_alive());
    let mut accounts = BTreeMap::new();
    accounts.extend(world.accounts.iter().map(|(name, _)| &**name).zip(state.ledgers.clone()));
    let loot = state.piles().into_iter().map(|(position, items)| Pile { position, items });
    let halts = state.halts.iter().map(|halt| Halt { kind: halt.kind, block: halt.block });
    json!(Snapshot {
        fighters: living.map(|who| fighter(world, state, who)).collect(),
        accounts,
        loot: loot.collect(),
        server_halts: halts.collect(),
    })
}

fn fighter<'a>(world: &'a World, state: &'a State, who: usize) -> Fighter<'a> {
    let spec = &world.fighters[who];
    let fighter = &state.fighters[who];
    let id = |who: usize| world.fighters[who].id;
    let inside =
        if let Place::Inside(building) = fighter.place { Some(id(building)) } else { None };
    Fighter {
        id: spec.id,
        kind: if spec.is_character() { FighterKind::Character } else { FighterKind::Building },
        name: &spec.who.name,
        side: spec.side.map(|side| &*world.sides[side].id),
        hp: fighter.hp,
        milli_hp: fighter.milli_hp,
        max_hp: spec.stats.regen.max_hp,
        target: fighter.target.map(id),
        friends_in_reach: fighter.friends_in_reach,
        effects: fighter.effects,
        position: inside.is_none().then_some(fighter.tile),
        in_building: inside,
        enter_building: fighter.entering.map(id),
        movement: Movement {
            waypoints: state.legs(world, who),
            points: fighter.points,
            blocked: fighter.blocked,
        },
        attackers: state.attackers(who, world.params.damage_list_blocks).map(id).collect(),
    }
}
