//! From a scenario to a world and its first state, refusing whatever contradicts itself.

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Floor;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::Namesakes;
use hitsplat_engine::present::{Glyph, UnitRef};
use hitsplat_engine::problem::{Within, at_most, both, each, ensure};
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::sides::{Sides, UnitIds};
use hitsplat_engine::values::Inputs;

use super::arithmetic::{Delivery, Figures, Species};
use super::catalogue::Rules;
use super::combat::Experience;
use super::map::Footprint;
use super::present::shapes;
use super::setup::{self, DEFAULT_WANDER_RADIUS, NEEDS_TODAY, Setup};
use super::sight::Walls;
use super::state::{self, Activity, Body, Energy, FULL_ENERGY, Food, Prayer, State};
use super::tables::{SPAWNS, WANDER_RADIUS};
use super::timing::{TIMING, Timing};
use super::world::{Actor, Spawn, Unit, World};

const MAX_PLAYERS: usize = 1_000;
const MAX_SPAWNS: usize = 10_000;
const MONSTERS_SIDE: &str = "monsters";
/// The monsters are red, or purple beside a team called "red". The players' first team is blue.
const MONSTERS_HUES: [u8; 2] = [0, 4];
const TEAM_HUES: [u8; MAX_SIDES - 1] = [2, 1, 3, 4, 5, 6, 7];
/// SANDBOX: the catalogue gives no monster's range, so one that shoots or casts has a bow's.
const USUAL_RANGE: u32 = 7;

pub fn load(inputs: &Inputs) -> Result<(World, State)> {
    let setup: Setup = inputs.setup()?;
    at_most(MAX_PLAYERS, "players", setup.players.len())?;
    at_most(MAX_SPAWNS, "spawns", setup.spawns.len())?;
    at_most(MAX_ORDERS, "orders", setup.orders.len())?;

    let mut loader = Loader::new(inputs, &setup)?;
    each("obstacles", &setup.obstacles, |&tile| loader.world.map.block(tile))?;
    each("walls", &setup.walls, |&tile| loader.world.map.block(tile))?;
    let is_alone = setup.players.len() == 1;
    let players = each("players", &setup.players, |player| loader.add_player(player, is_alone));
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
        let figures = Figures::read(inputs)?;
        let timing = match figures {
            Figures::Classic(_) => Timing::USUAL,
            Figures::Today(_) => inputs.item(&TIMING, "")?,
        };
        let world = World {
            catalogue: inputs.scenario.catalogue.clone(),
            figures,
            rules: Rules::read(inputs)?,
            timing,
            map: Floor::new(setup.map)?,
            obstacles: setup.obstacles.clone(),
            walls: Walls::new(&setup.walls),
            players: Vec::new(),
            spawns: Vec::new(),
            by_id: UnitIds::default(),
            sides: Sides::expecting(setup.players.iter().filter_map(|it| it.team.as_deref())),
            loadouts: AppendList::default(),
            orders: AppendList::default(),
            schedule: Schedule::default(),
            omissions: Default::default(),
        };
        Ok(Self { inputs, world, state: State::default() })
    }

    fn body(&self, unit: &Unit, footprint: Footprint, hitpoints: Option<u32>) -> Result<Body> {
        self.world.map.check(footprint.tile).within("position")?;
        let name = &unit.who.name;
        let tile = footprint.tile;
        ensure!(footprint.fits(&self.world.map), "position", "{name} has no room at {tile}.");
        let most = unit.hitpoints;
        ensure!(hitpoints != Some(0), "hitpoints", "{name} cannot start with no hitpoints.");
        // No more than its most, so that a slider can take that below what is written here.
        Ok(Body { footprint, hitpoints: hitpoints.unwrap_or(most).min(most), ready_at: 0 })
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

    fn add_player(&mut self, player: &setup::Player, is_alone: bool) -> Result<()> {
        let (Some(id), Some(tile)) = (player.id, player.position) else {
            return Err(Problem::new("A player needs an “id” and a “position”."));
        };
        let loadout = self.world.add_loadout(self.inputs, player.clone())?;
        let side = self.team(player.team.as_deref().unwrap_or("players")).within("team")?;
        let usual_name = || if is_alone { "Player".into() } else { format!("Player {id}") };
        let name = player.name.clone().unwrap_or_else(usual_name);
        let unit = Unit {
            id,
            who: self.enrol(Actor::Player(self.world.players.len()), id, &name, side)?,
            side,
            hitpoints: player.levels.hitpoints.unsigned_abs(),
            combat_level: player.levels.combat_level(),
        };
        self.state.players.push(state::Player {
            body: self.body(&unit, Footprint::single(tile), player.hitpoints)?,
            loadout,
            activity: Activity::Idle,
            queue: Vec::new(),
            experience: Experience::default(),
            cut_off_from: None,
            energy: Energy { left: FULL_ENERGY, ..Energy::default() },
            prayer: Prayer { points: player.levels.prayer.unsigned_abs(), drained: 0 },
            food: Food {
                left: core::array::from_fn(|kind| player.food.get(kind).map_or(0, |it| it.count)),
                ..Food::default()
            },
        });
        self.world.players.push(unit);
        Ok(())
    }

    fn add_spawns<'s>(&mut self, spawns: &'s [setup::Spawn]) -> Result<()> {
        let mut names = Namesakes::among(spawns.iter().map(|spawn| &*spawn.monster));
        let mut kinds = BTreeMap::<&str, (Rc<Species>, Glyph)>::new();
        let add = |spawn: &'s setup::Spawn| {
            let kind = &*spawn.monster;
            if !kinds.contains_key(kind) {
                let species = self.world.figures.species(self.inputs, kind).within("monster")?;
                kinds.insert(
                    kind,
                    (species.into(), shapes::of_monster(&self.inputs.scenario, kind)),
                );
            }
            let (species, glyph) = kinds[kind].clone();
            let usual_name = names.next(kind, &species.name);
            self.add_spawn(spawn, species, glyph, spawn.name.as_ref().unwrap_or(&usual_name))
        };
        each("spawns", spawns, add).map(drop)
    }

    fn add_spawn(
        &mut self,
        spawn: &setup::Spawn,
        species: Rc<Species>,
        glyph: Glyph,
        name: &str,
    ) -> Result<()> {
        let radius = spawn.wander_radius.unwrap_or(DEFAULT_WANDER_RADIUS);
        WANDER_RADIUS.accept(&json!(radius)).within(WANDER_RADIUS.key)?;
        if spawn.range.is_some() || !is_default(&spawn.drains) {
            let key = if spawn.range.is_some() { "range" } else { "drains" };
            ensure!(matches!(self.world.figures, Figures::Today(_)), key, "{NEEDS_TODAY}");
            self.world.table(&SPAWNS).check(&json!(spawn))?;
        }
        let side = self.world.sides.enrol_team(MONSTERS_SIDE, &MONSTERS_HUES)?;
        let unit = Unit {
            id: spawn.id,
            who: self.enrol(Actor::Monster(self.world.spawns.len()), spawn.id, name, side)?,
            side,
            hitpoints: species.hitpoints,
            combat_level: species.combat_level as i32,
        };
        let footprint = Footprint { tile: spawn.position, size: species.size };
        self.state.monsters.push(state::Monster {
            body: self.body(&unit, footprint, spawn.hitpoints)?,
            target: None,
            queue: Vec::new(),
            pending: 0,
            tally: Vec::new(),
            drop: None,
            drains: spawn.drains,
            burns: Vec::new(),
        });
        let has_range = species.attack.is_some_and(|attack| attack.delivery != Delivery::Melee);
        let reach = spawn.range.unwrap_or(if has_range { USUAL_RANGE } else { 1 });
        let leash = radius + self.world.rules.leash_margin;
        self.world.spawns.push(Spawn { unit, species, glyph, reach, home: spawn.position, leash });
        Ok(())
    }
}
