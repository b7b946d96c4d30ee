//! Names the first field in which a result differs from what was expected.

use serde_json::Value;

use super::Checked;

#[derive(Clone, Copy)]
pub struct Comparison {
    /// Whether the result may have keys that the case does not mention.
    pub extra_keys: bool,
    /// For numbers with a fraction, relative to the larger of 1 and the expected value.
    pub tolerance: f64,
}

pub const EXACTLY: Comparison = Comparison { extra_keys: false, tolerance: 0.0 };

impl Comparison {
    pub fn check(self, path: &str, expected: &Value, got: &Value) -> Checked {
        match (expected, got) {
            (Value::Object(expected), Value::Object(got)) => {
                for (key, expected) in expected {
                    let got = got.get(key).ok_or_else(|| {
                        format!("{path}.{key}: expected {expected}, got no such field")
                    })?;
                    self.check(&format!("{path}.{key}"), expected, got)?;
                }
                match got.iter().find(|(key, _)| !self.extra_keys && !expected.contains_key(*key)) {
                    Some((key, got)) => {
                        Err(format!("{path}.{key}: expected no such field, got {got}").into())
                    }
                    None => Ok(()),
                }
            }
            (Value::Array(expected), Value::Array(got)) if expected.len() == got.len() => {
                let mut pairs = expected.iter().zip(got).enumerate();
                pairs.try_for_each(|(index, (expected, got))| {
                    self.check(&format!("{path}[{index}]"), expected, got)
                })
            }
            _ if expected == got || self.is_close(expected, got) => Ok(()),
            _ => Err(format!("{path}: expected {expected}, got {got}").into()),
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
