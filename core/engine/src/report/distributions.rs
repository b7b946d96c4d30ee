//! Charts of several loadouts' damage and time to kill.

use super::loadouts::letter;
use super::{Axis, Block, Chart, Colour, Series, round_step};
use crate::prelude::*;
use crate::present::words::percent;
use crate::spread::KillTime;

const MOST_BARS: f64 = 40.0;
const MOST_FINE_BARS: f64 = 160.0;
/// An outcome that is less likely than this does not stretch the axis.
const LEAST_VISIBLE: f64 = 1e-4;
const MOST_CORNERS: usize = 400;

/// Values and their chances.
type Outcomes = Vec<(f64, f64)>;

/// Each loadout's outcomes and their chances as bars, several values to a bar where there are many.
pub fn histogram(label: &str, unit: &str, all: &[Vec<(u32, f64)>]) -> Block {
    named_histogram(label, unit, &by_letter(all))
}

/// As [`histogram`], with a thin bar for each value until there are very many.
pub fn fine_histogram(label: &str, unit: &str, all: &[Vec<(u32, f64)>]) -> Block {
    Histogram { unit: unit.into(), series: by_letter(all), most_bars: MOST_FINE_BARS }.block(label)
}

fn by_letter(all: &[Vec<(u32, f64)>]) -> Vec<(String, Outcomes)> {
    let named = |(place, outcomes): (usize, &Vec<(u32, f64)>)| {
        (letter(place), outcomes.iter().map(|&(value, chance)| (value.into(), chance)).collect())
    };
    all.iter().enumerate().map(named).collect()
}

/// As [`histogram`], for any outcomes, by the name of each series.
pub fn named_histogram(label: &str, unit: &str, all: &[(String, Outcomes)]) -> Block {
    Histogram { unit: unit.into(), series: all.to_vec(), most_bars: MOST_BARS }.block(label)
}

/// Outcomes before they are summed into bars, by the name of each series.
#[derive(Debug, PartialEq)]
pub struct Histogram {
    unit: String,
    pub(super) series: Vec<(String, Outcomes)>,
    most_bars: f64,
}

impl Histogram {
    fn block(self, label: &str) -> Block {
        match self.chart(label, &[]) {
            Some(chart) => Chart { histogram: Some(self.into()), ..chart }.into(),
            None => Block::hint("There is nothing to chart."),
        }
    }

    /// With an outline for each series that the baseline has otherwise. `None` if nothing would show.
    pub(super) fn chart(&self, label: &str, baseline: &[(String, Outcomes)]) -> Option<Chart> {
        let moved = self.series.iter().enumerate().filter_map(|(place, now)| {
            Some((place, baseline.iter().find(|then| then.0 == now.0 && then.1 != now.1)?))
        });
        let all = self.series.iter().chain(moved.clone().map(|it| it.1));
        let visible = all.flat_map(|it| &it.1).filter(|it| it.1 > LEAST_VISIBLE).map(|it| it.0);
        let (low, high) = visible.clone().reduce(f64::min).zip(visible.reduce(f64::max))?;
        let count = (high - low + 1.0) * libm::sqrt(self.series.len() as f64);
        let width = round_step(count / self.most_bars).max(1.0);
        let bar_of = |value: f64| libm::floor(value / width) as i64;
        let points = |outcomes: &Outcomes, mut bars: BTreeMap<i64, f64>| {
            for &(value, chance) in outcomes.iter().filter(|it| (low..=high).contains(&it.0)) {
                *bars.entry(bar_of(value)).or_insert(0.0) += chance;
            }
            bars.into_iter().map(|(bar, chance)| (bar as f64 * width, chance)).collect()
        };
        let solid = self.series.iter().enumerate().map(|(place, (name, outcomes))| {
            Series::new(name, Colour::Nth(place), points(outcomes, BTreeMap::new()))
        });
        let outlines = moved.map(|(place, (name, outcomes))| {
            // An outline comes down to the axis where it has no bar.
            let empty = (bar_of(low)..=bar_of(high)).map(|bar| (bar, 0.0)).collect();
            let name = format!("{name}, baseline");
            let outline = Series::new(&name, Colour::Nth(place), points(outcomes, empty));
            Series { is_baseline: true, ..outline }
        });
        let series: Vec<_> = solid.chain(outlines).collect();
        let unit = &self.unit;
        let title = if width > 1.0 { format!("{unit}, {width} to a bar") } else { unit.clone() };
        let [first, last] = [low, high].map(|end| bar_of(end) as f64 * width);
        let y = Axis::Chance { max: Series::highest(&series) };
        Some(Chart::new(label, Axis::bands(&title, first, last, width), y, series))
    }
}

/// The chance of a kill so far, for each loadout whose kill was worked out, if any was. `time` turns
/// a loadout's place and a count of attacks into `unit`.
pub fn kill_curves(
    unit: &str,
    all: &[Option<&KillTime>],
    time: &dyn Fn(usize, u32) -> f64,
) -> Option<Chart> {
    let known = all.iter().enumerate().filter_map(|(place, kill)| Some((place, (*kill)?)));
    let reach = |kill: &KillTime| kill.needed_for(0.998).unwrap_or(kill.by.len() as u32);
    let ends = known.clone().map(|(place, kill)| time(place, reach(kill) + 1));
    let end = ends.reduce(f64::max)?.max(1.0);
    let series = |(place, kill): (usize, &KillTime)| {
        let stride = (reach(kill) as usize / MOST_CORNERS).max(1);
        let counts = (1..=kill.by.len() as u32).step_by(stride);
        let corners = counts.map(|attacks| (time(place, attacks), kill.within(attacks)));
        let mut points = vec![(0.0, 0.0)];
        points.extend(corners.take_while(|corner| corner.0 <= end));
        points.push((end, points[points.len() - 1].1));
        Series { stepped: true, ..Series::new(&letter(place), Colour::Nth(place), points) }
    };
    let step = (libm::trunc(end) == end).then_some(1.0);
    let x = Axis::Linear { title: unit.into(), max: end, step };
    let y = Axis::Chance { max: 1.0 };
    Some(Chart::new("Chance of a kill so far", x, y, known.map(series).collect()))
}

/// Says of each curve that stops before its last kills how many of them it holds.
pub fn cut_short_notes(all: &[Option<&KillTime>]) -> Vec<Block> {
    let note = |(place, kill): (usize, &Option<&KillTime>)| {
        let kill = kill.filter(|kill| !kill.is_never() && kill.mean().is_none())?;
        let share = percent(kill.within(u32::MAX));
        Some(Block::hint(format!("{} is charted up to {share} of its kills.", letter(place))))
    };
    all.iter().enumerate().filter_map(note).collect()
}
