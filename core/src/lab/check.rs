//! What a scenario expects of its own odds, such as "Red wins 45% to 55%".
//!
//! A check passes on evidence, never for the lack of it. Fights that were cut off or never began
//! cannot help it, and neither can playing fewer.

use super::{DEFAULT_FIGHTS, Figure, Measure, Metric, Odds, Plan, Setup, Tally};
use crate::game::Clock;
use crate::prelude::*;
use crate::present::words::{counted, percent};
use crate::problem::{Within, ensure};
use crate::ruleset::Side;
use crate::scenario::Scenario;

/// A figure that counts this many fights is judged on its estimate, and any other on its interval.
const ENOUGH_FIGHTS: u32 = DEFAULT_FIGHTS / 2;
/// An interval from fewer fights than this is itself not to be trusted.
const FEWEST_FIGHTS: u32 = 30;
/// An average is not trusted if a greater share of the fights than this was undecided.
pub(super) const TOLERATED_UNDECIDED: f64 = 0.01;

/// Both bounds are inclusive, and a chance runs from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub metric: Metric,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub figure: Option<Figure>,
    /// `None` if the check passes.
    pub failure: Option<Failure>,
    /// A bound lies within the figure's interval, so other seeds might rule the other way.
    pub is_close: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The side has gone, or no fight is one that the metric is about.
    NothingToMeasure,
    OutOfBounds,
    /// The undecided fights could have put it out of bounds.
    Undecided,
    TooFewFights,
}

impl Check {
    /// The odds on which a scenario's checks are judged.
    pub fn plan(scenario: &Scenario) -> Result<Plan<Odds>> {
        let damage = scenario.expect.iter().any(|check| check.metric.measure == Measure::Damage);
        Odds::plan(scenario, &Setup::of(scenario)?, damage)
    }

    /// A check that holds the figure's interval, with five points or a tenth to spare either way.
    pub fn around(metric: Metric, figure: Figure) -> Option<Self> {
        let scale = metric.scale();
        let [value, low, high] = [figure.value, figure.low, figure.high].map(|it| it * scale);
        let [min, max] = match metric.is_chance() {
            true => [value - 5.0, value + 5.0].map(libm::round),
            false => [value - value / 10.0, value + value / 10.0],
        };
        let min = libm::floor(min.min(low));
        let max = libm::ceil(max.max(high));
        let top = if metric.is_chance() { scale } else { f64::INFINITY };
        let check = Self {
            metric,
            min: (min > 0.0).then_some(min / scale),
            max: (max < top).then_some(max / scale),
        };
        check.validate().is_ok().then_some(check)
    }

    /// Adds it to a scenario's checks, with one on the undecided fights if it would fail without.
    pub fn add_to(self, checks: &mut Vec<Self>, tally: &Tally) {
        checks.push(self);
        let failure = Self::judge_all(checks, tally).pop().and_then(|finding| finding.failure);
        let undecided = Measure::Undecided.overall();
        if failure == Some(Failure::Undecided) && checks.iter().all(|it| it.metric != undecided) {
            checks.extend(tally.figure(&undecided).and_then(|it| Self::around(undecided, it)));
        }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        for (key, bound) in [("min", self.min), ("max", self.max)] {
            bound.map_or(Ok(()), |bound| self.metric.check_value(bound)).within(key)?;
        }
        ensure!(self.min.or(self.max).is_some(), "", "A check needs a “min”, a “max” or both.");
        let is_in_order = self.min.zip(self.max).is_none_or(|(min, max)| min <= max);
        ensure!(is_in_order, "min", "The least value is more than the greatest.");
        Ok(())
    }

    /// A scenario whose own checks on `undecided` pass has said that it expects such fights.
    pub fn judge_all(checks: &[Self], tally: &Tally) -> Vec<Finding> {
        let mut on_undecided =
            checks.iter().filter(|check| check.metric.measure == Measure::Undecided).peekable();
        let expects_undecided = on_undecided.peek().is_some()
            && on_undecided.all(|check| check.judge(tally, true).failure.is_none());
        checks.iter().map(|check| check.judge(tally, expects_undecided)).collect()
    }

    fn judge(&self, tally: &Tally, expects_undecided: bool) -> Finding {
        let Some(figure) = tally.figure(&self.metric) else {
            let failure = Some(Failure::NothingToMeasure);
            return Finding { figure: None, failure, is_close: false };
        };
        let is_beyond_doubt = (tally.exact || figure.fights >= FEWEST_FIGHTS)
            && self.allows(figure.low)
            && self.allows(figure.high);
        let failure = if !self.allows(figure.value) {
            Some(Failure::OutOfBounds)
        } else if !expects_undecided && self.hangs_on_undecided(figure, tally) {
            Some(Failure::Undecided)
        } else if figure.fights < ENOUGH_FIGHTS && !is_beyond_doubt {
            Some(Failure::TooFewFights)
        } else {
            None
        };
        let mut bounds = [self.min, self.max].into_iter().flatten();
        let is_close = bounds.any(|bound| figure.low < bound && bound < figure.high);
        Finding { figure: Some(figure), failure, is_close }
    }

    fn allows(&self, value: f64) -> bool {
        self.min.is_none_or(|min| min <= value) && self.max.is_none_or(|max| value <= max)
    }

    /// A chance must hold however the undecided fights would have ended. An average could have
    /// come to anything.
    fn hangs_on_undecided(&self, figure: Figure, tally: &Tally) -> bool {
        let undecided = f64::from(tally.undecided());
        let out_of = match self.metric.measure {
            Measure::Undecided => return false,
            Measure::Wins | Measure::Draws => f64::from(tally.fights),
            Measure::Share => f64::from(figure.fights) + undecided,
            _ => return undecided > TOLERATED_UNDECIDED * f64::from(tally.fights),
        };
        let count = tally.total(&self.metric);
        !(self.allows(count / out_of) && self.allows((count + undecided) / out_of))
    }

    /// As in "Red wins: 45% to 55%".
    pub fn describe(&self, sides: &[Side], clock: &Clock) -> String {
        let bounds = match [self.min, self.max].map(|bound| Some(self.metric.show(bound?))) {
            [Some(min), Some(max)] => format!("{min} to {max}"),
            [Some(min), None] => format!("at least {min}"),
            [None, max] => format!("at most {}", max.unwrap_or_default()),
        };
        format!("{}: {bounds}", self.metric.label(sides, clock))
    }
}

impl Finding {
    pub fn passes(&self) -> bool {
        self.failure.is_none()
    }

    /// Why it fails, where the figure does not show that.
    pub fn explanation(&self, tally: &Tally) -> Option<String> {
        let share = percent(f64::from(tally.undecided()) / f64::from(tally.fights));
        let undecided = tally
            .commonest_reason()
            .map(|reason| format!("{share} of the fights were undecided. {reason}"));
        match self.failure? {
            Failure::OutOfBounds => None,
            Failure::NothingToMeasure => Some(match undecided {
                Some(undecided) if tally.finished() == 0 => undecided,
                _ => "That side takes no part, or no fight had a winner.".into(),
            }),
            Failure::Undecided => {
                Some(format!("{} If that is meant, add a check on “undecided”.", undecided?))
            }
            Failure::TooFewFights => Some(format!(
                "It counts only {}, which cannot show this. Play more.",
                counted(Figure::counted(self.figure), "fight", "fights")
            )),
        }
    }
}
