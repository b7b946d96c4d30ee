//! From a scenario to a world and its first state, refusing whatever contradicts itself.

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Floor;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::present::words::Namesakes;
use hitsplat_engine::problem::{Within, at_most, both, each, ensure};
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::sides::{Sides, UnitIds};
use hitsplat_engine::values::Inputs;

use super::catalogue::{Monster, Rules};
use super::combat::Experience;
use super::map::Footprint;
use super::setup::{self, DEFAULT_WANDER_RADIUS, Setup};
use super::state::{self, Activity, Body, State};
use super::tables::WANDER_RADIUS;
use super::world::{Actor, Spawn, Unit, World};

const MAX_PLAYERS: usize = 1_000;
const MAX_SPAWNS: usize = 10_000;
const MONSTERS_SIDE: &str = "monsters";
/// The monsters are red, and the players' first team is blue.
const MONSTERS_HUE: u8 = 0;
const TEAM_HUES: [u8; MAX_SIDES - 1] = [2, 1, 3, 4, 5, 6, 7];

pub fn load(inputs: &Inputs) -> Result<(World, State)> {
    let setup: Setup = inputs.setup()?;
    at_most(MAX_PLAYERS, "players", setup.players.len())?;
    at_most(MAX_SPAWNS, "spawns", setup.spawns.len())?;
    at_most(MAX_ORDERS, "orders", setup.orders.len())?;

    let mut loader = Loader::new(inputs, &setup)?;
    each("obstacles", &setup.obstacles, |&tile| loader.world.map.block(tile))?;
    let players = each("players", &setup.players, |player| loader.add_player(player));
    both(players, loader.add_spawns(&setup.spawns))?;
    loader.world.add_orders(inputs, setup.orders)?;
    Ok((loader.world, loader.state))
}

struct Loader<'a> {
    inputs: &'a Inputs,
    world: World,
    state: State,
}

impl<'a> Loader<'a> {
    fn new(inputs: &'a Inputs, setup: &Setup) -> Result<Self> {
        let world = World {
            rules: Rules::read(inputs)?,
            map: Floor::new(setup.map)?,
            obstacles: setup.obstacles.clone(),
            players: Vec::new(),
            spawns: Vec::new(),
            by_id: UnitIds::default(),
            sides: Sides::expecting(setup.players.iter().filter_map(|it| it.team.as_deref())),
            kits: AppendList::default(),
            loadouts: AppendList::default(),
            orders: AppendList::default(),
            schedule: Schedule::default(),
        };
        Ok(Self { inputs, world, state: State::default() })
    }

    fn body(&self, unit: &Unit, footprint: Footprint) -> Result<Body> {
        self.world.map.check(footprint.tile).within("position")?;
        let name = &unit.who.name;
        let tile = footprint.tile;
        ensure!(footprint.fits(&self.world.map), "position", "{name} has no room at {tile}.");
        Ok(Body { footprint, hitpoints: unit.hitpoints, ready_at: 0 })
    }

    fn enrol(&mut self, actor: Actor, id: u32, name: &str, side: usize) -> Result<UnitRef> {
        self.world.by_id.claim(id, actor)?;
        Ok(self.world.sides[side].member(id, name))
    }

    fn team(&mut self, name: &str) -> Result<usize> {
        ensure!(name.to_lowercase() != MONSTERS_SIDE, "", "A team cannot be called “{name}”.");
        let side = self.world.sides.enrol_team(name, &TEAM_HUES)?;
        ensure!(side < TEAM_HUES.len(), "", "There may be {} teams at most.", TEAM_HUES.len());
        Ok(side)
    }

    fn add_player(&mut self, player: &setup::Player) -> Result<()> {
        let (Some(id), Some(tile)) = (player.id, player.position) else {
            return Err(Problem::new("A player needs an “id” and a “position”."));
        };
        let kit = self.world.add_kit(self.inputs, player.clone())?;
        let side = self.team(player.team.as_deref().unwrap_or("players")).within("team")?;
        let name = player.name.clone().unwrap_or_else(|| format!("Player {id}"));
        let unit = Unit {
            id,
            who: self.enrol(Actor::Player(self.world.players.len()), id, &name, side)?,
            side,
            hitpoints: player.levels.hitpoints.unsigned_abs(),
            combat_level: player.levels.combat_level(),
        };
        self.state.players.push(state::Player {
            body: self.body(&unit, Footprint::single(tile))?,
            kit,
            activity: Activity::Idle,
            queue: Vec::new(),
            experience: Experience::default(),
            cut_off_from: None,
        });
        self.world.players.push(unit);
        Ok(())
    }

    fn add_spawns<'s>(&mut self, spawns: &'s [setup::Spawn]) -> Result<()> {
        let mut names = Namesakes::among(spawns.iter().map(|spawn| &*spawn.monster));
        let mut kinds = BTreeMap::<&str, Rc<Monster>>::new();
        let add = |spawn: &'s setup::Spawn| {
            let kind = &*spawn.monster;
            if !kinds.contains_key(kind) {
                let monster = Monster::read(self.inputs, self.world.rules, kind);
                kinds.insert(kind, monster.within("monster")?.into());
            }
            let usual_name = names.next(kind, &kinds[kind].name);
            let name = spawn.name.as_ref().unwrap_or(&usual_name);
            self.add_spawn(spawn, kinds[kind].clone(), name)
        };
        each("spawns", spawns, add).map(drop)
    }

    fn add_spawn(&mut self, spawn: &setup::Spawn, monster: Rc<Monster>, name: &str) -> Result<()> {
        let radius = spawn.wander_radius.unwrap_or(DEFAULT_WANDER_RADIUS);
        WANDER_RADIUS.accept(&json!(radius)).within(WANDER_RADIUS.key)?;
        let side = self.world.sides.enrol_team(MONSTERS_SIDE, &[MONSTERS_HUE])?;
        let unit = Unit {
            id: spawn.id,
            who: self.enrol(Actor::Monster(self.world.spawns.len()), spawn.id, name, side)?,
            side,
            hitpoints: monster.hitpoints,
            combat_level: monster.combat_level as i32,
        };
        self.state.monsters.push(state::Monster {
            body: self.body(&unit, Footprint { tile: spawn.position, size: monster.size })?,
            target: None,
            queue: Vec::new(),
            pending: 0,
            tally: Vec::new(),
            drop: None,
        });
        let leash = radius + self.world.rules.leash_margin;
        self.world.spawns.push(Spawn { unit, monster, home: spawn.position, leash });
        Ok(())
    }
}
