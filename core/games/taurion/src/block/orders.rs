//! The scenario's timed orders stand in for the players' moves.

use hitsplat_engine::ruleset::Log;

use super::Block;
use crate::event::Event;
use crate::route::Planner;
use crate::state::Place;
use crate::world::{Course, Journey, Order};

impl<D, L: Log<Event>> Block<'_, D, L> {
    pub(super) fn take_orders(&mut self) {
        let world = self.world;
        let mut planner = Planner::default();
        for order in world.schedule.at(self.state.block).map(|place| &world.orders[place]) {
            if let Err(reason) = self.take(order, &mut planner) {
                self.log.record(|| Event::OrderSkipped {
                    character: world.fighters[order.character].id,
                    reason,
                });
            }
        }
    }

    /// Another seed or tweak may have made the order impossible.
    fn take(&mut self, order: &Order, planner: &mut Planner) -> Result<(), &'static str> {
        let building_is_gone =
            order.enter.is_some_and(|building| !self.state.fighters[building].is_alive());
        let fighter = &mut self.state.fighters[order.character];
        match (fighter.place, order.leave) {
            (Place::Gone | Place::Removed(_), _) => return Err("it has been destroyed"),
            (Place::Inside(_), false) => return Err("it is inside a building"),
            (Place::Map, true) => return Err("it is not inside a building"),
            (Place::Inside(_), true) => fighter.leaving = true,
            (Place::Map, false) if building_is_gone => {
                return Err("the building has been destroyed");
            }
            (Place::Map, false) => {
                fighter.entering = order.enter;
                return self.steer(order, planner);
            }
        }
        Ok(())
    }

    fn steer(&mut self, order: &Order, planner: &mut Planner) -> Result<(), &'static str> {
        let Some(course) = &order.course else { return Ok(()) };
        let who = order.character;
        self.state.fighters[who].stop();
        self.state.forget_old_tiles(self.world);
        let route = self.state.add_tiles(self.world, course.tiles());
        match course {
            Course::Waypoints(_) => self.state.fighters[who].route = route,
            Course::Destinations(destinations) => {
                let journey = Journey { destinations, into: order.enter };
                let plan = planner.plan(self.world, self.state, who, journey);
                self.state.set_off(self.world, who, route, &plan.legs);
                if plan.unreached.is_some() {
                    return Err("it finds no way to a destination");
                }
            }
        }
        Ok(())
    }
}
