//! Who is near a tile, without asking everyone.
//!
//! A grid answers the usual question, a short reach among scattered fighters. Crowds and long
//! reaches go to a tree, which is slower to build but takes a full tile or an empty land at once.

mod grid;
mod tree;

use core::cell::OnceCell;

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::catalogue::Faction;
use super::state::{Place, State};
use super::world::World;
use grid::Grid;
use tree::Tree;

/// Everyone who can be targeted.
#[derive(Default)]
pub struct Index {
    is_current: bool,
    /// In fighter order.
    entries: Vec<Entry>,
    grid: Grid,
    /// One for each faction that is present, built when first wanted.
    trees: OnceCell<Vec<(Faction, Tree)>>,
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

/// One of the nearest, and how many are as near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest {
    pub chosen: usize,
    pub tied: usize,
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
    fn wants(&self, faction: Faction) -> bool {
        if Some(faction) == self.faction { self.friends } else { self.enemies }
    }

    /// How many of a sorted list are not the seeker.
    fn count_among(&self, fighters: &[usize]) -> usize {
        fighters.len() - usize::from(fighters.binary_search(&self.seeker).is_ok())
    }
}

impl Index {
    pub(crate) fn invalidate(&mut self) {
        self.is_current = false;
    }

    #[inline]
    pub(crate) fn refresh(&mut self, world: &World, state: &State) {
        if !self.is_current {
            self.entries.clear();
            for (who, (spec, fighter)) in world.fighters.iter().zip(&state.fighters).enumerate() {
                if let (Some(faction), Place::Map, false) =
                    (spec.faction, fighter.place, fighter.in_safe_zone)
                {
                    self.entries.push(Entry { tile: fighter.tile, who: who as u32, faction });
                }
            }
            self.arrange();
        }
    }

    fn arrange(&mut self) {
        self.is_current = true;
        self.grid.fill(&self.entries);
        self.trees.take();
    }

    /// Everyone within `radius` of the centre, in fighter order.
    pub(crate) fn scan(&self, search: Search, centre: Hex, radius: i32, found: &mut Vec<usize>) {
        found.clear();
        if self.grid.suits(radius) {
            self.grid.visit(search, centre, radius, |who, _| found.push(who));
        } else {
            self.visit_tiles(search, centre, radius, |fighters, _| {
                found.extend(fighters.iter().filter(|&&who| who != search.seeker));
                radius
            });
        }
        found.sort_unstable();
    }

    /// How many a `scan` would find.
    pub fn count(&self, search: Search, centre: Hex, radius: i32) -> usize {
        let mut count = 0;
        if self.grid.suits(radius) {
            self.grid.visit(search, centre, radius, |_, _| count += 1);
        } else {
            self.visit_tiles(search, centre, radius, |fighters, _| {
                count += search.count_among(fighters);
                radius
            });
        }
        count
    }

    /// `choose` is told how many are tied, and answers with a place among them in fighter order.
    #[inline]
    pub fn nearest(
        &self,
        search: Search,
        centre: Hex,
        radius: i32,
        found: &mut Vec<usize>,
        choose: impl FnOnce(usize) -> usize,
    ) -> Option<Nearest> {
        if !self.grid.suits(radius) {
            let tiles = self.nearest_tiles(search, centre, radius);
            let tied = tiles.iter().map(|fighters| search.count_among(fighters)).sum();
            return (tied > 0).then(|| Nearest { chosen: nth(search, &tiles, choose(tied)), tied });
        }
        found.clear();
        let mut least = radius;
        self.grid.visit(search, centre, radius, |who, distance| {
            if distance < least {
                least = distance;
                found.clear();
            }
            if distance == least {
                found.push(who);
            }
        });
        found.sort_unstable();
        let tied = found.len();
        (tied > 0).then(|| Nearest { chosen: found[choose(tied)], tied })
    }

    fn nearest_tiles(&self, search: Search, centre: Hex, radius: i32) -> Vec<&[usize]> {
        let mut tiles = Vec::new();
        let mut least = radius;
        self.visit_tiles(search, centre, radius, |fighters, distance| {
            if fighters != [search.seeker] {
                if distance < least {
                    least = distance;
                    tiles.clear();
                }
                tiles.push(fighters);
            }
            least
        });
        tiles
    }

    /// As [`Tree::visit`], for each faction that is sought. The seeker may be among those shown.
    fn visit_tiles<'a>(
        &'a self,
        search: Search,
        centre: Hex,
        mut radius: i32,
        mut found: impl FnMut(&'a [usize], i32) -> i32,
    ) {
        let trees = self.trees.get_or_init(|| {
            let tree = |faction| {
                let members = self.entries.iter().filter(|entry| entry.faction == faction);
                Some((faction, Tree::of(members.copied().collect())?))
            };
            Faction::ALL.into_iter().filter_map(tree).collect()
        });
        for (_, tree) in trees.iter().filter(|(faction, _)| search.wants(*faction)) {
            tree.visit(centre, &mut radius, &mut found);
        }
    }
}

/// The fighter at a place in fighter order, found by bisection so that no crowd is listed.
fn nth(search: Search, tiles: &[&[usize]], place: usize) -> usize {
    let up_to = |last: usize| -> usize {
        let firsts = tiles.iter().map(|all| &all[..all.partition_point(|&who| who <= last)]);
        firsts.map(|fighters| search.count_among(fighters)).sum()
    };
    let mut low = tiles.iter().map(|fighters| fighters[0]).min().unwrap_or_default();
    let mut high = tiles.iter().filter_map(|fighters| fighters.last()).fold(0, |a, &b| a.max(b));
    while low < high {
        let middle = low.midpoint(high);
        if up_to(middle) > place {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;
    use hitsplat_engine::dice::{Dice, Generator, SeededDice};

    #[test]
    fn grid_and_tree_find_what_asking_everyone_finds() {
        let mut dice = SeededDice::new(Generator::SplitMix, "index");
        for (fighters, width, radius) in
            [(9, 9, 4), (700, 90, 5), (700, 90, 40), (700, 3, 1), (700, 1, 0), (700, 9, -1)]
        {
            let entry = |who| Entry {
                tile: Hex::new(dice.below(width) as i32 - 4, dice.below(width) as i32 - 4),
                who,
                faction: Faction::ALL[dice.below(3) as usize],
            };
            let mut index = Index { entries: (0..fighters).map(entry).collect(), ..<_>::default() };
            index.arrange();
            for Entry { tile, who, faction } in index.entries.iter().copied().step_by(4) {
                let sides = dice.below(3);
                let search = Search {
                    seeker: who as usize,
                    faction: Some(faction),
                    friends: sides != 0,
                    enemies: sides != 1,
                };
                let distance = |who: &usize| index.entries[*who].tile.distance(tile);
                let mut expected: Vec<_> = (0..fighters as usize)
                    .filter(|&who| who != search.seeker && search.wants(index.entries[who].faction))
                    .filter(|who| distance(who) <= radius)
                    .collect();
                let mut found = Vec::new();
                index.scan(search, tile, radius, &mut found);
                assert_eq!(found, expected);
                assert_eq!(index.count(search, tile, radius), expected.len());

                let least = expected.iter().map(distance).min();
                expected.retain(|who| Some(distance(who)) == least);
                let tied = expected.len();
                let place = dice.below(tied.max(1) as u32) as usize;
                assert_eq!(
                    index.nearest(search, tile, radius, &mut found, |_| place),
                    expected.get(place).map(|&chosen| Nearest { chosen, tied })
                );
            }
        }
    }
}
