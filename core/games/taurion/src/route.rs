//! SANDBOX: the game drives only in straight lines, which a player's client works out. This finds
//! the few that lead to a destination.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use hashbrown::HashMap;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::state::State;
use super::world::{Journey, World};

/// The tiles that one block's routes may cover on open ground.
const OPEN_GROUND_LIMIT: usize = 2_000_000;
/// A search for a way round gives up after this many positions, as the goal may be walled in.
const SEARCH_LIMIT: usize = 100_000;
/// And all of one block's searches after this many.
const ALL_SEARCHES_LIMIT: usize = 3 * SEARCH_LIMIT;
/// A step costs this much and a turn 1: of the shortest ways, the straightest is taken.
const STEP_COST: u32 = 64;

#[derive(Default)]
pub struct Plan {
    pub legs: Vec<Hex>,
    /// The first destination to which no way was found. The legs lead to the others.
    pub unreached: Option<Hex>,
}

/// Finds one block's routes, within a limit on the work.
pub struct Planner {
    tiles_left: usize,
    positions_left: usize,
}

impl Default for Planner {
    fn default() -> Self {
        Self { tiles_left: OPEN_GROUND_LIMIT, positions_left: ALL_SEARCHES_LIMIT }
    }
}

impl Planner {
    /// From where the character stands, past what stands in its way now.
    pub fn plan(&mut self, world: &World, state: &State, who: usize, journey: Journey) -> Plan {
        let is_open = |tile| world.step_cost(state, world.fighters[who].faction, tile).is_some();
        let door = journey.into.and_then(|building| {
            Some((state.fighters[building].tile, world.fighters[building].premises()?.enter_radius))
        });
        // A destination inside the building that it will enter only says where to head.
        let is_indoors = |tile: &Hex| world.building_tiles.get(tile).copied() == journey.into;
        let outdoors = journey.destinations.iter().filter(|it| door.is_none() || !is_indoors(it));
        let mut plan = Plan::default();
        for (goal, near) in outdoors.map(|&tile| (tile, 0)).chain(door) {
            let start = plan.legs.last().copied().unwrap_or(state.fighters[who].tile);
            match self.legs(start, goal, near, is_open) {
                Some(legs) => plan.legs.extend(legs),
                None => plan.unreached = plan.unreached.or(Some(goal)),
            }
        }
        plan
    }

    /// Waypoints that lead from `start` to within `near` tiles of `goal`, over open tiles only.
    fn legs(
        &mut self,
        start: Hex,
        goal: Hex,
        near: i32,
        is_open: impl Fn(Hex) -> bool,
    ) -> Option<Vec<Hex>> {
        if near == 0 && start != goal && !is_open(goal) {
            return None;
        }
        self.tiles_left = self.tiles_left.checked_sub(start.distance(goal) as usize)?;
        let mut direct = (0..6).filter_map(|side| direct(start, goal, near, side));
        let path = direct
            .find(|path| path[1..].iter().all(|tile| is_open(*tile)))
            .or_else(|| search(start, goal, near, &is_open, &mut self.positions_left))?;
        let turns = path
            .windows(3)
            .filter(|tiles| tiles[1] - tiles[0] != tiles[2] - tiles[1])
            .map(|tiles| tiles[1]);
        Some(turns.chain(path[1..].last().copied()).collect())
    }
}

/// A shortest path that keeps to one direction for as long as that helps, and then to another.
fn direct(start: Hex, goal: Hex, near: i32, first: usize) -> Option<Vec<Hex>> {
    let mut path = vec![start];
    let mut tile = start;
    let mut direction = Hex::DIRECTIONS[first];
    while tile.distance(goal) > near {
        let helps = |step: &Hex| (tile + *step).distance(goal) < tile.distance(goal);
        if !helps(&direction) {
            direction = tile.straight_towards(goal)?;
        }
        tile = tile + direction;
        path.push(tile);
    }
    Some(path)
}

/// A*, over a tile and the direction in which it was reached.
fn search(
    start: Hex,
    goal: Hex,
    near: i32,
    is_open: impl Fn(Hex) -> bool,
    positions_left: &mut usize,
) -> Option<Vec<Hex>> {
    let still_to_go = |tile: Hex| (tile.distance(goal) - near).max(0) as u32 * STEP_COST;
    let mut came_from = HashMap::new();
    let origin = (start, Hex::default());
    let mut frontier = BinaryHeap::from([Reverse((still_to_go(start), 0, origin, origin))]);
    while let Some(Reverse((_, cost, here @ (tile, direction), previous))) = frontier.pop() {
        if came_from.len() > SEARCH_LIMIT {
            break;
        }
        if came_from.try_insert(here, previous).is_err() {
            continue;
        }
        *positions_left = positions_left.checked_sub(1)?;
        if tile.distance(goal) <= near {
            let way_back = core::iter::successors(Some(here), |node| {
                (*node != origin).then(|| came_from[node])
            });
            let mut path: Vec<Hex> = way_back.map(|(tile, _)| tile).collect();
            path.reverse();
            return Some(path);
        }
        for step in Hex::DIRECTIONS.into_iter().filter(|step| is_open(tile + *step)) {
            let cost = cost + STEP_COST + u32::from(step != direction);
            frontier.push(Reverse((
                cost + still_to_go(tile + step),
                cost,
                (tile + step, step),
                here,
            )));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGIN: Hex = Hex::new(0, 0);

    fn legs(start: Hex, goal: Hex, near: i32, is_open: impl Fn(Hex) -> bool) -> Option<Vec<Hex>> {
        Planner::default().legs(start, goal, near, is_open)
    }

    #[test]
    fn open_ground_takes_two_legs_at_most() {
        assert_eq!(legs(ORIGIN, Hex::new(4, 0), 0, |_| true), Some(vec![Hex::new(4, 0)]));
        assert_eq!(
            legs(ORIGIN, Hex::new(4, 2), 0, |_| true),
            Some(vec![Hex::new(4, 0), Hex::new(4, 2)])
        );
        assert_eq!(legs(ORIGIN, ORIGIN, 0, |_| true), Some(vec![]));
    }

    #[test]
    fn a_wall_is_driven_around_in_straight_legs() {
        let is_open = |tile: Hex| tile.x != 3 || tile.y.abs() > 4;
        let mut tile = ORIGIN;
        for waypoint in legs(ORIGIN, Hex::new(6, 0), 0, is_open).unwrap() {
            while tile != waypoint {
                tile = tile + tile.straight_towards(waypoint).unwrap();
                assert!(is_open(tile));
            }
        }
        assert_eq!(tile, Hex::new(6, 0));
    }

    #[test]
    fn a_walled_in_goal_has_no_route() {
        let goal = Hex::new(6, 0);
        assert_eq!(legs(ORIGIN, goal, 0, |tile| tile.distance(goal) != 2), None);
    }
}
