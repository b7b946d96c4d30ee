//! Charts of several loadouts' damage and time to kill.

use std::collections::BTreeMap;
use std::rc::Rc;

use hitsplat_engine::present::words::percent;
use hitsplat_engine::spread::KillTime;
use yew::prelude::*;

use super::loadouts::{colour, letter};
use crate::charts::{Axis, BarChart, LineChart, Series, round_step};

const MOST_BARS: f64 = 40.0;

/// Each loadout's outcomes and their chances as bars, several values to a bar where there are many.
pub fn histogram(
    label: &'static str,
    unit: &'static str,
    all: impl IntoIterator<Item = Vec<(u32, f64)>>,
) -> Html {
    let all: Vec<_> = all.into_iter().collect();
    let visible = all.iter().flatten().filter(|outcome| outcome.1 > 1e-4).map(|it| f64::from(it.0));
    let (low, high) = visible.fold((f64::MAX, 0.0), |(low, high), it| (it.min(low), it.max(high)));
    if low > high {
        return html!(<p class="hint">{"There is nothing to chart."}</p>);
    }
    let width = round_step((high - low + 1.0) * (all.len() as f64).sqrt() / MOST_BARS).max(1.0);
    let start_of = |value: f64| (value / width).floor() * width;
    let series = |(place, outcomes): (usize, &Vec<(u32, f64)>)| {
        let mut bars = BTreeMap::new();
        for &(value, chance) in outcomes.iter().filter(|it| (low..=high).contains(&it.0.into())) {
            *bars.entry(start_of(value.into()) as u32).or_insert(0.0) += chance;
        }
        Series::new(letter(place), colour(place), bars.into_iter().map(|(x, y)| (x.into(), y)))
    };
    let series: Rc<[_]> = all.iter().enumerate().map(series).collect();
    let title = if width > 1.0 { format!("{unit}, {width} to a bar") } else { unit.into() };
    let x = Axis::bands(title, start_of(low), start_of(high), width);
    html!(<BarChart {label} {x} y={Axis::chance("chance", Series::highest(&series))} {series} />)
}

/// The chance of a kill so far, for each loadout whose kill was worked out. `time` turns a
/// loadout's place and a count of attacks into the axis's unit.
pub fn kill_curves<'a>(
    unit: &'static str,
    all: &[impl Into<Option<&'a KillTime>> + Copy],
    time: impl Fn(usize, u32) -> f64,
    on_pick: Option<Callback<f64>>,
) -> Html {
    let known = |(place, kill): (usize, Option<_>)| Some((place, kill?));
    let all: Vec<_> = all.iter().map(|kill| (*kill).into()).enumerate().filter_map(known).collect();
    if all.is_empty() {
        return Html::default();
    }
    let reach = |kill: &KillTime| kill.needed_for(0.998).unwrap_or(kill.by.len() as u32);
    let ends = all.iter().map(|&(place, kill)| time(place, reach(kill) + 1));
    let end = ends.fold(1.0, f64::max);
    let series = |(place, kill): (usize, &KillTime)| {
        let stride = (reach(kill) as usize / 400).max(1);
        let counts = (1..=kill.by.len() as u32).step_by(stride);
        let points = counts.map(|attacks| (time(place, attacks), kill.within(attacks)));
        let mut points: Vec<_> =
            [(0.0, 0.0)].into_iter().chain(points.take_while(|it| it.0 <= end)).collect();
        points.push((end, points[points.len() - 1].1));
        Series::new(letter(place), colour(place), points).stepped()
    };
    let series: Rc<[_]> = all.into_iter().map(series).collect();
    let x =
        if end.fract() == 0.0 { Axis::whole(unit, 0.0, end) } else { Axis::new(unit, 0.0, end) };
    html!(
        <LineChart
            label="Chance of a kill so far"
            {x}
            y={Axis::chance("chance", 1.0)}
            {series}
            {on_pick}
        />
    )
}

/// Says of each chart that stops before its last kills how many of them it holds.
pub fn cut_short(all: &[Option<&KillTime>]) -> Html {
    let note = |(place, kill): (usize, &Option<&KillTime>)| {
        let kill = kill.filter(|kill| !kill.is_never() && kill.mean().is_none())?;
        let share = percent(kill.within(u32::MAX));
        Some(
            html!(<p class="hint">{letter(place)}{" is charted up to "}{share}{" of its kills."}</p>),
        )
    };
    all.iter().enumerate().filter_map(note).collect()
}
