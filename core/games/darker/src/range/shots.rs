//! A shot's life: launch, flight, and what it hits.

use hitsplat_engine::ruleset::Log;

use super::{Frame, steering};
use crate::catalogue::{Action, Weapon};
use crate::combat::clock::{Deadline, FRAME_TICKS};
use crate::combat::firing::Launch;
use crate::combat::flight::{Cues, Flight, Projectile};
use crate::combat::space::{Body, Position};
use crate::combat::strength::{self, Blast};
use crate::combat::sweep::Contact;
use crate::event::{Event, Source};
use crate::state::{Piece, Quarry, Shot};

const FRAMES_PER_TRAIL_POINT: u32 = 4;
const OLD_TRAILS_KEPT: usize = 6;

impl<L: Log<Event>> Frame<'_, L> {
    pub(super) fn launch(&mut self, launch: Launch, body: Body, lock: Option<Piece>) {
        let world = self.world;
        let state = &mut *self.state;
        let weapon = &world.armoury.weapons[launch.weapon];
        let quarry = match (weapon.action, lock) {
            (Action::FollowUp, _) => state.shots.first().map(|shot| Quarry::Capsule(shot.number)),
            (_, Some(Piece::Aircraft(index))) => Some(Quarry::Aircraft(index)),
            _ => lock.and_then(|piece| world.aim_point(state, piece)).map(Quarry::Point),
        };
        let deadline = Deadline::after(state.now(), launch.lifetime);
        state.shots_fired += 1;
        state.shots.push(Shot {
            number: state.shots_fired,
            weapon: launch.weapon,
            projectile: Projectile { body, rates: [0; 2], deadline },
            from: body.position,
            quarry,
            spent: false,
            trail: alloc::vec![body.position],
        });
        self.log.record(|| Event::Fired {
            weapon: weapon.id.clone(),
            from: body.position,
            lifetime: launch.lifetime,
            target: lock.map(|piece| world.id(state, piece)),
        });
    }

    /// An instant ray. The game scatters it at random, and the sandbox does not.
    pub(super) fn fire_gun(&mut self, weapon: &Weapon, muzzle: Body) {
        let from = muzzle.position;
        let ray = (from, steering::ahead(&muzzle, weapon.range.into()));
        let (to, contact) = self.world.sweep(&self.state.cells, ray, 0);
        self.log.record(|| Event::GunFired { weapon: weapon.id.clone(), from, to });
        match self.state.aircraft_on((from, to), 0) {
            Some(victim) => {
                self.shoot(weapon, victim, self.state.aircraft[victim].body.position, 0)
            }
            None => self.land(weapon, contact, to),
        }
    }

    /// Newest first.
    pub(super) fn fly_shots(&mut self) {
        let rules = &self.world.armoury.rules;
        let now = self.state.now();
        let pilot = self.state.player.as_ref().map(|player| player.body).unwrap_or_default();
        for index in (0..self.state.shots.len()).rev() {
            let target =
                self.state.shots[index].quarry.and_then(|quarry| self.state.quarry(quarry));
            let cues = Cues { target, pilot_pitch: pilot.pitch, pilot_roll: pilot.roll };
            let shot = &mut self.state.shots[index];
            if shot.spent {
                if shot.projectile.deadline.has_passed(now) {
                    self.remove_shot(index);
                }
                continue;
            }
            let weapon = self.world.weapon(shot);
            shot.from = shot.projectile.body.position;
            if self.state.frame.is_multiple_of(FRAMES_PER_TRAIL_POINT) {
                shot.trail.push(shot.from);
            }
            match shot.projectile.fly(weapon, rules, cues, now, FRAME_TICKS) {
                Flight::Flew => {}
                Flight::Detonated { separation } => self.detonate(index, separation),
                Flight::Expired => {
                    self.log.record(|| Event::Expired { weapon: weapon.id.clone(), at: shot.from });
                    self.remove_shot(index);
                }
            }
        }
    }

    fn remove_shot(&mut self, index: usize) {
        let Shot { mut trail, projectile, .. } = self.state.shots.remove(index);
        trail.push(projectile.body.position);
        if self.state.old_trails.len() == OLD_TRAILS_KEPT {
            self.state.old_trails.pop_front();
        }
        self.state.old_trails.push_back(trail.into());
    }

    fn spend(&mut self, index: usize) {
        let deadline = Deadline::after(self.state.now(), self.world.armoury.rules.spent_ticks);
        let shot = &mut self.state.shots[index];
        shot.spent = true;
        shot.projectile.deadline = deadline;
    }

    /// The blast is centred on the follow-up, and spends its capsule too.
    fn detonate(&mut self, follow_up: usize, separation: i32) {
        let shots = &self.state.shots;
        let Shot { from: centre, quarry, .. } = shots[follow_up];
        let weapon = self.world.weapon(&shots[follow_up]);
        let capsule = shots.iter().position(|shot| quarry == Some(Quarry::Capsule(shot.number)));
        capsule.into_iter().chain([follow_up]).for_each(|index| self.spend(index));
        self.log.record(|| Event::Detonated { centre, separation });

        let attacker = self.world.id(self.state, Piece::Player);
        for victim in 0..self.state.aircraft.len() {
            if let Some(at) = self.state.quarry(Quarry::Aircraft(victim))
                && let Some(spread) = Blast::ON_AIRCRAFT.spread(centre, at)
            {
                let blow = (strength::of_blast(spread), Source::Blast { spread });
                self.hit(attacker, Some(weapon), victim, at, blow);
            }
        }
    }

    /// An aircraft in the way takes priority over whatever stopped the segment.
    pub(super) fn collide_shots(&mut self) {
        let margin = self.world.armoury.rules.projectile_margin;
        for index in (0..self.state.shots.len()).rev() {
            let shot = &self.state.shots[index];
            if shot.spent {
                continue;
            }
            let weapon = self.world.weapon(shot);
            let &Shot { from, projectile, .. } = shot;
            let segment = (from, projectile.body.position);
            let (mut end, contact) = self.world.sweep(&self.state.cells, segment, margin);
            match self.state.aircraft_on((from, end), margin) {
                Some(victim) => {
                    end.h &= !7;
                    self.shoot(weapon, victim, end, projectile.deadline.left(self.state.now()));
                }
                None if contact.is_some() => self.land(weapon, contact, end),
                None => continue,
            }
            self.state.shots[index].projectile.body.position = end;
            self.spend(index);
        }
    }

    /// Settles a shot's strength as it reaches an aircraft.
    fn shoot(&mut self, weapon: &Weapon, victim: usize, at: Position, ticks_left: i32) {
        let armoury = &self.world.armoury;
        let base = armoury.strength(weapon);
        let blow = if weapon.action == Action::Charge {
            let Some(strength) = strength::of_charge(ticks_left) else {
                let weapon = weapon.id.clone();
                let victim = self.state.aircraft[victim].id;
                return self.log.record(|| Event::Fizzled { weapon, victim, at, ticks_left });
            };
            (strength, Source::Charge { ticks_left })
        } else if weapon.beacon_powered {
            let beacon = strength::beacon_cell(at).and_then(|cell| self.world.site_on(cell));
            let output = beacon.map_or(0, |site| site.output);
            let power = strength::power(at, output, victim as u32 + 1, &armoury.rules);
            (strength::of_power(base, power), Source::Beacon { base, power })
        } else {
            (base, Source::Weapon)
        };
        self.hit(self.world.id(self.state, Piece::Player), Some(weapon), victim, at, blow);
    }

    fn land(&mut self, weapon: &Weapon, contact: Option<Contact>, at: Position) {
        match contact {
            None => {}
            Some(Contact::Ground) => {
                self.log.record(|| Event::HitGround { weapon: weapon.id.clone(), at });
            }
            Some(Contact::Volume { cell, index }) => self.strike(Some(weapon), cell, index, at),
        }
    }
}
