//! Where characters drive: from the start, and by timed orders.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, each, ensure};

use super::{Loader, check_tile};
use crate::route::Planner;
use crate::setup;
use crate::state::Route;
use crate::stats::{Effects, MAX_SPEED};
use crate::world::{Course, Journey, Order};

/// The tiles that all vehicles together may be able to drive in one block.
const MAX_TILES_DRIVEN: u64 = 1_000_000;

impl Loader<'_> {
    pub(super) fn add_orders(&mut self) -> Result<()> {
        each("orders", &self.setup.orders, |order| self.add_order(order))?;
        // Found legs are numbered on from the given tiles, so those must all be in.
        self.find_first_routes();
        self.check_driving()
    }

    pub(super) fn add_course(
        &mut self,
        waypoints: Option<&[Hex]>,
        destinations: Option<&[Hex]>,
    ) -> Result<Option<Course>> {
        Ok(match (waypoints, destinations) {
            (None, None) => None,
            (Some(tiles), None) => Some(Course::Waypoints(self.add_tiles("waypoints", tiles)?)),
            (None, Some(tiles)) => {
                Some(Course::Destinations(self.add_tiles("destinations", tiles)?))
            }
            (Some(_), Some(_)) => {
                let cause = "Give either “waypoints” or “destinations”, not both.";
                return Err(Problem::at("destinations", cause));
            }
        })
    }

    fn add_tiles(&mut self, key: &str, tiles: &[Hex]) -> Result<Route> {
        for (index, tile) in tiles.iter().enumerate() {
            check_tile(*tile).within(format_args!("{key}[{index}]"))?;
        }
        let next = self.world.waypoints.len() as u32;
        self.world.waypoints.extend(tiles);
        Ok(Route { next, end: self.world.waypoints.len() as u32 })
    }

    fn add_order(&mut self, order: &setup::Order) -> Result<()> {
        let character = self.character(order.character).within("character")?;
        let course = self.add_course(order.waypoints.as_deref(), order.destinations.as_deref())?;
        let moves = course.is_some() || order.enter_building.is_some();
        ensure!(
            moves != order.leave_building,
            "",
            "An order either leaves a building, or has waypoints, destinations or one to enter."
        );
        let faction = self.world.fighters[character].faction;
        let enter = order
            .enter_building
            .map(|id| self.shelter(id, faction))
            .transpose()
            .within("enter_building")?;
        self.world.orders.push(Order {
            step: order.step,
            character,
            course,
            enter,
            leave: order.leave_building,
        });
        let last_order = &mut self.world.fighters[character].last_order;
        *last_order = (*last_order).max(Some(order.step));
        Ok(())
    }

    fn find_first_routes(&mut self) {
        let Self { world, state, .. } = self;
        let mut planner = Planner::default();
        for who in 0..state.fighters.len() {
            let fighter = &state.fighters[who];
            let Some(route) = fighter.destinations else { continue };
            let journey =
                Journey { destinations: state.tiles(world, route), into: fighter.entering };
            let plan = planner.plan(world, state, who, journey);
            state.set_off(world, who, route, &plan.legs);
            world.stranded.extend(plan.unreached.map(|tile| (who, tile)));
        }
    }

    /// Takes everyone who ever drives to do so at once, as fast as they can.
    fn check_driving(&self) -> Result<()> {
        let Self { world, state, .. } = self;
        let hastens = |effects: &Effects| effects.speed.percent > 0 || effects.speed.absolute > 0;
        let mut attacks = world.fighters.iter().flat_map(|spec| &spec.stats.combat.attacks);
        let anyone_hastens = attacks.any(|attack| attack.effects.as_ref().is_some_and(hastens));
        let has_homes = world.safe_zones.iter().any(|zone| zone.faction.is_some());
        let home_cost = has_homes.then_some(world.params.own_starter_zone_step_cost);
        let cheapest_step = world.params.step_cost.min(home_cost.unwrap_or(u32::MAX));

        let tiles = world.fighters.iter().enumerate().map(|(who, spec)| {
            let speed = if anyone_hastens { MAX_SPEED } else { spec.stats.speed };
            let most = u64::from(speed / cheapest_step);
            if spec.last_order.is_some() {
                return most;
            }
            let legs = state.legs(world, who);
            let starts = [&state.fighters[who].tile].into_iter().chain(legs);
            most.min(starts.zip(legs).map(|(from, to)| from.distance(*to) as u64).sum())
        });
        ensure!(
            tiles.sum::<u64>() <= MAX_TILES_DRIVEN,
            "characters",
            "Together these could drive more than {} tiles in one block, which is the limit. Slow \
             them down, or send fewer.",
            grouped(MAX_TILES_DRIVEN)
        );
        Ok(())
    }
}
