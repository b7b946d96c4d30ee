//! One tick: the commands, then each monster's turn, then each player's.

mod monsters;
mod players;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::{Occupants, Square};
use hitsplat_engine::ruleset::Log;

use super::combat::Swing;
use super::event::Event;
use super::route::Routes;
use super::state::{Activity, Body, State};
use super::world::World;

/// A monster's swing waits out two of the player's queue passes, the first on its own tick. With
/// one, it would land ahead of a swing that the player is about to make, and flinch it away.
const HIT_CLOCK: u32 = 2;

#[derive(Default)]
pub struct Buffers {
    routes: Routes,
    /// The players whom a monster might pick, so that a scan looks only at those nearby.
    prey: Occupants,
    prey_is_fresh: bool,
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
        let State { tick, players, monsters, .. } = self.state;
        for order in self.world.schedule.at(*tick - 1).map(|at| &self.world.orders[at]) {
            let player = &mut players[order.player];
            let id = self.world.players[order.player].id;
            let mut skip = |reason| self.log.record(|| Event::OrderSkipped { player: id, reason });
            if !player.body.is_alive() {
                skip("the player is dead");
                continue;
            }
            player.kit = order.kits.get()[1];
            match &order.activity {
                Some(Activity::Attacking(target)) if !monsters[*target].body.is_alive() => {
                    skip("the target is dead");
                }
                Some(activity) => player.activity = activity.clone(),
                None => {}
            }
        }
    }
}

impl Body {
    /// Returns whether it has moved.
    fn move_to(&mut self, tile: Square) -> bool {
        core::mem::replace(&mut self.footprint.tile, tile) != tile
    }

    fn start_cooldown(&mut self, tick: u32, swing: Swing) -> u32 {
        self.ready_at = tick + swing.speed;
        self.ready_at
    }
}
