//! A player's turn: its queue, its food and energy, its pursuit or its walk, and its prayers.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Square;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::arithmetic::Encounter;
use crate::event::{Event, Hit};
use crate::route::Destination;
use crate::state::{Activity, QueuedSwing};
use crate::world::World;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn player_turn(&mut self, who: usize) {
        if !self.state.players[who].queue.is_empty() {
            self.pass_player_queue(who);
        }
        if !self.state.players[who].body.is_alive() {
            return;
        }
        self.eat_if_hurt(who);
        self.restore_energy(who);
        self.follow_special_plan(who);
        match self.state.players[who].activity {
            Activity::Attacking(target) => self.pursue_monster(who, target),
            Activity::Walking(goal) => self.walk(who, goal),
            Activity::Idle | Activity::Using(_) => {}
        }
        self.drain_prayer(who);
    }

    fn pass_player_queue(&mut self, who: usize) {
        let mut queue = core::mem::take(&mut self.state.players[who].queue);
        self.state.is_fighting = true;
        queue.retain(|queued| {
            let is_due = queued.flight.lands_at == self.state.tick;
            if is_due && self.state.players[who].body.is_alive() {
                self.land_swing(who, queued);
            }
            !is_due
        });
        let player = &mut self.state.players[who];
        if player.body.is_alive() {
            player.queue = queue;
        }
    }

    /// The defender rolls, with the stance, prayers and gear that it has now.
    ///
    /// SANDBOX: so a protection prayer counts if it is on when an arrow or a spell lands.
    fn land_swing(&mut self, who: usize, queued: &QueuedSwing) {
        let QueuedSwing { attacker, circumstances, .. } = *queued;
        let spawn = &self.world.spawns[attacker];
        let player = &mut self.state.players[who];
        let kit = self.world.kit_of(player);
        let blow = Encounter::new(kit, &spawn.species, circumstances).monster_blow(self.dice);
        let blow = blow.expect("its species has an attack").capped_at(player.body.hitpoints);
        player.body.hitpoints -= blow.damage;

        let victim = self.world.players[who].id;
        let hitpoints_left = player.body.hitpoints;
        self.log.record(|| {
            let kit = player.kit();
            Event::Hit(Hit { attacker: spawn.unit.id, victim, blow, hitpoints_left, kit })
        });
        if hitpoints_left == 0 {
            self.become_idle(who);
            self.log.record(|| Event::Death { victim });
        } else {
            self.interrupt(who);
            self.flinch(who);
            self.auto_retaliate(who, attacker);
        }
    }

    fn interrupt(&mut self, who: usize) {
        if let Activity::Using(open) = &self.state.players[who].activity {
            let player = self.world.players[who].id;
            self.log.record(|| Event::Interrupted { player, closed: open.clone() });
            self.become_idle(who);
        }
    }

    /// Only starts an expired cooldown. A swing due on this very tick goes ahead, or a faster
    /// attacker would stall a slow weapon for ever.
    fn flinch(&mut self, who: usize) {
        let player = &mut self.state.players[who];
        if player.body.ready_at < self.state.tick {
            let ready_at = self.state.tick + self.world.kit_of(player).speed / 2;
            player.body.ready_at = ready_at;
            self.log.record(|| Event::Flinch { player: self.world.players[who].id, ready_at });
        }
    }

    fn auto_retaliate(&mut self, who: usize, attacker: usize) {
        let player = &mut self.state.players[who];
        if self.world.loadouts[player.loadout].player.auto_retaliate
            && player.activity == Activity::Idle
            && self.state.monsters[attacker].body.is_alive()
        {
            player.activity = Activity::Attacking(attacker);
            self.state.is_still = false;
            self.log.record(|| Event::Retaliation {
                unit: self.world.players[who].id,
                target: self.world.spawns[attacker].unit.id,
                ready_at: player.body.ready_at,
            });
        }
    }

    fn pursue_monster(&mut self, who: usize, target: usize) {
        let prey = self.state.monsters[target].body;
        if !prey.is_alive() {
            return self.become_idle(who);
        }
        let player = &self.state.players[who];
        let reach = self.world.kit_of(player).reach;
        let in_reach = Destination::InReach { target: prey.footprint, reach };
        if !in_reach.includes(player.body.tile(), &self.world.walls)
            && player.cut_off_from != Some(in_reach)
            && !self.advance(who, in_reach)
        {
            self.state.players[who].cut_off_from = Some(in_reach);
        }
        let body = self.state.players[who].body;
        if in_reach.includes(body.tile(), &self.world.walls) {
            self.state.is_fighting = true;
            if self.state.tick >= body.ready_at {
                self.attack(who, target);
            }
        }
    }

    fn walk(&mut self, who: usize, goal: Square) {
        if !self.advance(who, Destination::Tile(goal)) {
            self.log.record(|| Event::NoRoute { player: self.world.players[who].id, to: goal });
            self.become_idle(who);
        } else if self.state.players[who].body.tile() == goal {
            self.become_idle(who);
        }
    }

    /// One step along the shortest route, or two at a run. Returns whether there is a route.
    fn advance(&mut self, who: usize, to: Destination) -> bool {
        let player = &mut self.state.players[who];
        let steps = if self.world.loadouts[player.loadout].player.run { 2 } else { 1 };
        let World { map, walls, .. } = self.world;
        let tile = self.buffers.routes.advance(map, walls, who, player.body.tile(), to, steps);
        let Some(tile) = tile else { return false };
        self.state.is_still &= !player.body.move_to(tile);
        true
    }

    pub(super) fn become_idle(&mut self, who: usize) {
        self.state.players[who].activity = Activity::Idle;
        self.state.is_still = false;
    }
}
