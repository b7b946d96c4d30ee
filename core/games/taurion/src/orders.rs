//! Checking an order, whether a scenario lists it or a program gives it.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::values::Inputs;

use super::catalogue::Faction;
use super::load::check_tile;
use super::world::{Course, Order, World};
use super::{Taurion, setup};

/// The tiles that all vehicles together may be able to drive in one block.
const MAX_TILES_DRIVEN: u64 = 1_000_000;

impl TakesOrders for Taurion {
    fn take_order(&mut self, _: &Inputs, order: &Value) -> Result<Taken> {
        let world = &self.world;
        let order = world.read_order(&read(order)?)?;
        if !world.schedule.any_left_for(order.character, 0) {
            world.add_tiles_driven(world.fighters[order.character].tiles_if_ordered)?;
        }
        world.schedule.add(order.step, order.character);
        world.orders.push(order);
        self.buffers.0.is_standoff = false;
        Ok(Taken::Scheduled)
    }
}

impl World {
    pub(crate) fn read_order(&self, order: &setup::Order) -> Result<Order> {
        let character = self.character(order.character).within("character")?;
        let course = Course::read(order.waypoints.as_deref(), order.destinations.as_deref())?;
        let moves = course.is_some() || order.enter_building.is_some();
        ensure!(
            moves != order.leave_building,
            "",
            "An order either leaves a building, or has waypoints, destinations or one to enter."
        );
        let faction = self.fighters[character].faction;
        let enter = order.enter_building.map(|id| self.shelter(id, faction)).transpose();
        let enter = enter.within("enter_building")?;
        Ok(Order { step: order.step, character, course, enter, leave: order.leave_building })
    }

    pub(crate) fn character(&self, id: u32) -> Result<usize> {
        let who = self.by_id.get(&id).copied();
        who.filter(|&who| self.fighters[who].is_character())
            .ok_or_else(|| Problem::new(format!("There is no character with the id {id}.")))
    }

    /// The game lets a character into ancient buildings and its own faction's.
    pub(crate) fn shelter(&self, id: u32, faction: Option<Faction>) -> Result<usize> {
        let building =
            self.by_id.get(&id).copied().filter(|&who| !self.fighters[who].is_character());
        let building = building
            .ok_or_else(|| Problem::new(format!("There is no building with the id {id}.")))?;
        let spec = &self.fighters[building];
        let is_open = spec.faction.is_none() || spec.faction == faction;
        ensure!(is_open, "", "{} belongs to another faction and lets no enemy in.", spec.who.name);
        Ok(building)
    }

    pub(crate) fn add_tiles_driven(&self, more: u64) -> Result<()> {
        let tiles = self.tiles_driven.get() + more;
        ensure!(
            tiles <= MAX_TILES_DRIVEN,
            "",
            "Together these could drive more than {} tiles in one block, which is the limit. Slow \
             them down, or send fewer.",
            grouped(MAX_TILES_DRIVEN)
        );
        self.tiles_driven.set(tiles);
        Ok(())
    }
}

impl Course {
    pub(crate) fn read(
        waypoints: Option<&[Hex]>,
        destinations: Option<&[Hex]>,
    ) -> Result<Option<Self>> {
        Ok(match (waypoints, destinations) {
            (None, None) => None,
            (Some(tiles), None) => Some(Self::Waypoints(checked("waypoints", tiles)?)),
            (None, Some(tiles)) => Some(Self::Destinations(checked("destinations", tiles)?)),
            (Some(_), Some(_)) => {
                let cause = "Give either “waypoints” or “destinations”, not both.";
                return Err(Problem::at("destinations", cause));
            }
        })
    }
}

fn checked(key: &str, tiles: &[Hex]) -> Result<Vec<Hex>> {
    for (index, tile) in tiles.iter().enumerate() {
        check_tile(*tile).within(format_args!("{key}[{index}]"))?;
    }
    Ok(tiles.into())
}
