//! The state as programs receive it.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::combat::diffuser::Phase;
use super::combat::space::{Body, Position};
use super::range::steering::{to_bearing, to_degrees};
use super::state::{self, Shot, State, World};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot<'a> {
    tick: u32,
    /// At most one.
    players: Vec<Player<'a>>,
    aircraft: Vec<Aircraft<'a>>,
    buildings: Vec<Building<'a>>,
    projectiles: Vec<Projectile<'a>>,
}

/// Angles are in degrees, as in a scenario.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Flight {
    position: Position,
    heading: f64,
    pitch: f64,
    roll: f64,
    speed: u16,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Player<'a> {
    id: u32,
    name: &'a str,
    weapon: &'a str,
    reserve: u32,
    charge: u32,
    /// Null for a weapon that has no limit.
    rounds: Option<u32>,
    target: Option<u32>,
    lock: Option<u32>,
    crashed: bool,
    #[serde(flatten)]
    flight: Flight,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Aircraft<'a> {
    id: u32,
    name: &'a str,
    r#type: &'a str,
    /// Its accumulator.
    damage: u16,
    falling: bool,
    /// Until its wreck is removed.
    ticks_left: Option<i32>,
    #[serde(flatten)]
    flight: Flight,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Building<'a> {
    id: u32,
    name: &'a str,
    r#type: &'a str,
    cell: Square,
    permitted: bool,
    damaged: bool,
    gas: Option<Gas>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Gas {
    Spreading,
    Ready,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Projectile<'a> {
    weapon: &'a str,
    spent: bool,
    ticks_left: i32,
    #[serde(flatten)]
    flight: Flight,
}

pub fn state(world: &World, state: &State) -> Value {
    let present = state.aircraft.iter().filter(|aircraft| !aircraft.removed);
    json!(Snapshot {
        tick: state.now(),
        players: state.player.iter().map(|one| player(world, state, one)).collect(),
        aircraft: present.map(|one| aircraft(state, one)).collect(),
        buildings: (0..world.sites.len()).map(|site| building(world, state, site)).collect(),
        projectiles: state.shots.iter().map(|one| projectile(world, state, one)).collect(),
    })
}

fn flight(body: &Body) -> Flight {
    Flight {
        position: body.position,
        heading: to_bearing(body.heading),
        pitch: to_degrees(body.pitch),
        roll: to_degrees(body.roll),
        speed: body.speed,
    }
}

fn player<'a>(world: &'a World, state: &State, player: &'a state::Player) -> Player<'a> {
    let control = &player.control;
    let id = |piece| world.id(state, piece);
    Player {
        id: player.id,
        name: &player.who.name,
        weapon: &world.armoury.weapons[control.selected].id,
        reserve: control.reserve,
        charge: control.charge,
        rounds: control.rounds_left(&world.armoury),
        target: player.target.map(id),
        lock: player.lock.map(id),
        crashed: player.crash.is_some(),
        flight: flight(&player.body),
    }
}

fn aircraft<'a>(state: &State, aircraft: &'a state::Aircraft) -> Aircraft<'a> {
    Aircraft {
        id: aircraft.id,
        name: &aircraft.who.name,
        r#type: &aircraft.kind.id,
        damage: aircraft.hull.damage,
        falling: aircraft.hull.is_falling(),
        ticks_left: aircraft.hull.deadline.map(|deadline| deadline.left(state.now())),
        flight: flight(&aircraft.body),
    }
}

fn building<'a>(world: &'a World, state: &State, index: usize) -> Building<'a> {
    let site = &world.sites[index];
    let cell = state.cells[index];
    let gas = match state.gas.phase(site.cell, state.now(), &world.armoury.rules) {
        Some(Phase::Spreading { .. }) => Some(Gas::Spreading),
        Some(Phase::Ready { .. }) => Some(Gas::Ready),
        Some(Phase::Cleared) | None => None,
    };
    Building {
        id: site.id,
        name: &site.who.name,
        r#type: &site.kind.id,
        cell: site.cell,
        permitted: cell.is_permitted(),
        damaged: cell.is_damaged(),
        gas,
    }
}

fn projectile<'a>(world: &'a World, state: &State, shot: &Shot) -> Projectile<'a> {
    Projectile {
        weapon: &world.weapon(shot).id,
        spent: shot.spent,
        ticks_left: shot.projectile.deadline.left(state.now()),
        flight: flight(&shot.projectile.body),
    }
}
