//! How many standard errors wide an interval must be.

use core::f64::consts::{FRAC_PI_2, SQRT_2};

/// With more degrees of freedom than this, a short expansion is as good as the whole sum.
const MOST_SUMMED: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confidence {
    /// The chance that an interval misses the truth.
    risk: f64,
    normal: f64,
}

impl Confidence {
    /// 95%.
    pub const USUAL: Self = Self { risk: 0.05, normal: 1.959_963_984_540_054 };

    /// 95% that all of this many intervals hold at once, by Bonferroni's rule.
    pub fn shared_by(intervals: usize) -> Self {
        let risk = Self::USUAL.risk / intervals.max(1) as f64;
        Self { risk, normal: bisect(40.0, |z| libm::erfc(z / SQRT_2) > risk) }
    }

    /// The normal distribution's two-sided quantile.
    pub fn normal(self) -> f64 {
        self.normal
    }

    /// The same for Student's t, with at least one degree of freedom.
    pub fn student(self, freedom: u32) -> f64 {
        let degrees = f64::from(freedom);
        if freedom <= MOST_SUMMED {
            let sine = bisect(1.0, |sine| student_within(sine, freedom) < 1.0 - self.risk);
            return sine * libm::sqrt(degrees / ((1.0 - sine) * (1.0 + sine)));
        }
        // Fisher's expansion about the normal quantile.
        let z2 = self.normal * self.normal;
        let first = (z2 + 1.0) / 4.0;
        let second = ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0;
        let third = (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0;
        self.normal * (1.0 + (first + (second + third / degrees) / degrees) / degrees)
    }
}

/// The chance that Student's variable lies within ±t, given `t / √(t² + freedom)`.
fn student_within(sine: f64, freedom: u32) -> f64 {
    let cosine_squared = (1.0 - sine) * (1.0 + sine);
    let is_even = freedom.is_multiple_of(2);
    let mut term = if is_even { 1.0 } else { libm::sqrt(cosine_squared) };
    let mut sum = 0.0;
    for degree in (2 + freedom % 2..=freedom).step_by(2).map(f64::from) {
        sum += term;
        term *= cosine_squared * (degree - 1.0) / degree;
    }
    if is_even { sine * sum } else { (libm::asin(sine) + sine * sum) / FRAC_PI_2 }
}

/// The number from 0 to `high` at which `is_too_low` stops holding.
fn bisect(mut high: f64, is_too_low: impl Fn(f64) -> bool) -> f64 {
    let mut low: f64 = 0.0;
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = low.midpoint(high);
        if is_too_low(middle) { low = middle } else { high = middle }
    }
    low
}
