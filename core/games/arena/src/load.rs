//! From a scenario to a world, or to what is wrong with it.

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, at_most, each, each_numbered, ensure};
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::sides::Sides;
use hitsplat_engine::values::Inputs;

use super::catalogue::{Role, Rules, Type};
use super::cell::{CELL_CAPACITY, Cell};
use super::ids::Uuid;
use super::limits;
use super::orders::no_object;
use super::setup::{self, Setup};
use super::stance::Floor;
use super::state::{Beacon, Object, State};
use super::tables::{MAX_OBJECTS, MAX_POINTS, MAX_RESOURCES};
use super::world::{Account, World};

const MAX_LIST: usize = 20_000;
const MAX_NAME_LENGTH: usize = 40;

pub fn load(inputs: &Inputs) -> Result<(World, State)> {
    let setup: Setup = inputs.setup()?;
    check_sizes(&setup)?;
    let seed = setup.world_seed.as_ref().map(|seed| seed.0.parse()).transpose().map_err(|_| {
        Problem::at("world_seed", "The world’s seed is a whole number from 0 to 2⁶⁴ − 1.")
    })?;
    let mut loader = Loader {
        world: World {
            rules: Rules::read(inputs)?,
            types: Type::all(inputs)?,
            seed,
            first_tick: setup.first_tick.unwrap_or(1).into(),
            bounds: setup.bounds,
            obstacles: setup.obstacles.iter().copied().collect(),
            floor: None,
            regrowth: if setup.regrow { setup.resource_points.clone() } else { Vec::new() },
            accounts: Vec::new(),
            sides: Sides::default(),
            given_ids: BTreeSet::new(),
            has_made_ids: false,
            full_shields: setup
                .objects
                .iter()
                .filter(|it| it.full_shield)
                .map(|it| it.id)
                .collect(),
            orders: AppendList::default(),
            ordered: Default::default(),
            schedule: Schedule::of(setup.orders.iter().map(|order| (order.step, 0))),
            cuts: Vec::new(),
            ground: Default::default(),
            reaches: Default::default(),
            errands: Default::default(),
            flood: Default::default(),
        },
        state: State::default(),
    };
    loader.terrain(&setup)?;
    each("players", &setup.players, |player| loader.player(player))?;
    loader.objects(&setup.objects)?;
    loader.beacon(setup.beacon).within("beacon")?;
    loader.fill_shields(&setup.objects);
    loader.world.cuts = limits::apply(&loader.world, &mut loader.state);
    each("orders", &setup.orders, |order| loader.world.list_order(&loader.state, order))?;
    loader.world.has_made_ids = loader.world.given_ids.iter().any(|id| id.looks_made());
    let stances = setup.players.iter().map(|player| player.stance);
    if stances.chain(setup.orders.iter().filter_map(|order| order.stance)).any(|it| it.walks()) {
        loader.world.floor = Some(Floor::of(&loader.world).within("bounds")?);
    }
    Ok((loader.world, loader.state))
}

fn check_sizes(setup: &Setup) -> Result<()> {
    at_most(MAX_SIDES, "players", setup.players.len())?;
    at_most(MAX_OBJECTS as usize, "objects", setup.objects.len())?;
    at_most(MAX_LIST, "obstacles", setup.obstacles.len())?;
    at_most(MAX_LIST, "resource_points", setup.resource_points.len())?;
    at_most(MAX_LIST, "piles", setup.piles.len())?;
    at_most(MAX_ORDERS, "orders", setup.orders.len())
}

fn check_resources(key: &str, amount: u32) -> Result<()> {
    let most = MAX_RESOURCES;
    ensure!(amount <= most, key, "One place holds {} resources at most.", grouped(most));
    Ok(())
}

struct Loader {
    world: World,
    state: State,
}

impl Loader {
    fn check_ground(&self, cell: Cell) -> Result<()> {
        ensure!(!self.world.obstacles.contains(&cell), "", "There is an obstacle on {cell}.");
        ensure!(self.world.is_passable(cell), "", "{cell} is outside the world’s bounds.");
        Ok(())
    }

    fn claim(&mut self, id: Uuid) -> Result<()> {
        ensure!(self.world.given_ids.insert(id), "id", "The id {} is used twice.", id.short());
        Ok(())
    }

    fn terrain(&mut self, setup: &Setup) -> Result<()> {
        ensure!(
            setup.bounds.is_none_or(|bounds| bounds.contains(bounds.min)),
            "bounds",
            "The bounds’ min may not exceed their max."
        );
        each("resource_points", &setup.resource_points, |&cell| self.check_ground(cell))?;
        self.state.points.extend(&setup.resource_points);
        each("piles", &setup.piles, |pile| self.pile(pile))?;
        Ok(())
    }

    fn pile(&mut self, &setup::Pile { position, amount }: &setup::Pile) -> Result<()> {
        self.check_ground(position).within("position")?;
        check_resources("amount", amount)?;
        ensure!(amount > 0, "amount", "A pile holds at least 1 resource.");
        let is_first = self.state.piles.insert(position, amount).is_none();
        ensure!(is_first, "position", "There already is a pile on {position}.");
        Ok(())
    }

    fn player(&mut self, player: &setup::Player) -> Result<()> {
        let name = &player.name;
        self.claim(player.id)?;
        check_resources("resources", player.resources)?;
        ensure!(
            (1..=MAX_NAME_LENGTH).contains(&name.chars().count()),
            "name",
            "A player’s name has 1 to {MAX_NAME_LENGTH} characters."
        );
        ensure!(self.world.player_named(name).is_err(), "name", "Two players are called {name}.");
        let place = self.world.accounts.partition_point(|other| other.id < player.id);
        let core = self.world.standard(Role::Core);
        let account = Account {
            id: player.id,
            name: name.as_str().into(),
            spawned: format!("spawned by {name}"),
            core,
            defence: player.defence,
        };
        self.world.accounts.insert(place, account);
        self.world.sides.enrol(name, name, &[])?;
        self.world.sides.move_last_to(place);
        self.state.players.insert(place, Default::default());
        self.state.players[place].stock = player.resources;
        self.state.players[place].stance = player.stance;
        Ok(())
    }

    /// In UUID order, so that their names do not depend on how they are listed.
    fn objects(&mut self, objects: &[setup::Object]) -> Result<()> {
        let mut by_id: Vec<_> = objects.iter().enumerate().collect();
        tiny_sort::stable::sort_by_key(&mut by_id, |(_, object)| object.id);
        each_numbered("objects", by_id, |object| self.object(object))?;
        for (place, object) in objects.iter().enumerate() {
            ensure!(
                self.state.core_of(self.world.player_named(&object.owner)?).is_some(),
                format!("objects[{place}].owner"),
                "{} has Units but no Core.",
                object.owner
            );
        }
        Ok(())
    }

    fn object(&mut self, written: &setup::Object) -> Result<()> {
        let cell = written.position;
        self.claim(written.id)?;
        let owner = self.world.player_named(&written.owner).within("owner")?;
        let kind = self.world.kind(&written.kind).within("type")?;
        self.check_ground(cell).within("position")?;
        let is_friendly = self.state.at(cell).all(|other| other.owner == owner);
        ensure!(is_friendly, "position", "Two players cannot share {cell}.");
        let has_room = self.state.at(cell).count() < CELL_CAPACITY;
        ensure!(has_room, "position", "There already are two objects on {cell}.");

        let fresh = Object::fresh(&self.world, written.id, owner, kind, cell);
        let object = Object {
            hp: written.hp.unwrap_or(fresh.hp),
            shield: written.shield.unwrap_or(fresh.shield),
            cargo: written.cargo,
            migration: written.migration,
            ..fresh
        };
        let is_core = object.role == Role::Core;
        ensure!(object.hp > 0, "hp", "An object starts with at least 1 HP.");
        ensure!(is_core || object.shield == 0, "shield", "Only a Core has a shield.");
        ensure!(is_core || !written.full_shield, "full_shield", "Only a Core has a shield.");
        let may_carry = object.role == Role::Worker;
        ensure!(may_carry || object.cargo == 0, "cargo", "Only a Worker carries cargo.");
        let most = grouped(MAX_POINTS);
        ensure!(object.cargo <= MAX_POINTS, "cargo", "A Worker carries {most} at most.");
        if let Some(migration) = object.migration {
            ensure!(is_core, "migration", "Only a Core migrates.");
            let last = self.world.types[kind].migration_ticks - 1;
            let is_under_way = (1..=last).contains(&migration.progress);
            ensure!(is_under_way, "migration.progress", "Progress runs from 1 to {last}.");
        }
        if is_core {
            let is_first = self.state.core_of(owner).is_none();
            ensure!(is_first, "type", "{} already has a Core.", written.owner);
            self.world.accounts[owner].core = kind;
        }
        self.state.admit(&self.world, object, written.id.short());
        Ok(())
    }

    fn beacon(&mut self, beacon: Option<setup::Beacon>) -> Result<()> {
        self.state.beacon = match beacon {
            None => Beacon::default(),
            Some(setup::Beacon::Position(cell)) => Beacon { cell, carrier: None },
            Some(setup::Beacon::Carrier(id)) => {
                let index = self.state.find(id).ok_or_else(|| no_object(&id.short()));
                let cell = self.state.objects[index.within("carrier")?].cell;
                Beacon { cell, carrier: Some(id) }
            }
        };
        Ok(())
    }

    fn fill_shields(&mut self, objects: &[setup::Object]) {
        let Self { world, state, .. } = self;
        for written in objects.iter().filter(|it| it.full_shield && it.shield.is_none()) {
            let index = state.find(written.id).expect("every object has been admitted");
            state.objects[index].shield = state.shield_cap(world, &state.objects[index]);
        }
    }
}
