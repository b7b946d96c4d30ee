//! Reinforcements, which come until their hangar is damaged.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Frame;
use crate::combat::clock::FRAME_TICKS;
use crate::combat::space::{Body, CELL};
use crate::event::Event;
use crate::load::MAX_AIRCRAFT;
use crate::state::{Aircraft, MAX_ID};

/// The sandbox's flight plan: from just over the roof to a square circuit, stacked by height.
const LAUNCH_HEIGHT: i32 = 1_200;
const CIRCUIT: [(i32, i32); 4] = [(2, -2), (2, 2), (-2, 2), (-2, -2)];
const LOWEST_CIRCUIT: i32 = 2_800;
const CIRCUIT_SPACING: i32 = 640;
const CIRCUIT_LEVELS: u32 = 16;

/// The ticks between launches, if the player is near enough for any. The game draws between 256
/// and 384 for each cell of distance, and the sandbox takes the middle.
pub fn launch_interval(hangar: Square, player: Square) -> Option<u32> {
    let cells = hangar.x.abs_diff(player.x) + hangar.y.abs_diff(player.y);
    (cells < 16).then(|| 320 * cells.max(4))
}

impl<L: Log<Event>> Frame<'_, L> {
    pub(super) fn launch_reinforcements(&mut self) {
        let Some(player) = self.state.pilot().map(|player| player.body.position.cell()) else {
            return;
        };
        for hangar in &mut self.state.hangars {
            let site = &self.world.sites[hangar.site];
            let is_open = self.state.cells[hangar.site].launches();
            let Some(interval) = launch_interval(site.cell, player).filter(|_| is_open) else {
                continue;
            };
            hangar.waited = interval.min(hangar.waited + FRAME_TICKS);
            if hangar.waited < interval || self.state.aircraft.len() >= MAX_AIRCRAFT {
                continue;
            }
            hangar.waited = 0;

            let earlier = (self.state.aircraft.len() - self.world.own_aircraft) as u32;
            let id = MAX_ID + 1 + earlier;
            let kind = &hangar.launches;
            let anchor = site.kind.anchor(site.cell);
            let height = LOWEST_CIRCUIT + CIRCUIT_SPACING * (earlier % CIRCUIT_LEVELS) as i32;
            let route = CIRCUIT.map(|(x, y)| anchor.offset(x * CELL, y * CELL, height));
            let position = anchor.offset(0, 0, LAUNCH_HEIGHT);
            let body = Body { position, speed: kind.speed, ..Body::default() };
            let name = format!("{} R{}", kind.name, earlier + 1);
            self.state.aircraft.push(Aircraft::new(id, &name, kind.clone(), body, &route));
            self.log.record(|| Event::Launched { hangar: site.id, aircraft: id });
        }
    }
}
