//! Special moves: arming one, paying for it, and what it does.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::catalogue::{Notoriety, USUALLY_LOW_AT};
use crate::combat::{Kind, Move, is_under};
use crate::event::{Attempt, Event};
use crate::state::{Bleeding, Mobile};

const SECONDS_OF_DOUBLE_COST: u32 = 3;
const SECONDS_DISARMED: u32 = 5;
const SECONDS_A_BLEED: u32 = 2;
const BLEEDS: u32 = 5;
const SECONDS_IMMUNE_AFTER_PARALYSIS: u32 = 8;

impl Mobile {
    fn cost(&self, special: Move, now: u32) -> u32 {
        special.mana(
            self.fighter.skills.sum(Move::THRIFTY_SKILLS),
            now < self.effects.costs_double_until,
        )
    }
}

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn arm(&mut self, who: usize, number: usize) -> Result<(), &'static str> {
        if !self.world.settings.special_moves {
            return Err("this shard has special moves off");
        }
        let mobile = self.mobile(who);
        mobile.effects.armed = Some(mobile.fighter.special_move(number)?);
        self.affordable_move(who).map(drop).ok_or("there is not enough mana")
    }

    /// The armed move, which is dropped if the mana is no longer there.
    pub(super) fn affordable_move(&mut self, who: usize) -> Option<Move> {
        let now = self.state.tick;
        let mobile = self.mobile(who);
        mobile.effects.armed =
            mobile.effects.armed.filter(|it| mobile.cost(*it, now) <= mobile.mana);
        mobile.effects.armed
    }

    fn pay(&mut self, who: usize, special: Move) {
        let now = self.state.tick;
        let until = self.in_seconds(SECONDS_OF_DOUBLE_COST);
        let mobile = self.mobile(who);
        let mana = mobile.cost(special, now);
        let is_low =
            |mobile: &Mobile| is_under(USUALLY_LOW_AT, mobile.mana, mobile.fighter.intelligence);
        let was_low = is_low(mobile);
        mobile.mana -= mana;
        mobile.effects.armed = None;
        if now >= mobile.effects.costs_double_until {
            mobile.effects.costs_double_until = until;
        }
        let has_run_low = is_low(mobile) && !was_low;
        self.tell(Event::Special { attacker: self.id(who), special, mana });
        if has_run_low {
            self.tell(Event::ManaLow { who: self.id(who) });
        }
    }

    pub(super) fn perform(&mut self, who: usize, target: usize, special: Move, attempt: Attempt) {
        self.pay(who, special);
        if special == Move::ConcussionBlow {
            let Mobile { hits, mana, fighter, .. } = *self.mobile(target);
            let percent = |value, max: u32| f64::from(value) * 100.0 / f64::from(max.max(1));
            let gap =
                (percent(hits, fighter.max_hits()) - percent(mana, fighter.intelligence)).abs();
            self.wound(who, target, special, 10 + ((gap / 4.0) as u32).min(20));
        }
        if self.mobile(target).is_alive() {
            self.resolve(who, target, attempt, Some(special));
        }
        match special {
            Move::WhirlwindAttack => self.whirl(who, target),
            Move::ShadowStrike => {
                let mobile = self.mobile(who);
                mobile.at_war = false;
                mobile.fight = None;
                mobile.is_hidden = true;
            }
            _ if !self.mobile(target).is_alive() => {}
            Move::DoubleStrike => {
                let second = self.attempt(who, target, None);
                self.resolve(who, target, second, Some(special));
            }
            _ => self.afflict(who, target, special),
        }
    }

    fn afflict(&mut self, who: usize, target: usize, special: Move) {
        // What lasts lasts twice as long on a creature.
        let scale = if self.mobile(target).fighter.is_player { 1 } else { 2 };
        let now = self.state.tick;
        let unit = &self.world.units[target];
        let mut effects = self.mobile(target).effects;
        match special {
            Move::BleedAttack if unit.bleeds() => {
                let next_at = self.in_seconds(SECONDS_A_BLEED);
                effects.bleeding = Some(Bleeding { attacker: who, left: BLEEDS, next_at });
            }
            Move::Disarm if self.mobile(target).fighter.weapon.kind != Kind::Fists => {
                let weapon =
                    core::mem::replace(&mut self.mobile(target).fighter.weapon, unit.bare_hands);
                effects.disarmed = Some((weapon, self.in_seconds(SECONDS_DISARMED)));
                effects.armed = None;
            }
            Move::MortalStrike if now >= effects.unhealable_until => {
                effects.unhealable_until = self.in_seconds(6 * scale);
            }
            Move::ParalyzingBlow if now >= effects.immune_until => {
                effects.paralysed_until = self.in_seconds(3 * scale);
                effects.immune_until = self.in_seconds(3 * scale + SECONDS_IMMUNE_AFTER_PARALYSIS);
            }
            _ => {}
        }
        self.mobile(target).effects = effects;
    }

    fn whirl(&mut self, who: usize, target: usize) {
        for other in (0..self.state.mobiles.len()).filter(|other| ![who, target].contains(other)) {
            let is_harmable = self.world.units[other].notoriety != Notoriety::Invulnerable;
            if is_harmable
                && self.mobile(other).is_visible()
                && self.state.distance(who, other) <= 1
            {
                self.note_aggression(who, other, false);
                self.hit(who, other, None, Some(Move::WhirlwindAttack));
            }
        }
    }

    fn wound(&mut self, who: usize, target: usize, cause: Move, damage: u32) {
        let dealt = damage.min(self.mobile(target).hits);
        self.tell(Event::Wound {
            attacker: self.id(who),
            victim: self.id(target),
            cause,
            damage,
            dealt,
        });
        self.hurt(who, target, damage);
    }

    pub(super) fn run_effects(&mut self, who: usize) {
        let now = self.state.tick;
        let next_at = self.in_seconds(SECONDS_A_BLEED);
        let mobile = &mut self.state.mobiles[who];
        // SANDBOX: a weapon is taken up again as soon as it may be.
        if let Some((weapon, _)) = mobile.effects.disarmed.take_if(|(_, until)| now >= *until) {
            mobile.fighter.weapon = weapon;
            mobile.effects.armed = None;
        }
        let due = mobile.effects.bleeding.take_if(|bleeding| now >= bleeding.next_at);
        if let Some(Bleeding { attacker, left, .. }) = due.filter(|_| mobile.is_alive()) {
            mobile.effects.bleeding =
                (left > 1).then_some(Bleeding { attacker, left: left - 1, next_at });
            let damage =
                self.dice.between(left, 2 * left) * if mobile.fighter.is_player { 1 } else { 2 };
            self.wound(attacker, who, Move::BleedAttack, damage);
        }
    }
}
