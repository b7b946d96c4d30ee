use std::rc::Rc;

use hitsplat_engine::present::words::{decimal, percent};
use hitsplat_engine::report::round_step;
use yew::AttrValue;

#[derive(Clone, PartialEq)]
pub struct Axis {
    /// With the unit, as in "distance in tiles".
    pub title: AttrValue,
    pub min: f64,
    pub max: f64,
    /// What the pointer snaps to and an arrow key moves by, counted from `origin`.
    pub step: f64,
    origin: f64,
    is_chance: bool,
    /// What to write at 0, 1, 2 and so on, in place of the numbers.
    names: Rc<[String]>,
}

impl Axis {
    pub fn new(title: impl Into<AttrValue>, min: f64, max: f64) -> Self {
        let max = if max > min { max } else { min + 1.0 };
        let step = round_step((max - min) / 200.0);
        Self {
            title: title.into(),
            min,
            max,
            step,
            origin: 0.0,
            is_chance: false,
            names: Rc::default(),
        }
    }

    /// For whole numbers.
    pub fn whole(title: impl Into<AttrValue>, min: f64, max: f64) -> Self {
        Self { step: 1.0, ..Self::new(title, min, max) }
    }

    /// For bars and cells that are centred on `first`, `first + step` and so on up to `last`.
    pub fn bands(title: impl Into<AttrValue>, first: f64, last: f64, step: f64) -> Self {
        Self { step, origin: first, ..Self::new(title, first - step / 2.0, last + step / 2.0) }
    }

    /// A band for each name.
    pub fn named(title: impl Into<AttrValue>, names: Rc<[String]>) -> Self {
        Self { names: names.clone(), ..Self::bands(title, 0.0, names.len() as f64 - 1.0, 1.0) }
    }

    /// From 0 to a round number at or above `max`.
    pub fn up_to(title: impl Into<AttrValue>, max: f64) -> Self {
        let tick = round_step(max / 5.0);
        Self::new(title, 0.0, (max / tick).ceil() * tick)
    }

    /// Takes values from 0 to 1 and shows percentages.
    pub fn chance(title: impl Into<AttrValue>, max: f64) -> Self {
        Self { is_chance: true, ..Self::up_to(title, max) }
    }

    /// From 0 to 1, with no title and no ticks.
    pub fn bare() -> Self {
        Self::new("", 0.0, 1.0)
    }

    pub fn in_steps_of(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub fn show(&self, value: f64) -> String {
        match self.names.get(value as usize) {
            Some(name) => name.clone(),
            None if self.is_chance => percent(value),
            None => decimal(value, 3),
        }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.min) / (self.max - self.min)
    }

    pub fn at_share(&self, share: f64) -> f64 {
        self.snap(self.min + share * (self.max - self.min))
    }

    pub fn snap(&self, value: f64) -> f64 {
        let steps = |value: f64| (value - self.origin) / self.step;
        let first = (steps(self.min) - 1e-9).ceil();
        let last = (steps(self.max) + 1e-9).floor();
        let snapped = self.origin + steps(value).round().min(last).max(first) * self.step;
        (snapped * 1e6).round() / 1e6
    }

    /// Round values, at most about `count` of them.
    pub fn ticks(&self, count: f64) -> impl Iterator<Item = f64> + use<> {
        let least = if self.step.fract() == 0.0 { 1.0 } else { 0.0 };
        let gap = round_step((self.max - self.min) / count.max(2.0)).max(least);
        let first = (self.min / gap).ceil();
        let last = (self.max / gap + 1e-9).floor();
        let last = if self.title.is_empty() { first - 1.0 } else { last };
        (first as i64..=last as i64).map(move |index| index as f64 * gap)
    }
}
