//! All the armour that can go with a weapon, sorted by the effects that it would bring into play.
//!
//! Slots are filled one after another. Ways that have made the same progress with every set meet
//! at one node, and each node of the last slot is an [`Outfit`].

use core::ops::Range;

use hitsplat_engine::prelude::*;

use super::frontier::{Point, Strength, Sum, Trail, unbeaten};
use super::measure::Measure;
use super::pool::{FreeSlots, Offer, Pool};
use super::sets::{Progress, Sets, Stock};
use crate::catalogue::Slot;
use crate::today::{Tags, Worn};

/// The pieces of one slot that have the same tags.
struct Group {
    tags: Tags,
    /// Their places among the wardrobe's pieces.
    pieces: Range<usize>,
    best: Sum,
}

struct Node {
    /// The node before, and the pieces that lead here from it.
    ways: Vec<(usize, Range<usize>)>,
    /// No way here has more of either bonus, or costs less.
    best: Sum,
    /// The tagged pieces of one of the ways.
    sample: Vec<usize>,
    frontier: Option<Rc<[Point]>>,
}

/// All the ways to dress that bring the same effects into play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outfit(usize);

pub(super) struct Wardrobe {
    pub measure: Measure,
    strength: Strength,
    budget: u64,
    pieces: Vec<(Slot, Offer, Sum)>,
    nodes: Vec<Node>,
    first_outfit: usize,
    trail: Trail<usize>,
}

impl Wardrobe {
    pub fn new(
        pool: &Pool,
        free: FreeSlots,
        sets: &Sets,
        measure: Measure,
        strength: Strength,
    ) -> Self {
        let bare = Node {
            ways: Vec::new(),
            best: Sum::default(),
            sample: Vec::new(),
            frontier: Some([Point::BARE].into()),
        };
        let mut wardrobe = Self {
            measure,
            strength,
            budget: pool.budget,
            pieces: Vec::new(),
            nodes: vec![bare],
            first_outfit: 0,
            trail: Trail::new(),
        };
        let mut slots: Vec<_> =
            free.iter().map(|slot| (slot, wardrobe.sort(slot, &pool[slot], sets.tags()))).collect();
        // Slots without tags come first, so that every outfit shares their frontier.
        tiny_sort::stable::sort_by_key(&mut slots, |(_, groups)| groups.len());
        let mut reached = BTreeMap::from([(sets.start(), 0)]);
        for (place, (slot, groups)) in slots.iter().enumerate() {
            let rest = slots[place + 1..].iter().fold(Stock::default(), |stock, (_, groups)| {
                stock.with(groups.iter().fold(Tags::NONE, |tags, group| tags | group.tags))
            });
            wardrobe.first_outfit = wardrobe.nodes.len();
            let mut next = BTreeMap::new();
            for (progress, node) in &reached {
                for group in groups {
                    let progress = sets.wearing(progress, *slot, group.tags, &rest);
                    wardrobe.link(*node, group, progress, &mut next);
                }
            }
            reached = next;
        }
        wardrobe
    }

    /// Takes in the pieces of a slot that none with the same tags beats.
    fn sort(&mut self, slot: Slot, offers: &[Offer], relevant: Tags) -> Vec<Group> {
        let mut by_tags = BTreeMap::<_, Vec<_>>::new();
        for offer in offers {
            by_tags
                .entry(offer.tags() & relevant)
                .or_default()
                .push((offer, self.measure.worn(offer)));
        }
        let group = |(tags, mut offers): (Tags, Vec<(&Offer, Sum)>)| {
            unbeaten(&mut offers, self.strength, |(_, sum)| *sum);
            let first = self.pieces.len();
            self.pieces.extend(offers.iter().map(|(offer, sum)| (slot, Offer::clone(offer), *sum)));
            let best = offers.iter().map(|(_, sum)| *sum).reduce(Sum::best_of).unwrap_or_default();
            Group { tags, pieces: first..self.pieces.len(), best }
        };
        by_tags.into_iter().map(group).collect()
    }

    fn link(
        &mut self,
        from: usize,
        group: &Group,
        progress: Progress,
        reached: &mut BTreeMap<Progress, usize>,
    ) {
        let best = self.nodes[from].best + group.best;
        if best.cost > self.budget {
            return;
        }
        let to = *reached.entry(progress).or_insert_with(|| {
            let mut sample = self.nodes[from].sample.clone();
            sample.extend((!group.tags.is_empty()).then_some(group.pieces.start));
            self.nodes.push(Node { ways: Vec::new(), best, sample, frontier: None });
            self.nodes.len() - 1
        });
        let node = &mut self.nodes[to];
        node.ways.push((from, group.pieces.clone()));
        node.best = node.best.best_of(best);
    }

    pub fn outfits(&self) -> impl Iterator<Item = Outfit> + use<> {
        (self.first_outfit..self.nodes.len()).map(Outfit)
    }

    /// None of its ways has more of either bonus, or costs less.
    pub fn best(&self, outfit: Outfit) -> Sum {
        self.nodes[outfit.0].best
    }

    /// Puts on just enough to bring the outfit's effects into play, and returns what that adds up to.
    pub fn put_on_sample(&self, outfit: Outfit, gear: &mut Worn) -> Sum {
        self.put_on_each(self.nodes[outfit.0].sample.iter().copied(), gear)
    }

    pub fn put_on(&self, point: &Point, gear: &mut Worn) {
        self.put_on_each(self.trail.pieces(point), gear);
    }

    fn put_on_each(&self, pieces: impl Iterator<Item = usize>, gear: &mut Worn) -> Sum {
        pieces.fold(Sum::default(), |total, piece| {
            let (slot, offer, sum) = &self.pieces[piece];
            gear[*slot] = offer.item.clone();
            total + *sum
        })
    }

    /// Its ways that no other beats, the cheapest first. They are worked out when first wanted.
    pub fn frontier(&mut self, Outfit(node): Outfit) -> Rc<[Point]> {
        if let Some(frontier) = &self.nodes[node].frontier {
            return frontier.clone();
        }
        let ways = core::mem::take(&mut self.nodes[node].ways);
        let ways: Vec<_> =
            ways.into_iter().map(|(from, pieces)| (self.frontier(Outfit(from)), pieces)).collect();
        let all = &self.pieces;
        let steps = ways.iter().flat_map(|(points, pieces)| {
            pieces.clone().map(move |piece| (&points[..], piece, all[piece].2))
        });
        let frontier = self.trail.extend(steps, self.budget, self.strength);
        self.nodes[node].frontier.insert(frontier.into()).clone()
    }
}
