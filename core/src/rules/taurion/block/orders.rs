//! The scenario's timed orders stand in for the players' moves.

use super::Block;
use crate::rules::taurion::event::Event;
use crate::rules::taurion::state::Place;
use crate::rules::taurion::world::Order;
use crate::ruleset::Log;

impl<D, L: Log<Event>> Block<'_, D, L> {
    pub(super) fn take_orders(&mut self) {
        let world = self.world;
        for order in world.schedule.at(self.state.block).map(|place| &world.orders[place]) {
            if let Err(reason) = self.take(order) {
                self.log.record(|| Event::OrderSkipped {
                    character: world.fighters[order.character].id,
                    reason,
                });
            }
        }
    }

    /// Another seed or tweak may have made the order impossible.
    fn take(&mut self, order: &Order) -> Result<(), &'static str> {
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
                if let Some(route) = order.route {
                    fighter.stop();
                    fighter.route = route;
                }
            }
        }
        Ok(())
    }
}
