//! A number and the stretch of it to try.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::{Scenario, is_default};
use hitsplat_engine::values::{Absent, Field, Kind};

use super::{DISTANCE, Edit, Number, Roster};

const MAX_POINTS: u32 = 1_001;

/// As it is asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Axis {
    pub path: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: Option<u32>,
}

/// An axis that has been checked against a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    pub path: String,
    pub label: String,
    pub field: Field,
    /// The scenario's own value.
    pub current: Option<f64>,
    /// Ascending, and never empty.
    pub values: Vec<f64>,
}

impl Axis {
    pub fn along(path: impl Into<String>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// What `from` and `to` are when left out: from nothing to three times the value, or as much of
    /// that as the number can take.
    pub fn usual_range(scenario: &Scenario, number: &Number) -> (f64, f64) {
        let field = &number.knob.field;
        let start = if let Absent::Optional(start) = field.absent { start as f64 } else { 0.0 };
        let value = number.knob.value.as_f64().unwrap_or(start);
        let least = if is_whole(field) { 10.0 } else { 1.0 };
        let far = if value == 0.0 { least } else { tidy(3.0 * value) };
        let (min, max) = number.limits(scenario);
        let from = far.min(0.0).max(min);
        let to = far.max(0.0).min(max);
        (from.min(value), to.max(value))
    }

    /// Without `points`, a whole number gets each of its values if that is not far above `usual`.
    pub(super) fn scale(&self, scenario: &Scenario, roster: &Roster, usual: u32) -> Result<Scale> {
        let lacking = |mut problem: Problem| {
            problem.cause.insert_str(0, "The number to vary is not in this scenario. ");
            problem
        };
        let number = roster.number(scenario, &self.path).map_err(lacking).within("path")?;
        let field = number.knob.field.clone();
        ensure!(field.limits().is_some(), "path", "{} is not a number.", field.label);
        for (key, end) in [("from", self.from), ("to", self.to)] {
            ensure!(end.is_none_or(f64::is_finite), key, "This must be a number.");
            end.map(|end| field.accept(&json!(end))).transpose().within(key)?;
        }
        let range = Self::usual_range(scenario, &number);
        let from = self.from.unwrap_or(range.0);
        let to = self.to.unwrap_or(range.1);
        ensure!(
            from.total_cmp(&to).is_le(),
            "from",
            "The range must run upwards, not from {from} to {to}."
        );
        ensure!(
            self.points.is_none_or(|points| (2..=MAX_POINTS).contains(&points)),
            "points",
            "There must be from 2 to {MAX_POINTS} points."
        );
        let label = number.label();
        let current = number.knob.value.as_f64();
        let mut scale =
            Scale { path: self.path.clone(), label, field, current, values: Vec::new() };
        let takes_all = scale.is_whole() && to - from <= f64::from(usual) * 1.5;
        let points = self.points.unwrap_or(if takes_all { (to - from) as u32 + 1 } else { usual });
        scale.values = scale.spread(from, to, points);
        Ok(scale)
    }
}

impl Scale {
    pub fn is_whole(&self) -> bool {
        is_whole(&self.field)
    }

    pub fn ends(&self) -> [f64; 2] {
        [self.values[0], self.values[self.values.len() - 1]]
    }

    pub fn show(&self, value: f64) -> String {
        self.field.show(&self.json(value))
    }

    /// As in "Max damage 12".
    pub(super) fn caption(&self, value: f64) -> String {
        format!("{} {}", self.field.label, self.show(value))
    }

    /// Ascending values, as in "10 to 14" where they are all of its own in that stretch.
    pub(super) fn show_some(&self, values: &[f64]) -> String {
        let place = |value: &f64| self.values.iter().position(|known| known == value);
        let are_neighbours = |a: &f64, b: &f64| place(a).is_some_and(|a| place(b) == Some(a + 1));
        let show_run = |run: &[f64]| match *run {
            [first, .., last] => format!("{} to {}", self.show(first), self.show(last)),
            _ => self.show(run[0]),
        };
        let runs: Vec<_> = values.chunk_by(are_neighbours).map(show_run).collect();
        some_of(runs.iter().map(String::as_str))
    }

    /// The value as a scenario stores it.
    pub fn json(&self, value: f64) -> Value {
        let is_rounded = self.is_whole() && self.current != Some(value);
        self.field.nearest(if is_rounded { libm::round(value) } else { value })
    }

    /// What gives the scenario this value.
    pub fn edit(&self, value: f64) -> Edit {
        match self.path == DISTANCE {
            true => Edit::Distance(value as u32),
            false => Edit::Set(self.path.clone(), self.json(value)),
        }
    }

    /// Adds the scenario's own value, if it lies between the ends. A curve may step just there,
    /// and a search may need no other.
    pub(super) fn take_in_current(&mut self) {
        if let Some(current) = self.current
            && let Err(place) = self.values.binary_search_by(|value| value.total_cmp(&current))
            && (1..self.values.len()).contains(&place)
        {
            self.values.insert(place, current);
        }
    }

    /// Evenly spaced values that the field can take, both ends included, without repeats.
    pub(super) fn spread(&self, from: f64, to: f64, points: u32) -> Vec<f64> {
        let at = |index| from + (to - from) * f64::from(index) / f64::from((points - 1).max(1));
        let values = (0..points).filter_map(|index| self.json(tidy(at(index))).as_f64());
        let mut values: Vec<_> = values.collect();
        values.dedup();
        values
    }
}

/// A designer's column may take any number, and still hold only whole ones.
pub(super) fn is_whole(field: &Field) -> bool {
    matches!(field.kind, Kind::Integer { .. }) || field.step == Some(1.0)
}

/// To the six decimals that a field shows, so that a value can be typed back in.
pub(super) fn tidy(value: f64) -> f64 {
    libm::round(value * 1e6) / 1e6
}
