//! The combinations of armour that are worth trying, built up a slot at a time.
//!
//! Apart from its tags, armour reaches an attack only through two sums: an attack bonus and a
//! strength bonus. So of all the ways to fill some slots, only those matter that no other beats on
//! both sums for the same money or less.

use core::cmp::Reverse;
use core::ops::Add;

use hitsplat_engine::prelude::*;

/// What some pieces add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub accuracy: i32,
    pub strength: i32,
    pub cost: u64,
}

impl Add for Sum {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            accuracy: self.accuracy + other.accuracy,
            strength: self.strength + other.strength,
            cost: self.cost + other.cost,
        }
    }
}

impl Sum {
    /// The better of each figure, which no one piece need have.
    pub fn best_of(self, other: Self) -> Self {
        Self {
            accuracy: self.accuracy.max(other.accuracy),
            strength: self.strength.max(other.strength),
            cost: self.cost.min(other.cost),
        }
    }

    /// Whatever beats a sum comes before it.
    fn rank(self) -> (u64, Reverse<i32>, Reverse<i32>) {
        (self.cost, Reverse(self.accuracy), Reverse(self.strength))
    }
}

/// Whether more strength can be relied on never to lower the damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    NeverHurts,
    /// Sums of different strength are then all kept.
    MayHurt,
}

/// Keeps the entries that no other beats, the cheapest first. Of equals, the earlier stays.
pub(super) fn unbeaten<T>(entries: &mut Vec<T>, strength: Strength, sum: impl Fn(&T) -> Sum) {
    entries.sort_by_key(|entry| sum(entry).rank());
    drop_beaten(entries, strength, sum);
}

/// The entries must be in order of rank.
fn drop_beaten<T>(entries: &mut Vec<T>, strength: Strength, sum: impl Fn(&T) -> Sum) {
    let strengths = entries.iter().map(|entry| sum(entry).strength);
    let (Some(least), Some(most)) = (strengths.clone().min(), strengths.max()) else { return };
    // For each strength, the accuracy that a dearer entry must pass.
    let mut to_pass = vec![i32::MIN; (most - least) as usize + 1];
    entries.retain(|entry| {
        let sum = sum(entry);
        let place = (sum.strength - least) as usize;
        let is_unbeaten = sum.accuracy > to_pass[place];
        let weakest = if strength == Strength::NeverHurts { 0 } else { place };
        let passed = to_pass[weakest..=place].iter_mut().rev();
        passed.take_while(|it| **it < sum.accuracy).for_each(|it| *it = sum.accuracy);
        is_unbeaten
    });
}

/// A way to fill the slots so far.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub sum: Sum,
    /// Its last piece in the [`Trail`].
    last: u32,
}

impl Point {
    pub const BARE: Self = Self { sum: Sum { accuracy: 0, strength: 0, cost: 0 }, last: u32::MAX };
}

/// The pieces of every point. Each entry leads back to the one before it, so points share them.
pub(super) struct Trail<P>(Vec<(P, u32)>);

impl<P: Copy> Trail<P> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn pieces(&self, point: &Point) -> impl Iterator<Item = P> {
        let entry = |place: u32| self.0.get(place as usize);
        core::iter::successors(entry(point.last), move |(_, before)| entry(*before)).map(|it| it.0)
    }

    /// The frontier of one more slot: each piece added to each point of the frontier beside it.
    pub fn extend<'a>(
        &mut self,
        ways: impl IntoIterator<Item = (&'a [Point], P, Sum)>,
        budget: u64,
        strength: Strength,
    ) -> Vec<Point> {
        let mut kept: Vec<(Point, P)> = Vec::new();
        for (points, piece, sum) in ways {
            let added = points.iter().map(|point| Point { sum: point.sum + sum, ..*point });
            let added = added.take_while(|point| point.sum.cost <= budget);
            kept = merged(kept, added.map(|point| (point, piece)));
            drop_beaten(&mut kept, strength, |(point, _)| point.sum);
        }
        let record = |(point, piece): (Point, P)| {
            self.0.push((piece, point.last));
            Point { last: self.0.len() as u32 - 1, ..point }
        };
        kept.into_iter().map(record).collect()
    }
}

/// Both are in order of rank, and so is the result.
fn merged<P>(first: Vec<(Point, P)>, second: impl Iterator<Item = (Point, P)>) -> Vec<(Point, P)> {
    let mut merged = Vec::with_capacity(2 * first.len());
    let mut first = first.into_iter().peekable();
    for entry in second {
        while let Some(earlier) = first.next_if(|it| it.0.sum.rank() <= entry.0.sum.rank()) {
            merged.push(earlier);
        }
        merged.push(entry);
    }
    merged.extend(first);
    merged
}

/// For each strength that `budget` can buy, the most accurate point, and of those the cheapest.
/// The weakest comes first.
pub(super) fn within(frontier: &[Point], budget: u64) -> Vec<Point> {
    let affordable = &frontier[..frontier.partition_point(|point| point.sum.cost <= budget)];
    let mut steps: Vec<Point> = Vec::new();
    for point in affordable {
        // Of two points of one strength, the dearer is on the frontier only by its accuracy.
        match steps.binary_search_by_key(&point.sum.strength, |step| step.sum.strength) {
            Ok(place) => steps[place] = *point,
            Err(place) => steps.insert(place, *point),
        }
    }
    steps
}
