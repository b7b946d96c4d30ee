//! Finds the fields in which a result differs from what was expected.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::Checked;

#[derive(Clone, Copy)]
pub struct Comparison {
    /// Whether the result may have keys that the case does not mention.
    pub extra_keys: bool,
    /// For numbers with a fraction, relative to the larger of 1 and the expected value.
    pub tolerance: f64,
}

pub const EXACTLY: Comparison = Comparison { extra_keys: false, tolerance: 0.0 };

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// Its path in the case, as in `expected[3].fighters.15.hp[0]`.
    pub field: String,
    /// Either is `None` if that side has no such field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub got: Option<Value>,
}

/// The error of a case that was understood, and whose result is another.
#[derive(Debug)]
pub(crate) struct Mismatch {
    /// At least one.
    pub differences: Vec<Difference>,
    /// How Hitsplat came to its result.
    pub working: Vec<String>,
}

impl Comparison {
    /// `path` is where `expected` lies in the case.
    pub fn check(self, path: &str, expected: &Value, got: &Value) -> Checked {
        let differences = self.differences(path, Some(expected), Some(got));
        match differences.is_empty() {
            true => Ok(()),
            false => Err(Mismatch { differences, working: Vec::new() }.into()),
        }
    }

    fn differences(
        self,
        path: &str,
        expected: Option<&Value>,
        got: Option<&Value>,
    ) -> Vec<Difference> {
        match (expected, got) {
            _ if expected == got => Vec::new(),
            (Some(Value::Object(expected)), Some(Value::Object(got))) => {
                let extra =
                    got.keys().filter(|key| !self.extra_keys && !expected.contains_key(*key));
                let within = |key| {
                    self.differences(&format!("{path}.{key}"), expected.get(key), got.get(key))
                };
                expected.keys().chain(extra).flat_map(within).collect()
            }
            (Some(Value::Array(expected)), Some(Value::Array(got))) => {
                let within = |index: usize| {
                    self.differences(
                        &format!("{path}[{index}]"),
                        expected.get(index),
                        got.get(index),
                    )
                };
                (0..expected.len().max(got.len())).flat_map(within).collect()
            }
            (Some(expected), Some(got)) if self.is_close(expected, got) => Vec::new(),
            _ => vec![Difference {
                field: path.into(),
                expected: expected.cloned(),
                got: got.cloned(),
            }],
        }
    }

    fn is_close(self, expected: &Value, got: &Value) -> bool {
        let close = |(expected, got): (f64, f64)| {
            (expected - got).abs() <= self.tolerance * expected.abs().max(1.0)
        };
        (expected.is_f64() || got.is_f64())
            && expected.as_f64().zip(got.as_f64()).is_some_and(close)
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [expected, got] = [&self.expected, &self.got]
            .map(|side| side.as_ref().map_or("no such field".into(), Value::to_string));
        write!(f, "{}: the case has {expected}, and Hitsplat has {got}", self.field)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.differences[0].fmt(f)
    }
}

impl std::error::Error for Mismatch {}
