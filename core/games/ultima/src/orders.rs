//! Checking an order, whether a scenario lists it or a program gives it.

use hitsplat_engine::grid::Square;
use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::values::Inputs;

use super::setup::{Action, Order};
use super::tables::HEIGHT;
use super::world::World;
use super::{Ultima, feud};

impl TakesOrders for Ultima {
    fn take_order(&mut self, _: &Inputs, order: &Value) -> Result<Taken> {
        let world = &self.world;
        let order: Order = read(order)?;
        world.check_order(&order)?;
        if feud::could_change_camps(world, &order) {
            return Ok(Taken::NeedsReload);
        }
        world.schedule.add(order.step, world.by_id[&order.who]);
        world.orders.push(order);
        Ok(Taken::Scheduled)
    }
}

impl World {
    pub(crate) fn check_order(&self, order: &Order) -> Result<()> {
        let World { by_id, floor, .. } = self;
        let find =
            |id| by_id.get(&id).ok_or_else(|| Problem::new(format!("Nobody has the id {id}.")));
        let is_player = self.units[*find(order.who).within("who")?].creature.is_none();
        match order.action {
            Action::Attack(target) => find(target).map(drop).within("do.attack"),
            Action::Walk(_) | Action::Arm(_) if !is_player => {
                Err(Problem::at("do", "Only a player walks or arms a move on an order."))
            }
            Action::Walk(tile) => floor.check(tile).within("do.walk"),
            Action::Jump([x, y, z]) => floor
                .check(Square::new(x, y))
                .and(HEIGHT.accept(&json!(z)))
                .map(drop)
                .within("do.jump"),
            Action::Arm(0 | 3..) => Err(Problem::at("do.arm", "A weapon has moves 1 and 2.")),
            _ => Ok(()),
        }
    }
}
