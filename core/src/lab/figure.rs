//! An estimate and its 95% interval.

use crate::prelude::*;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Figure {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Figure {
    pub fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// Wilson's interval, which leaves room above a count of zero and below a full one.
    pub(super) fn share(count: f64, out_of: f64) -> Self {
        let centre = (count + Z * Z / 2.0) / (out_of + Z * Z);
        let spread = libm::sqrt(count * (out_of - count) / out_of + Z * Z / 4.0);
        let margin = Z * spread / (out_of + Z * Z);
        Self {
            value: count / out_of,
            low: if count == 0.0 { 0.0 } else { centre - margin },
            high: if count == out_of { 1.0 } else { centre + margin },
        }
    }

    /// Student's interval, with the first terms of its expansion around the normal one.
    pub(super) fn mean(total: f64, squares: f64, count: f64) -> Self {
        let (value, freedom) = (total / count, (count - 1.0).max(1.0));
        let variance = (squares - total * value).max(0.0) / freedom;
        let t = Z + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
        let margin = t * libm::sqrt(variance / count);
        Self { value, low: value - margin, high: value + margin }
    }

    /// Half the interval's width.
    pub fn margin(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    pub fn covers(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// For a difference: whether chance alone could account for it.
    pub fn is_noise(self) -> bool {
        self.covers(0.0)
    }

    /// The value and both bounds as a table's cells, which are empty where there is no figure.
    pub(super) fn cells(figure: Option<Self>) -> [Value; 3] {
        let rounded = |number| json!(super::axis::tidy(number));
        figure.map_or_else(Default::default, |it| [it.value, it.low, it.high].map(rounded))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(figure: Figure) -> [f64; 2] {
        [figure.low, figure.high].map(|bound| libm::round(bound * 1e4) / 1e4)
    }

    #[test]
    fn wilson_intervals_are_the_textbook_ones() {
        assert_eq!(rounded(Figure::share(81.0, 263.0)), [0.2553, 0.3662]);
        assert_eq!(rounded(Figure::share(0.0, 20.0)), [0.0, 0.1611]);
    }

    #[test]
    fn a_small_sample_gets_students_wider_interval() {
        // The numbers 1 to 10: 5.5 ± 2.262 × 0.9574.
        assert!((Figure::mean(55.0, 385.0, 10.0).margin() - 2.166).abs() < 0.001);
    }
}
