//! Charts, in the units of what they show.

use super::Action;
use super::distributions::Histogram;
use crate::prelude::*;
use crate::present::Tone;

/// Lines, or bars if `x` is [`Axis::Bands`].
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What it shows, for screen readers.
    pub label: String,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    /// Drawn over lines.
    pub marks: Vec<Mark>,
    /// In pixels.
    pub height: f64,
    /// Given the place on `x` that was clicked.
    pub action: Option<Action>,
    /// Whether a drag acts all along its way.
    pub drags: bool,
    /// What its bars were summed from, if it is a histogram.
    pub histogram: Option<Rc<Histogram>>,
}

impl Chart {
    pub fn new(label: &str, x: Axis, y: Axis, series: Vec<Series>) -> Self {
        let label = label.into();
        Self {
            label,
            x,
            y,
            series,
            marks: Vec::new(),
            height: 220.0,
            action: None,
            drags: false,
            histogram: None,
        }
    }

    pub fn on_click(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn on_drag(self, action: Action) -> Self {
        Self { drags: true, ..self.on_click(action) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Axis {
    /// From 0. The pointer moves by `step`, or by a fine one.
    Linear { title: String, max: f64, step: Option<f64> },
    /// For bars and tiles that are centred on `first`, `first + step` and so on up to `last`.
    Bands { title: String, first: f64, last: f64, step: f64 },
    /// From 0 to a round number at or above `max`.
    UpTo { title: String, max: f64 },
    /// The same for chances, which are shown as percentages.
    Chance { max: f64 },
    /// From 0 to 1, with no title and no ticks.
    Hidden,
}

impl Axis {
    pub fn linear(title: &str, max: f64, step: f64) -> Self {
        Self::Linear { title: title.into(), max, step: Some(step) }
    }

    pub fn bands(title: &str, first: f64, last: f64, step: f64) -> Self {
        Self::Bands { title: title.into(), first, last, step }
    }

    pub fn up_to(title: &str, max: f64) -> Self {
        Self::UpTo { title: title.into(), max }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Linear { title, .. } | Self::Bands { title, .. } | Self::UpTo { title, .. } => {
                title
            }
            Self::Chance { .. } => "chance",
            Self::Hidden => "",
        }
    }

    pub(super) fn max(&self) -> f64 {
        match *self {
            Self::Linear { max, .. } | Self::UpTo { max, .. } | Self::Chance { max } => max,
            Self::Bands { last, .. } => last,
            Self::Hidden => 1.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// Unique in its chart.
    pub name: String,
    pub colour: Colour,
    /// From left to right.
    pub points: Vec<(f64, f64)>,
    /// Each value holds until the next, rather than sloping towards it.
    pub stepped: bool,
    pub filled: bool,
    /// Whether it is the baseline's, which is drawn dashed.
    pub is_baseline: bool,
}

impl Series {
    pub fn new(name: &str, colour: Colour, points: Vec<(f64, f64)>) -> Self {
        Self {
            name: name.into(),
            colour,
            points,
            stepped: false,
            filled: false,
            is_baseline: false,
        }
    }

    /// A chart's only line, with the area under it.
    pub fn area(name: &str, points: Vec<(f64, f64)>) -> Self {
        Self { filled: true, ..Self::new(name, Colour::Nth(0), points) }
    }

    pub fn highest(all: &[Series]) -> f64 {
        all.iter().flat_map(|series| &series.points).map(|point| point.1).fold(0.0, f64::max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Of those that only tell things apart, such as loadouts by their place.
    Nth(usize),
    Tone(Tone),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Where the question stands.
    Ring { x: f64, y: f64 },
    /// A dashed upright line, with the name of the region to its right.
    Boundary { x: f64, label: String },
    /// A stretch of `x` in which something works.
    Window { from: f64, to: f64 },
    /// A moment, with a head at `y` to drag it by.
    Pin { x: f64, y: f64, label: String, colour: Colour },
}

/// A figure over two numbers, as colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Heatmap {
    pub label: String,
    /// Both are [`Axis::Bands`].
    pub x: Axis,
    pub y: Axis,
    pub tiles: Vec<Tile>,
    pub legend: Vec<(Shade, String)>,
    /// Where the question stands.
    pub ring: Option<(f64, f64)>,
    pub height: f64,
    /// Given `[x, y]` of the tile that was clicked.
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub x: f64,
    pub y: f64,
    pub value: Option<f64>,
    pub shade: Shade,
    /// Shown under the pointer.
    pub tip: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    /// From dark at 0 to bright at 1.
    Scale(f64),
    /// Off the scale, as "never" is.
    Grey,
    Blank,
}

/// The least of 1, 2 and 5 times a power of ten that is no less than `size`.
pub fn round_step(size: f64) -> f64 {
    if !(size > 0.0 && size.is_finite()) {
        return 1.0;
    }
    let mut power = 1.0;
    let mut divisor = 1.0;
    while 10.0 * power <= size {
        power *= 10.0;
    }
    while power / divisor > size {
        divisor *= 10.0;
    }
    let step = |factor: f64| factor * power / divisor;
    [1.0, 2.0, 5.0]
        .map(step)
        .into_iter()
        .find(|it| *it >= size * (1.0 - 1e-9))
        .unwrap_or(step(10.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn steps_are_round() {
        let steps = [0.0, 0.013, 0.1, 0.7, 1.0, 3.0, 1_001.0].map(super::round_step);
        assert_eq!(steps, [1.0, 0.02, 0.1, 1.0, 1.0, 5.0, 2_000.0]);
    }
}
