//! A player's way across the map.
//!
//! The rule is a breadth-first search, made afresh on every tick. Of the shortest routes that
//! finds the one whose steps come first in [`NEIGHBOURS`], which gives two ways to spare it: the
//! same route can often be walked out directly, and the rest of it is still the answer a tick later.

use hitsplat_engine::grid::{Floor, NEIGHBOURS, Search, Square};
use hitsplat_engine::prelude::*;

use super::map::Footprint;
use super::sight::Walls;

/// So that a thousand players in a maze do not each remember all of it.
const MOST_TILES_REMEMBERED: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Tile(Square),
    /// Any tile from which a weapon with this reach can hit the target.
    InReach {
        target: Footprint,
        reach: u32,
    },
}

impl Destination {
    pub(crate) fn includes(self, tile: Square, walls: &Walls) -> bool {
        match self {
            Self::Tile(goal) => tile == goal,
            Self::InReach { target, reach } => target.is_in_reach(tile, reach, walls),
        }
    }

    /// No route from the tile is shorter than this.
    fn fewest_steps(self, tile: Square) -> u32 {
        match self {
            Self::Tile(goal) => tile.king_distance(goal),
            Self::InReach { target, reach: 1 } => {
                let [x, y] = target.gaps(tile);
                u32::min(x.saturating_sub(1).max(y), y.saturating_sub(1).max(x))
            }
            Self::InReach { target, reach } => target.distance(tile).saturating_sub(reach),
        }
    }

    /// Fills in the route, if one is found by taking whichever step first brings it nearer.
    fn walk_out(
        self,
        floor: &Floor,
        walls: &Walls,
        from: Square,
        route: &mut Vec<Square>,
    ) -> Option<()> {
        let mut here = from;
        route.push(here);
        for left in (0..self.fewest_steps(from)).rev() {
            let (dx, dy) = NEIGHBOURS.into_iter().find(|&(dx, dy)| {
                self.fewest_steps(here.offset(dx, dy)) == left && floor.can_step(here, (dx, dy))
            })?;
            here = here.offset(dx, dy);
            route.push(here);
        }
        self.includes(here, walls).then_some(())
    }
}

#[derive(Default)]
struct Route {
    destination: Option<Destination>,
    /// From where the player stands.
    tiles: Vec<Square>,
}

/// Each player's latest route.
#[derive(Default)]
pub struct Routes {
    search: Search,
    by_player: Vec<Route>,
}

impl Routes {
    /// Where a player is after at most so many steps. `None` if there is no route.
    pub(crate) fn advance(
        &mut self,
        floor: &Floor,
        walls: &Walls,
        who: usize,
        from: Square,
        destination: Destination,
        steps: usize,
    ) -> Option<Square> {
        if self.by_player.len() <= who {
            self.by_player.resize_with(who + 1, Route::default);
        }
        let Route { destination: known, tiles } = &mut self.by_player[who];
        let still_holds = *known == Some(destination) && tiles.len() > steps && tiles[0] == from;
        if !still_holds {
            *known = Some(destination);
            tiles.clear();
            if destination.walk_out(floor, walls, from, tiles).is_none() {
                tiles.clear();
                let will_do = |tile| destination.includes(tile, walls);
                let found = floor.route(from, &will_do, &mut self.search);
                tiles.extend(found?.iter().take(MOST_TILES_REMEMBERED));
            }
        }
        tiles.drain(..steps.min(tiles.len() - 1));
        Some(tiles[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hitsplat_engine::dice::{Dice, Generator, SeededDice};

    fn any_tile(dice: &mut impl Dice) -> Square {
        Square::new(dice.below(12) as i32, dice.below(12) as i32)
    }

    #[test]
    fn every_step_is_the_one_that_a_fresh_search_gives() {
        let mut dice = SeededDice::new(Generator::SplitMix, "routes");
        for round in 0..1_500 {
            let mut floor = Floor::new([12, 12]).unwrap();
            let blocked: Vec<_> = (0..round % 40).map(|_| any_tile(&mut dice)).collect();
            blocked.iter().for_each(|&tile| floor.block(tile).unwrap());
            let walls = Walls::new(&blocked[..blocked.len() / 2]);
            let target = Footprint { tile: any_tile(&mut dice), size: dice.between(1, 3) as i32 };
            let destination = match dice.below(6) {
                0 => Destination::Tile(target.tile),
                reach => Destination::InReach { target, reach },
            };
            let mut routes = Routes::default();
            let mut search = Search::default();
            let mut here = any_tile(&mut dice);
            for _ in 0..12 {
                let steps = dice.between(1, 2) as usize;
                let found =
                    floor.route(here, &|tile| destination.includes(tile, &walls), &mut search);
                let expected = found.map(|route| route[steps.min(route.len() - 1)]);
                assert_eq!(routes.advance(&floor, &walls, 0, here, destination, steps), expected);
                here = expected.unwrap_or(here);
            }
        }
    }
}
