//! A monster's turn: its queue, its burns, its leash, its scan and its pursuit.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::arithmetic::{Encounter, MonsterAttack};
use crate::event::{Credit, Event, Hit};
use crate::state::{Drop, Flight, QueuedBlow, QueuedSwing};
use crate::today::Drain;
use crate::world::World;

/// SANDBOX: a burn deals a point this often, and a monster can have this many at once.
pub(super) const BURN_TICKS: u32 = 4;
pub(super) const MAX_BURNS: usize = 5;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn monster_turn(&mut self, who: usize) {
        if !self.state.monsters[who].queue.is_empty() {
            self.pass_monster_queue(who);
        }
        if !self.state.monsters[who].burns.is_empty() {
            self.burn(who);
        }
        if self.state.monsters[who].body.is_alive() {
            self.check_leash(who);
            self.scan(who);
            self.pursue_player(who);
        }
    }

    fn pass_monster_queue(&mut self, who: usize) {
        let mut queue = core::mem::take(&mut self.state.monsters[who].queue);
        self.state.is_fighting = true;
        queue.retain(|queued| {
            let is_due = queued.flight.lands_at == self.state.tick;
            if is_due && self.state.monsters[who].body.is_alive() {
                self.land_blow(who, queued);
            }
            !is_due
        });
        if !self.state.monsters[who].body.is_alive() {
            queue.clear();
        }
        self.state.monsters[who].queue = queue;
    }

    fn land_blow(&mut self, who: usize, queued: &QueuedBlow) {
        let QueuedBlow { attacker, kit, ref blow, drain, .. } = *queued;
        self.state.monsters[who].pending -= blow.damage;
        let hitpoints_left = self.wound(who, attacker, blow.damage);
        self.log.record(|| {
            Event::Hit(Hit {
                attacker: self.world.players[attacker].id,
                victim: self.world.spawns[who].unit.id,
                blow: blow.clone(),
                hitpoints_left,
                kit,
            })
        });
        if hitpoints_left == 0 {
            return self.die(who, attacker);
        }
        if let Some(drain) = drain.filter(|_| blow.damage > 0) {
            self.suffer_drain(who, drain, blow.damage);
        }
        self.retaliate(who, attacker);
    }

    /// Returns the hitpoints left.
    fn wound(&mut self, who: usize, attacker: usize, damage: u32) -> u32 {
        let monster = &mut self.state.monsters[who];
        monster.body.hitpoints -= damage;
        match monster.tally.iter_mut().find(|(known, _)| *known == attacker) {
            Some((_, total)) => *total += damage,
            None => monster.tally.push((attacker, damage)),
        }
        monster.body.hitpoints
    }

    fn suffer_drain(&mut self, who: usize, drain: Drain, damage: u32) {
        let drains = &mut self.state.monsters[who].drains;
        let before = *drains;
        drains.add(drain, damage);
        let monster = self.world.spawns[who].unit.id;
        self.log.record(|| Event::Drained { monster, drain, before, after: *drains });
    }

    fn retaliate(&mut self, who: usize, attacker: usize) {
        let spawn = &self.world.spawns[who];
        let monster = &mut self.state.monsters[who];
        if let (None, Some(attack)) = (monster.target, spawn.species.attack) {
            // A full period out, so that two who open together do not trade blows in lockstep.
            let ready_at = monster.body.ready_at.max(self.state.tick + attack.speed);
            monster.target = Some(attacker);
            monster.body.ready_at = ready_at;
            self.state.is_still = false;
            let target = self.world.players[attacker].id;
            self.log.record(|| Event::Retaliation { unit: spawn.unit.id, target, ready_at });
        }
    }

    /// A burn leaves alone the hitpoints that a hit on its way has been capped to.
    fn burn(&mut self, who: usize) {
        let mut burns = core::mem::take(&mut self.state.monsters[who].burns);
        let tick = self.state.tick;
        self.state.is_fighting = true;
        for burn in burns.iter_mut().filter(|burn| burn.next_at == tick) {
            burn.next_at += BURN_TICKS;
            burn.damage_left -= 1;
            if self.state.monsters[who].hitpoints_to_come() == 0 {
                continue;
            }
            let hitpoints_left = self.wound(who, burn.attacker, 1);
            let attacker = self.world.players[burn.attacker].id;
            let victim = self.world.spawns[who].unit.id;
            self.log.record(|| Event::Burn { attacker, victim, hitpoints_left });
            if hitpoints_left == 0 {
                self.die(who, burn.attacker);
            }
        }
        let monster = &mut self.state.monsters[who];
        burns.retain(|burn| burn.damage_left > 0 && monster.body.is_alive());
        monster.burns = burns;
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
        if self.state.monsters[who].target.is_some() || !spawn.species.is_aggressive() {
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
                && spawn.species.attacks_on_sight(self.world.players[player].combat_level);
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
        let World { map, walls, spawns, .. } = self.world;
        let spawn = &spawns[who];
        let state = &mut *self.state;
        let monster = &mut state.monsters[who];
        let dropped = monster.target.take_if(|target| !state.players[*target].body.is_alive());
        state.is_still &= dropped.is_none();
        let body = &mut monster.body;
        let (Some(target), Some(attack)) = (monster.target, spawn.species.attack) else {
            state.is_still &= !body.move_to(body.footprint.step_towards(map, spawn.home));
            return;
        };

        let prey = state.players[target].body.tile();
        if !body.footprint.is_in_reach(prey, spawn.reach, walls) {
            state.is_still &= !body.move_to(body.footprint.chase(map, prey));
            if !body.footprint.is_in_reach(prey, spawn.reach, walls) {
                return;
            }
        }
        state.is_fighting = true;
        if state.tick >= body.ready_at {
            self.swing_at_player(who, target, attack);
        }
    }

    /// Even in melee it waits out this tick's pass of the player's queue. Otherwise it would land
    /// ahead of a swing that the player is about to make, and flinch that away.
    fn swing_at_player(&mut self, who: usize, target: usize, attack: MonsterAttack) {
        let spawn = &self.world.spawns[who];
        let circumstances = self.state.circumstances(target, who);
        let body = &mut self.state.monsters[who].body;
        let tick = self.state.tick;
        let flight = Flight::new(attack.delivery, body.footprint, circumstances.distance, tick);
        body.ready_at = tick + attack.speed;
        let player = &mut self.state.players[target];
        player.queue.push(QueuedSwing { flight, attacker: who, circumstances });
        self.log.record(|| {
            let encounter =
                Encounter::new(self.world.kit_of(player), &spawn.species, circumstances);
            Event::Swing {
                attacker: spawn.unit.id,
                target: self.world.players[target].id,
                swing: encounter.monster_swing().expect("its species has an attack"),
                ready_at: body.ready_at,
                lands_at: flight.projectile_lands_at(),
            }
        });
    }
}
