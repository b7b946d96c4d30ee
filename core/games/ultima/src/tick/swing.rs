//! A swing, from its delay to the wear that it causes.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::combat::{Blow, Durability, Move, Rolls, Skill, Slot, Wear, Zone, cues, swing_ticks};
use crate::event::{Attempt, Event, Hit};
use crate::state::Fight;

const PERCENT_OF_SHOTS_DROPPED: u32 = 40;
/// SANDBOX: the factor is ours.
const MOVING_SHOT_ACCURACY: f64 = 0.75;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn swing(&mut self, who: usize, fight: Fight) {
        let settings = &self.world.settings;
        let now = self.state.tick;
        let target = fight.target;
        let mobile = self.mobile(who);
        let weapon = mobile.fighter.weapon;
        let is_player = mobile.fighter.is_player;
        let delay = swing_ticks(mobile.stamina, weapon.speed, settings.global_attack_speed);
        mobile.fight = Some(Fight { swing_at: now + delay, delay, ..fight });
        if mobile.is_out_of_ammo() {
            return self.tell(Event::NoAmmo { who: self.id(who) });
        }
        mobile.is_hidden = false;
        if is_player {
            mobile.ammo -= u32::from(weapon.kind.shoots());
            mobile.stamina = mobile.stamina.saturating_sub(settings.attack_stamina);
        }
        self.renew(who);
        self.note_aggression(who, target, false);
        if let Some(graphic) = weapon.projectile() {
            self.shoot(who, target, graphic);
        }

        let special = self.affordable_move(who);
        let attempt = self.attempt(who, target, special);
        match special {
            Some(special) if attempt.is_hit() || special == Move::MovingShot => {
                self.perform(who, target, special, attempt);
            }
            _ => self.resolve(who, target, attempt, None),
        }
    }

    fn shoot(&mut self, who: usize, target: usize, graphic: u16) {
        let archer = &self.state.mobiles[who];
        let to = self.state.mobiles[target].place.tile;
        let from = archer.place.tile;
        let are_bolts = archer.shoots_bolts();
        let dropped = archer.fighter.is_player && self.dice.chance(PERCENT_OF_SHOTS_DROPPED);
        if dropped {
            *self.state.dropped.entry((to, are_bolts)).or_default() += 1;
        }
        self.tell(Event::Shot { attacker: self.id(who), from, to, graphic, dropped });
    }

    pub(super) fn attempt(&mut self, who: usize, target: usize, special: Option<Move>) -> Attempt {
        let [attacker, victim] = [who, target].map(|it| &self.state.mobiles[it].fighter);
        let accuracy = if special == Some(Move::MovingShot) { MOVING_SHOT_ACCURACY } else { 1.0 };
        let chance = attacker.hit_chance(victim) * accuracy;
        let draw = self.dice.unit_of(self.id(who));
        let attempt = Attempt {
            attacker: self.id(who),
            victim: self.id(target),
            skills: [attacker.weapon_skill(), victim.weapon_skill()],
            chance,
            draw,
            sound: attacker.weapon.sound(chance >= draw),
            animation: attacker.weapon.animation(),
        };
        self.train(who, attacker.weapon.kind.skill(), chance, attempt.is_hit());
        attempt
    }

    pub(super) fn resolve(
        &mut self,
        who: usize,
        target: usize,
        attempt: Attempt,
        special: Option<Move>,
    ) {
        if attempt.is_hit() {
            self.hit(who, target, Some(attempt), special);
        } else {
            self.tell(Event::Miss(attempt));
            self.provoke(target, who);
        }
    }

    pub(super) fn hit(
        &mut self,
        who: usize,
        target: usize,
        attempt: Option<Attempt>,
        special: Option<Move>,
    ) {
        let damage = self.mobile(who).fighter.weapon.damage;
        let base = self.dice.between(damage.min, damage.max);
        self.practise(who, Skill::Tactics);
        self.practise(who, Skill::Anatomy);
        let parry_chance = self.mobile(target).fighter.parry_chance();
        let parried = parry_chance.is_some_and(|chance| {
            let parried = chance >= self.dice.unit();
            self.train(target, Skill::Parry, chance, parried);
            parried
        });

        let [attacker, victim] = [who, target].map(|it| &self.state.mobiles[it].fighter);
        let zone = Zone::of_draw(self.dice.unit());
        let rating = victim.rating(zone);
        let absorbs = victim.absorbs(zone);
        let absorbed = match victim.is_player && rating > 0 {
            true => ((f64::from(rating) / 2.0) * (1.0 + self.dice.unit())) as u32,
            false => self.dice.between(absorbs.min, absorbs.max),
        };
        let rolls = Rolls { base, parried, zone, absorbed };
        let blow = attacker.blow(victim, rolls, special, &self.world.settings);

        let hits = self.state.mobiles[target].hits;
        self.tell(Event::Hit(Hit {
            attacker: self.id(who),
            victim: self.id(target),
            attempt,
            parry_chance,
            sparkle: parried.then_some(cues::PARRY_SPARKLE),
            rating,
            blow,
            dealt: blow.damage.min(hits),
            hits_left: hits.saturating_sub(blow.damage),
            is_punch: attacker.is_player && attacker.weapon == self.world.units[who].bare_hands,
        }));
        if self.world.settings.item_wear_enabled {
            self.wear_armor(who, target, &blow);
            self.wear_weapon(who);
        }
        self.spill_blood(target);
        self.hurt(who, target, blow.damage);
    }

    fn wear_armor(&mut self, who: usize, target: usize, blow: &Blow) {
        let kind = self.mobile(who).fighter.weapon.kind;
        let zone = blow.rolls.zone;
        let worn = &mut self.state.mobiles[target].fighter.pieces[zone as usize];
        let Some(piece) = worn.as_mut().filter(|piece| piece.durability.wears()) else { return };
        if self.dice.below(Durability::ARMOR_WEARS_ONE_IN) > 0 {
            return;
        }
        let amount = kind.armor_wear(blow.rolls.absorbed, || self.dice.below(2));
        let wear = piece.durability.wear(amount);
        let durability = piece.durability;
        worn.take_if(|_| wear == Wear::Destroyed);
        if amount > 0 {
            self.tell(Event::Worn { who: self.id(target), slot: zone.slot(), durability, wear });
        }
    }

    fn wear_weapon(&mut self, who: usize) {
        let mobile = &mut self.state.mobiles[who];
        let durability = &mut mobile.fighter.weapon.durability;
        if !durability.wears() || self.dice.below(Durability::WEAPON_WEARS_ONE_IN) > 0 {
            return;
        }
        let wear = durability.wear(1);
        let durability = *durability;
        if wear == Wear::Destroyed {
            mobile.fighter.weapon = self.world.units[who].bare_hands;
            mobile.effects.armed = None;
        }
        self.tell(Event::Worn { who: self.id(who), slot: Slot::Weapon, durability, wear });
    }
}
