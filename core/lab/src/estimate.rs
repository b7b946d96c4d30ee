//! An estimate, its 95% interval, and how many fights it counts.

use hitsplat_engine::metric::Metric;
use hitsplat_engine::prelude::*;

use super::Confidence;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    /// Both are infinite for the average of one sampled fight, and so null in JSON.
    pub low: f64,
    pub high: f64,
    /// Those that it is about, which may be far fewer than were played.
    pub fights: u32,
}

impl Estimate {
    /// For a fight that goes the same way on every seed.
    pub(super) fn made_exact(self) -> Self {
        Self { low: self.value, high: self.value, ..self }
    }

    /// Wilson's interval, which leaves room above a count of zero and below a full one.
    pub fn share(count: u32, fights: u32) -> Option<Self> {
        Self::wilson(count, fights, Confidence::USUAL)
    }

    /// The same share, with the interval for another confidence.
    pub(super) fn with_confidence(self, confidence: Confidence) -> Self {
        let count = libm::round(self.value * f64::from(self.fights)) as u32;
        Self::wilson(count, self.fights, confidence).unwrap_or(self)
    }

    pub(super) fn around(value: f64, margin: f64, fights: u32) -> Self {
        Self { value, low: value - margin, high: value + margin, fights }
    }

    fn wilson(count: u32, fights: u32, confidence: Confidence) -> Option<Self> {
        let z = confidence.normal();
        let hits = f64::from(count);
        let all = f64::from(fights);
        let centre = (hits + z * z / 2.0) / (all + z * z);
        let margin = z * libm::sqrt(hits * (all - hits) / all + z * z / 4.0) / (all + z * z);
        (fights > 0).then_some(Self {
            value: hits / all,
            low: if count == 0 { 0.0 } else { centre - margin },
            high: if count == fights { 1.0 } else { centre + margin },
            fights,
        })
    }

    /// Student's interval for the average of whole numbers.
    pub(super) fn mean(
        total: f64,
        squares: f64,
        fights: u32,
        confidence: Confidence,
    ) -> Option<Self> {
        let count = f64::from(fights);
        let value = total / count;
        let margin = match fights.checked_sub(1)? {
            0 => f64::INFINITY,
            freedom => {
                // Fights that all agree do not prove that the next one will. They are given the
                // least variance that any other sample has, that of one fight being off by one.
                let variance = ((squares - total * value) / f64::from(freedom)).max(1.0 / count);
                confidence.student(freedom) * libm::sqrt(variance / count)
            }
        };
        Some(Self::around(value, margin, fights))
    }

    pub fn has_interval(self) -> bool {
        self.high.is_finite()
    }

    /// Half the interval's width.
    pub fn margin(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    pub fn covers(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Whether the two differ by more than their luck together could account for.
    pub(super) fn is_clearly_below(self, other: Self) -> bool {
        other.value - self.value > libm::hypot(self.high - self.value, other.value - other.low)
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

    /// The value alone.
    pub(super) fn cell(figure: Option<Self>) -> Value {
        json!(figure.map(|it| super::axis::tidy(it.value)))
    }

    /// How many fights a figure counts, if there is one.
    pub(super) fn counted(figure: Option<Self>) -> u32 {
        figure.map_or(0, |figure| figure.fights)
    }

    /// As in "+14.2 ±1.1", or "+0.3 (noise)".
    pub fn show_difference(self, metric: &Metric) -> String {
        match metric.show_change(self.value) {
            value if self.value == 0.0 || self.margin() == 0.0 => value,
            value if self.is_noise() => format!("{value} (noise)"),
            value => format!("{value} ±{}", metric.show_amount(self.margin())),
        }
    }

    /// As in "±0.9", or "0.2% to 5.4%" where the interval is lopsided. Nothing where it is too
    /// narrow to show.
    pub fn show_margin(self, metric: &Metric) -> String {
        if !self.has_interval() {
            return "no interval from one fight".into();
        }
        let [low, high] = [self.low, self.high].map(|bound| metric.show(bound));
        // Up to the last digit shown, and a small part of the margin itself.
        let lean = (self.low.midpoint(self.high) - self.value).abs();
        let is_even = lean * metric.scale() < 0.05 && lean < self.margin() / 10.0;
        match metric.show_amount(self.margin()) {
            margin if is_even && margin != "0" => format!("±{margin}"),
            _ if low == high => String::new(),
            _ if self.value == self.low => format!("up to {high}").replace("up to <", "under "),
            _ if self.value == self.high => {
                format!("at least {low}").replace("at least >", "over ")
            }
            _ => format!("{low} to {high}"),
        }
    }

    /// As in "63.8% ±0.9".
    pub fn show(self, metric: &Metric) -> String {
        let value = metric.show(self.value);
        let margin = self.show_margin(metric);
        match margin.chars().next() {
            None => value,
            Some('±') => format!("{value} {margin}"),
            Some(_) => format!("{value} ({margin})"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(figure: Option<Estimate>) -> [f64; 2] {
        let Estimate { low, high, .. } = figure.unwrap();
        [low, high].map(|bound| libm::round(bound * 1e4) / 1e4)
    }

    fn mean(sample: &[f64]) -> Option<Estimate> {
        let squares = sample.iter().map(|it| it * it).sum();
        Estimate::mean(sample.iter().sum(), squares, sample.len() as u32, Confidence::USUAL)
    }

    #[test]
    fn wilson_intervals_are_the_textbook_ones() {
        assert_eq!(rounded(Estimate::share(81, 263)), [0.2553, 0.3662]);
        assert_eq!(rounded(Estimate::share(0, 20)), [0.0, 0.1611]);
        assert_eq!(Estimate::share(0, 0), None);
    }

    #[test]
    fn a_small_sample_is_never_sure() {
        assert_eq!(mean(&[]), None);
        assert!(!mean(&[26.0]).unwrap().has_interval());
        assert_eq!(rounded(mean(&[25.0, 27.0])), [13.2938, 38.7062]);
        assert_eq!(rounded(mean(&[26.0, 26.0])), [19.6469, 32.3531]);
    }
}
