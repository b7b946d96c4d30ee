//! From a scenario to a world and its first state, refusing whatever contradicts itself.

mod fighters;
mod history;
mod orders;

use core::cell::{Cell, OnceCell};

use hashbrown::{HashMap, HashSet};
use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, at_most, each, ensure, read};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::values::Inputs;

use super::block::could_overload;
use super::catalogue::Faction;
use super::fit::Parts;
use super::setup::{Account, Setup};
use super::state::{Ledger, State};
use super::stats::{Damage, MAX_REACH, check_limit};
use super::tables::PARAMS;
use super::world::World;
use super::zones::ZoneIndex;

pub const MAX_COORDINATE: i32 = 1_000_000;
pub const MAX_ZONE_RADIUS: u32 = 1_000;
const MAX_CHARACTERS: usize = 50_000;
const MAX_BUILDINGS: usize = 1_000;
pub const MAX_ZONES: usize = 500;
/// A spawn station alone covers tens of thousands.
const MAX_BUILT_TILES: usize = 1_000_000;
const MAX_OBSTACLES: usize = 100_000;
/// A building of the real map also answers to its id plus this.
pub const REAL_MAP_ALIAS: u32 = 1_000_000;

pub fn load(inputs: &Inputs) -> Result<(World, State)> {
    let setup: Setup = inputs.setup()?;
    at_most(MAX_CHARACTERS, "characters", setup.characters.len())?;
    at_most(MAX_BUILDINGS, "buildings", setup.buildings.len())?;
    at_most(MAX_ZONES, "safe_zones", setup.safe_zones.len())?;
    at_most(MAX_OBSTACLES, "obstacles", setup.obstacles.len())?;
    at_most(MAX_ORDERS, "orders", setup.orders.len())?;
    let real_map = if setup.real_map { real_map()? } else { Setup::default() };

    let mut loader = Loader::new(inputs, &setup)?;
    loader.add_accounts()?;
    loader.add_ground(&real_map)?;
    loader.check_shapes()?;
    loader.add_buildings(&real_map)?;
    loader.add_characters()?;
    loader.add_history()?;
    loader.add_orders()?;
    Ok(loader.finish())
}

pub fn real_map() -> Result<Setup> {
    read(&crate::CATALOGUE.json()["real_map"])
}

struct Loader<'a> {
    inputs: &'a Inputs,
    setup: &'a Setup,
    accounts: HashMap<&'a str, usize>,
    parts: Parts<'a>,
    world: World,
    state: State,
}

impl<'a> Loader<'a> {
    fn new(inputs: &'a Inputs, setup: &'a Setup) -> Result<Self> {
        let world = World {
            params: inputs.item(&PARAMS, "")?,
            fighters: Vec::new(),
            by_id: HashMap::new(),
            accounts: Vec::new(),
            sides: Vec::new(),
            safe_zones: Vec::new(),
            zone_index: ZoneIndex::default(),
            own_zone_count: setup.safe_zones.len(),
            obstacles: setup.obstacles.clone(),
            obstacle_tiles: setup.obstacles.iter().copied().collect(),
            building_tiles: HashMap::new(),
            waypoints: Vec::new(),
            tiles_driven: Cell::new(0),
            orders: AppendList::default(),
            schedule: Schedule::default(),
            given_targets: None,
            stranded: Vec::new(),
            could_overload: false,
            has_deadly_weapon: false,
            has_effects: false,
            has_boosts: false,
            ground: OnceCell::new(),
        };
        Ok(Self {
            inputs,
            setup,
            accounts: HashMap::new(),
            parts: Parts::new(inputs),
            world,
            state: State::default(),
        })
    }

    fn add_accounts(&mut self) -> Result<()> {
        each("accounts", &self.setup.accounts, |account| self.add_account(account)).map(drop)
    }

    fn add_account(&mut self, account: &'a Account) -> Result<()> {
        let params = self.world.params;
        let name = &account.name;
        let fame = account.fame.unwrap_or(params.initial_fame);
        let is_new = self.accounts.insert(name, self.world.accounts.len()).is_none();
        ensure!(is_new, "name", "Two accounts are called “{name}”.");
        check_limit(fame, params.max_fame, "fame", "Fame")?;
        self.world.accounts.push((name.clone(), account.faction));
        self.state.ledgers.push(Ledger { fame, kills: account.kills, balance: account.balance });
        Ok(())
    }

    fn account(&self, name: &str) -> Result<usize> {
        let known = self.setup.accounts.iter().map(|account| &account.name);
        self.accounts.get(name).copied().ok_or_else(|| Problem::unknown("account", name, known))
    }

    fn owner(&self, name: &str) -> Result<usize> {
        let account = self.account(name)?;
        let has_faction = self.world.accounts[account].1.is_some();
        ensure!(has_faction, "", "The account “{name}” needs a “faction” to own a fighter.");
        Ok(account)
    }

    fn check_shapes(&self) -> Result<()> {
        let is_near = |tile: &Hex| tile.x.unsigned_abs().max(tile.y.unsigned_abs()) <= MAX_REACH;
        for (kind, tiles) in &self.setup.shapes {
            let path = format!("shapes.{kind}");
            let most = grouped(MAX_REACH);
            ensure!(tiles.iter().all(is_near), path, "A shape may reach {most} tiles at most.");
            let distinct: HashSet<_> = tiles.iter().copied().collect();
            ensure!(distinct.len() == tiles.len(), path, "A shape may list a tile only once.");
        }
        Ok(())
    }

    fn add_ground(&mut self, real_map: &Setup) -> Result<()> {
        each("obstacles", &self.setup.obstacles, |tile| check_tile(*tile))?;
        each("safe_zones", &self.setup.safe_zones, |zone| {
            check_tile(zone.centre).within("centre")?;
            check_limit(zone.radius, MAX_ZONE_RADIUS, "radius", "A safe zone's radius")?;
            for other in self.world.safe_zones.iter().chain(&real_map.safe_zones) {
                let is_apart =
                    zone.centre.distance(other.centre) as u32 > zone.radius + other.radius;
                ensure!(
                    is_apart,
                    "",
                    "Safe zones may not overlap, as those at {} and {} would.",
                    zone.centre,
                    other.centre
                );
            }
            self.world.safe_zones.push(*zone);
            Ok(())
        })?;
        self.world.safe_zones.extend(&real_map.safe_zones);
        self.world.zone_index = ZoneIndex::of(&self.world.safe_zones);
        Ok(())
    }

    fn finish(self) -> (World, State) {
        let Self { mut world, state, .. } = self;
        for faction in Faction::ALL {
            let mut members =
                world.fighters.iter_mut().filter(|spec| spec.faction == Some(faction)).peekable();
            if members.peek().is_some() {
                members.for_each(|spec| spec.side = Some(world.sides.len()));
                world.sides.push(faction.side());
            }
        }

        let attacks = || world.fighters.iter().flat_map(|spec| &spec.stats.combat.attacks);
        world.has_effects = attacks().any(|attack| attack.effects.is_some())
            || state.fighters.iter().any(|fighter| !is_default(&fighter.effects));
        world.has_boosts =
            world.fighters.iter().any(|it| !it.stats.combat.low_hp_boosts.is_empty());
        world.could_overload = could_overload(&world);
        world.has_deadly_weapon = has_deadly_weapon(&world, &state);
        (world, state)
    }
}

/// Errs towards yes: a no ends the fight at once.
fn has_deadly_weapon(world: &World, state: &State) -> bool {
    let combats = || world.fighters.iter().map(|spec| &spec.stats.combat);
    let adds_damage = combats().any(|combat| {
        combat.received_damage_modifier.absolute > 0
            || combat.low_hp_boosts.iter().any(|boost| boost.damage.absolute > 0)
    });
    let mut mortals =
        world.fighters.iter().zip(&state.fighters).filter(|(spec, _)| spec.faction.is_some());
    let shield_is_all = mortals.any(|(_, fighter)| fighter.hp.armour == 0);
    let can_kill = |damage: Damage| {
        (damage.max > 0 || adds_damage) && (damage.against_armour() > 0 || shield_is_all)
    };
    combats()
        .flat_map(|combat| &combat.attacks)
        .any(|attack| can_kill(attack.damage.unwrap_or_default()))
}

pub fn check_tile(tile: Hex) -> Result<()> {
    let is_on_map =
        [tile.x, tile.y].iter().all(|axis| axis.unsigned_abs() <= MAX_COORDINATE as u32);
    ensure!(
        is_on_map,
        "",
        "{tile} is off the map, which ends {} tiles from its centre.",
        grouped(MAX_COORDINATE)
    );
    Ok(())
}
