//! Checking an order and working out its kit, whether a scenario lists it or a program gives it.

use core::cell::Cell;

use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, each, ensure, read};
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::values::Inputs;

use super::Osrs;
use super::outfit::{Change, Outfit};
use super::setup;
use super::state::Activity;
use super::world::{Actor, Loadout, Order, World};

impl TakesOrders for Osrs {
    fn take_order(&mut self, inputs: &Inputs, order: &Value) -> Result<Taken> {
        let world = &self.world;
        let order = world.read_order(read(order)?)?;
        let latest = world.schedule.latest_given(order.player, order.step);
        let before = latest.map_or(order.player, |place| world.orders[place].kits.get()[1]);
        let after = world.kit_after(inputs, before, &order.written)?;
        if after != before {
            world.refit_later_orders(inputs, &order, after)?;
        }
        order.kits.set([before, after]);
        world.schedule.add(order.step, order.player);
        world.orders.push(order);
        Ok(Taken::Scheduled)
    }
}

impl World {
    pub(crate) fn add_orders(&mut self, inputs: &Inputs, orders: Vec<setup::Order>) -> Result<()> {
        each("orders", orders, |order| Ok(self.orders.push(self.read_order(order)?)))?;
        self.schedule = Schedule::of(self.orders.iter().map(|it| (it.step, it.player)));
        let mut latest_kits: Vec<usize> = (0..self.players.len()).collect();
        for place in self.schedule.all() {
            let player = self.orders[place].player;
            let kits = self.kits_around(inputs, latest_kits[player], place)?;
            self.orders[place].kits.set(kits);
            latest_kits[player] = kits[1];
        }
        Ok(())
    }

    /// An order that changes a player's kit changes what its later orders start from.
    fn refit_later_orders(&self, inputs: &Inputs, order: &Order, mut kit: usize) -> Result<()> {
        let mut refitted = Vec::new();
        for place in self.schedule.given_after(order.player, order.step) {
            let kits = self.kits_around(inputs, kit, place)?;
            refitted.push((place, kits));
            kit = kits[1];
        }
        refitted.into_iter().for_each(|(place, kits)| self.orders[place].kits.set(kits));
        Ok(())
    }

    fn kits_around(&self, inputs: &Inputs, before: usize, place: usize) -> Result<[usize; 2]> {
        let after = self.kit_after(inputs, before, &self.orders[place].written);
        Ok([before, after.within(format_args!("orders[{place}]"))?])
    }

    pub(crate) fn add_kit(&self, inputs: &Inputs, mut player: setup::Player) -> Result<usize> {
        let outfit = Outfit::read(inputs, self.rules, &player)?;
        player.style = outfit.style + 1;
        self.loadouts.push(Loadout { player, styles: outfit.styles() });
        Ok(self.kits.push(outfit.kit()))
    }

    fn read_order(&self, order: setup::Order) -> Result<Order> {
        let unknown = |key, what, id| Problem::at(key, format!("No {what} has the id {id}."));
        let Some(&Actor::Player(player)) = self.by_id.get(&order.player) else {
            return Err(unknown("player", "player", order.player));
        };
        let attack = order.attack.map(|id| match self.by_id.get(&id) {
            Some(&Actor::Monster(target)) => Ok(Activity::Attacking(target)),
            _ => Err(unknown("attack", "monster", id)),
        });
        order.walk.map_or(Ok(()), |tile| self.map.check(tile)).within("walk")?;
        let activities = [
            attack.transpose()?,
            order.walk.map(Activity::Walking),
            order.open.as_deref().map(|interface| Activity::Using(interface.into())),
            order.stop.then_some(Activity::Idle),
        ];
        let mut activities = activities.into_iter().flatten();
        let activity = activities.next();
        ensure!(
            activities.next().is_none(),
            "",
            "An order may attack, walk, open or stop, not two."
        );
        Ok(Order {
            step: order.step,
            player,
            activity,
            kits: Cell::new([player; 2]),
            written: order,
        })
    }

    fn kit_after(&self, inputs: &Inputs, kit: usize, order: &setup::Order) -> Result<usize> {
        let before = &self.loadouts[kit].player;
        let mut player = before.clone();
        for (&slot, item) in &order.equip {
            player.change(inputs, Change::Equip(slot, item.clone())).within("equip")?;
        }
        player.style = order.style.unwrap_or(player.style);
        player.prayers = order.prayers.clone().unwrap_or(player.prayers);
        player.auto_retaliate = order.auto_retaliate.unwrap_or(player.auto_retaliate);
        player.run = order.run.unwrap_or(player.run);
        if player == *before {
            return Ok(kit);
        }
        let as_written = |path: String| path.replacen("gear", "equip", 1);
        self.add_kit(inputs, player)
            .map_err(|problem| Problem::at(as_written(problem.path), problem.cause))
    }
}
