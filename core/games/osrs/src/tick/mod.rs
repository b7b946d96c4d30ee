//! One tick: the commands, then each monster's turn, then each player's.

mod attack;
mod monsters;
mod players;
mod supplies;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::{Occupants, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::event::{Blow, Event};
use super::route::Routes;
use super::state::{Activity, Body, State};
use super::world::{Order, World};

#[derive(Default)]
pub struct Buffers {
    routes: Routes,
    /// The players whom a monster might pick, so that a scan looks only at those nearby.
    prey: Occupants,
    prey_is_fresh: bool,
    /// The hits of the attack that is being made.
    blows: Vec<Blow>,
}

pub struct Tick<'a, D, L> {
    pub world: &'a World,
    pub state: &'a mut State,
    pub buffers: &'a mut Buffers,
    pub dice: &'a mut D,
    pub log: &'a mut L,
}

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub fn run(&mut self) {
        self.state.is_still = true;
        self.state.is_fighting = false;
        self.buffers.prey_is_fresh = false;
        self.state.tick += 1;
        self.take_orders();
        for monster in 0..self.state.monsters.len() {
            self.monster_turn(monster);
        }
        for player in 0..self.state.players.len() {
            self.player_turn(player);
        }
    }

    fn take_orders(&mut self) {
        let world = self.world;
        for place in world.schedule.at(self.state.tick - 1) {
            self.take_order(&world.orders[place]);
        }
    }

    fn take_order(&mut self, order: &Order) {
        let who = order.player;
        if !self.state.players[who].body.is_alive() {
            return self.skip_order(who, "the player is dead");
        }
        self.state.players[who].loadout = order.loadouts.get()[1];
        match &order.activity {
            Some(Activity::Attacking(target)) if !self.state.monsters[*target].body.is_alive() => {
                self.skip_order(who, "the target is dead");
            }
            Some(activity) => self.state.players[who].activity = activity.clone(),
            None => {}
        }
        if let Some(is_on) = order.written.special {
            self.state.players[who].energy.is_ordered = is_on;
        }
        for &kind in &order.eat {
            if let Err(reason) = self.eat(who, kind) {
                self.skip_order(who, reason);
            }
        }
    }

    fn skip_order(&mut self, who: usize, reason: &'static str) {
        self.log.record(|| Event::OrderSkipped { player: self.world.players[who].id, reason });
    }
}

impl Body {
    /// Returns whether it has moved.
    fn move_to(&mut self, tile: Square) -> bool {
        core::mem::replace(&mut self.footprint.tile, tile) != tile
    }
}
