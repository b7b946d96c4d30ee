//! Telling a character where to go, at the start or in the middle of a fight.

use hitsplat_engine::edit::missing;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use crate::Taurion;
use crate::route::Planner;
use crate::setup::{Order, Setup};
use crate::state::Place;
use crate::world::Journey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To this tile, or into the building that stands on it.
    Drive(Hex),
    /// The same, after the destinations that it already has.
    DriveOn(Hex),
    Enter(u32),
    Leave,
    Stop,
}

impl Taurion {
    /// Writes the command into the scenario, as given at this fight's present block.
    pub fn command(&self, scenario: &mut Scenario, unit: &str, command: Command) -> Result<()> {
        let who = self.world.find(unit).filter(|&who| self.world.fighters[who].is_character());
        let who = who.ok_or_else(|| Problem::new("Select a vehicle first."))?;
        let order = self.order_for(who, command)?;
        scenario.edit_setup(|setup: &mut Setup| {
            setup
                .orders
                .retain(|other| (other.step, other.character) != (order.step, order.character));
            // Its later orders were given for a place at which it will no longer be.
            let is_later =
                |it: &&mut Order| it.character == order.character && it.step > order.step;
            setup.orders.iter_mut().filter(is_later).for_each(Order::keep_destinations);
            if order.step == 0 && !order.leave_building {
                let character = setup.character(unit)?;
                character.waypoints.clear();
                character.destinations = order.destinations;
                character.enter_building = order.enter_building;
            } else {
                setup.orders.push(order);
            }
            Ok(())
        })
    }

    /// The buildings that would let the character in, nearest first: each id and name.
    pub fn shelters(&self, unit: &str) -> Vec<(u32, Rc<str>)> {
        let Some(who) = self.world.find(unit) else { return Vec::new() };
        let faction = self.world.fighters[who].faction;
        let tile = self.state.fighters[who].tile;
        let open = self.world.fighters.iter().zip(&self.state.fighters).filter(|(spec, state)| {
            !spec.is_character()
                && state.is_alive()
                && (spec.faction.is_none() || spec.faction == faction)
        });
        let mut nearest: Vec<_> = open.collect();
        tiny_sort::stable::sort_by_key(&mut nearest, |(spec, state)| {
            (tile.distance(state.tile), spec.id)
        });
        nearest.into_iter().map(|(spec, _)| (spec.id, spec.who.name.clone())).collect()
    }

    pub fn is_indoors(&self, unit: &str) -> bool {
        self.world
            .find(unit)
            .is_some_and(|who| matches!(self.state.fighters[who].place, Place::Inside(_)))
    }

    fn order_for(&self, who: usize, command: Command) -> Result<Order> {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let name = &spec.who.name;
        let is_outside = fighter.place == Place::Map;
        ensure!(fighter.is_alive(), "", "{name} has been destroyed by now.");
        ensure!(
            is_outside || command == Command::Leave,
            "",
            "{name} must leave its building first."
        );
        ensure!(!is_outside || command != Command::Leave, "", "{name} is not inside a building.");

        let order = Order { step: self.state.block, character: spec.id, ..Order::default() };
        let building_on = |tile| {
            self.world
                .building_tiles
                .get(&tile)
                .copied()
                .filter(|&other| self.state.fighters[other].is_alive())
        };
        let (kept, tile, into) = match command {
            Command::Leave => return Ok(Order { leave_building: true, ..order }),
            Command::Stop => return Ok(Order { waypoints: Some(Vec::new()), ..order }),
            Command::Drive(tile) => (&[][..], tile, building_on(tile)),
            Command::DriveOn(tile) => (self.destinations_ahead(who), tile, building_on(tile)),
            Command::Enter(id) => {
                let building = *self.world.by_id.get(&id).ok_or_else(missing)?;
                (&[][..], self.state.fighters[building].tile, Some(building))
            }
        };
        let destinations: Vec<_> =
            kept.iter().copied().chain(into.is_none().then_some(tile)).collect();
        let journey = Journey { destinations: &destinations, into };
        if let Some(goal) =
            Planner::default().plan(&self.world, &self.state, who, journey).unreached
        {
            return Err(Problem::new(format!("{name} has no way to get to {goal}.")));
        }
        let enter_building = into.map(|building| self.world.fighters[building].id);
        Ok(Order { destinations: Some(destinations), enter_building, ..order })
    }
}

impl Setup {
    /// Waypoints hold only from where they were given. These characters' become destinations, to
    /// which a way is found from wherever they are.
    pub(super) fn keep_destinations(&mut self, has_moved: impl Fn(u32) -> bool) {
        for character in self.characters.iter_mut().filter(|character| has_moved(character.id)) {
            let is_bound = !character.waypoints.is_empty() || character.enter_building.is_some();
            if is_bound && character.destinations.is_none() {
                character.destinations = Some(core::mem::take(&mut character.waypoints));
            }
        }
        let orders = self.orders.iter_mut().filter(|order| has_moved(order.character));
        orders.for_each(Order::keep_destinations);
    }
}

impl Order {
    fn keep_destinations(&mut self) {
        let enters = self.enter_building.is_some();
        if let Some(waypoints) = self.waypoints.take_if(|tiles| enters || !tiles.is_empty()) {
            self.destinations = Some(waypoints);
        }
    }
}
