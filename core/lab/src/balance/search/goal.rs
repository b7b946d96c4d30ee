//! What fair means, and how far some figures are from it.

use hitsplat_engine::prelude::*;

use super::{Figures, Measurement, Task};
use crate::standings::{AS_GOOD, LEAST_TO_LEAD};

/// The slack of a requirement that has no figure.
const NO_FIGURE: f64 = -0.5;
/// Bounds are inclusive, though an average of exact shares is rounded as it is added up.
const ROUNDING: f64 = 1e-9;
/// This many standard errors settle on which side of a bound a figure lies.
const CLEAR: f64 = 2.5;
/// From this standard error down, which 5,000 fights give, a figure is judged on its estimate.
const PRECISE: f64 = 0.0071;

/// What a share of 1 costs in units of [`Task::size`]: within the margin, outside the bound,
/// and squared outside it, which spreads a miss that cannot be avoided.
const WEIGHTS: [f64; 3] = [25.0, 40.0, 200.0];
/// Any patch that meets the goals is better than one that nearly does.
const CHARGE_FOR_MISSING: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// The least and greatest average of any entrant.
    Band([f64; 2]),
    BestSomewhere,
    /// How far an entrant's average may be from what its cost leads one to expect.
    InLineWithCost(f64),
    /// Its place in [`Task::checks`].
    Check(usize),
}

/// What a goal asks of one entrant, or a check of its figure.
#[derive(Clone, Copy, Debug)]
pub struct Requirement {
    pub goal: Goal,
    pub entrant: Option<usize>,
    /// How far inside its bounds the figure is, as a share. Negative outside them.
    slack: f64,
    variance: f64,
    /// The most slack that is worth asking for.
    ample: f64,
}

/// How some figures stand against all that is required of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shortfall {
    penalty: f64,
    pub is_missed: bool,
}

impl Requirement {
    pub fn is_met(&self) -> bool {
        self.slack >= -ROUNDING
    }

    pub fn is_clearly_met(&self) -> bool {
        self.slack >= CLEAR * self.error() - ROUNDING
    }

    pub fn is_clearly_missed(&self) -> bool {
        self.slack < -CLEAR * self.error() - ROUNDING
    }

    /// Whether a miss is small enough for a more careful search to mend.
    pub fn is_within_reach(&self) -> bool {
        self.slack > -(2.0 * CLEAR * self.error()).max(AS_GOOD)
    }

    /// Whether it is met on enough evidence to say so.
    pub fn holds(&self) -> bool {
        self.is_clearly_met() || (self.is_met() && self.error() <= PRECISE)
    }

    fn error(&self) -> f64 {
        libm::sqrt(self.variance)
    }

    /// The search aims a little inside the bounds, so that other seeds will agree with it.
    fn penalty(&self) -> f64 {
        if self.slack >= self.ample {
            return 0.0;
        }
        let margin = (CLEAR * self.error()).min(self.ample);
        let miss = (-self.slack).max(0.0);
        WEIGHTS[0] * (margin - self.slack).max(0.0) + (WEIGHTS[1] + WEIGHTS[2] * miss) * miss
    }
}

impl Shortfall {
    /// What the search makes small. `strictness` runs up to 1.
    pub fn merit(self, size: f64, strictness: f64) -> f64 {
        size + strictness * self.penalty
    }

    /// As [`merit`](Self::merit), for choosing among finished candidates.
    pub fn rank(self, size: f64) -> f64 {
        self.merit(size, 1.0) + if self.is_missed { CHARGE_FOR_MISSING } else { 0.0 }
    }
}

/// Some figures, and the point that they are about.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub task: &'a Task,
    pub point: &'a [usize],
    pub figures: &'a Figures,
}

impl Standing<'_> {
    pub fn shortfall(self, goals: &[Goal]) -> Shortfall {
        let mut shortfall = Shortfall::default();
        self.visit(goals, &mut |requirement| {
            shortfall.penalty += requirement.penalty();
            shortfall.is_missed |= !requirement.is_met();
        });
        shortfall
    }

    pub fn requirements(self) -> Vec<Requirement> {
        let mut requirements = Vec::new();
        self.visit(&self.task.goals, &mut |requirement| requirements.push(requirement));
        requirements
    }

    fn visit(self, goals: &[Goal], note: &mut impl FnMut(Requirement)) {
        for &goal in goals {
            let mut require = |entrant, ample, slack: Option<Measurement>| {
                let variance = slack.map_or(0.0, |it| it.variance);
                let slack = slack.map_or(NO_FIGURE, |it| it.value);
                note(Requirement { goal, entrant, slack, variance, ample });
            };
            match goal {
                Goal::Band([min, max]) => (0..self.task.entrants).for_each(|entrant| {
                    let average = self.figures.overall(self.task, entrant);
                    require(Some(entrant), (max - min) / 6.0, within(average, min, max));
                }),
                Goal::BestSomewhere => {
                    for (entrant, lead) in self.best_leads().into_iter().enumerate() {
                        require(
                            Some(entrant),
                            AS_GOOD / 2.0,
                            within(lead, -AS_GOOD, f64::INFINITY),
                        );
                    }
                }
                Goal::InLineWithCost(tolerance) => {
                    for (entrant, price) in self.task.prices(self.point) {
                        let slack = within(self.excess(entrant, price), -tolerance, tolerance);
                        require(Some(entrant), tolerance / 3.0, slack);
                    }
                }
                Goal::Check(check) => {
                    let (ample, slack) = self.check(check);
                    require(None, ample, slack);
                }
            }
        }
    }

    /// Each entrant's lead over the best of the others, in the situation where that is greatest.
    fn best_leads(self) -> Vec<Option<Measurement>> {
        let mut leads = vec![None::<Measurement>; self.task.entrants];
        for situation in 0..self.task.situations {
            let averages = (0..self.task.entrants).filter_map(|entrant| {
                Some((entrant, self.figures.scores[self.task.entrant_score(situation, entrant)]?))
            });
            let best_but = |left_out| {
                let others = averages.clone().filter(|(entrant, _)| Some(*entrant) != left_out);
                others.max_by(|one, other| one.1.value.total_cmp(&other.1.value))
            };
            let leader = best_but(None).filter(|(_, best)| best.value >= LEAST_TO_LEAD);
            let Some((first, best)) = leader else { continue };
            let second = best_but(Some(first)).map_or(best, |(_, second)| second);
            for (entrant, own) in averages {
                let rival = if entrant == first { second } else { best };
                let value = own.value - rival.value;
                if leads[entrant].is_none_or(|lead| value > lead.value) {
                    let variance = own.variance + rival.variance;
                    leads[entrant] = Some(Measurement { value, variance, ..own });
                }
            }
        }
        leads
    }

    /// How much stronger an entrant is than its price leads one to expect.
    fn excess(self, entrant: usize, price: f64) -> Option<Measurement> {
        let average = self.figures.overall(self.task, entrant)?;
        let value = average.value - self.figures.cost_line?.strength_at(price);
        Some(Measurement { value, ..average })
    }

    /// How much slack is ample, and how much there is. An average's is relative to its bound.
    fn check(self, place: usize) -> (f64, Option<Measurement>) {
        let check = &self.task.checks[place];
        let bound = check.max.or(check.min).unwrap_or_default();
        let scale = if check.metric.is_chance() { 1.0 } else { 2.0 * bound.max(1.0) };
        let min = check.min.map_or(f64::NEG_INFINITY, |min| min / scale);
        let max = check.max.map_or(f64::INFINITY, |max| max / scale);
        let figure = self.figures.scores[self.task.check_score(place)].map(|it| Measurement {
            value: it.value / scale,
            variance: it.variance / (scale * scale),
            ..it
        });
        let mut slack = within(figure, min, max);
        if self.figures.is_undermined.get(place) == Some(&true) {
            slack =
                slack.map(|it| Measurement { value: it.value.min(-AS_GOOD), variance: 0.0, ..it });
        }
        let top = if check.metric.is_chance() { 1.0 } else { f64::INFINITY };
        ((max.min(top) - min.max(0.0)) / 6.0, slack)
    }
}

fn within(figure: Option<Measurement>, min: f64, max: f64) -> Option<Measurement> {
    figure.map(|it| Measurement { value: (it.value - min).min(max - it.value), ..it })
}
