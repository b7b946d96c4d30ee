//! A monster's turn: its queue, its leash, its scan and its pursuit.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::{HIT_CLOCK, Tick};
use crate::event::{Credit, Event, Hit};
use crate::state::{Drop, QueuedBlow, QueuedSwing};

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn monster_turn(&mut self, who: usize) {
        let mut queue = core::mem::take(&mut self.state.monsters[who].queue);
        for queued in queue.drain(..) {
            if self.state.monsters[who].body.is_alive() {
                self.land_blow(who, queued);
            }
        }
        self.state.monsters[who].queue = queue;

        if self.state.monsters[who].body.is_alive() {
            self.check_leash(who);
            self.scan(who);
            self.pursue_player(who);
        }
    }

    fn land_blow(&mut self, who: usize, QueuedBlow { attacker, kit, blow }: QueuedBlow) {
        let spawn = &self.world.spawns[who];
        let monster = &mut self.state.monsters[who];
        let victim = spawn.unit.id;
        let player = self.world.players[attacker].id;
        self.state.is_fighting = true;
        monster.body.hitpoints -= blow.damage;
        monster.pending -= blow.damage;
        match monster.tally.iter_mut().find(|(known, _)| *known == attacker) {
            Some((_, damage)) => *damage += blow.damage,
            None => monster.tally.push((attacker, blow.damage)),
        }
        let hitpoints_left = monster.body.hitpoints;
        self.log.record(|| Event::Hit(Hit { attacker: player, victim, blow, hitpoints_left, kit }));

        if hitpoints_left == 0 {
            self.die(who, attacker);
        } else if let (None, Some(swing)) = (monster.target, spawn.monster.swing()) {
            // A full period out, so that two who open together do not trade blows in lockstep.
            let ready_at = monster.body.ready_at.max(self.state.tick + swing.speed);
            monster.target = Some(attacker);
            monster.body.ready_at = ready_at;
            self.state.is_still = false;
            self.log.record(|| Event::Retaliation { unit: victim, target: player, ready_at });
        }
    }

    fn die(&mut self, who: usize, last_hitter: usize) {
        let monster = &mut self.state.monsters[who];
        let most = monster.tally.iter().map(|(_, damage)| damage).max();
        let mut leaders = monster.tally.iter().filter(|(_, damage)| Some(damage) == most);
        let drop = match (leaders.next(), leaders.next()) {
            (Some(&(owner, _)), None) if self.state.players[owner].body.is_alive() => {
                Drop { owner, credit: Credit::MostDamage }
            }
            _ => Drop { owner: last_hitter, credit: Credit::LastHit },
        };
        monster.target = None;
        monster.drop = Some(drop);

        let victim = self.world.spawns[who].unit.id;
        self.log.record(|| Event::Death { victim });
        self.log.record(|| Event::Drop {
            monster: victim,
            player: self.world.players[drop.owner].id,
            damage: monster.damage_by(drop.owner),
            credit: drop.credit,
        });
    }

    fn check_leash(&mut self, who: usize) {
        let spawn = &self.world.spawns[who];
        let players = &self.state.players;
        let has_left = |target: &mut usize| {
            let body = players[*target].body;
            body.is_alive() && !spawn.is_within_leash(body.tile())
        };
        if let Some(target) = self.state.monsters[who].target.take_if(has_left) {
            self.state.is_still = false;
            let target = self.world.players[target].id;
            self.log.record(|| Event::Leashed { monster: spawn.unit.id, target });
        }
    }

    /// Picks the nearest player that it may, and the earliest added on a tie.
    fn scan(&mut self, who: usize) {
        let spawn = &self.world.spawns[who];
        if self.state.monsters[who].target.is_some() || !spawn.monster.is_aggressive() {
            return;
        }
        self.locate_prey();
        let range = self.world.rules.aggression_range;
        let own = self.state.monsters[who].body;
        let low = own.tile().offset(-(range as i32), -(range as i32));
        let across = own.footprint.size - 1 + 2 * range as i32;
        let nearby = self.buffers.prey.within(low, low.offset(across, across));
        let prey = nearby.filter_map(|&(tile, player)| {
            let distance = own.footprint.distance(tile);
            let is_prey = spawn.is_within_leash(tile)
                && spawn.monster.attacks_on_sight(self.world.players[player].combat_level);
            is_prey.then_some((distance, player))
        });
        if let Some((_, player)) = prey.min() {
            self.state.monsters[who].target = Some(player);
            self.state.is_still = false;
            let target = self.world.players[player].id;
            self.log.record(|| Event::Aggression { monster: spawn.unit.id, target });
        }
    }

    fn locate_prey(&mut self) {
        if core::mem::replace(&mut self.buffers.prey_is_fresh, true) {
            return;
        }
        let living = self.state.players.iter().enumerate().filter(|(_, it)| it.body.is_alive());
        self.buffers.prey.replace_with(living.map(|(who, player)| (player.body.tile(), who)));
        // Nobody is picked ahead of an earlier player on its tile whose level is no higher.
        let level = |who: usize| self.world.players[who].combat_level;
        self.buffers.prey.thin_out(|earlier, later| level(earlier) <= level(later));
    }

    fn pursue_player(&mut self, who: usize) {
        let map = &self.world.map;
        let spawn = &self.world.spawns[who];
        let state = &mut *self.state;
        let monster = &mut state.monsters[who];
        let dropped = monster.target.take_if(|target| !state.players[*target].body.is_alive());
        state.is_still &= dropped.is_none();
        let body = &mut monster.body;
        let (Some(target), Some(swing)) = (monster.target, spawn.monster.swing()) else {
            state.is_still &= !body.move_to(body.footprint.step_towards(map, spawn.home));
            return;
        };

        let player = &mut state.players[target];
        if !body.footprint.reaches(player.body.tile()) {
            state.is_still &= !body.move_to(body.footprint.chase(map, player.body.tile()));
        }
        if !body.footprint.reaches(player.body.tile()) {
            return;
        }
        state.is_fighting = true;
        if state.tick >= body.ready_at {
            let ready_at = body.start_cooldown(state.tick, swing);
            player.queue.push(QueuedSwing { clock: HIT_CLOCK, attacker: who, swing });
            let attacker = spawn.unit.id;
            let target = self.world.players[target].id;
            self.log.record(|| Event::Swing { attacker, target, swing, ready_at });
        }
    }
}
