//! Plays batches of fights. Each thread or worker has a runner of its own.

use hitsplat_engine::Sandbox;
use hitsplat_engine::dice::push_number;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::sandbox::Trial;
use hitsplat_engine::scenario::Scenario;

use super::harm::Ledger;
use super::tally::{Columns, STEPS_COLUMN, columns, is_finished, square};
use super::variant::VariantCache;
use super::{Confidence, Edit, Estimate, Measure, Metric, Tally};

/// What is played in one cell of a study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recipe {
    pub edits: Vec<Edit>,
    /// A second variant, played on the same seeds.
    pub baseline: Option<Vec<Edit>>,
    /// Whether the events are read, for the damage and the words that are said.
    pub reads_events: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub(super) cell: usize,
    pub(super) recipe: Recipe,
    pub(super) first: u32,
    pub(super) fights: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub(super) cell: usize,
    pub(super) asked: u32,
    pub(super) played: Result<Played>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Played {
    pub tally: Tally,
    pub baseline: Option<Tally>,
    /// For each of the tally's columns, the sum of the pairs' squared differences.
    gaps: Vec<u128>,
    /// The same for each word that is counted.
    word_gaps: BTreeMap<String, u128>,
    /// Lengths are compared only in the pairs of which both finished.
    finished_pairs: u32,
    /// How much longer than the baseline's those fights were, in all.
    extra_steps: i64,
}

impl Batch {
    pub fn fights(&self) -> u32 {
        self.fights
    }

    /// What to record in place of the totals if the worker is lost.
    pub fn failed(&self, problem: Problem) -> Totals {
        Totals { cell: self.cell, asked: self.fights, played: Err(problem) }
    }
}

impl Totals {
    /// Fewer than were asked for if the fight has no chance in it, or does not load.
    pub fn fights(&self) -> u32 {
        self.played.as_ref().map_or(0, |played| played.tally.fights)
    }
}

impl Played {
    pub fn is_exact(&self) -> bool {
        self.tally.exact && self.baseline.as_ref().is_none_or(|baseline| baseline.exact)
    }

    pub fn merge(&mut self, other: Self) {
        if self.is_exact() {
            return;
        }
        self.tally.merge(other.tally);
        if let (Some(baseline), Some(more)) = (&mut self.baseline, other.baseline) {
            baseline.merge(more);
        }
        self.gaps.iter_mut().zip(other.gaps).for_each(|(gap, more)| *gap += more);
        for (word, more) in other.word_gaps {
            *self.word_gaps.entry(word).or_default() += more;
        }
        self.finished_pairs += other.finished_pairs;
        self.extra_steps += other.extra_steps;
    }

    /// `counterparts` gives the baseline's column for each of ours.
    fn note_pair(&mut self, ours: &Columns, theirs: &Columns, counterparts: &[Option<usize>]) {
        let both_finished = is_finished(ours) && is_finished(theirs);
        if both_finished {
            self.finished_pairs += 1;
            self.extra_steps += ours[STEPS_COLUMN] as i64 - theirs[STEPS_COLUMN] as i64;
        }
        for (column, counterpart) in counterparts.iter().enumerate() {
            if column != STEPS_COLUMN || both_finished {
                let theirs = counterpart.map_or(0, |counterpart| theirs[counterpart]);
                self.gaps[column] += square(ours[column].abs_diff(theirs));
            }
        }
    }

    fn note_words(&mut self, ours: &BTreeMap<String, u64>, theirs: &BTreeMap<String, u64>) {
        for word in ours.keys().chain(theirs.keys().filter(|word| !ours.contains_key(*word))) {
            let [ours, theirs] = [ours, theirs].map(|said| said.get(word).copied().unwrap_or(0));
            *self.word_gaps.entry(word.clone()).or_default() += square(ours.abs_diff(theirs));
        }
    }

    fn gap(&self, metric: &Metric) -> Option<u128> {
        match metric.measure {
            Measure::Said => self.word_gaps.get(&metric.side).copied(),
            _ => self.gaps.get(self.tally.column(metric)?).copied(),
        }
    }

    /// Whether the two fights of any pair differed in this.
    pub fn ever_differed(&self, metric: &Metric) -> bool {
        self.gap(metric).is_some_and(|gap| gap > 0)
    }

    /// The mean over pairs of fights, whose shared luck cancels. A share is compared by its wins.
    pub fn difference(&self, metric: &Metric, confidence: Confidence) -> Option<Estimate> {
        let baseline = self.baseline.as_ref()?;
        if !(metric.is_chance() || self.tally.was_fought() && baseline.was_fought()) {
            return None;
        }
        let (total, pairs) = match metric.measure {
            Measure::Steps => (self.extra_steps as f64, self.finished_pairs),
            _ => (self.tally.total(metric) - baseline.total(metric), self.tally.fights),
        };
        let squares = self.gap(metric)? as f64;
        let mut mean = Estimate::mean(total, squares, pairs, confidence)?;
        if metric.is_chance() {
            // As in McNemar's test, or a handful of flipped fights would pass for an effect.
            let continuity = 1.0 / f64::from(pairs);
            mean.low = (mean.low - continuity).max(-1.0);
            mean.high = (mean.high + continuity).min(1.0);
        }
        Some(if self.is_exact() { mean.made_exact() } else { mean })
    }
}

pub struct BatchRunner {
    scenario: Scenario,
    /// For the variants, and for their baselines.
    caches: [VariantCache; 2],
    /// The last batch's variants, which the next one is likely to want again.
    loaded: Option<(Recipe, Loaded, Option<Loaded>)>,
}

/// One variant, loaded.
struct Loaded {
    sandbox: Sandbox,
    ledger: Option<Ledger>,
}

impl BatchRunner {
    /// Takes the plan's [`scenario`](super::Plan::scenario).
    pub fn new(scenario: Scenario) -> Self {
        Self { scenario, caches: Default::default(), loaded: None }
    }

    pub fn play(&mut self, batch: &Batch) -> Totals {
        Totals { cell: batch.cell, asked: batch.fights, played: self.try_to_play(batch) }
    }

    /// Playing does this too. It is apart for a caller that times the fights alone.
    pub fn load(&mut self, batch: &Batch) -> Result<()> {
        let recipe = &batch.recipe;
        let [variants, baselines] = &mut self.caches;
        let load = |cache: &mut VariantCache, edits: &[Edit]| {
            Loaded::load(cache.build(edits, &self.scenario)?, recipe.reads_events)
        };
        self.loaded.take_if(|loaded| loaded.0 != *recipe);
        if self.loaded.is_none() {
            let variant = load(variants, &recipe.edits)?;
            let baseline =
                recipe.baseline.as_deref().map(|edits| load(baselines, edits)).transpose()?;
            self.loaded = Some((recipe.clone(), variant, baseline));
        }
        Ok(())
    }

    fn try_to_play(&mut self, batch: &Batch) -> Result<Played> {
        self.load(batch)?;
        let (_, loaded, baseline) = self.loaded.as_mut().expect("it has just been loaded");

        let mut played = Played {
            tally: Tally::new(loaded.sandbox.sides()),
            baseline: baseline.as_ref().map(|loaded| Tally::new(loaded.sandbox.sides())),
            gaps: Vec::new(),
            word_gaps: BTreeMap::new(),
            finished_pairs: 0,
            extra_steps: 0,
        };
        let counterparts = played.baseline.as_ref().map(|other| played.tally.columns_in(other));
        let counterparts = counterparts.unwrap_or_default();
        played.gaps.resize(counterparts.len(), 0);

        let mut seed = format!("{}-", self.scenario.seed);
        let stem = seed.len();
        for fight in batch.first..batch.first + batch.fights {
            seed.truncate(stem);
            push_number(&mut seed, fight);
            let ours = loaded.play(&seed, fight, &mut played.tally);
            if let (Some(other), Some(tally)) = (&mut *baseline, &mut played.baseline) {
                let theirs = other.play(&seed, fight, tally);
                played.note_pair(&ours, &theirs, &counterparts);
                if let (Some(ours), Some(theirs)) = (&loaded.ledger, &other.ledger) {
                    played.note_words(&ours.said, &theirs.said);
                }
            }
            if played.is_exact() {
                break;
            }
        }
        played.tally.damage = loaded.take_damage();
        if let (Some(loaded), Some(tally)) = (baseline, &mut played.baseline) {
            tally.damage = loaded.take_damage();
        }
        Ok(played)
    }
}

impl Loaded {
    fn load(variant: Scenario, reads_events: bool) -> Result<Self> {
        let sandbox = Sandbox::shared(Rc::new(variant))?;
        Ok(Self { ledger: reads_events.then(|| Ledger::new(&sandbox)), sandbox })
    }

    fn play(&mut self, seed: &str, fight: u32, tally: &mut Tally) -> Columns {
        let (trial, damage): (Trial, _) = match &mut self.ledger {
            None => (self.sandbox.trial(seed, None), [0; MAX_SIDES]),
            Some(ledger) => {
                ledger.open_fight();
                let trial = self.sandbox.trial(seed, Some(&mut |seen| ledger.observe(seen)));
                tally.note_words(&ledger.said);
                (trial, ledger.close_fight(&self.sandbox))
            }
        };
        let columns = columns(&trial, tally.sides.len(), &damage);
        // Without chance any fight will do, and which batch came first must not show.
        tally.note(if trial.had_chance { fight } else { 0 }, &trial, &columns);
        columns
    }

    fn take_damage(&mut self) -> Vec<super::Damage> {
        self.ledger.as_mut().map(Ledger::take).unwrap_or_default()
    }
}
