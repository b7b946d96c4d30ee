//! Judging a scenario's balance checks.
//!
//! A check passes on evidence, never for the lack of it. Fights that were cut off or never began
//! cannot help it, and neither can playing fewer.

use hitsplat_engine::check::Check;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, percent};
use hitsplat_engine::scenario::Scenario;

use super::{DEFAULT_FIGHTS, Estimate, Measure, Metric, Odds, Plan, Question, Tally};

/// A figure that counts this many fights is judged on its estimate, and any other on its interval.
const ENOUGH_FIGHTS: u32 = DEFAULT_FIGHTS / 2;
/// An interval from fewer fights than this is itself not to be trusted.
const FEWEST_FIGHTS: u32 = 30;
/// An average is not trusted if a greater share of the fights than this was undecided.
pub(super) const TOLERATED_UNDECIDED: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub figure: Option<Estimate>,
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

/// The odds on which a scenario's checks are judged.
pub fn plan(scenario: &Scenario) -> Result<Plan<Odds>> {
    let reads_events = scenario.expect.iter().any(|check| check.metric.needs_events());
    Odds::plan(scenario, &Question::of(scenario)?, reads_events)
}

/// A check that holds the figure's interval, with five points or a tenth to spare either way.
pub fn around(metric: Metric, figure: Estimate) -> Option<Check> {
    let scale = metric.scale();
    let [value, low, high] = [figure.value, figure.low, figure.high].map(|it| it * scale);
    let [min, max] = match metric.is_chance() {
        true => [value - 5.0, value + 5.0].map(libm::round),
        false => [value - value / 10.0, value + value / 10.0],
    };
    let min = libm::floor(min.min(low));
    let max = libm::ceil(max.max(high));
    let top = if metric.is_chance() { scale } else { f64::INFINITY };
    let check = Check {
        metric,
        min: (min > 0.0).then_some(min / scale),
        max: (max < top).then_some(max / scale),
    };
    check.validate().is_ok().then_some(check)
}

/// Adds a check to a scenario's checks, with one on the undecided fights if it would fail without.
pub fn add(check: Check, checks: &mut Vec<Check>, tally: &Tally) {
    checks.push(check);
    let failure = judge_all(checks, tally).pop().and_then(|finding| finding.failure);
    let undecided = Measure::Undecided.overall();
    if failure == Some(Failure::Undecided) && checks.iter().all(|it| it.metric != undecided) {
        checks.extend(tally.figure(&undecided).and_then(|it| around(undecided, it)));
    }
}

/// A scenario whose own checks on `undecided` pass has said that it expects such fights.
pub fn judge_all(checks: &[Check], tally: &Tally) -> Vec<Finding> {
    let mut on_undecided =
        checks.iter().filter(|check| check.metric.measure == Measure::Undecided).peekable();
    let expects_undecided = on_undecided.peek().is_some()
        && on_undecided.all(|check| judge(check, tally, true).failure.is_none());
    checks.iter().map(|check| judge(check, tally, expects_undecided)).collect()
}

fn judge(check: &Check, tally: &Tally, expects_undecided: bool) -> Finding {
    let Some(figure) = tally.figure(&check.metric) else {
        let failure = Some(Failure::NothingToMeasure);
        return Finding { figure: None, failure, is_close: false };
    };
    let is_beyond_doubt = (tally.exact || figure.fights >= FEWEST_FIGHTS)
        && check.allows(figure.low)
        && check.allows(figure.high);
    let failure = if !check.allows(figure.value) {
        Some(Failure::OutOfBounds)
    } else if !expects_undecided && hangs_on_undecided(check, figure, tally) {
        Some(Failure::Undecided)
    } else if figure.fights < ENOUGH_FIGHTS && !is_beyond_doubt {
        Some(Failure::TooFewFights)
    } else {
        None
    };
    let mut bounds = [check.min, check.max].into_iter().flatten();
    let is_close = bounds.any(|bound| figure.low < bound && bound < figure.high);
    Finding { figure: Some(figure), failure, is_close }
}

/// A chance must hold however the undecided fights would have ended. An average could have
/// come to anything.
fn hangs_on_undecided(check: &Check, figure: Estimate, tally: &Tally) -> bool {
    let undecided = f64::from(tally.undecided());
    let out_of = match check.metric.measure {
        Measure::Undecided => return false,
        Measure::Wins | Measure::Draws => f64::from(tally.fights),
        Measure::Share => f64::from(figure.fights) + undecided,
        _ => return undecided > TOLERATED_UNDECIDED * f64::from(tally.fights),
    };
    let count = tally.total(&check.metric);
    !(check.allows(count / out_of) && check.allows((count + undecided) / out_of))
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
                counted(Estimate::counted(self.figure), "fight", "fights")
            )),
        }
    }
}
