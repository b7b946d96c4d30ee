//! Where characters drive: from the start, and by timed orders.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, each};
use hitsplat_engine::schedule::Schedule;

use super::Loader;
use crate::route::Planner;
use crate::state::Route;
use crate::stats::{Effects, MAX_SPEED};
use crate::world::Journey;

impl Loader<'_> {
    pub(super) fn add_orders(&mut self) -> Result<()> {
        let world = &mut self.world;
        each("orders", &self.setup.orders, |order| {
            Ok(world.orders.push(world.read_order(order)?))
        })?;
        world.schedule = Schedule::of(world.orders.iter().map(|it| (it.step, it.character)));
        // Found legs are numbered on from the given tiles, so those must all be in.
        self.find_first_routes();
        self.measure_driving()
    }

    pub(super) fn add_tiles(&mut self, tiles: &[Hex]) -> Route {
        let next = self.world.waypoints.len() as u32;
        self.world.waypoints.extend(tiles);
        Route { next, end: self.world.waypoints.len() as u32 }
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
    fn measure_driving(&mut self) -> Result<()> {
        let Self { world, state, .. } = self;
        let hastens = |effects: &Effects| effects.speed.percent > 0 || effects.speed.absolute > 0;
        let mut attacks = world.fighters.iter().flat_map(|spec| &spec.stats.combat.attacks);
        let anyone_hastens = attacks.any(|attack| attack.effects.as_ref().is_some_and(hastens));
        let has_homes = world.safe_zones.iter().any(|zone| zone.faction.is_some());
        let home_cost = has_homes.then_some(world.params.own_starter_zone_step_cost);
        let cheapest_step = world.params.step_cost.min(home_cost.unwrap_or(u32::MAX));

        let mut tiles = 0;
        for who in 0..world.fighters.len() {
            let speed = if anyone_hastens { MAX_SPEED } else { world.fighters[who].stats.speed };
            let most = u64::from(speed / cheapest_step);
            let legs = state.legs(world, who);
            let starts = [&state.fighters[who].tile].into_iter().chain(legs);
            let unordered =
                most.min(starts.zip(legs).map(|(from, to)| from.distance(*to) as u64).sum());
            world.fighters[who].tiles_if_ordered = most - unordered;
            tiles += if world.schedule.any_left_for(who, 0) { most } else { unordered };
        }
        world.add_tiles_driven(tiles).within("characters")
    }
}
