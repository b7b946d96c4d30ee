//! Step 11: a new Core and Worker for each player who has none.
//!
//! SANDBOX: the conditions on a site are the game's, and the choice among legal cells is ours.

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::catalogue::Role;
use crate::cell::{Bounds, Cell};
use crate::event::{Event, Reason, What};
use crate::ids::{Purpose, hash};
use crate::state::{Attempt, Site};
use crate::world::World;

pub const CROWD_RADIUS: u64 = 5;
const PASSABLE_NEIGHBOURS: usize = 2;

/// The passable cells at the right distance from the nearest Core, or else from the origin.
pub fn band(world: &World, cores: &[Cell]) -> Vec<Cell> {
    let min = world.rules.respawn_min_distance;
    let max = world.rules.respawn_max_distance;
    let bounds = world.bounds.unwrap_or(Bounds::EVERYWHERE);
    let mut cells = Vec::new();
    if cores.is_empty() {
        cells.extend(bounds.around(Cell::default(), max));
    }
    for core in cores {
        cells.extend(bounds.around(*core, max).filter(|cell| {
            cell.distance(*core) >= min.into()
                && cores.iter().min_by_key(|other| other.distance(*cell)) == Some(core)
        }));
    }
    cells.retain(|&cell| world.is_passable(cell));
    cells
}

impl<L: Log<Event>> Tick<'_, L> {
    pub(super) fn respawn(&mut self) {
        for player in 0..self.state.players.len() {
            if self.state.core_of(player).is_some() {
                continue;
            }
            let attempt = Rc::new(self.search(player));
            self.state.players[player].last_attempt = Some(attempt.clone());
            let mut falls = self.state.destructions.iter_mut();
            if let Some((_, latest)) = falls.rfind(|(fall, _)| fall.victim == player) {
                *latest = Some(attempt.clone());
            }
            let Some(Site { cell, .. }) = attempt.site else {
                let event = Event::to(player, What::RespawnDelayed { attempt });
                self.send(|| event.because(Reason::NoLegalSpawn));
                continue;
            };
            let world = self.world;
            let core = self.state.create(world, player, world.accounts[player].core, cell);
            self.state.create(world, player, world.standard(Role::Worker), cell);
            let resources = world.rules.respawn_resources.min(self.state.capacity(world, player));
            *self.stock(player) = resources;
            self.state.is_at_rest = false;
            self.send(|| {
                Event::upon(&core, What::CoreRespawned { resources, workers: 1, attempt })
            });
        }
    }

    fn search(&self, player: usize) -> Attempt {
        let world = self.world;
        let state = &*self.state;
        let cores: Vec<Cell> = self.cores().iter().map(|core| core.cell).collect();
        let crowd = state.crowd();
        let mut legal = band(world, &cores);
        legal.retain(|&cell| {
            let ways_out = cell.neighbours().filter(|&next| world.is_passable(next));
            !state.is_resource(cell)
                && crowd.at(cell).next().is_none()
                && ways_out.take(PASSABLE_NEIGHBOURS).count() == PASSABLE_NEIGHBOURS
        });
        let tick = state.tick(world);
        let (high, low) = world.accounts[player].id.halves();
        let count = state.players[player].respawn_count.into();
        let rank = |&cell: &Cell| {
            let near = crowd.near(cell, CROWD_RADIUS);
            let words = [tick, high, low, count, cell.x as u64, cell.y as u64];
            (near.count(), hash(state.seed, Purpose::SpawnCell, &words), cell)
        };
        let site = legal.iter().map(rank).min().map(|(crowd, _, cell)| Site {
            cell,
            crowd,
            distance: cores.iter().map(|core| core.distance(cell)).min(),
        });
        Attempt { tick, cores, legal_cells: legal.len(), site }
    }
}
