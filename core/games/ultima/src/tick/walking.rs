//! SANDBOX: all movement. Walls bar a tile at any height, and nobody steps onto another.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Square;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::event::Event;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    /// Takes the first of these steps that is open.
    pub(super) fn step(&mut self, who: usize, ways: impl IntoIterator<Item = (i32, i32)>) -> bool {
        let now = self.state.tick;
        let mobiles = &mut self.state.mobiles;
        let from = mobiles[who].place.tile;
        if now < mobiles[who].effects.paralysed_until {
            return false;
        }
        let open =
            ways.into_iter().filter(|way| *way != (0, 0) && self.world.floor.can_step(from, *way));
        let mut tiles = open.map(|(dx, dy)| from.offset(dx, dy));
        let Some(to) =
            tiles.find(|to| self.buffers.crowd.claim(&self.world.floor, mobiles, from, *to))
        else {
            return false;
        };
        mobiles[who].place.tile = to;
        mobiles[who].stepped_at = Some(now);
        true
    }

    /// A step along the way to a tile, or aside from it to get round somebody.
    pub(super) fn approach(&mut self, who: usize, goal: Square) -> bool {
        let from = self.mobile(who).place.tile;
        let Some((dx, dy)) = self.way(from, goal) else { return false };
        let left = ((dx + dy).signum(), (dy - dx).signum());
        let right = ((dx - dy).signum(), (dy + dx).signum());
        self.step(who, [(dx, dy), left, right])
    }

    /// Straight on if no wall is in the way, which spares a search.
    fn way(&mut self, from: Square, goal: Square) -> Option<(i32, i32)> {
        let floor = &self.world.floor;
        let mut here = from;
        while here != goal && floor.can_step(here, here.way_to(goal)) {
            let (dx, dy) = here.way_to(goal);
            here = here.offset(dx, dy);
        }
        if here == goal {
            return Some(from.way_to(goal));
        }
        if floor.walls_part(from, goal) {
            return None;
        }
        self.world.detours.get([from, goal], || {
            let route = floor.route(from, &|tile| tile == goal, &mut self.buffers.search);
            route.map(|route| from.way_to(route[1]))
        })
    }
}
