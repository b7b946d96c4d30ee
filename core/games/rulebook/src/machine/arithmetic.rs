//! What the operators and functions come to.

use super::mishap::Cause;
use super::op::Function;
use super::rolls::Roll;
use crate::limits;
use crate::syntax::{Comparison, Operator, Pool};

#[inline(always)]
pub(super) fn calculate(operator: Operator, a: f64, b: f64) -> Result<f64, Cause> {
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => a / b,
        Operator::Power => libm::pow(a, b),
        Operator::Min => a.min(b),
        Operator::Max => a.max(b),
        Operator::Mod => modulo(a, b),
    };
    if result.is_finite() { Ok(result) } else { Err(Cause::Calculation { operator, a, b }) }
}

/// With the sign of `b`, as in a spreadsheet.
fn modulo(a: f64, b: f64) -> f64 {
    let remainder = libm::fmod(a, b);
    if remainder != 0.0 && (remainder < 0.0) != (b < 0.0) { remainder + b } else { remainder }
}

#[inline(always)]
pub(super) fn apply(function: Function, a: f64) -> Result<f64, Cause> {
    let result = match function {
        Function::Floor => libm::floor(a),
        Function::Ceil => libm::ceil(a),
        Function::Round => libm::round(a),
        Function::Abs => a.abs(),
        Function::Sqrt => libm::sqrt(a),
        Function::Ln => libm::log(a),
    };
    if result.is_finite() { Ok(result) } else { Err(Cause::Function(function)) }
}

#[inline(always)]
pub(super) fn holds(comparison: Comparison, a: f64, b: f64) -> bool {
    let ordering = u8::from(a >= b) + u8::from(a > b);
    (comparison as u8 >> ordering) & 1 == 1
}

pub(super) fn clamp(a: f64, low: f64, high: f64) -> Result<f64, Cause> {
    if low > high { Err(Cause::LowAboveHigh { low, high }) } else { Ok(a.max(low).min(high)) }
}

/// What a mention of dice asks for.
pub(super) enum Draw {
    Certain(f64),
    Roll(Roll),
}

impl Draw {
    pub fn dice(count: f64, sides: f64) -> Result<Self, Cause> {
        if count < 1.0 {
            Ok(Self::Certain(0.0))
        } else if sides < 1.0 {
            Err(Cause::NoSides)
        } else if libm::floor(sides) > f64::from(limits::SIDES) {
            Err(Cause::TooManySides)
        } else {
            Ok(Self::Roll(Roll::Pool(Pool::plain(count as u32, sides as u32))))
        }
    }

    pub fn between(low: f64, high: f64) -> Result<Self, Cause> {
        let [low, high] = [low, high].map(libm::floor);
        match calculate(Operator::Subtract, high, low)? {
            ..0.0 => Err(Cause::LowAboveHigh { low, high }),
            0.0 => Ok(Self::Certain(low)),
            _ => Ok(Self::Roll(Roll::Between { low, high })),
        }
    }

    pub fn chance(chance: f64) -> Self {
        match chance {
            ..=0.0 => Self::Certain(0.0),
            1.0.. => Self::Certain(1.0),
            _ => Self::Roll(Roll::Chance(chance)),
        }
    }
}
