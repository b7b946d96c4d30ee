//! What an attack deals. The rule is written once, over [`Luck`]: dice give one result of it, and
//! a walk gives them all.

use core::ops::{Deref, Range};

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use smallvec::SmallVec;

use super::effects::Pattern;
use super::explain::{Figure, Note, Notes, Operation, Step};
use super::hit_steps::{HitChange, HitStep, bounded};
use super::luck::{Luck, Rolled, Walk};

mod claws;
mod exact;

/// SANDBOX: no one hit deals more, which bounds the work of following every result.
pub(super) const MAX_HIT: i32 = 1_000;
const MAX_HITS: usize = 4;

/// One splat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Hit {
    pub damage: u32,
    /// A few attacks deal something even when they miss.
    pub landed: bool,
}

impl Hit {
    pub(super) const MISS: Self = Self { damage: 0, landed: false };

    pub(super) fn landed(damage: u32) -> Self {
        Self { damage, landed: true }
    }
}

/// The splats of one attack, before the target's hitpoints cap them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hits {
    hits: [Hit; MAX_HITS],
    count: u8,
    /// Which of the claws' tries succeeded, from 1.
    pub(super) successful_try: u8,
}

impl Hits {
    pub fn total(&self) -> u32 {
        // Those past the count are 0.
        self.hits.iter().map(|hit| hit.damage).sum()
    }

    /// Gives its place. Past the fourth, a hit joins the last splat.
    fn push(&mut self, hit: Hit) -> usize {
        let place = self.len().min(MAX_HITS - 1);
        self.hits[place] = Hit { damage: self.hits[place].damage + hit.damage, ..hit };
        self.count = place as u8 + 1;
        place
    }
}

impl Deref for Hits {
    type Target = [Hit];

    fn deref(&self) -> &[Hit] {
        &self.hits[..self.count.into()]
    }
}

/// One roll for accuracy, and the draw that follows if it lands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Strike {
    accuracy: f64,
    low: u32,
    high: u32,
}

/// Is told each value that a hit takes: its place, the step that changed it, and what it is now.
trait Trace {
    fn note(&mut self, _place: usize, _step: Option<&HitStep>, _hit: Hit) {}
}

impl Trace for () {}

impl Trace for Vec<Vec<Step>> {
    fn note(&mut self, place: usize, step: Option<&HitStep>, hit: Hit) {
        self.resize_with(self.len().max(place + 1), Vec::new);
        let value = hit.damage as i32;
        let drawn = if hit.landed { "Damage roll" } else { "Missed" };
        if self[place].last().is_none_or(|last| last.value != value) {
            let note = Note::plain(step.map_or(drawn, |step| &step.name));
            self[place].push(note.into_step(Operation::Is(value), value));
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// What an ordinary hit draws between, before any effect on it.
    pub(super) min_draw: u32,
    pub max_draw: u32,
    pattern: Option<Pattern>,
    strikes: SmallVec<[Strike; 3]>,
    steps: SmallVec<[HitStep; 5]>,
    depends_on_hitpoints: bool,
}

impl Damage {
    pub(super) fn new(accuracy: f64, low: i32, high: i32) -> Self {
        let high = bounded(high);
        let low = bounded(low).min(high);
        Self {
            min_draw: low,
            max_draw: high,
            pattern: None,
            strikes: SmallVec::from_buf_and_len([Strike { accuracy, low, high }; 3], 1),
            steps: SmallVec::new(),
            depends_on_hitpoints: false,
        }
    }

    /// `size` is the target's, and `weaker` the accuracy of a sweep's second hit.
    pub(super) fn split(&mut self, pattern: Option<Pattern>, size: u32, weaker: impl Fn() -> f64) {
        let Some(pattern) = pattern.filter(|_| !self.is_nothing()) else { return };
        let whole = self.strikes[0];
        let up_to = |high: u32| Strike { low: whole.low.min(high), high, ..whole };
        self.pattern = Some(pattern);
        match pattern {
            Pattern::Twice => self.strikes.push(whole),
            Pattern::Halves | Pattern::ChainedHalves => {
                self.strikes[0] = up_to(whole.high / 2);
                self.strikes.push(up_to(whole.high - whole.high / 2));
            }
            Pattern::Scythe => {
                self.strikes.extend((1..size.min(3)).map(|n| up_to(whole.high >> n)))
            }
            Pattern::Sweep if size > 1 => self.strikes.push(Strike { accuracy: weaker(), ..whole }),
            Pattern::Sweep | Pattern::DragonClaws | Pattern::BurningClaws => {}
        }
    }

    pub(super) fn add_step(&mut self, step: HitStep, depends_on_hitpoints: bool) {
        self.steps.push(step);
        self.depends_on_hitpoints |= depends_on_hitpoints;
    }

    /// Makes the latest change a step of the max hit if it moved that, and a note if not.
    pub(super) fn explain_max(&self, max: &mut Figure, notes: &mut Notes, why: &dyn Fn() -> Note) {
        if !max.is_explained() {
            return;
        }
        let now = self.max_hit() as i32;
        if now != max.value() {
            // A multiplier says more than its result, but rounds apart for several hits.
            let own = self.steps.last().and_then(|step| step.change.operation());
            let operation = own.filter(|operation| operation.on(max.value()) == now);
            max.apply(operation.unwrap_or(Operation::Is(now)), why);
        } else if !why().causes.is_empty() {
            notes.add(why);
        }
    }

    /// Whether it has no max hit to begin with.
    pub(super) fn is_nothing(&self) -> bool {
        self.max_draw == 0
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.steps.iter().any(|step| step.change == HitChange::Miss)
    }

    pub(super) fn depends_on_hitpoints(&self) -> bool {
        self.depends_on_hitpoints
    }

    pub(super) fn is_split(&self) -> bool {
        self.strikes.len() > 1 || self.is_claws()
    }

    fn is_claws(&self) -> bool {
        matches!(self.pattern, Some(Pattern::DragonClaws | Pattern::BurningClaws))
    }

    pub fn roll(&self, dice: &mut impl Dice) -> Hits {
        self.deal(&self.strikes, &mut Rolled(dice), &mut ())
    }

    /// As [`roll`](Self::roll), with the same dice, and with each hit's steps.
    pub fn roll_explained(&self, dice: &mut impl Dice) -> (Hits, Vec<Vec<Step>>) {
        let mut steps = Vec::new();
        (self.deal(&self.strikes, &mut Rolled(dice), &mut steps), steps)
    }

    fn every_result(&self, strikes: &[Strike], visit: &mut dyn FnMut(Hits, f64)) {
        Walk::every_path(|walk| self.deal(strikes, walk, &mut ()), visit);
    }

    #[inline(always)]
    fn deal(&self, strikes: &[Strike], luck: &mut impl Luck, trace: &mut impl Trace) -> Hits {
        let mut hits = Hits::default();
        if let Some(pattern) = self.pattern.filter(|_| self.is_claws()) {
            hits = claws::draw(pattern, self.strikes[0].accuracy, self.max_draw, luck);
            hits.iter().enumerate().for_each(|(place, hit)| trace.note(place, None, *hit));
            self.follow(0..self.steps.len(), 0, &mut hits, luck, trace);
            return hits;
        }
        let mut may_land = true;
        for strike in strikes {
            let has_landed = may_land && luck.chance(strike.accuracy);
            may_land = has_landed || self.pattern != Some(Pattern::ChainedHalves);
            // A fresh draw wipes out all before it, so asking for that first saves most paths.
            let redrawn = self.steps.iter().rposition(|step| {
                matches!(step.change, HitChange::Redraw { .. })
                    && luck.chance(step.chance(has_landed))
            });
            let cause = redrawn.map(|place| &self.steps[place]);
            let hit = match cause {
                Some(step) => step.change.on(Hit::MISS, luck),
                None if has_landed => Hit::landed(luck.between(strike.low, strike.high)),
                None => Hit::MISS,
            };
            let place = hits.push(hit);
            trace.note(place, cause, hit);
            let rest = redrawn.map_or(0, |place| place + 1)..self.steps.len();
            self.follow(rest, place, &mut hits, luck, trace);
        }
        hits
    }

    /// Takes the hits from `first` on through these steps, but for fresh draws.
    #[inline(always)]
    fn follow(
        &self,
        steps: Range<usize>,
        first: usize,
        hits: &mut Hits,
        luck: &mut impl Luck,
        trace: &mut impl Trace,
    ) {
        for step in &self.steps[steps] {
            for mut place in first..hits.len() {
                let hit = hits[place];
                let is_redraw = matches!(step.change, HitChange::Redraw { .. });
                if is_redraw || !luck.chance(step.chance(hit.landed)) {
                    continue;
                }
                let changed = step.change.on(hit, luck);
                match step.change {
                    HitChange::Echo { .. } => place = hits.push(changed),
                    _ => hits.hits[place] = changed,
                }
                trace.note(place, Some(step), hits[place]);
            }
        }
    }
}
