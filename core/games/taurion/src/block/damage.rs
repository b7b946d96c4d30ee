//! Everyone fires at the target picked in the last block.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::ruleset::Log;

use super::Block;
use crate::event::{Aim, Event, HaltKind, Roll, Strike, Weapon};
use crate::index::Search;
use crate::state::{Attacker, Place};
use crate::stats::{Attack, Effects};
use crate::strike::{Live, Split, base_hit_chance};

/// What one shooter's syphons took from one victim.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Drain {
    victim: usize,
    attacker: usize,
    amount: u32,
}

/// An attack on its way to its victims.
struct Shot<'a> {
    attacker: usize,
    weapon: Weapon,
    attack: &'a Attack,
    live: &'a Live,
    roll: Roll,
}

impl<D, L> Block<'_, D, L> {
    /// On whom an attack is centred, if it is fired at all.
    #[inline]
    pub(super) fn aimed_at(&self, attacker: usize, attack: &Attack, live: &Live) -> Option<usize> {
        let Some(range) = attack.range else { return Some(attacker) };
        let fighters = &self.state.fighters;
        fighters[attacker].target.filter(|&target| {
            let distance = fighters[attacker].tile.distance(fighters[target].tile);
            distance <= live.range.apply_to_reach(range)
        })
    }
}

impl<D: Dice, L: Log<Event>> Block<'_, D, L> {
    pub(super) fn deal_damage(&mut self) {
        self.prepare_to_fire();
        if self.buffers.anyone_drains {
            self.fire_all(true);
            self.settle_drains();
        }
        self.fire_all(false);
        self.explode_in_waves();
        self.pay_drains();
        if self.world.has_effects {
            for (fighter, collected) in self.state.fighters.iter_mut().zip(&self.buffers.collected)
            {
                fighter.effects = *collected;
            }
        }
    }

    /// Live modifiers are fixed now, before anyone's health changes.
    fn prepare_to_fire(&mut self) {
        let buffers = &mut *self.buffers;
        buffers.index.refresh(self.world, self.state);
        buffers.shooters.clear();
        buffers.drains.clear();
        buffers.dead.clear();
        buffers.anyone_drains = false;
        if self.world.has_effects {
            buffers.collected.clear();
            buffers.collected.resize(self.state.fighters.len(), Effects::default());
        }
        for (who, spec) in self.world.fighters.iter().enumerate() {
            let fighter = &mut self.state.fighters[who];
            if core::mem::take(&mut fighter.entered_supporting) {
                self.note_halt(HaltKind::FriendlyFlagIndoors, who);
            } else if fighter.is_shooter() {
                self.buffers.anyone_drains |= spec.stats.drains;
                self.buffers
                    .shooters
                    .push((who, spec.stats.live(fighter.hp.armour, &fighter.effects)));
            }
        }
    }

    /// A shooter that has already been brought to 0 still fires.
    fn fire_all(&mut self, drains: bool) {
        for turn in 0..self.buffers.shooters.len() {
            let stats = &self.world.fighters[self.buffers.shooters[turn].0].stats;
            if drains && !stats.drains {
                continue;
            }
            let (attacker, live) = self.buffers.shooters[turn];
            for (index, attack) in stats.combat.attacks.iter().enumerate() {
                if attack.gain_hp == drains {
                    self.fire(attacker, Weapon::Attack(index), attack, &live);
                }
            }
        }
    }

    fn fire(&mut self, attacker: usize, weapon: Weapon, attack: &Attack, live: &Live) {
        let Some(aimed_at) = self.aimed_at(attacker, attack, live) else { return };
        let centre = self.state.fighters[aimed_at].tile;

        // Rolled once for all victims: even if min is max, and even if the area proves empty.
        let damage = attack.damage.map(|damage| damage.modified(live.damage));
        let amount =
            damage.map_or(0, |damage| damage.min + self.dice.below(damage.max - damage.min + 1));
        let roll = Roll { boost: live.damage, damage: damage.unwrap_or_default(), amount };
        let shot = Shot { attacker, weapon, attack, live, roll };
        match attack.area {
            None => self.land(&shot, aimed_at),
            Some(area) => self.land_in_area(&shot, centre, live.range.apply_to_reach(area)),
        }
    }

    fn land_in_area(&mut self, shot: &Shot, centre: Hex, area: i32) {
        let Shot { attacker, weapon, .. } = *shot;
        let from = self.state.fighters[attacker].tile;
        self.log.record(|| Event::Blast {
            attacker: self.world.fighters[attacker].id,
            weapon,
            from,
            centre,
            area,
        });
        let search = Search::by(self.world, self.state, attacker, shot.attack.friendlies);
        self.buffers.index.scan(search, centre, area, &mut self.buffers.found);
        for turn in 0..self.buffers.found.len() {
            self.land(shot, self.buffers.found[turn]);
        }
    }

    /// Effects are collected whether the strike hits or misses.
    #[inline]
    fn land(&mut self, shot: &Shot, victim: usize) {
        if self.state.fighters[victim].place == Place::Gone {
            return;
        }
        let split = self.strike(shot, victim);
        if shot.attack.gain_hp {
            let amount = split.map_or(0, |split| split.shield_lost);
            self.buffers.drains.push(Drain { victim, attacker: shot.attacker, amount });
        }
        if let Some(effects) = shot.attack.effects {
            self.buffers.collected[victim] = self.buffers.collected[victim] + effects;
            self.log.record(|| Event::Affected {
                attacker: self.world.fighters[shot.attacker].id,
                victim: self.world.fighters[victim].id,
                weapon: shot.weapon,
                from: self.state.fighters[shot.attacker].tile,
                at: self.state.fighters[victim].tile,
                in_area: shot.attack.area.is_some(),
                effects,
            });
        }
    }

    /// An attack without damage goes through the hit check too, and can spend a roll on it.
    #[inline(always)]
    fn strike(&mut self, shot: &Shot, victim: usize) -> Option<Split> {
        let attacker_spec = &self.world.fighters[shot.attacker];
        let victim_spec = &self.world.fighters[victim];
        let combat = &victim_spec.stats.combat;
        let damage = &shot.roll.damage;
        let base = base_hit_chance(combat.target_size, damage.weapon_size);
        let chance = shot.live.hit.apply(base);
        let hit_roll = (0 < chance && chance < 100).then(|| self.dice.below(100));
        let hits = hit_roll.map_or(chance > 0, |roll| i64::from(roll) < chance);

        let hardening = combat.received_damage_modifier;
        let hp = self.state.fighters[victim].hp;
        let split = hits.then(|| Split::of(hardening.apply_unsigned(shot.roll.amount), damage, hp));
        let landed = split.filter(|split| split.amount > 0);
        if let Some(split) = landed {
            if attacker_spec.is_character() && victim_spec.is_character() {
                self.list_attacker(victim, shot.attacker as u32);
            }
            self.state.fighters[victim].hp = split.after();
            if split.kills() {
                self.buffers.dead.push(victim);
            }
        }
        if shot.attack.damage.is_some() || landed.is_some() {
            self.log.record(|| {
                Event::Strike(Strike {
                    attacker: attacker_spec.id,
                    victim: victim_spec.id,
                    weapon: shot.weapon,
                    from: self.state.fighters[shot.attacker].tile,
                    at: self.state.fighters[victim].tile,
                    in_area: shot.attack.area.is_some(),
                    drain: shot.attack.gain_hp,
                    roll: shot.roll,
                    aim: Aim {
                        target_size: combat.target_size,
                        base,
                        modifier: shot.live.hit,
                        chance,
                        roll: hit_roll,
                    },
                    hardening,
                    split,
                })
            });
        }
        split
    }

    #[inline]
    fn list_attacker(&mut self, victim: usize, who: u32) {
        let list = &mut self.state.damage_lists[victim];
        let last_hit = self.state.block;
        match list.binary_search_by_key(&who, |entry| entry.who) {
            Ok(place) => list[place].last_hit = last_hit,
            Err(place) => {
                list.insert(place, Attacker { who, last_hit });
                if list.len() == list.capacity() {
                    let span = self.world.params.damage_list_blocks;
                    list.retain(|entry| last_hit - entry.last_hit < span);
                }
            }
        }
    }

    /// Where several drainers have emptied a shield, the order of fire would decide who gains
    /// what, so none of them does. One that missed or took nothing still counts.
    fn settle_drains(&mut self) {
        if self.buffers.drains.is_empty() {
            return;
        }
        let mut drains = core::mem::take(&mut self.buffers.drains);
        drains.sort_unstable();
        drains.dedup_by(|next, first| {
            let same = (next.victim, next.attacker) == (first.victim, first.attacker);
            first.amount += if same { next.amount } else { 0 };
            same
        });
        for drainers in drains.chunk_by_mut(|a, b| a.victim == b.victim) {
            let forfeited =
                drainers.len() > 1 && self.state.fighters[drainers[0].victim].hp.shield == 0;
            for drain in drainers {
                if drain.amount == 0 {
                    self.note_halt(HaltKind::ZeroDrain, drain.attacker);
                } else if forfeited {
                    let [attacker, victim] =
                        [drain.attacker, drain.victim].map(|who| self.world.fighters[who].id);
                    let drained = core::mem::take(&mut drain.amount);
                    self.log.record(|| Event::DrainForfeited { attacker, victim, drained });
                }
            }
        }
        self.buffers.drains = drains;
    }

    /// Everyone killed so far explodes together. Those whom that kills are the next wave.
    fn explode_in_waves(&mut self) {
        if self.buffers.dead.is_empty() {
            return;
        }
        let mut exploded = 0;
        while exploded < self.buffers.dead.len() {
            let wave = exploded..self.buffers.dead.len();
            exploded = wave.end;
            self.buffers.dead[wave.clone()].sort_unstable();
            for &who in &self.buffers.dead[wave.clone()] {
                self.state.fighters[who].place = Place::Gone;
            }
            for turn in wave {
                self.explode(self.buffers.dead[turn]);
            }
        }
        self.buffers.dead.sort_unstable();
    }

    /// At no armour, every low-HP boost is active.
    fn explode(&mut self, who: usize) {
        let stats = &self.world.fighters[who].stats;
        for (index, blast) in stats.combat.self_destructs.iter().enumerate() {
            let live = stats.live(0, &self.state.fighters[who].effects);
            let attack =
                Attack { area: Some(blast.area), damage: Some(blast.damage), ..Attack::default() };
            self.fire(who, Weapon::SelfDestruct(index), &attack, &live);
        }
    }

    /// The gain comes too late to save a drainer that was killed in this block.
    fn pay_drains(&mut self) {
        for &Drain { attacker, victim, amount: drained } in &self.buffers.drains {
            let spec = &self.world.fighters[attacker];
            let fighter = &mut self.state.fighters[attacker];
            if drained > 0 && fighter.place != Place::Gone {
                let gained = drained.min(spec.stats.regen.max_hp.shield - fighter.hp.shield);
                fighter.hp.shield += gained;
                let victim = self.world.fighters[victim].id;
                self.log.record(|| Event::Drained {
                    attacker: spec.id,
                    victim,
                    at: fighter.tile,
                    drained,
                    gained,
                });
            }
        }
    }
}
