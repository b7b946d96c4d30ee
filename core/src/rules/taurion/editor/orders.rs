//! Telling a character where to go, at the start or in the middle of a fight.

use super::route;
use crate::grid::Hex;
use crate::prelude::*;
use crate::problem::ensure;
use crate::rules::taurion::Taurion;
use crate::rules::taurion::setup::{Order, Setup};
use crate::rules::taurion::state::Place;
use crate::ruleset::Ruleset;
use crate::scenario::Scenario;
use crate::values::Inputs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To this tile, or into the building that stands on it.
    Drive(Hex),
    /// The same, after the waypoints that it already has.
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
            match order {
                Order { step: 0, waypoints: Some(waypoints), enter_building, .. } => {
                    let character = setup.character(unit)?;
                    (character.waypoints, character.enter_building) = (waypoints, enter_building);
                }
                _ => setup.orders.push(order),
            }
            Ok(())
        })
    }

    /// The buildings that would let the character in, nearest first: each id and name.
    pub fn shelters(&self, unit: &str) -> Vec<(u32, Rc<str>)> {
        let Some(who) = self.world.find(unit) else { return Vec::new() };
        let (faction, tile) = (self.world.fighters[who].faction, self.state.fighters[who].tile);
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
        let (spec, fighter) = (&self.world.fighters[who], &self.state.fighters[who]);
        let (name, is_outside) = (&spec.who.name, fighter.place == Place::Map);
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
        let (kept, tile, building) = match command {
            Command::Leave => return Ok(Order { leave_building: true, ..order }),
            Command::Stop => return Ok(Order { waypoints: Some(Vec::new()), ..order }),
            Command::Drive(tile) => (&[][..], tile, building_on(tile)),
            Command::DriveOn(tile) => {
                (self.world.legs(self.planned_route(who)), tile, building_on(tile))
            }
            Command::Enter(id) => (&[][..], fighter.tile, self.world.by_id.get(&id).copied()),
        };
        let premises = building.and_then(|building| self.world.fighters[building].premises());
        let goal = building.map_or(tile, |building| self.state.fighters[building].tile);
        let is_open = |tile| self.world.step_cost(&self.state, spec.faction, tile).is_some();
        let start = kept.last().copied().unwrap_or(fighter.tile);
        let legs =
            route::legs(start, goal, premises.map_or(0, |premises| premises.enter_radius), is_open);
        let legs =
            legs.ok_or_else(|| Problem::new(format!("{name} has no way to get to {goal}.")))?;
        let enter_building = building.map(|building| self.world.fighters[building].id);
        Ok(Order { waypoints: Some([kept, &legs].concat()), enter_building, ..order })
    }
}

/// Finds a moved character a new way to where it was going, or else lets it stand.
pub fn reroute(scenario: &mut Scenario, unit: &str) -> Result<()> {
    let fight = Taurion::load(&Inputs::new(scenario)?)?;
    let Some(fighter) = fight.world.find(unit).map(|who| &fight.state.fighters[who]) else {
        return Ok(());
    };
    let command = match (fighter.entering, fight.world.legs(fighter.route).last()) {
        (_, None) => return Ok(()),
        (Some(building), _) => Command::Enter(fight.world.fighters[building].id),
        (None, Some(destination)) => Command::Drive(*destination),
    };
    fight.command(scenario, unit, command).or_else(|_| fight.command(scenario, unit, Command::Stop))
}
