//! The integer totals of some fights, which add up to the same in any order.

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::{MAX_SIDES, Side};
use hitsplat_engine::sandbox::Trial;

use super::{Confidence, Damage, Estimate, Measure, Metric};

/// Draws, undecided and steps come first, then for each side wins, health, survivors and damage.
pub(super) type Columns = [u64; OVERALL + BY_SIDE * MAX_SIDES];
const DRAWS_COLUMN: usize = 0;
const UNDECIDED_COLUMN: usize = 1;
/// An undecided fight has no length, and adds nothing to it.
pub(super) const STEPS_COLUMN: usize = 2;
const OVERALL: usize = 3;
const BY_SIDE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub sides: Vec<Side>,
    pub fights: u32,
    /// No roll has a bearing on the fight, so every seed gives the same one.
    pub exact: bool,
    /// Why fights were undecided, and how many for each reason.
    pub reasons: BTreeMap<String, u32>,
    /// By unit and weapon. Empty unless it was asked for.
    pub damage: Vec<Damage>,
    /// Each column's total and its sum of squares.
    sums: Vec<(u128, u128)>,
    /// The same for each word that the rules count, if the events were read.
    words: BTreeMap<String, (u128, u128)>,
    /// Sorted by step and winner.
    groups: Vec<Group>,
}

/// The fights that ended alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Group {
    step: u32,
    /// A side's place, or one of the two constants.
    winner: usize,
    count: u32,
    first: u32,
}

const DRAWN: usize = MAX_SIDES;
const UNDECIDED: usize = MAX_SIDES + 1;

/// A fight that stands for a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub fight: u32,
    pub steps: u32,
    /// A side's place in [`Tally::sides`].
    pub winner: Option<usize>,
}

/// A bar of the histogram of lengths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bin {
    pub from: u32,
    /// Inclusive.
    pub to: u32,
    /// Of all fights.
    pub share: f64,
    pub example: Option<Example>,
}

pub(super) fn columns(trial: &Trial, sides: usize, damage: &[u64; MAX_SIDES]) -> Columns {
    let mut columns = [0; OVERALL + BY_SIDE * MAX_SIDES];
    let ruling = &trial.ending.ruling;
    let is_undecided = matches!(ruling, Ruling::Undecided(_));
    columns[..OVERALL].copy_from_slice(&[
        (*ruling == Ruling::Drawn).into(),
        is_undecided.into(),
        if is_undecided { 0 } else { trial.ending.step.into() },
    ]);
    let by_side = columns[OVERALL..].as_chunks_mut::<BY_SIDE>().0;
    for (side, standing) in trial.standings[..sides].iter().enumerate() {
        let won = matches!(ruling, Ruling::Won(winner) if *winner == side);
        by_side[side] = [won.into(), standing.health, standing.alive.into(), damage[side]];
    }
    columns
}

pub(super) fn is_finished(columns: &Columns) -> bool {
    columns[UNDECIDED_COLUMN] == 0
}

/// Spares wasm its slow wide multiply where the number is small.
pub(super) fn square(number: u64) -> u128 {
    if number >> 32 == 0 { (number * number).into() } else { u128::from(number).pow(2) }
}

impl Tally {
    pub(super) fn new(sides: &[Side]) -> Self {
        let sums = vec![(0, 0); OVERALL + BY_SIDE * sides.len()];
        Self { sides: sides.to_vec(), sums, ..Self::default() }
    }

    pub(super) fn note(&mut self, fight: u32, trial: &Trial, columns: &Columns) {
        self.fights += 1;
        self.exact = !trial.had_chance;
        for (sum, &number) in self.sums.iter_mut().zip(columns).filter(|(_, number)| **number > 0) {
            *sum = (sum.0 + u128::from(number), sum.1 + square(number));
        }
        let winner = match &trial.ending.ruling {
            Ruling::Won(side) => *side,
            Ruling::Drawn => DRAWN,
            Ruling::Undecided(reason) => {
                self.add_reason(reason, 1);
                UNDECIDED
            }
        };
        self.add_group(Group { step: trial.ending.step, winner, count: 1, first: fight });
    }

    pub(super) fn note_words(&mut self, said: &BTreeMap<String, u64>) {
        for (word, &count) in said {
            self.add_word(word, (count.into(), square(count)));
        }
    }

    fn add_word(&mut self, word: &str, more: (u128, u128)) {
        match self.words.get_mut(word) {
            Some(sum) => *sum = (sum.0 + more.0, sum.1 + more.1),
            None => _ = self.words.insert(word.into(), more),
        }
    }

    /// A metric for each word that was counted.
    pub fn words(&self) -> impl Iterator<Item = Metric> {
        self.words.keys().map(|word| Metric::said(word))
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.words.iter().for_each(|(word, more)| self.add_word(word, *more));
        self.fights += other.fights;
        for (sum, more) in self.sums.iter_mut().zip(other.sums) {
            *sum = (sum.0 + more.0, sum.1 + more.1);
        }
        other.groups.into_iter().for_each(|group| self.add_group(group));
        other.reasons.iter().for_each(|(reason, count)| self.add_reason(reason, *count));
        Damage::merge(&mut self.damage, other.damage);
    }

    fn add_reason(&mut self, reason: &str, count: u32) {
        match self.reasons.get_mut(reason) {
            Some(total) => *total += count,
            None => _ = self.reasons.insert(reason.into(), count),
        }
    }

    fn add_group(&mut self, new: Group) {
        let key = |group: &Group| u64::from(group.step) << 8 | group.winner as u64;
        match self.groups.binary_search_by_key(&key(&new), key) {
            Ok(place) => {
                let group = &mut self.groups[place];
                group.count += new.count;
                group.first = group.first.min(new.first);
            }
            Err(place) => self.groups.insert(place, new),
        }
    }

    /// For each of this tally's columns, the other's that means the same.
    pub(super) fn columns_in(&self, other: &Self) -> Vec<Option<usize>> {
        let by_side = self.sides.iter().flat_map(|side| {
            let first = other.column(&Measure::Wins.of(side));
            (0..BY_SIDE).map(move |offset| Some(first? + offset))
        });
        (0..OVERALL).map(Some).chain(by_side).collect()
    }

    pub(super) fn column(&self, metric: &Metric) -> Option<usize> {
        let offset = match metric.measure {
            Measure::Draws => return Some(DRAWS_COLUMN),
            Measure::Undecided => return Some(UNDECIDED_COLUMN),
            Measure::Steps => return Some(STEPS_COLUMN),
            Measure::Wins | Measure::Share => 0,
            Measure::Health => 1,
            Measure::Survivors => 2,
            Measure::Damage => 3,
            Measure::Said => return None,
        };
        let side = self.sides.iter().position(|side| side.id == metric.side)?;
        Some(OVERALL + BY_SIDE * side + offset)
    }

    fn sums_of(&self, metric: &Metric) -> Option<(u128, u128)> {
        match metric.measure {
            Measure::Said => self.words.get(&metric.side).copied(),
            _ => self.sums.get(self.column(metric)?).copied(),
        }
    }

    /// The metric added up over all fights. For a chance, that is a count of them.
    pub fn total(&self, metric: &Metric) -> f64 {
        self.sums_of(metric).map_or(0.0, |(total, _)| total as f64)
    }

    pub fn undecided(&self) -> u32 {
        self.sums[UNDECIDED_COLUMN].0 as u32
    }

    /// How many fights were won or drawn.
    pub fn finished(&self) -> u32 {
        self.fights - self.undecided()
    }

    /// Not if the referee gave up before the first step. Units may still come to blows on the
    /// map, and then nothing is known of how that goes.
    pub fn was_fought(&self) -> bool {
        self.groups.iter().any(|group| group.step > 0 || group.winner != UNDECIDED)
    }

    pub fn commonest_reason(&self) -> Option<&str> {
        self.reasons.iter().max_by_key(|(_, count)| **count).map(|(reason, _)| reason.as_str())
    }

    /// `None` for a side that takes no part, and where no fight is one that the metric is about.
    pub fn figure(&self, metric: &Metric) -> Option<Estimate> {
        let (total, squares) = self.sums_of(metric)?;
        let mean = |fights| {
            let mean = Estimate::mean(total as f64, squares as f64, fights, Confidence::USUAL)?;
            Some(if mean.has_interval() {
                Estimate { low: mean.low.max(0.0), ..mean }
            } else {
                mean
            })
        };
        let figure = match metric.measure {
            Measure::Share => {
                let rivals = self.sides.iter().filter(|side| side.id != metric.side);
                let wins = rivals.map(|side| self.total(&Measure::Wins.of(side)) as u32);
                Estimate::share(total as u32, total as u32 + wins.max().unwrap_or(0))
            }
            _ if metric.is_chance() => Estimate::share(total as u32, self.fights),
            _ if !self.was_fought() => None,
            Measure::Steps => mean(self.finished()),
            _ => mean(self.fights),
        }?;
        Some(if self.exact { figure.made_exact() } else { figure })
    }

    pub(super) fn ends_like(&self, other: &Self) -> bool {
        self.groups == other.groups
    }

    /// The middle one, by length, of the fights with the commonest outcome.
    pub fn typical(&self) -> Option<Example> {
        self.middle((0..=UNDECIDED).rev().max_by_key(|winner| self.count(*winner))?)
    }

    /// The same among those that were won or drawn.
    pub fn typical_finished(&self) -> Option<Example> {
        self.middle((0..=DRAWN).rev().max_by_key(|winner| self.count(*winner))?)
    }

    /// The middle one, by length, of the fights that a side won.
    pub fn typical_win(&self, side: usize) -> Option<Example> {
        self.middle(side)
    }

    pub fn typical_draw(&self) -> Option<Example> {
        self.middle(DRAWN)
    }

    pub fn typical_undecided(&self) -> Option<Example> {
        self.middle(UNDECIDED)
    }

    /// Of those that finished, as is the slowest.
    pub fn fastest(&self) -> Option<Example> {
        self.groups.iter().find(|group| group.is_finished()).map(Group::example)
    }

    pub fn slowest(&self) -> Option<Example> {
        self.groups.iter().rfind(|group| group.is_finished()).map(Group::example)
    }

    /// A win by the side that wins least, provided that something else is likelier.
    pub fn upset(&self) -> Option<Example> {
        let winners = (0..self.sides.len()).filter(|side| self.count(*side) > 0);
        let upset = self.middle(winners.rev().min_by_key(|side| self.count(*side))?)?;
        (upset.winner != self.typical()?.winner).then_some(upset)
    }

    fn count(&self, winner: usize) -> u32 {
        self.groups.iter().filter(|group| group.winner == winner).map(|group| group.count).sum()
    }

    fn middle(&self, winner: usize) -> Option<Example> {
        let mut before = self.count(winner).div_ceil(2);
        let mut groups = self.groups.iter().filter(|group| group.winner == winner);
        let reaches_middle = |group: &&Group| {
            before = before.saturating_sub(group.count);
            before == 0
        };
        groups.find(reaches_middle).map(Group::example)
    }

    /// At most `most` bars of equal width for the fights that finished from `from` to `to`.
    pub fn histogram(&self, from: u32, to: u32, most: u32) -> Vec<Bin> {
        let width = (to - from + 1).div_ceil(most);
        let bin = |from: u32| {
            let place = |step| self.groups.partition_point(|group| group.step < step);
            let groups = self.groups[place(from)..place(from + width)].iter();
            let groups = groups.filter(|group| group.is_finished());
            let count: u32 = groups.clone().map(|group| group.count).sum();
            Bin {
                from,
                to: from + width - 1,
                share: f64::from(count) / f64::from(self.fights),
                example: groups.max_by_key(|group| group.count).map(Group::example),
            }
        };
        (from..=to).step_by(width as usize).map(bin).collect()
    }
}

impl Group {
    fn is_finished(&self) -> bool {
        self.winner != UNDECIDED
    }

    fn example(&self) -> Example {
        let winner = Some(self.winner).filter(|winner| *winner < MAX_SIDES);
        Example { fight: self.first, steps: self.step, winner }
    }
}
