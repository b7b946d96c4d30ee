//! Finds a way to within reach of a target, by A*.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use hitsplat_engine::prelude::*;

use super::{Map, Tile};

/// The tiles that all fighters together may search in a step. Each has an even share.
const TILES_IN_A_STEP: usize = 400_000;
/// How many tiles are searched for a way that no other fighter stands in.
const TILES_FOR_A_CLEAR_WAY: usize = 1_000;
/// Failing that, a fighter in the way counts as this many steps, as it may move on or fall.
const STEPS_FOR_A_FIGHTER: u32 = 6;
const WORK_OF_A_TILE: u64 = 20;

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    pub from: Tile,
    pub target: Tile,
    pub reach: u32,
    /// How far it may go.
    pub tiles: u32,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The search that last came here, and the walk in which somebody last stood here.
    search: u64,
    taken_in: u64,
    steps: u32,
    came_from: u32,
}

/// Working memory. Marks carry the number of their search, so nothing needs to be cleared.
#[derive(Default)]
pub(crate) struct Search {
    visits: Vec<Visit>,
    /// The least steps in all, the steps still to go, how far off the straight line, and the tile.
    frontier: BinaryHeap<Reverse<(u32, u32, u32, u32)>>,
    way: Vec<u32>,
    searches: u64,
    walks: u64,
    work: u64,
}

impl Search {
    /// Where a walk ends. If the target cannot be reached, it leads as near as there is a way.
    pub fn walk(&mut self, map: &Map, walk: Walk, fighters: impl Iterator<Item = Tile>) -> Tile {
        let Some(start) = map.index(walk.from).filter(|_| walk.tiles > 0) else { return walk.from };
        self.visits.resize(map.ground.len(), Visit::default());
        self.walks += 1;
        let mut count = 0;
        for index in fighters.filter_map(|tile| map.index(tile)) {
            self.visits[index].taken_in = self.walks;
            count += 1;
        }
        let share = TILES_IN_A_STEP / count.max(1);
        let mut end = match self.search(map, walk, start, None, TILES_FOR_A_CLEAR_WAY) {
            Ok(end) => end,
            Err(_) => self
                .search(map, walk, start, Some(STEPS_FOR_A_FIGHTER), share)
                .unwrap_or_else(|nearest| nearest),
        };
        self.way.clear();
        while end != start {
            self.way.push(end as u32);
            end = self.visits[end].came_from as usize;
        }
        let steps = self.way.iter().rev().take(walk.tiles as usize).map(|index| *index as usize);
        let free = steps.take_while(|index| self.visits[*index].taken_in != self.walks);
        free.last().map_or(walk.from, |index| map.tile(index))
    }

    pub fn take_work(&mut self) -> u64 {
        core::mem::take(&mut self.work)
    }

    /// The first tile within reach, or else the nearest that was found.
    fn search(
        &mut self,
        map: &Map,
        walk: Walk,
        start: usize,
        steps_for_a_fighter: Option<u32>,
        most_tiles: usize,
    ) -> Result<usize, usize> {
        // Two cannot share a tile, so one with less reach than 1 comes alongside.
        let to_go = |tile| map.distance(tile, walk.target).saturating_sub(walk.reach.max(1));
        let aim = walk.target.centre(map.grid);
        self.searches += 1;
        self.visits[start] = Visit { search: self.searches, steps: 0, ..self.visits[start] };
        self.frontier.clear();
        self.frontier.push(Reverse((to_go(walk.from), to_go(walk.from), 0, start as u32)));
        let mut nearest = (u32::MAX, start);
        for _ in 0..most_tiles {
            let Some(Reverse((least, left, _, index))) = self.frontier.pop() else { break };
            let index = index as usize;
            let steps = self.visits[index].steps;
            self.work += WORK_OF_A_TILE;
            if least > steps + left {
                continue;
            }
            if left == 0 {
                return Ok(index);
            }
            if left < nearest.0 {
                nearest = (left, index);
            }
            for (tile, next) in map.neighbours(map.tile(index)) {
                let visit = &mut self.visits[next];
                let cost = if visit.taken_in == self.walks { steps_for_a_fighter } else { Some(1) };
                let Some(steps) = cost.map(|cost| steps + cost) else { continue };
                if visit.search != self.searches || steps < visit.steps {
                    *visit =
                        Visit { search: self.searches, steps, came_from: index as u32, ..*visit };
                    let gap = tile.centre(map.grid) - aim;
                    let straightness = (4.0 * (gap.x * gap.x + gap.y * gap.y)) as u32;
                    let left = to_go(tile);
                    self.frontier.push(Reverse((steps + left, left, straightness, next as u32)));
                }
            }
        }
        Err(nearest.1)
    }
}
