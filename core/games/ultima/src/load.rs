//! From a scenario to a world and its first state, refusing whatever contradicts itself.

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::{Floor, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::present::words::Namesakes;
use hitsplat_engine::problem::{Within, at_most, both, each, ensure};
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::sides::{Sides, UnitIds};
use hitsplat_engine::values::Inputs;

use super::catalogue::{Creature, FISTS, Notoriety, Settings, WeaponRow};
use super::combat::sight::{Place, Walls};
use super::feud::{Camp, Feud};
use super::present::emblems;
use super::setup::{Conduct, Player, Setup, Spawn};
use super::state::{Mobile, State};
use super::tables::{CREATURES, HEIGHT, SPAWNS};
use super::world::{Unit, World};

const MAX_PLAYERS: usize = 1_000;
const MAX_SPAWNS: usize = 10_000;
const MAX_WALLS: usize = 20_000;
const CREATURES_SIDE: &str = "creatures";
const TOWN_SIDE: &str = "town";
/// Red, if it is free, is for the creatures.
const CREATURES_HUES: [u8; MAX_SIDES] = [0, 2, 1, 7, 6, 5, 4, 3];
const TEAM_HUES: [u8; MAX_SIDES] = [2, 1, 3, 7, 6, 5, 4, 0];

pub fn load(inputs: &Inputs) -> Result<(World, State)> {
    let mut setup: Setup = inputs.setup()?;
    at_most(MAX_PLAYERS, "players", setup.players.len())?;
    at_most(MAX_SPAWNS, "spawns", setup.spawns.len())?;
    at_most(MAX_WALLS, "walls", setup.walls.len())?;
    at_most(MAX_ORDERS, "orders", setup.orders.len())?;

    let teams = setup.players.iter().map(|it| &it.team);
    let teams = teams.chain(setup.spawns.iter().map(|it| &it.team));
    let world = World {
        settings: Settings::read(inputs)?,
        setup: Setup::default(),
        floor: Floor::new(setup.map)?,
        walls: Walls::new(&setup.walls),
        detours: Default::default(),
        sight_lines: Default::default(),
        units: Vec::new(),
        by_id: UnitIds::default(),
        sides: Sides::expecting(teams.flatten().map(String::as_str)),
        bystanders: None,
        in_camp_since: None,
        orders: AppendList::default(),
        schedule: Schedule::default(),
    };
    let mut loader = Loader { inputs, world, state: State::default(), kinds: BTreeMap::new() };
    each("walls", &setup.walls, |wall| loader.add_wall(*wall))?;
    let is_alone = setup.players.len() == 1;
    let players = each("players", &setup.players, |player| loader.add_player(player, is_alone));
    let mut names = Namesakes::among(setup.spawns.iter().map(|spawn| &*spawn.creature));
    both(players, each("spawns", &setup.spawns, |spawn| loader.add_spawn(spawn, &mut names)))?;
    each("orders", &setup.orders, |order| loader.world.check_order(order))?;

    let world = &mut loader.world;
    world.schedule = Schedule::of(setup.orders.iter().map(|it| (it.step, world.by_id[&it.who])));
    for order in core::mem::take(&mut setup.orders) {
        world.orders.push(order);
    }
    let town = world.sides.find(TOWN_SIDE);
    world.bystanders = town.filter(|_| world.sides.len() > 2);
    if world.sides.len() == 1 {
        let Feud { camps, since } = Feud::of(world);
        world.in_camp_since = Some(since);
        if camps.contains(&Camp::Defenders) {
            loader.split_team(&camps)?;
        }
    }
    Ok((World { setup, ..loader.world }, loader.state))
}

struct Loader<'a> {
    inputs: &'a Inputs,
    world: World,
    state: State,
    /// Each kind is read once.
    kinds: BTreeMap<String, Rc<Creature>>,
}

impl Loader<'_> {
    fn add_wall(&mut self, [x, y, bottom, top]: [i32; 4]) -> Result<()> {
        [bottom, top].iter().try_for_each(|z| HEIGHT.accept(&json!(z)).map(drop))?;
        ensure!(bottom <= top, "", "A wall is [x, y, bottom, top], with its top above its bottom.");
        self.world.floor.block(Square::new(x, y))
    }

    fn side(&mut self, name: &str) -> Result<usize> {
        let is_creatures = name.to_lowercase() == CREATURES_SIDE;
        let hues = if is_creatures { CREATURES_HUES } else { TEAM_HUES };
        self.world.sides.enrol_team(name, &hues).within("team")
    }

    /// Gives each camp a side. The attackers keep the team's id, which a goal or a check may name.
    fn split_team(&mut self, camps: &[Camp]) -> Result<()> {
        let team = self.world.sides[0].id.clone();
        for camp in Camp::ALL.into_iter().filter(|camp| camps.contains(camp)) {
            let side = match camp {
                Camp::Attackers => 0,
                _ => self.side(&format!("{team} {}", camp.name()))?,
            };
            let World { units, sides, bystanders, .. } = &mut self.world;
            let members: Vec<_> = (0..units.len()).filter(|who| camps[*who] == camp).collect();
            match members[..] {
                [alone] => sides.rename(side, &units[alone].who.name),
                _ => sides.rename(side, camp.name()),
            }
            for who in members {
                units[who].side = side;
                units[who].who = sides[side].member(units[who].id, &units[who].who.name);
            }
            if camp == Camp::Onlookers {
                *bystanders = Some(side);
            }
        }
        Ok(())
    }

    fn enrol(&mut self, id: u32, name: &str, side: usize, tile: Square) -> Result<UnitRef> {
        let World { by_id, units, floor, sides, .. } = &mut self.world;
        by_id.claim(id, units.len())?;
        floor.check(tile).within("position")?;
        ensure!(floor.is_free(tile), "position", "{name} would be in the wall at {tile}.");
        Ok(sides[side].member(id, name))
    }

    fn add_player(&mut self, player: &Player, is_alone: bool) -> Result<()> {
        let (Some(id), Some(tile)) = (player.id, player.position) else {
            return Err(Problem::new("A player needs an “id” and a “position”."));
        };
        let fighter = player.fighter(self.inputs)?;
        let side = self.side(player.team.as_deref().unwrap_or("players"))?;
        let usual = || if is_alone { "Player".into() } else { format!("Player {id}") };
        let name = player.name.clone().unwrap_or_else(usual);
        let unit = Unit {
            id,
            who: self.enrol(id, &name, side, tile)?,
            side,
            team: side,
            creature: None,
            emblem: None,
            notoriety: player.notoriety,
            conduct: player.conduct,
            is_tamed: false,
            weapon_name: WeaponRow::read(self.inputs, player.weapon_id())?.name,
            bare_hands: WeaponRow::read(self.inputs, FISTS)?.weapon(),
        };
        let mut mobile = Mobile {
            place: Place { tile, z: player.z },
            ammo: player.ammo,
            is_hidden: player.hidden,
            at_war: player.conduct == Conduct::Hunt,
            kills: player.kills,
            ..Mobile::default()
        };
        mobile.start_as(fighter);
        self.world.units.push(unit);
        self.state.mobiles.push(mobile);
        Ok(())
    }

    fn add_spawn(&mut self, spawn: &Spawn, names: &mut Namesakes) -> Result<()> {
        SPAWNS.check(&json!(spawn))?;
        let kind = &spawn.creature;
        if !self.kinds.contains_key(kind) {
            let creature = Creature::read(self.inputs, kind).within("creature")?;
            self.kinds.insert(kind.clone(), creature.into());
        }
        let creature = self.kinds[kind].clone();
        let name = spawn.name.clone().unwrap_or(names.next(kind, &creature.name));
        let is_townsfolk =
            matches!(creature.notoriety, Notoriety::Innocent | Notoriety::Invulnerable);
        let usual_side = if is_townsfolk { TOWN_SIDE } else { CREATURES_SIDE };
        let side = self.side(spawn.team.as_deref().unwrap_or(usual_side))?;

        let place = Place { tile: spawn.position, z: spawn.z };
        let mut mobile = Mobile { place, is_hidden: spawn.hidden, ..Mobile::default() };
        let weapon = creature.weapon(self.inputs, spawn.holds.as_deref()).within("holds")?;
        mobile.start_as(creature.average(weapon));
        let unit = Unit {
            id: spawn.id,
            who: self.enrol(spawn.id, &name, side, spawn.position)?,
            side,
            team: side,
            notoriety: creature.notoriety,
            conduct: Conduct::Manual,
            is_tamed: spawn.tamed,
            weapon_name: creature.name.clone(),
            bare_hands: creature.bare_hands(),
            creature: Some(creature),
            emblem: emblems::of_creature(self.inputs.scenario.base_of(&CREATURES, kind)),
        };
        self.world.units.push(unit);
        self.state.mobiles.push(mobile);
        Ok(())
    }
}
