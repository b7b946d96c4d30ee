//! A player's turn: its queue, then its pursuit or its walk.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Square;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::combat::Experience;
use crate::event::{Event, Hit};
use crate::route::Destination;
use crate::state::{Activity, QueuedBlow, QueuedSwing};

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn player_turn(&mut self, who: usize) {
        let mut queue = core::mem::take(&mut self.state.players[who].queue);
        queue.retain_mut(|queued| {
            queued.clock -= 1;
            if queued.clock == 0 && self.state.players[who].body.is_alive() {
                self.land_swing(who, *queued);
            }
            queued.clock > 0
        });
        let player = &mut self.state.players[who];
        if !player.body.is_alive() {
            return;
        }
        player.queue = queue;

        match player.activity {
            Activity::Attacking(target) => self.pursue_monster(who, target),
            Activity::Walking(goal) => self.walk(who, goal),
            Activity::Idle | Activity::Using(_) => {}
        }
    }

    /// The defender rolls, with the stance, prayer and gear that it has now.
    fn land_swing(&mut self, who: usize, QueuedSwing { attacker, swing, .. }: QueuedSwing) {
        let player = &mut self.state.players[who];
        let kit = player.kit;
        let body = &mut player.body;
        let defence_roll = self.world.kits[kit].defence_roll(swing.kind);
        let blow = swing.roll(defence_roll, 0, body.hitpoints, self.dice);
        body.hitpoints -= blow.damage;
        self.state.is_fighting = true;

        let victim = self.world.players[who].id;
        let hitpoints_left = body.hitpoints;
        let monster = self.world.spawns[attacker].unit.id;
        self.log
            .record(|| Event::Hit(Hit { attacker: monster, victim, blow, hitpoints_left, kit }));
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
            let ready_at = self.state.tick + self.world.kits[player.kit].speed / 2;
            player.body.ready_at = ready_at;
            self.log.record(|| Event::Flinch { player: self.world.players[who].id, ready_at });
        }
    }

    fn auto_retaliate(&mut self, who: usize, attacker: usize) {
        let player = &mut self.state.players[who];
        if self.world.loadouts[player.kit].player.auto_retaliate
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
        let reach = self.world.kits[player.kit].reach;
        let in_reach = Destination::InReach { target: prey.footprint, reach };
        if !in_reach.includes(player.body.tile())
            && player.cut_off_from != Some(in_reach)
            && !self.advance(who, in_reach)
        {
            self.state.players[who].cut_off_from = Some(in_reach);
        }
        let body = self.state.players[who].body;
        if in_reach.includes(body.tile()) {
            self.state.is_fighting = true;
            if self.state.tick >= body.ready_at {
                self.swing(who, target);
            }
        }
    }

    fn swing(&mut self, who: usize, target: usize) {
        let player = &mut self.state.players[who];
        let monster = &mut self.state.monsters[target];
        let kit = &self.world.kits[player.kit];
        let spawn = &self.world.spawns[target];
        let id = self.world.players[who].id;
        let Some(swing) = kit.swing() else {
            self.log.record(|| Event::Refused { player: id });
            return self.become_idle(who);
        };
        let ready_at = player.body.start_cooldown(self.state.tick, swing);
        self.log.record(|| Event::Swing { attacker: id, target: spawn.unit.id, swing, ready_at });

        let least = self.world.rules.switches().least_damage();
        let left = monster.body.hitpoints - monster.pending;
        let blow = swing.roll(spawn.monster.defence_roll(swing.kind), least, left, self.dice);
        monster.pending += blow.damage;
        monster.queue.push(QueuedBlow { attacker: who, kit: player.kit, blow });
        if blow.damage > 0 {
            let tenths = Experience::of_hit(blow.damage, kit.style.stance);
            player.experience += tenths;
            self.log.record(|| Event::Experience { player: id, tenths });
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
        let steps = if self.world.loadouts[player.kit].player.run { 2 } else { 1 };
        let tile = self.buffers.routes.advance(&self.world.map, who, player.body.tile(), to, steps);
        let Some(tile) = tile else { return false };
        self.state.is_still &= !player.body.move_to(tile);
        true
    }

    fn become_idle(&mut self, who: usize) {
        self.state.players[who].activity = Activity::Idle;
        self.state.is_still = false;
    }
}
