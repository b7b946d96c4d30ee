//! Craft that fly into things, and what any hit does to an aircraft or a building.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Frame;
use crate::catalogue::{Action, Weapon};
use crate::combat::building::{Cause, Verdict};
use crate::combat::clock::Deadline;
use crate::combat::diffuser::Phase;
use crate::combat::space::Position;
use crate::combat::sweep::Contact;
use crate::event::{Event, Hit, Impact, Source};
use crate::state::Aircraft;

/// When two enemies collide: the strength on the one being swept, and on the other.
const COLLISION_STRENGTHS: (u8, u8) = (64, 96);

/// The airborne aircraft, sorted by cell. The limits on size and speed keep any two that can
/// touch within a cell of each other.
#[derive(Default)]
pub struct Neighbours(Vec<(Square, usize)>);

impl Neighbours {
    fn gather(&mut self, aircraft: &[Aircraft]) {
        let airborne = aircraft.iter().enumerate().filter(|(_, aircraft)| aircraft.is_airborne());
        self.0.clear();
        self.0.extend(airborne.map(|(index, aircraft)| (aircraft.body.position.cell(), index)));
        self.0.sort_unstable();
    }

    fn around(&self, cell: Square) -> impl Iterator<Item = usize> {
        (-1..=1).flat_map(move |dx| {
            let first = self.0.partition_point(|(other, _)| *other < cell.offset(dx, -1));
            let column = self.0[first..].iter();
            column.take_while(move |(other, _)| *other <= cell.offset(dx, 1)).map(|entry| entry.1)
        })
    }
}

impl<L: Log<Event>> Frame<'_, L> {
    pub(super) fn collide_player(&mut self) {
        let rules = &self.world.armoury.rules;
        let now = self.state.now();
        let Some(player) = self.state.pilot() else { return };
        let id = player.id;
        let from = player.from;
        let was_touching = player.touching;
        let segment = (from, player.body.position);
        let (end, contact) = self.world.sweep(&self.state.cells, segment, rules.craft_margin);
        let touching = self.state.aircraft_on((from, end), rules.craft_margin);
        let Some(player) = self.state.pilot_mut() else { return };
        player.touching = touching;

        match (touching, contact) {
            // The game throws the two apart. Here they pass, and a contact counts once.
            (Some(victim), None) if touching != was_touching => {
                self.hit(id, None, victim, end, (rules.ram_strength, Source::Ram));
            }
            (_, None) => {}
            (_, Some(contact)) => {
                player.crash = Some(Deadline::after(now, rules.crash_ticks));
                player.body.position = end;
                player.body.speed = 0;
                player.lock = None;
                if let Contact::Volume { cell, index } = contact {
                    self.strike(None, cell, index, end);
                }
                self.report_crash(id, contact, end, false);
            }
        }
    }

    pub(super) fn collide_aircraft(&mut self) {
        let margin = self.world.armoury.rules.craft_margin;
        let now = self.state.now();
        self.neighbours.gather(&self.state.aircraft);
        for index in 0..self.state.aircraft.len() {
            let all = &mut self.state.aircraft;
            let Aircraft { id, from, body, .. } = all[index];
            if !all[index].is_airborne() {
                continue;
            }
            let (end, contact) = self.world.sweep(&self.state.cells, (from, body.position), margin);
            if let Some(contact) = contact {
                let aircraft = &mut all[index];
                let already_falling = aircraft.hull.is_falling();
                aircraft.body.position = end;
                aircraft.body.speed = 0;
                aircraft.grounded = true;
                aircraft.hull.finish(now);
                self.report_crash(id, contact, end, already_falling);
                continue;
            }

            let is_met = |&other: &usize| other != index && all[other].is_on((from, end), margin);
            let touching = self.neighbours.around(end.cell()).filter(is_met).max();
            let was_touching = core::mem::replace(&mut all[index].touching, touching);
            if let Some(other) = touching
                && touching != was_touching
                && all[other].touching != Some(index)
            {
                let other_id = all[other].id;
                let (own, theirs) = COLLISION_STRENGTHS;
                self.hit(other_id, None, index, end, (own, Source::Collision));
                self.hit(id, None, other, end, (theirs, Source::Collision));
            }
        }
    }

    fn report_crash(&mut self, craft: u32, contact: Contact, at: Position, already_falling: bool) {
        let building = match contact {
            Contact::Ground => None,
            Contact::Volume { cell, .. } => self.world.site_on(cell).map(|site| site.id),
        };
        self.log.record(|| Event::Crashed { craft, building, at, already_falling });
    }

    pub(super) fn hit(
        &mut self,
        attacker: u32,
        weapon: Option<&Weapon>,
        victim: usize,
        at: Position,
        (strength, source): (u8, Source),
    ) {
        let now = self.state.now();
        let aircraft = &mut self.state.aircraft[victim];
        let blow = aircraft.hull.hit(strength, aircraft.kind.resistance, now);
        self.log.record(|| {
            let weapon = weapon.map(|weapon| weapon.id.clone());
            Event::Hit(Hit { attacker, victim: aircraft.id, weapon, at, source, blow })
        });
    }

    /// A weapon, or else the player's craft, meets one of a building's volumes.
    pub(super) fn strike(
        &mut self,
        weapon: Option<&Weapon>,
        cell: Square,
        volume: usize,
        at: Position,
    ) {
        let armoury = &self.world.armoury;
        let now = self.state.now();
        let index = self.world.by_cell[&cell];
        let site = &self.world.sites[index];
        let state = &mut self.state.cells[index];
        let volumes = site.kind.volumes(*state);
        let struck = site.kind.struck(*state, volumes[volume].category);
        let cause = weapon.map_or(Cause::CRAFT, Weapon::cause);
        let gas_ready_in = match self.state.gas.phase(cell, now, &armoury.rules) {
            Some(Phase::Spreading { ready_in }) => Some(ready_in),
            _ => None,
        };
        let verdict = self.state.gas.judge(cause, cell, struck, now, &armoury.rules);
        state.suffer(verdict);

        if let Some(player) = self.state.player.as_mut().filter(|_| armoury.rules.redux) {
            match (cause.action, verdict) {
                (_, Verdict::Gassed) => player.control.turn_to(armoury, Action::Trigger),
                (Action::Trigger, Verdict::Destroyed) => {
                    player.control.turn_to(armoury, Action::Gas)
                }
                _ => {}
            }
        }
        self.log.record(|| {
            Event::Impact(Impact {
                building: site.id,
                weapon: weapon.map(|weapon| weapon.id.clone()),
                at,
                volume: volume + 1,
                volumes: volumes.len(),
                struck,
                gas_ready_in,
                verdict,
            })
        });
    }
}
