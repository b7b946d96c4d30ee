//! Starting, turning and ending fights, and the crime in starting one.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::catalogue::{Behaviour, Notoriety};
use crate::combat::{Move, ticks};
use crate::event::{Cause, Event};
use crate::state::{Aggression, Fight, Mood, State};
use crate::world::World;

const GREATEST_HEIGHT_APART: u32 = 15;
const THINKS_OF_A_SCARE: u32 = 20;

impl State {
    /// What keeps a fighter from swinging, whether or not its swing is due.
    pub(crate) fn hindrance(
        &self,
        world: &World,
        who: usize,
        target: usize,
    ) -> Option<&'static str> {
        let mobile = &self.mobiles[who];
        let weapon = &mobile.fighter.weapon;
        let has_just_stepped = || {
            let rest = ticks(world.settings.archery_stand_still_seconds);
            let must_rest =
                mobile.fighter.is_player && mobile.effects.armed != Some(Move::MovingShot);
            must_rest && mobile.stepped_at.is_some_and(|then| self.tick < then + rest)
        };
        if self.is_out_of_reach(world, who, target) {
            Some("out of reach")
        } else if mobile.place.z.abs_diff(self.mobiles[target].place.z) > GREATEST_HEIGHT_APART {
            Some("too far above or below")
        } else if self.tick < mobile.effects.paralysed_until {
            Some("paralysed")
        } else if weapon.kind.shoots() && !self.sees(world, who, target) {
            Some("no line of sight")
        } else if weapon.kind.shoots() && has_just_stepped() {
            Some("not yet standing still")
        } else {
            None
        }
    }

    pub fn refusal(&self, world: &World, who: usize, target: usize) -> Option<&'static str> {
        if !self.mobiles[who].is_alive() {
            Some("the dead do not fight")
        } else if who == target {
            Some("nobody attacks themselves")
        } else if world.units[target].notoriety == Notoriety::Invulnerable {
            Some("the target is invulnerable")
        } else if !self.mobiles[target].is_alive() {
            Some("the target is dead or gone")
        } else if self.mobiles[target].is_hidden {
            Some("the target is hidden")
        } else if self.distance(who, target) > world.settings.view_range {
            Some("the target is beyond the view range")
        } else if !self.sees(world, who, target) {
            Some("the target is out of sight")
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn is_out_of_reach(&self, world: &World, who: usize, target: usize) -> bool {
        self.distance(who, target) > world.reach(&self.mobiles[who].fighter.weapon)
    }

    #[inline(always)]
    pub(super) fn is_live(&self, fight: Fight) -> bool {
        self.mobiles[fight.target].is_alive() && self.tick < fight.expires_at
    }
}

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    /// An attack order.
    pub(super) fn attack(&mut self, who: usize, target: usize) -> Result<(), &'static str> {
        self.state.refusal(self.world, who, target).map_or(Ok(()), Err)?;
        self.mobile(who).at_war = true;
        let is_crime = self.is_crime(who, target);
        if is_crime {
            self.mobile(who).criminal_until = self.in_seconds(self.world.settings.criminal_seconds);
            self.tell(Event::Crime { criminal: self.id(who), victim: self.id(target) });
        }
        self.note_aggression(who, target, is_crime);

        let now = self.state.tick;
        let fight = self.state.mobiles[who].fight;
        match fight {
            Some(fight) if fight.target == target => self.renew(who),
            Some(fight) => {
                self.engage(who, Fight { target, swing_at: now, ..fight }, Cause::Ordered)
            }
            None => self.start_fight(who, target, Cause::Ordered),
        }
        Ok(())
    }

    fn is_crime(&self, who: usize, target: usize) -> bool {
        let mobiles = &self.state.mobiles;
        mobiles[who].fighter.is_player
            && mobiles[who].target() != Some(target)
            && mobiles[target].target() != Some(who)
            && self.state.notoriety_to(self.world, who, target) == Notoriety::Innocent
    }

    pub(super) fn note_aggression(&mut self, who: usize, victim: usize, is_crime: bool) {
        let now = self.state.tick;
        let until = self.in_seconds(self.world.settings.aggressor_seconds);
        // Mostly there is one victim, the same as the last time.
        if let [only] = &mut self.mobile(who).victims[..]
            && only.victim == victim
            && only.until > now
        {
            only.until = until;
            only.was_crime |= is_crime;
            return;
        }
        let was_crime =
            is_crime || self.state.aggression(who, victim).is_some_and(|it| it.was_crime);
        let victims = &mut self.mobile(who).victims;
        victims.retain(|entry| entry.victim != victim && entry.until > now);
        victims.push(Aggression { victim, until, was_crime });
    }

    fn start_fight(&mut self, who: usize, target: usize, cause: Cause) {
        self.state.fights_begun += 1;
        let serial = self.state.fights_begun;
        let swing_at = self.state.tick;
        self.state.fights.push((who, serial));
        self.engage(who, Fight { serial, target, swing_at, delay: 1, expires_at: 0 }, cause);
    }

    fn engage(&mut self, who: usize, fight: Fight, cause: Cause) {
        self.mobile(who).fight = Some(fight);
        self.renew(who);
        self.tell(Event::Engaged { attacker: self.id(who), target: self.id(fight.target), cause });
    }

    pub(super) fn renew(&mut self, who: usize) {
        let expires_at = self.in_seconds(self.world.settings.combatant_seconds);
        if let Some(fight) = &mut self.mobile(who).fight {
            fight.expires_at = expires_at;
        }
    }

    /// Oldest fight first. One that is born meanwhile has its first turn on the next tick.
    pub(super) fn take_turns(&mut self) {
        let mut may_have_ended = false;
        for turn in 0..self.state.fights.len() {
            let (who, serial) = self.state.fights[turn];
            let Some(fight) = self.mobile(who).fight.filter(|fight| fight.serial == serial) else {
                may_have_ended = true;
                continue;
            };
            if !self.state.is_live(fight) {
                self.mobile(who).fight = None;
                may_have_ended = true;
            } else if fight.swing_at <= self.state.tick
                && self.state.hindrance(self.world, who, fight.target).is_none()
            {
                self.swing(who, fight);
                may_have_ended = true;
            }
        }
        if !may_have_ended {
            return;
        }
        let State { fights, mobiles, .. } = self.state;
        fights.retain(|&(who, serial)| {
            mobiles[who].fight.is_some_and(|fight| fight.serial == serial)
        });
    }

    /// Players never react.
    pub(super) fn provoke(&mut self, who: usize, attacker: usize) {
        let unit = &self.world.units[who];
        let mobile = &self.state.mobiles[who];
        let is_unmoved = matches!(unit.behaviour(), None | Some(Behaviour::Passive))
            || matches!(mobile.mood, Mood::Fleeing { .. })
            || self.world.units[attacker].notoriety == Notoriety::Invulnerable;
        if is_unmoved {
            return;
        }
        if unit.behaviour() == Some(Behaviour::ScaredAnimal) && !unit.is_tamed {
            return self.flee(who, attacker, THINKS_OF_A_SCARE, true);
        }
        let apart =
            |other: usize| mobile.place.tile.squared_distance(self.state.mobiles[other].place.tile);
        match mobile.fight.filter(|fight| self.state.is_live(*fight)) {
            None => self.start_fight(who, attacker, Cause::Provoked),
            Some(fight) => {
                let is_closer = apart(attacker) < apart(fight.target);
                if is_closer && !unit.is_tamed && !self.state.mobiles[attacker].is_hidden {
                    self.engage(who, Fight { target: attacker, ..fight }, Cause::CloserAttacker);
                }
            }
        }
    }
}
