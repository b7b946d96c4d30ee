//! Checking an order and working out its loadout, whether a scenario lists it or a program gives it.

use core::cell::Cell;

use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, each, ensure, read};
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::values::Inputs;

use super::Osrs;
use super::arithmetic::Figures;
use super::loadout::Loadout;
use super::outfit::Change;
use super::setup::{self, NEEDS_TODAY};
use super::state::Activity;
use super::world::{Actor, Order, World};

impl TakesOrders for Osrs {
    fn take_order(&mut self, inputs: &Inputs, order: &Value) -> Result<Taken> {
        let world = &self.world;
        let order = world.read_order(read(order)?)?;
        let latest = world.schedule.latest_given(order.player, order.step);
        let before = latest.map_or(order.player, |place| world.orders[place].loadouts.get()[1]);
        let after = world.loadout_after(inputs, before, &order.written)?;
        if after != before {
            world.refit_later_orders(inputs, &order, after)?;
        }
        order.loadouts.set([before, after]);
        world.schedule.add(order.step, order.player);
        world.orders.push(order);
        Ok(Taken::Scheduled)
    }
}

impl World {
    pub(crate) fn add_orders(&mut self, inputs: &Inputs, orders: Vec<setup::Order>) -> Result<()> {
        each("orders", orders, |order| Ok(self.orders.push(self.read_order(order)?)))?;
        self.schedule = Schedule::of(self.orders.iter().map(|it| (it.step, it.player)));
        let mut latest_loadouts: Vec<usize> = (0..self.players.len()).collect();
        for place in self.schedule.all() {
            let player = self.orders[place].player;
            let loadouts = self.loadouts_around(inputs, latest_loadouts[player], place)?;
            self.orders[place].loadouts.set(loadouts);
            latest_loadouts[player] = loadouts[1];
        }
        Ok(())
    }

    /// An order that changes a player's loadout changes what its later orders start from.
    fn refit_later_orders(&self, inputs: &Inputs, order: &Order, mut loadout: usize) -> Result<()> {
        let mut refitted = Vec::new();
        for place in self.schedule.given_after(order.player, order.step) {
            let loadouts = self.loadouts_around(inputs, loadout, place)?;
            refitted.push((place, loadouts));
            loadout = loadouts[1];
        }
        refitted
            .into_iter()
            .for_each(|(place, loadouts)| self.orders[place].loadouts.set(loadouts));
        Ok(())
    }

    fn loadouts_around(&self, inputs: &Inputs, before: usize, place: usize) -> Result<[usize; 2]> {
        let after = self.loadout_after(inputs, before, &self.orders[place].written);
        Ok([before, after.within(format_args!("orders[{place}]"))?])
    }

    pub(crate) fn add_loadout(&self, inputs: &Inputs, player: setup::Player) -> Result<usize> {
        Ok(self.loadouts.push(Loadout::read(inputs, &self.figures, player)?))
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
        let is_today = matches!(self.figures, Figures::Today(_));
        ensure!(is_today || order.special.is_none(), "special", "{NEEDS_TODAY}");
        let carried = &self.loadouts[player].player.food;
        let eat = each("eat", &order.eat, |item| {
            let kind = carried.iter().position(|food| food.item == *item);
            let name = &self.players[player].who.name;
            kind.ok_or_else(|| Problem::new(format!("{name} carries no “{item}”.")))
        })?;
        Ok(Order {
            step: order.step,
            player,
            activity,
            eat,
            loadouts: Cell::new([player; 2]),
            written: order,
        })
    }

    fn loadout_after(
        &self,
        inputs: &Inputs,
        loadout: usize,
        order: &setup::Order,
    ) -> Result<usize> {
        let before = &self.loadouts[loadout].player;
        let mut player = before.clone();
        for (&slot, item) in &order.equip {
            player.change(inputs, Change::Equip(slot, item.clone())).within("equip")?;
        }
        player.style = order.style.unwrap_or(player.style);
        player.spell = order.spell.clone().or(player.spell);
        player.manual_cast = order.manual_cast.unwrap_or(player.manual_cast);
        player.dart = order.dart.clone().or(player.dart);
        player.prayers = order.prayers.clone().unwrap_or(player.prayers);
        player.auto_retaliate = order.auto_retaliate.unwrap_or(player.auto_retaliate);
        player.run = order.run.unwrap_or(player.run);
        if player == *before {
            return Ok(loadout);
        }
        let as_written = |path: String| path.replacen("gear", "equip", 1);
        self.add_loadout(inputs, player)
            .map_err(|problem| Problem::at(as_written(problem.path), problem.cause))
    }
}
