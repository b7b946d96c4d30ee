//! Who is near a tile, without asking everyone.

use super::catalogue::Faction;
use super::state::{Place, State};
use super::world::World;
use crate::grid::Hex;
use crate::prelude::*;

/// Cells are 4 tiles across, a little under the usual weapon's range.
const CELL_SHIFT: u32 = 2;
/// Up to this many fighters, one list is quicker than cells.
const FEW: usize = 16;

/// Everyone who can be targeted, sorted into a grid of cells. The grid wraps around, so its size
/// follows the number of fighters and not the distances between them.
#[derive(Default)]
pub struct Index {
    is_current: bool,
    /// Powers of two.
    columns: usize,
    rows: usize,
    /// Where each cell's entries start, row by row, and last their end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    unsorted: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    tile: Hex,
    who: u32,
    faction: Faction,
}

/// Whom a fighter is looking for.
#[derive(Clone, Copy)]
pub struct Search {
    seeker: usize,
    faction: Option<Faction>,
    friends: bool,
    enemies: bool,
}

impl Search {
    /// Under a mentecon both sides qualify, whichever was asked for.
    #[inline]
    pub fn by(world: &World, state: &State, seeker: usize, friends: bool) -> Self {
        let confused = state.fighters[seeker].effects.mentecon;
        Self {
            seeker,
            faction: world.fighters[seeker].faction,
            friends: friends || confused,
            enemies: !friends || confused,
        }
    }

    #[inline]
    fn accepts(&self, entry: &Entry) -> bool {
        entry.who as usize != self.seeker
            && if Some(entry.faction) == self.faction { self.friends } else { self.enemies }
    }
}

impl Index {
    pub fn invalidate(&mut self) {
        self.is_current = false;
    }

    #[inline]
    pub fn refresh(&mut self, world: &World, state: &State) {
        if !self.is_current {
            self.rebuild(world, state);
        }
    }

    fn rebuild(&mut self, world: &World, state: &State) {
        self.is_current = true;
        self.entries.clear();
        for (who, (spec, fighter)) in world.fighters.iter().zip(&state.fighters).enumerate() {
            if let (Some(faction), Place::Map, false) =
                (spec.faction, fighter.place, fighter.in_safe_zone)
            {
                self.entries.push(Entry { tile: fighter.tile, who: who as u32, faction });
            }
        }
        if self.entries.len() > FEW {
            self.sort_into_cells();
        }
    }

    fn sort_into_cells(&mut self) {
        let span = |axis: fn(&Entry) -> i32| {
            let cells = self.entries.iter().map(|entry| axis(entry) >> CELL_SHIFT);
            let extent = cells.clone().max().unwrap_or_default() - cells.min().unwrap_or_default();
            (extent as usize + 1).next_power_of_two()
        };
        (self.columns, self.rows) = (span(|entry| entry.tile.x), span(|entry| entry.tile.y));
        while self.columns.saturating_mul(self.rows) > 4 * self.entries.len() {
            *if self.columns > self.rows { &mut self.columns } else { &mut self.rows } /= 2;
        }

        let (columns, rows) = (self.columns, self.rows);
        let cell = |tile: Hex| {
            wrap(tile.y >> CELL_SHIFT, rows) * columns + wrap(tile.x >> CELL_SHIFT, columns)
        };
        self.starts.clear();
        self.starts.resize(columns * rows + 1, 0);
        self.entries.iter().for_each(|entry| self.starts[cell(entry.tile)] += 1);
        for index in 1..self.starts.len() {
            self.starts[index] += self.starts[index - 1];
        }
        self.unsorted.clone_from(&self.entries);
        for entry in self.unsorted.iter().rev() {
            let start = &mut self.starts[cell(entry.tile)];
            *start -= 1;
            self.entries[*start as usize] = *entry;
        }
    }

    /// Everyone within `radius` of the centre, in fighter order.
    pub fn scan(&self, search: Search, centre: Hex, radius: i32, found: &mut Vec<usize>) {
        found.clear();
        self.visit(search, centre, radius, |who, _| found.push(who));
        found.sort_unstable();
    }

    /// As `scan`, keeping only the nearest.
    #[inline]
    pub fn nearest(&self, search: Search, centre: Hex, radius: i32, found: &mut Vec<usize>) {
        found.clear();
        let mut least = radius;
        self.visit(search, centre, radius, |who, distance| {
            if distance < least {
                least = distance;
                found.clear();
            }
            if distance == least {
                found.push(who);
            }
        });
        found.sort_unstable();
    }

    #[inline]
    fn visit(&self, search: Search, centre: Hex, radius: i32, mut found: impl FnMut(usize, i32)) {
        let mut look_at = |entries: &[Entry]| {
            for entry in entries {
                let distance = entry.tile.distance(centre);
                if distance <= radius && search.accepts(entry) {
                    found(entry.who as usize, distance);
                }
            }
        };
        if self.entries.len() <= FEW || radius < 0 {
            return look_at(&self.entries);
        }
        // A span wider than the grid is cut to it, so that no cell is seen twice.
        let cells = |middle: i32, size: usize| {
            let (first, last) = ((middle - radius) >> CELL_SHIFT, (middle + radius) >> CELL_SHIFT);
            (wrap(first, size), ((last - first + 1) as usize).min(size))
        };
        let ((left, width), (top, height)) =
            (cells(centre.x, self.columns), cells(centre.y, self.rows));
        let right = (left + width).min(self.columns);
        for row in (top..top + height).map(|row| (row & (self.rows - 1)) * self.columns) {
            for (from, to) in [(left, right), (0, left + width - right)] {
                look_at(
                    &self.entries[self.starts[row + from] as usize..self.starts[row + to] as usize],
                );
            }
        }
    }
}

fn wrap(cell: i32, size: usize) -> usize {
    cell as usize & (size - 1)
}
