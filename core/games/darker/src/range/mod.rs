//! One frame on the firing range, in the game's order.
//!
//! What shots do is the game's. How the craft fly is the sandbox's, and is kept in `steering`.

mod collisions;
mod hangars;
mod pilot;
mod shots;
pub(crate) mod steering;

pub use collisions::Neighbours;
pub use hangars::launch_interval;

use hitsplat_engine::ruleset::Log;

use super::catalogue::Action;
use super::combat::clock::FRAME_TICKS;
use super::combat::diffuser::Phase;
use super::event::Event;
use super::state::{State, World};

pub struct Frame<'a, L> {
    pub world: &'a World,
    pub state: &'a mut State,
    pub neighbours: &'a mut Neighbours,
    pub log: &'a mut L,
}

impl<L: Log<Event>> Frame<'_, L> {
    pub(crate) fn run(&mut self) {
        let trigger = self.obey_orders();
        self.state.frame += 1;
        self.watch_gas();
        self.launch_reinforcements();
        self.fly_aircraft();
        self.fly_player();
        self.take_aim();
        self.fire(trigger);
        self.fly_shots();
        self.collide_player();
        self.collide_aircraft();
        self.collide_shots();
    }

    fn fly_aircraft(&mut self) {
        let now = self.state.now();
        for aircraft in self.state.aircraft.iter_mut().filter(|aircraft| !aircraft.removed) {
            if aircraft.hull.deadline.is_some_and(|deadline| deadline.has_passed(now)) {
                aircraft.removed = true;
                self.log.record(|| Event::Removed { craft: aircraft.id });
            } else if !aircraft.grounded {
                aircraft.hull.recover(FRAME_TICKS, aircraft.kind.recovery_shift);
                aircraft.from = aircraft.body.position;
                steering::fly(aircraft);
            }
        }
    }

    /// Tells when a cloud can be set off, and when it no longer can.
    fn watch_gas(&mut self) {
        let armoury = &self.world.armoury;
        let now = self.state.now();
        let State { gas, player, .. } = &mut *self.state;
        for site in gas.clouds.iter().filter_map(|(cell, _)| self.world.site_on(*cell)) {
            let phase = |now| gas.phase(site.cell, now, &armoury.rules);
            match (phase(now.wrapping_sub(FRAME_TICKS)), phase(now)) {
                (Some(Phase::Spreading { .. }), Some(Phase::Ready { .. })) => {
                    self.log.record(|| Event::GasReady { building: site.id });
                }
                (
                    Some(Phase::Ready { .. } | Phase::Spreading { .. }),
                    None | Some(Phase::Cleared),
                ) => {
                    self.log.record(|| Event::GasCleared { building: site.id });
                    if let Some(player) = player.as_mut().filter(|_| armoury.rules.redux) {
                        player.control.turn_to(armoury, Action::Gas);
                    }
                }
                _ => {}
            }
        }
    }
}
