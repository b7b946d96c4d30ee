//! Checking an order, whether a scenario lists it or a program gives it.

use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::values::Inputs;

use super::Darker;
use super::load::{check, check_position};
use super::setup::Order;
use super::state::{MAX_ID, Piece, World};
use super::tables::{HEADING, PITCH, ROLL, SPEED};

impl TakesOrders for Darker {
    fn take_order(&mut self, _: &Inputs, order: &Value) -> Result<Taken> {
        self.world.list_order(read(order)?)?;
        self.world.schedule.add(self.state.frame, 0);
        Ok(Taken::Scheduled)
    }
}

impl World {
    pub(crate) fn list_order(&self, order: Order) -> Result<()> {
        self.check_order(&order)?;
        self.orders.push(order);
        Ok(())
    }

    pub(crate) fn target(&self, id: u32) -> Result<Piece> {
        let piece = self.by_id.get(&id).copied().filter(|piece| *piece != Piece::Player);
        let cause = || format!("There is no aircraft or building with the id {id}.");
        piece.ok_or_else(|| Problem::at("target", cause()))
    }

    fn check_order(&self, order: &Order) -> Result<()> {
        ensure!(self.has_player, "", "There is no player to carry this out.");
        let is_empty = *order == Order { step: order.step, ..Order::default() };
        ensure!(!is_empty, "", "This order does not say what to do.");
        let aims =
            [order.target.is_some(), order.aim.is_some(), order.heading.or(order.pitch).is_some()];
        ensure!(
            aims.iter().filter(|given| **given).count() <= 1,
            "",
            "An order points the nose in one way: by target, by aim, or by heading and pitch."
        );
        if let Some(weapon) = &order.weapon {
            self.armoury.find(weapon).within("weapon")?;
        }
        // A higher id is a reinforcement's, which may or may not have been launched by then.
        order.target.filter(|id| *id <= MAX_ID).map(|id| self.target(id)).transpose()?;
        order.aim.map_or(Ok(()), check_position).within("aim")?;
        check(&HEADING, order.heading)?;
        check(&PITCH, order.pitch)?;
        check(&ROLL, order.roll)?;
        check(&SPEED, order.speed)
    }
}
