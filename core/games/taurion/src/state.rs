//! What changes during a fight.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::event::HaltKind;
use super::stats::{Effects, Pools};
use super::world::World;

#[derive(Clone, Default)]
pub struct State {
    pub block: u32,
    /// As in the world's list. The dead stay in it.
    pub fighters: Vec<Fighter>,
    /// By victim, each sorted by attacker. Entries that have expired, or whose attacker is dead,
    /// are passed over when read. They are swept out only when a list would have to grow.
    pub damage_lists: Vec<Vec<Attacker>>,
    pub ledgers: Vec<Ledger>,
    pub loot: Vec<Drop>,
    /// The first of each kind.
    pub halts: Vec<Halt>,
    /// Those of orders, and the legs found to destinations. They are numbered on from the world's.
    pub later_tiles: Vec<Hex>,
    pub sweep_tiles_at: usize,
    /// The next block would be more work than the sandbox takes on, so nothing more happens.
    pub is_overloaded: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Fighter {
    pub place: Place,
    /// A building's centre, or where a character is or last was.
    pub tile: Hex,
    pub in_safe_zone: bool,
    pub hp: Pools,
    pub milli_hp: Pools,
    pub effects: Effects,
    pub target: Option<usize>,
    pub friends_in_reach: bool,
    pub route: Route,
    /// What the route was found for, if it was not given leg by leg.
    pub destinations: Option<Route>,
    pub chosen_speed: Option<u32>,
    pub points: u32,
    pub blocked: u32,
    pub entering: Option<usize>,
    pub leaving: bool,
    /// It went indoors with friends in reach, which halts the real server a block later.
    pub entered_supporting: bool,
    /// The direction of its last step. Only for show.
    pub heading: Option<Hex>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Map,
    Inside(usize),
    /// Killed in this block and no longer struck, but not yet removed.
    Gone,
    /// Removed in the block of this number.
    Removed(u32),
}

/// A stretch of tiles, which [`State::tiles`] looks up.
#[derive(Clone, Copy, Default)]
pub struct Route {
    pub next: u32,
    pub end: u32,
}

#[derive(Clone, Copy)]
pub struct Attacker {
    pub who: u32,
    pub last_hit: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ledger {
    pub fame: u32,
    pub kills: u32,
    pub balance: u64,
}

#[derive(Clone)]
pub struct Drop {
    pub tile: Hex,
    pub item: Rc<str>,
    pub count: u64,
}

#[derive(Clone, Copy)]
pub struct Halt {
    pub kind: HaltKind,
    pub block: u32,
    pub who: usize,
}

impl Route {
    pub fn is_empty(self) -> bool {
        self.next == self.end
    }
}

impl Fighter {
    pub(crate) fn is_alive(&self) -> bool {
        !matches!(self.place, Place::Removed(_))
    }

    pub(crate) fn is_shooter(&self) -> bool {
        self.target.is_some() || self.friends_in_reach
    }

    /// An effect that lapses can bring somebody back into range.
    pub(crate) fn is_engaged(&self) -> bool {
        self.is_shooter() || !is_default(&self.effects)
    }

    pub(crate) fn is_underway(&self) -> bool {
        !self.route.is_empty()
    }

    pub(crate) fn stop(&mut self) {
        self.route = Route::default();
        self.destinations = None;
        self.chosen_speed = None;
        self.points = 0;
        self.blocked = 0;
    }
}

impl State {
    /// As `clone_from`, which when derived would allocate every list anew.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        let Self {
            block,
            fighters,
            damage_lists,
            ledgers,
            loot,
            halts,
            later_tiles,
            sweep_tiles_at,
            is_overloaded,
        } = source;
        self.block = *block;
        self.fighters.clone_from(fighters);
        self.damage_lists.clone_from(damage_lists);
        self.ledgers.clone_from(ledgers);
        self.loot.clone_from(loot);
        self.halts.clone_from(halts);
        self.later_tiles.clone_from(later_tiles);
        self.sweep_tiles_at = *sweep_tiles_at;
        self.is_overloaded = *is_overloaded;
    }

    #[inline]
    pub fn tiles<'a>(&'a self, world: &'a World, route: Route) -> &'a [Hex] {
        let [next, end] = [route.next, route.end].map(|place| place as usize);
        match next.checked_sub(world.waypoints.len()) {
            None => &world.waypoints[next..end],
            Some(first) => &self.later_tiles[first..][..end - next],
        }
    }

    /// The waypoints that a character has left.
    #[inline]
    pub(crate) fn legs<'a>(&'a self, world: &'a World, who: usize) -> &'a [Hex] {
        self.tiles(world, self.fighters[who].route)
    }

    /// Sets a character on the legs that were found to its destinations.
    pub(crate) fn set_off(&mut self, world: &World, who: usize, destinations: Route, legs: &[Hex]) {
        self.fighters[who].route = self.add_tiles(world, legs);
        self.fighters[who].destinations = Some(destinations);
    }

    pub(crate) fn add_tiles(&mut self, world: &World, tiles: &[Hex]) -> Route {
        let next = (world.waypoints.len() + self.later_tiles.len()) as u32;
        self.later_tiles.extend(tiles);
        Route { next, end: next + tiles.len() as u32 }
    }

    /// Now and then drops the tiles that are on nobody's route, so that the state does not grow with
    /// the number of orders. Routes that are not a fighter's do not survive it.
    pub(crate) fn forget_old_tiles(&mut self, world: &World) {
        if self.later_tiles.len() <= self.sweep_tiles_at {
            return;
        }
        let old = core::mem::take(&mut self.later_tiles);
        for who in 0..self.fighters.len() {
            let mut fighter = self.fighters[who];
            for route in [&mut fighter.route].into_iter().chain(&mut fighter.destinations) {
                if let Some(first) = (route.next as usize).checked_sub(world.waypoints.len()) {
                    *route =
                        self.add_tiles(world, &old[first..][..(route.end - route.next) as usize]);
                }
            }
            self.fighters[who] = fighter;
        }
        self.sweep_tiles_at = 2 * self.later_tiles.len() + self.fighters.len();
    }

    /// The living characters that have hit the victim within the last `span` blocks.
    pub fn attackers(&self, victim: usize, span: u32) -> impl Iterator<Item = usize> {
        let recent = self.damage_lists[victim]
            .iter()
            .filter(move |entry| self.block - entry.last_hit < span);
        recent.map(|entry| entry.who as usize).filter(|&who| self.fighters[who].is_alive())
    }

    /// What lies on each tile.
    pub(crate) fn piles(&self) -> BTreeMap<Hex, BTreeMap<&str, u64>> {
        let mut piles = BTreeMap::<_, BTreeMap<_, u64>>::new();
        for drop in &self.loot {
            let count = piles.entry(drop.tile).or_default().entry(&*drop.item).or_default();
            *count = count.saturating_add(drop.count);
        }
        piles
    }
}
