//! What the effects ask of armour once the weapon, the spell and the monster are known.

use hitsplat_engine::prelude::*;

use crate::catalogue::Slot;
use crate::today::{Effect, Tags};

/// Which tags can be worn, and how many times over.
#[derive(Clone, Copy, Default)]
pub(super) struct Stock([Tags; Self::DEPTH]);

impl Stock {
    const DEPTH: usize = 4;

    /// Adds a slot in which any of these tags can be worn.
    pub fn with(mut self, tags: Tags) -> Self {
        for count in (1..Self::DEPTH).rev() {
            self.0[count] |= self.0[count - 1] & tags;
        }
        self.0[0] |= tags;
        self
    }

    pub fn tags(&self) -> Tags {
        self.0[0]
    }

    fn has(&self, any: Tags, count: u8) -> bool {
        count == 0 || self.0[usize::from(count) - 1].intersects(any)
    }
}

/// Whether an effect could apply, given the words that hold anyway and the tags that can be added.
/// A word that holds anyway is a weapon's or a circumstance's, so it counts once.
pub(super) fn could_apply(effect: &Effect, words: Tags, stock: &Stock) -> bool {
    effect.when.clauses.iter().all(|clause| match (clause.count, words.intersects(clause.any)) {
        (0, is_held) => !is_held,
        (count, is_held) => stock.has(clause.any, count - u8::from(is_held)),
    })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    AtLeast(u8, Tags),
    Without(Tags),
    /// The effect grows with each piece, by its slot.
    EachOf(Tags),
}

/// For each effect that armour decides, what it needs. Two outfits that meet the same of these
/// differ only in their bonuses.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sets(Vec<Vec<Need>>);

/// How far some slots have got with each need in turn: the pieces still missing or, for
/// [`Need::EachOf`], a bit for each slot that has one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress(Vec<u16>);

/// Stands for each need of an effect that can no longer apply, so that such outfits are alike.
const MISSED: u16 = u16::MAX;

impl Sets {
    pub fn new(effects: &[Arc<Effect>], words: Tags, stock: &Stock) -> Self {
        let mut sets = Vec::new();
        for effect in effects.iter().filter(|effect| could_apply(effect, words, stock)) {
            let mut needs = Vec::new();
            for clause in effect.when.clauses.iter().filter(|it| it.any.intersects(stock.tags())) {
                let any = clause.any & stock.tags();
                match clause.count.checked_sub(words.intersects(clause.any).into()) {
                    _ if clause.count == 0 => needs.push(Need::Without(any)),
                    Some(missing @ 1..) => needs.push(Need::AtLeast(missing, any)),
                    _ => {}
                }
            }
            if effect.pieces().intersects(stock.tags()) {
                needs.push(Need::EachOf(effect.pieces()));
            }
            if !needs.is_empty() && !sets.contains(&needs) {
                sets.push(needs);
            }
        }
        Self(sets)
    }

    /// The only tags that make a difference.
    pub fn tags(&self) -> Tags {
        self.0.iter().flatten().fold(Tags::NONE, |all, need| match need {
            Need::AtLeast(_, tags) | Need::Without(tags) | Need::EachOf(tags) => all | *tags,
        })
    }

    pub fn start(&self) -> Progress {
        let missing = |need: &Need| match need {
            Need::AtLeast(count, _) => u16::from(*count),
            Need::Without(_) | Need::EachOf(_) => 0,
        };
        Progress(self.0.iter().flatten().map(missing).collect())
    }

    /// With a piece more. `rest` is what the slots after this one can still add.
    pub fn wearing(&self, before: &Progress, slot: Slot, tags: Tags, rest: &Stock) -> Progress {
        let mut after = before.clone();
        let mut unvisited = &mut after.0[..];
        for needs in &self.0 {
            let (counts, others) = unvisited.split_at_mut(needs.len());
            unvisited = others;
            let advance = |(need, count): (&Need, &mut u16)| match *need {
                Need::AtLeast(_, any) => {
                    *count = count.saturating_sub(tags.intersects(any).into());
                    rest.has(any, *count as u8)
                }
                Need::Without(any) => !tags.intersects(any),
                Need::EachOf(any) => {
                    *count |= u16::from(tags.intersects(any)) << slot as u16;
                    true
                }
            };
            if counts[0] != MISSED && !needs.iter().zip(counts.iter_mut()).all(advance) {
                counts.fill(MISSED);
            }
        }
        after
    }
}
