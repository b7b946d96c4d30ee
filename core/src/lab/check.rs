//! What a scenario expects of its own odds, such as "Red wins 45% to 55%".

use super::{Figure, Measure, Metric, Odds, Plan, Setup, Tally};
use crate::game::Clock;
use crate::prelude::*;
use crate::problem::{Within, ensure};
use crate::ruleset::Side;
use crate::scenario::Scenario;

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
    /// `None` if there is nothing to measure, as when the side has gone. That fails.
    pub figure: Option<Figure>,
    pub passes: bool,
    /// A bound lies within the figure's interval, so other seeds might rule the other way.
    pub is_close: bool,
}

impl Check {
    /// The odds on which a scenario's checks are judged.
    pub fn plan(scenario: &Scenario) -> Result<Plan<Odds>> {
        let damage = scenario.expect.iter().any(|check| check.metric.measure == Measure::Damage);
        Odds::plan(scenario, &Setup::of(scenario)?, damage)
    }

    /// A check that the figure passes, with five points or a tenth to spare either way.
    pub fn around(metric: Metric, figure: Figure) -> Self {
        let (value, scale) = (figure.value * metric.scale(), metric.scale());
        let (slack, top) = if metric.is_chance() { (5.0, scale) } else { (value / 10.0, f64::MAX) };
        let [min, max] = match metric.is_chance() {
            true => [value - slack, value + slack].map(libm::round),
            false => [libm::floor(value - slack), libm::ceil(value + slack)],
        };
        Self {
            metric,
            min: (min > 0.0).then_some(min / scale),
            max: (max < top).then_some(max / scale),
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

    pub fn judge(&self, tally: &Tally) -> Finding {
        let figure = tally.figure(&self.metric);
        let allowed = self.min.unwrap_or(f64::MIN)..=self.max.unwrap_or(f64::MAX);
        let mut bounds = [self.min, self.max].into_iter().flatten();
        Finding {
            figure,
            passes: figure.is_some_and(|figure| allowed.contains(&figure.value)),
            is_close: figure
                .is_some_and(|it| bounds.any(|bound| it.low < bound && bound < it.high)),
        }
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
