//! The fights that measure a point, and how their tallies become a sample.

use hitsplat_engine::prelude::*;

use super::brief::Brief;
use super::search::{Measurement, Sample, Task};
use crate::duels::Bout;
use crate::runner::Recipe;
use crate::{Confidence, Edit, Failure, Measure, Metric, Tally, checks};

/// With fewer, a bout in a large roster would often have no winner at all.
const LEAST_PER_BOUT: u32 = 10;
const LEAST_PART: f64 = 0.1;

/// One set-up that is played many times.
pub(super) struct Trial {
    kind: Kind,
    /// Those that bear on it, ascending.
    pub variables: Vec<usize>,
    /// At an effort of 1.
    pub fights: u32,
}

enum Kind {
    Duel(Bout),
    /// Its place in [`Brief::judged`].
    Checks(usize),
}

impl Trial {
    /// Each entrant's average, and each check, gets about `fights` fights.
    pub fn all(brief: &Brief, task: &Task, fights: u32) -> Vec<Self> {
        let mut by_score = vec![Vec::new(); task.scores()];
        for (place, variable) in task.variables.iter().enumerate() {
            variable.scores.iter().for_each(|score| by_score[*score].push(place));
        }
        let bouts: Vec<_> = brief.duels.iter().flat_map(|duels| duels.bouts()).collect();
        let entrants = |bout: &Bout| [Some(bout.row), bout.column].into_iter().flatten();
        let seats = bouts.iter().flat_map(entrants).count();
        let per_bout = (u64::from(fights) * task.entrants as u64).div_ceil(seats.max(1) as u64);
        let duel = |bout: &Bout| {
            let scores = entrants(bout).map(|entrant| task.entrant_score(bout.situation, entrant));
            let variables: BTreeSet<_> = scores.flat_map(|it| &by_score[it]).copied().collect();
            Self {
                kind: Kind::Duel(*bout),
                variables: variables.into_iter().collect(),
                fights: (per_bout as u32).max(LEAST_PER_BOUT),
            }
        };
        let checks = brief.judged.iter().enumerate().map(|(place, judged)| Self {
            kind: Kind::Checks(place),
            variables: by_score[task.check_score(judged.first_check)].clone(),
            fights,
        });
        bouts.iter().map(duel).chain(checks).collect()
    }

    pub fn bout(&self) -> Option<Bout> {
        match self.kind {
            Kind::Duel(bout) => Some(bout),
            Kind::Checks(_) => None,
        }
    }

    /// How many of `usual` fights to play, given a sample at this point or, unless `is_same_point`,
    /// near it. Stalemates are long and count for nothing, and a lopsided duel varies little.
    pub fn thinned(&self, usual: u32, task: &Task, known: &Sample, is_same_point: bool) -> u32 {
        let Kind::Duel(Bout { situation, row, column }) = self.kind else { return usual };
        let part = match known.duels[task.duel(situation, row, column.unwrap_or(row))] {
            None => LEAST_PART,
            Some(share) if is_same_point => 2.0 * libm::sqrt(share.value * (1.0 - share.value)),
            Some(_) => 1.0,
        };
        ((f64::from(usual) * part.max(LEAST_PART)) as u32).max(LEAST_PER_BOUT)
    }

    /// `values` are those of the variables that are to be set.
    pub fn recipe(&self, brief: &Brief, values: impl Iterator<Item = (usize, Value)>) -> Recipe {
        let judged = match self.kind {
            Kind::Duel(_) => None,
            Kind::Checks(place) => Some(&brief.judged[place]),
        };
        let mut edits = match (&self.kind, &brief.duels) {
            (Kind::Duel(bout), Some(duels)) => duels.edits(*bout),
            _ => judged.map(|judged| judged.edits.clone()).unwrap_or_default(),
        };
        for (place, value) in values {
            let knob = &brief.numbers[place].knob;
            let own = judged.map_or(Some(&knob.value), |judged| judged.values[place].as_ref());
            if own.is_some_and(|own| own.as_f64() != value.as_f64()) {
                edits.push(Edit::Set(knob.path.clone(), value));
            }
        }
        let mut checks = judged.into_iter().flat_map(|judged| &judged.scenario.expect);
        let reads_events = checks.any(|check| check.metric.needs_events());
        Recipe { edits, reads_events, baseline: None }
    }

    pub fn note(&self, brief: &Brief, task: &Task, tally: &Tally, sample: &mut Sample) {
        match (&self.kind, &brief.duels) {
            (Kind::Duel(Bout { situation, row, column }), Some(duels)) => {
                let share = &duels.situations[*situation].shares[0];
                let place = task.duel(*situation, *row, column.unwrap_or(*row));
                sample.duels[place] = measure(tally, share);
            }
            (Kind::Duel(_), None) => {}
            (Kind::Checks(place), _) => {
                let judged = &brief.judged[*place];
                let expected = &judged.scenario.expect;
                let findings = expected.iter().zip(checks::judge_all(expected, tally));
                for (place, (check, finding)) in (judged.first_check..).zip(findings) {
                    sample.checks[place] = measure(tally, &check.metric);
                    sample.is_undermined[place] = finding.failure == Some(Failure::Undecided);
                }
            }
        }
    }
}

fn measure(tally: &Tally, metric: &Metric) -> Option<Measurement> {
    let figure = tally.figure(metric).filter(|figure| figure.has_interval())?;
    let fights = f64::from(figure.fights);
    let variance = if tally.exact {
        0.0
    } else if metric.is_chance() {
        // With one more fight each way, so that a clean sweep is not taken for a certainty.
        let chance = (figure.value * fights + 1.0) / (fights + 2.0);
        chance * (1.0 - chance) / fights
    } else {
        let error = figure.margin() / Confidence::USUAL.normal();
        error * error
    };
    let health = tally.sides.iter().filter(|_| !metric.side.is_empty()).map(|side| {
        let total = tally.total(&Measure::Health.of(side));
        if side.id == metric.side { total } else { -total }
    });
    let lead = health.sum::<f64>() / f64::from(tally.fights);
    Some(Measurement { value: figure.value, variance, lead, fights: figure.fights })
}
