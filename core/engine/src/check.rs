//! What a scenario expects of its own odds, such as "Red wins 45% to 55%". The lab judges it.

use crate::game::Clock;
use crate::metric::Metric;
use crate::prelude::*;
use crate::problem::{Within, ensure};
use crate::ruleset::Side;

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

impl Check {
    /// Refuses bounds that are missing, out of range or out of order.
    pub fn validate(&self) -> Result<()> {
        for (key, bound) in [("min", self.min), ("max", self.max)] {
            bound.map_or(Ok(()), |bound| self.metric.check_value(bound)).within(key)?;
        }
        ensure!(self.min.or(self.max).is_some(), "", "A check needs a “min”, a “max” or both.");
        let is_in_order = self.min.zip(self.max).is_none_or(|(min, max)| min <= max);
        ensure!(is_in_order, "min", "The least value is more than the greatest.");
        Ok(())
    }

    /// Whether a figure is within its bounds.
    pub fn allows(&self, value: f64) -> bool {
        self.min.is_none_or(|min| min <= value) && self.max.is_none_or(|max| value <= max)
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
