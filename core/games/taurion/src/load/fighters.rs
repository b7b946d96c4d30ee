//! Buildings and characters, added in fighter order.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Patch, Shape, Tone, UnitRef};
use hitsplat_engine::problem::{Gathered, Within, each_numbered, ensure, limit};
use hitsplat_engine::scenario::MAX_STEPS;

use super::{Loader, MAX_BUILT_TILES, REAL_MAP_ALIAS, check_tile};
use crate::catalogue::{BuildingType, Faction};
use crate::profile::Stats;
use crate::setup::{Building, Character, Hp, Setup, TradeSide};
use crate::state::{Fighter, Place, Route};
use crate::stats::{CombatData, MAX_SPEED, Pools, RegenData, check_limit};
use crate::world::{Body, Course, Premises, Rig, Spec};

/// The dearest step that the rules can ask, which is as much as a vehicle can have saved.
const MAX_SAVED_POINTS: u32 = 1_000_000_000;

/// Armies share a few fits, so each is read and derived once.
type KnownFits<'a> = BTreeMap<(&'a str, &'a [String]), (Rc<Rig>, Rc<Stats>)>;

impl<'a> Loader<'a> {
    pub(super) fn add_buildings(&mut self, real_map: &Setup) -> Result<()> {
        let own = self
            .setup
            .buildings
            .iter()
            .enumerate()
            .map(|(index, building)| (Some(index), building));
        let mut buildings: Vec<_> =
            real_map.buildings.iter().map(|building| (None, building)).chain(own).collect();
        tiny_sort::stable::sort_by_key(&mut buildings, |(index, building)| (building.id, *index));
        let mut problems = Gathered::default();
        for (index, building) in buildings {
            let path = index.map_or("real_map".into(), |index| format!("buildings[{index}]"));
            problems.note(self.add_building(building, index.is_none()).within(path));
            if problems.is_full() {
                break;
            }
        }
        problems.finish()?;
        for building in &real_map.buildings {
            let alias = building.id + REAL_MAP_ALIAS;
            if !self.is_own_id(building.id) && !self.is_own_id(alias) {
                self.world.by_id.insert(alias, self.world.by_id[&building.id]);
            }
        }
        Ok(())
    }

    fn is_own_id(&self, id: u32) -> bool {
        self.setup.characters.iter().any(|character| character.id == id)
            || self.setup.buildings.iter().any(|building| building.id == id)
    }

    pub(super) fn add_characters(&mut self) -> Result<()> {
        let mut characters: Vec<_> = self.setup.characters.iter().enumerate().collect();
        tiny_sort::stable::sort_by_key(&mut characters, |(index, character)| {
            (character.id, *index)
        });
        let mut fits = KnownFits::new();
        each_numbered("characters", characters, |character| {
            self.add_character(character, &mut fits)
        })
        .map(drop)
    }

    fn add_building(&mut self, building: &Building, of_real_map: bool) -> Result<()> {
        let kind = BuildingType::read(self.inputs, &building.kind).within("type")?;
        let account =
            building.owner.as_deref().map(|owner| self.owner(owner)).transpose().within("owner")?;
        let stage = if building.foundation { &kind.foundation } else { &kind.full_building };
        let can_be_owned = stage.is_some() || building.regen_data.is_some();
        ensure!(
            can_be_owned || account.is_none(),
            "owner",
            "{} is an ancient building, which nobody can own.",
            kind.name
        );
        ensure!(
            building.rotation < 6,
            "rotation",
            "A rotation is from 0 to 5, not {}.",
            building.rotation
        );
        check_tile(building.centre).within("centre")?;

        let stage = stage.clone().unwrap_or_default();
        let stats = Rc::new(Stats::new(stage.combat_data, stage.regen_data, "Turret gun"));
        let stats = overridden(stats, None, building.combat_data.as_ref(), building.regen_data)?;
        let gives_way = of_real_map && self.is_own_id(building.id);
        let id = if gives_way { building.id + REAL_MAP_ALIAS } else { building.id };
        let name = building.name.as_deref().or(gives_way.then_some(&kind.name));
        let who = self.unit(id, name, &kind.name, account);
        let mut tiles = self.setup.shape_of(&building.kind, &kind);
        tiles.iter_mut().for_each(|tile| *tile = tile.turned(building.rotation) + building.centre);
        limit!(
            self.world.building_tiles.len() + tiles.len() <= MAX_BUILT_TILES,
            "",
            "All buildings together may cover {} tiles at most.",
            grouped(MAX_BUILT_TILES)
        );
        for tile in &tiles {
            if let Some(&other) = self.world.building_tiles.get(tile) {
                let other = &self.world.fighters[other].who.name;
                return Err(Problem::at(
                    "centre",
                    format!("{} would overlap {other} at {tile}.", who.name),
                ));
            }
        }
        let footprint = Shape::Tiles(tiles.iter().map(|tile| tile.centre()).collect());
        let premises = Premises {
            kind: building.kind.clone(),
            kind_name: kind.name,
            foundation: building.foundation,
            of_real_map,
            enter_radius: kind.enter_radius as i32,
            footprint: Patch::solid(footprint, who.tone).of(who.id.clone()),
            refunds: self.refunds(building)?,
        };
        let fighter = Fighter {
            effects: building.effects,
            ..self.fresh(&stats, building.centre, building.hp)?
        };
        let spec = Spec::new(id, who, stats, stores(building), Body::Building(premises));
        let place = self.world.fighters.len();
        self.add(spec, account, fighter)?;
        self.world.building_tiles.extend(tiles.into_iter().map(|tile| (tile, place)));
        Ok(())
    }

    fn refunds(&self, building: &Building) -> Result<Vec<(usize, u64)>> {
        for name in building.inventories.keys() {
            self.account(name).within(format_args!("inventories.{name}"))?;
        }
        let mut refunds = Vec::new();
        for (index, trade) in building.orders.iter().enumerate() {
            let account =
                self.account(&trade.account).within(format_args!("orders[{index}].account"))?;
            refunds.extend(
                (trade.side == TradeSide::Bid)
                    .then(|| (account, trade.quantity.saturating_mul(trade.price))),
            );
        }
        Ok(refunds)
    }

    fn add_character(&mut self, character: &'a Character, fits: &mut KnownFits<'a>) -> Result<()> {
        let account = self.owner(&character.owner).within("owner")?;
        let faction = self.world.accounts[account].1;
        let key = (character.vehicle.as_str(), character.fitments.as_slice());
        let (loadout, stats) = match fits.get(&key) {
            Some(known) => known.clone(),
            None => fits.entry(key).or_insert(self.read_fit(character)?).clone(),
        };
        let stats = overridden(
            stats,
            character.speed,
            character.combat_data.as_ref(),
            character.regen_data,
        )?;
        check_limit(
            character.chosen_speed.unwrap_or_default(),
            MAX_SPEED,
            "chosen_speed",
            "A speed",
        )?;
        check_limit(character.partial_step, MAX_SAVED_POINTS, "partial_step", "Saved points")?;
        check_limit(character.blocked_turns, MAX_STEPS, "blocked_turns", "A count of blocks")?;
        let waypoints = Some(&character.waypoints[..]).filter(|tiles| !tiles.is_empty());
        let course = Course::read(waypoints, character.destinations.as_deref())?;

        let (place, tile) = match (character.position, character.in_building) {
            (Some(tile), None) => (Place::Map, check_tile(tile).map(|()| tile).within("position")?),
            (None, Some(id)) => {
                let building = self.world.shelter(id, faction).within("in_building")?;
                let stays = course.is_none() && character.enter_building.is_none();
                ensure!(
                    stays,
                    "in_building",
                    "A character inside a building cannot also be on its way somewhere."
                );
                (Place::Inside(building), self.state.fighters[building].tile)
            }
            _ => {
                return Err(Problem::new(
                    "A character needs either a “position” or “in_building”.",
                ));
            }
        };
        let (route, destinations) = match &course {
            Some(Course::Waypoints(legs)) => (self.add_tiles(legs), None),
            Some(Course::Destinations(all)) => (Route::default(), Some(self.add_tiles(all))),
            None => (Route::default(), None),
        };
        let fighter = Fighter {
            place,
            effects: character.effects,
            route,
            destinations,
            points: character.partial_step,
            blocked: character.blocked_turns,
            chosen_speed: character.chosen_speed,
            entering: character
                .enter_building
                .map(|id| self.world.shelter(id, faction))
                .transpose()
                .within("enter_building")?,
            ..self.fresh(&stats, tile, character.hp)?
        };
        let who = self.unit(
            character.id,
            character.name.as_deref(),
            &loadout.fit.vehicle.name,
            Some(account),
        );
        let spec = Spec::new(
            character.id,
            who,
            stats,
            goods(&character.inventory),
            Body::Character(loadout),
        );
        self.add(spec, Some(account), fighter)
    }

    fn read_fit(&mut self, character: &Character) -> Result<(Rc<Rig>, Rc<Stats>)> {
        let fit = self.parts.fit(&character.vehicle, &character.fitments)?;
        let faults = fit.faults();
        let name = self.unit(character.id, character.name.as_deref(), &fit.vehicle.name, None).name;
        let is_allowed = faults.is_empty() || self.setup.allow_illegal_fits;
        ensure!(is_allowed, "fitments", "{name}’s fit is illegal. {}", faults.join(" "));
        let stats = Rc::new(fit.stats());
        let fitments = character.fitments.iter().map(|id| id.as_str().into()).collect();
        Ok((Rc::new(Rig { fit, vehicle: character.vehicle.as_str().into(), fitments }), stats))
    }

    /// Without a name of its own it goes by its kind and id. Its colour tells the faction.
    fn unit(&self, id: u32, name: Option<&str>, kind: &str, account: Option<usize>) -> UnitRef {
        let short = Faction::ALL
            .iter()
            .find_map(|faction| kind.strip_prefix(faction.people()))
            .unwrap_or(kind);
        let name = name.map_or_else(|| format!("{} {id}", short.trim_start()), String::from);
        match self.faction(account) {
            Some(faction) => faction.side().member(id, &name),
            None => UnitRef::neutral(id, &name, Tone::Muted),
        }
    }

    fn faction(&self, account: Option<usize>) -> Option<Faction> {
        self.world.accounts[account?].1
    }

    fn fresh(&self, stats: &Stats, tile: Hex, given: Option<Hp>) -> Result<Fighter> {
        let max = stats.regen.max_hp;
        let Hp { armour, shield, mhp } =
            given.unwrap_or(Hp { armour: max.armour, shield: max.shield, mhp: Pools::default() });
        check_limit(armour, max.armour, "hp.armour", "This fighter’s armour")?;
        check_limit(shield, max.shield, "hp.shield", "This fighter’s shield")?;
        check_limit(mhp.armour.max(mhp.shield), 999, "hp.mhp", "Thousandths of a point")?;
        let in_safe_zone = self.world.zone_at(tile).is_some();
        Ok(Fighter {
            tile,
            in_safe_zone,
            hp: Pools { armour, shield },
            milli_hp: mhp,
            ..Fighter::default()
        })
    }

    fn add(&mut self, spec: Spec, account: Option<usize>, fighter: Fighter) -> Result<()> {
        if let Some(other) = self.world.by_id.insert(spec.id, self.world.fighters.len()) {
            let other = &self.world.fighters[other].who.name;
            return Err(Problem::at(
                "id",
                format!("The id {} already belongs to {other}.", spec.id),
            ));
        }
        let faction = self.faction(account);
        self.world.fighters.push(Spec { account, faction, ..spec });
        self.state.fighters.push(fighter);
        Ok(())
    }
}

fn overridden(
    derived: Rc<Stats>,
    speed: Option<u32>,
    combat: Option<&CombatData>,
    regen: Option<RegenData>,
) -> Result<Rc<Stats>> {
    if (speed, combat, regen) == (None, None, None) {
        return Ok(derived);
    }
    check_limit(speed.unwrap_or_default(), MAX_SPEED, "speed", "A speed")?;
    combat.map_or(Ok(()), CombatData::check).within("combat_data")?;
    regen.map_or(Ok(()), |regen| regen.check()).within("regen_data")?;
    let mut stats = combat.map_or_else(
        || Stats::clone(&derived),
        |combat| Stats::new(combat.clone(), derived.regen, "Weapon"),
    );
    stats.speed = speed.unwrap_or(derived.speed);
    stats.cargo_space = derived.cargo_space;
    stats.regen = regen.unwrap_or(derived.regen);
    Ok(Rc::new(stats))
}

fn goods<'a>(lots: impl IntoIterator<Item = (&'a String, &'a u64)>) -> Vec<(Rc<str>, u64)> {
    lots.into_iter()
        .filter(|(_, count)| **count > 0)
        .map(|(item, count)| (item.as_str().into(), *count))
        .collect()
}

/// What is pooled when the building falls, apart from its occupants.
fn stores(building: &Building) -> Vec<(Rc<str>, u64)> {
    let stored = building.inventories.values().flatten().chain(&building.construction_inventory);
    let asks = building.orders.iter().filter(|trade| trade.side == TradeSide::Ask);
    let originals = building.ongoings.iter().filter_map(|work| Some((work.original.as_ref()?, &1)));
    goods(stored.chain(asks.map(|trade| (&trade.item, &trade.quantity))).chain(originals))
}
