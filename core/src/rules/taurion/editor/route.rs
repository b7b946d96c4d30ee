//! The game drives only in straight lines. This finds the few that lead somewhere.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use hashbrown::HashMap;

use crate::grid::Hex;
use crate::prelude::*;

/// The search gives up after this many positions, so that a walled-in goal is refused promptly.
const SEARCH_LIMIT: usize = 200_000;
/// A step costs this much and a turn 1: of the shortest ways, the straightest is taken.
const STEP_COST: u32 = 64;

/// Waypoints that lead from `start` to within `near` tiles of `goal`, over open tiles only.
pub fn legs(start: Hex, goal: Hex, near: i32, is_open: impl Fn(Hex) -> bool) -> Option<Vec<Hex>> {
    if near == 0 && start != goal && !is_open(goal) {
        return None;
    }
    let mut direct = (0..6).filter_map(|side| direct(start, goal, near, side));
    let path = direct
        .find(|path| path[1..].iter().all(|tile| is_open(*tile)))
        .or_else(|| search(start, goal, near, &is_open))?;
    let turns = path
        .windows(3)
        .filter(|tiles| tiles[1] - tiles[0] != tiles[2] - tiles[1])
        .map(|tiles| tiles[1]);
    Some(turns.chain(path[1..].last().copied()).collect())
}

/// A shortest path that keeps to one direction for as long as that helps, and then to another.
fn direct(start: Hex, goal: Hex, near: i32, first: usize) -> Option<Vec<Hex>> {
    let (mut path, mut tile, mut direction) = (vec![start], start, Hex::DIRECTIONS[first]);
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
fn search(start: Hex, goal: Hex, near: i32, is_open: impl Fn(Hex) -> bool) -> Option<Vec<Hex>> {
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
