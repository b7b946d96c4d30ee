//! Plays batches of fights. Each thread or worker has a player of its own.

use super::harm::Ledger;
use super::tally::{Columns, columns, square};
use super::{Edit, Figure, Metric, Tally};
use crate::Sandbox;
use crate::dice::push_number;
use crate::prelude::*;
use crate::ruleset::MAX_SIDES;
use crate::sandbox::Trial;
use crate::scenario::Scenario;

/// What is played in one cell of a study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recipe {
    pub edits: Vec<Edit>,
    /// A second variant, played on the same seeds.
    pub baseline: Option<Vec<Edit>>,
    pub damage: bool,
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
    }

    /// The mean over pairs of fights, whose shared luck cancels. A share is compared by its wins.
    pub fn difference(&self, metric: &Metric) -> Option<Figure> {
        let total = self.tally.total(metric) - self.baseline.as_ref()?.total(metric);
        let squares = self.gaps[self.tally.column(metric)?] as f64;
        let mean = Figure::mean(total, squares, self.tally.fights.into());
        Some(if self.is_exact() { Figure::exact(mean.value) } else { mean })
    }
}

pub struct Player {
    scenario: Scenario,
    /// The last batch's variants, which the next one is likely to want again.
    loaded: Option<(Recipe, Loaded, Option<Loaded>)>,
}

/// One variant, loaded.
struct Loaded {
    sandbox: Sandbox,
    ledger: Option<Ledger>,
}

impl Player {
    /// Takes the plan's [`scenario`](super::Plan::scenario).
    pub fn new(scenario: Scenario) -> Self {
        Self { scenario, loaded: None }
    }

    pub fn play(&mut self, batch: &Batch) -> Totals {
        Totals { cell: batch.cell, asked: batch.fights, played: self.try_to_play(batch) }
    }

    fn try_to_play(&mut self, batch: &Batch) -> Result<Played> {
        let recipe = &batch.recipe;
        let load = |edits: &[Edit]| Loaded::load(&self.scenario, edits, recipe.damage);
        let loaded = match self.loaded.take() {
            Some(loaded) if loaded.0 == *recipe => loaded,
            _ => (
                recipe.clone(),
                load(&recipe.edits)?,
                recipe.baseline.as_deref().map(load).transpose()?,
            ),
        };
        let (_, loaded, baseline) = self.loaded.insert(loaded);

        let mut played = Played {
            tally: Tally::new(loaded.sandbox.sides()),
            baseline: baseline.as_ref().map(|loaded| Tally::new(loaded.sandbox.sides())),
            gaps: Vec::new(),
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
            if let (Some(loaded), Some(tally)) = (&mut *baseline, &mut played.baseline) {
                let theirs = loaded.play(&seed, fight, tally);
                for ((gap, our), column) in played.gaps.iter_mut().zip(ours).zip(&counterparts) {
                    *gap += square(our.abs_diff(column.map_or(0, |column| theirs[column])));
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
    fn load(scenario: &Scenario, edits: &[Edit], damage: bool) -> Result<Self> {
        let sandbox = Sandbox::new(&Edit::apply_all(edits, scenario)?)?;
        Ok(Self { ledger: damage.then(|| Ledger::new(&sandbox)), sandbox })
    }

    fn play(&mut self, seed: &str, fight: u32, tally: &mut Tally) -> Columns {
        let (trial, damage): (Trial, _) = match &mut self.ledger {
            None => (self.sandbox.trial(seed, None), [0; MAX_SIDES]),
            Some(ledger) => {
                let trial = self.sandbox.trial(seed, Some(&mut |harm| ledger.note(harm)));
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
