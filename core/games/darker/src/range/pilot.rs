//! The player's part of a frame: orders, the nose, the lock and the trigger.

use hitsplat_engine::ruleset::Log;

use super::Frame;
use super::steering::{self, from_bearing, from_degrees};
use crate::catalogue::{Action, LockKind};
use crate::combat::clock::FRAME_TICKS;
use crate::combat::firing::{Situation, Trigger};
use crate::combat::space::CELL;
use crate::combat::sweep::Contact;
use crate::event::Event;
use crate::setup::{Order, Pull};
use crate::state::{Piece, Player, State, World};

/// The game keeps a lock within about this many degrees of the nose, and this many units.
const LOCK_CONE: f64 = 12.0;
const LOCK_RANGE: f64 = 16.0 * CELL as f64;

impl<L: Log<Event>> Frame<'_, L> {
    /// Carries out the orders given at the present step, and says what the trigger does next.
    pub(super) fn obey_orders(&mut self) -> Trigger {
        let mut pulled = None;
        for index in self.world.schedule.at(self.state.frame) {
            let order = &self.world.orders[index];
            if self.state.obey(self.world, order) {
                pulled = order.trigger.or(pulled);
            } else {
                self.log.record(|| Event::OrderSkipped { order: index });
            }
        }
        let Some(player) = self.state.pilot_mut() else { return Trigger::Idle };
        let trigger;
        (trigger, player.pull) = match (pulled, player.pull) {
            (Some(Pull::Hold) | None, Some(Pull::Hold)) => (Trigger::Held, Some(Pull::Hold)),
            (Some(Pull::Click | Pull::Hold), _) => (Trigger::Pressed, pulled),
            (_, Some(_)) => (Trigger::Released, None),
            (_, None) => (Trigger::Idle, None),
        };
        trigger
    }

    pub(super) fn fly_player(&mut self) {
        let now = self.state.now();
        let Some(player) = self.state.player.as_mut().filter(|player| !player.removed) else {
            return;
        };
        match player.crash {
            None => {
                player.from = player.body.position;
                player.body.advance(player.throttle.into(), FRAME_TICKS);
            }
            Some(end) if end.has_passed(now) => {
                player.removed = true;
                self.log.record(|| Event::Removed { craft: player.id });
            }
            Some(_) => {}
        }
    }

    pub(crate) fn take_aim(&mut self) {
        self.state.follow_target(self.world);
        let Some(player) = self.state.pilot() else { return };
        let old = player.lock;
        let new = self.world.find_lock(self.state, player);
        let id = |piece| self.world.id(self.state, piece);
        match (old, new) {
            (_, Some(new)) if old != Some(new) => {
                self.log.record(|| Event::Locked { target: id(new) })
            }
            (Some(old), None) => self.log.record(|| Event::LockLost { target: id(old) }),
            _ => {}
        }
        if let Some(player) = self.state.pilot_mut() {
            player.lock = new;
        }
    }

    pub(super) fn fire(&mut self, trigger: Trigger) {
        let armoury = &self.world.armoury;
        let oldest = self.state.shots.first().map(|shot| self.world.weapon(shot).action);
        let slots_taken = self.state.shots.len();
        let Some(player) = self.state.pilot_mut() else { return };
        let situation = Situation {
            trigger,
            lock: player.lock.map(|piece| match piece {
                Piece::Building(_) => LockKind::Building,
                _ => LockKind::Aircraft,
            }),
            slots_taken,
            oldest_is_capsule: oldest == Some(Action::Capsule),
            ticks: FRAME_TICKS,
        };
        player.control.refill(armoury, armoury.rules.refill);
        let weapon = &armoury.weapons[player.control.selected];
        let reserve = player.control.reserve;
        let muzzle = steering::muzzle(&player.body);
        let lock = player.lock;
        match player.control.act(armoury, situation) {
            Ok(None) => {}
            Ok(Some(_)) if weapon.action == Action::Gun => self.fire_gun(weapon, muzzle),
            Ok(Some(launch)) => self.launch(launch, muzzle, lock),
            Err(reason) => self.log.record(|| Event::Misfired {
                weapon: weapon.id.clone(),
                reason,
                reserve,
                cost: armoury.cost(weapon),
            }),
        }
    }
}

impl State {
    /// Does all of an order but pull the trigger. Returns whether it could be carried out.
    pub(crate) fn obey(&mut self, world: &World, order: &Order) -> bool {
        let target = order.target.and_then(|id| world.find(self, id));
        let target = target.filter(|piece| world.aim_point(self, *piece).is_some());
        let Some(player) = self.pilot_mut().filter(|_| order.target.is_some() == target.is_some())
        else {
            return false;
        };
        if let Some(Ok(weapon)) = order.weapon.as_ref().map(|id| world.armoury.find(id)) {
            player.control.select(&world.armoury, weapon);
        }
        if target.is_some() || order.aim.is_some() || order.heading.or(order.pitch).is_some() {
            player.target = target;
        }
        let body = &mut player.body;
        if let Some(aim) = order.aim {
            steering::point(body, aim);
        }
        body.heading = order.heading.map_or(body.heading, from_bearing);
        body.pitch = order.pitch.map_or(body.pitch, from_degrees);
        body.roll = order.roll.map_or(body.roll, from_degrees);
        player.throttle = order.speed.unwrap_or(player.throttle);
        true
    }

    /// Keeps the nose on the target. A wreck is let go, lest the player follow it down.
    fn follow_target(&mut self, world: &World) {
        let Some(player) = self.pilot() else { return };
        let aim = player.target.and_then(|target| match target {
            Piece::Aircraft(index) => {
                let aircraft = &self.aircraft[index];
                let weapon = player.control.selected;
                let lead =
                    steering::lead(&player.body, &world.armoury.weapons[weapon], &aircraft.body);
                (!aircraft.hull.is_falling()).then_some(lead)
            }
            _ => world.aim_point(self, target),
        });
        match (self.pilot_mut(), aim) {
            (Some(player), Some(aim)) => steering::point(&mut player.body, aim),
            (Some(player), None) => player.target = None,
            (None, _) => {}
        }
    }
}

impl World {
    /// The followed target, else the lock already held, else whatever lies along the nose.
    pub(crate) fn find_lock(&self, state: &State, player: &Player) -> Option<Piece> {
        let weapon = &self.armoury.weapons[player.control.selected];
        let kind = weapon.lock.filter(|_| player.control.blind_for == 0)?;
        let needs_permission = weapon.is_caero() && !self.armoury.rules.redux;
        let sight = steering::muzzle(&player.body);
        let can_lock = |piece: &Piece| {
            let is_eligible = match (kind, *piece) {
                (LockKind::Aircraft, Piece::Aircraft(_)) => true,
                (LockKind::Building, Piece::Building(site)) => {
                    !needs_permission || state.cells[site].is_permitted()
                }
                _ => false,
            };
            is_eligible
                && self.aim_point(state, *piece).is_some_and(|point| {
                    steering::distance(sight.position, point) <= LOCK_RANGE
                        && steering::off_nose(&sight, point) <= LOCK_CONE
                })
        };
        let along_nose = || {
            let ray = (sight.position, steering::ahead(&sight, LOCK_RANGE));
            match (kind, self.sweep(&state.cells, ray, 0)) {
                (LockKind::Aircraft, (end, _)) => {
                    state.aircraft_on((sight.position, end), 0).map(Piece::Aircraft)
                }
                (_, (_, Some(Contact::Volume { cell, .. }))) => {
                    Some(Piece::Building(self.by_cell[&cell]))
                }
                _ => None,
            }
        };
        let mut held = player.target.into_iter().chain(player.lock);
        held.find(can_lock).or_else(|| along_nose().filter(can_lock))
    }
}
