//! Loadouts side by side: choosing among them, and their tables and charts.

use std::collections::BTreeMap;
use std::rc::Rc;

use hitsplat_core::spread::KillTime;
use yew::prelude::*;

use super::calculator::{Asked, Question};
use crate::charts::{Axis, BarChart, LineChart, Series, round_step};
use crate::ui::Segments;
use crate::ui::hooks::stores;

const MOST_BARS: f64 = 40.0;
const COLOURS: [&str; 6] = ["series", "side2", "side1", "side4", "side0", "side5"];

/// The colour of the loadout in this place, of those side by side.
pub fn colour(place: usize) -> &'static str {
    COLOURS[place % COLOURS.len()]
}

pub fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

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

/// The chance of a kill so far. `time` turns a loadout's place and a count of attacks into the axis's unit.
pub fn kill_curves(
    unit: &'static str,
    all: &[&KillTime],
    time: impl Fn(usize, u32) -> f64,
    on_pick: Option<Callback<f64>>,
) -> Html {
    let reach = |kill: &KillTime| kill.needed_for(0.998).unwrap_or(kill.by.len() as u32);
    let ends = all.iter().enumerate().map(|(place, kill)| time(place, reach(kill) + 1));
    let end = ends.fold(1.0, f64::max);
    let series = |(place, kill): (usize, &&KillTime)| {
        let stride = (reach(kill) as usize / 400).max(1);
        let counts = (1..=kill.by.len() as u32).step_by(stride);
        let points = counts.map(|attacks| (time(place, attacks), kill.within(attacks)));
        let mut points: Vec<_> =
            [(0.0, 0.0)].into_iter().chain(points.take_while(|it| it.0 <= end)).collect();
        points.push((end, points[points.len() - 1].1));
        Series::new(letter(place), colour(place), points).stepped()
    };
    let series: Rc<[_]> = all.iter().enumerate().map(series).collect();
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

/// Loadouts side by side: a heading for each, then rows of a label and a figure for each.
pub fn comparison(names: Vec<String>, rows: Vec<(String, Vec<String>)>) -> Html {
    html! {
        <div class="scrolls" tabindex="0" role="group" aria-label="Comparison">
            <table>
                <thead>
                    <tr>
                        <td />
                        for (place, name) in names.into_iter().enumerate() {
                            <th>
                                <i class={classes!("swatch", colour(place))} />
                                    <b>{letter(place)}
                                </b>{" "}{name}
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (label, figures) in rows {
                        <tr>
                            <th scope="row">
                                {label}</th>{for figures.into_iter().map(|it| html!(<td>{it}
                            </td>))}
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// Which of the loadouts is being edited.
pub struct Loadouts(UseStateHandle<usize>);

#[hook]
pub fn use_loadouts() -> Loadouts {
    Loadouts(use_state(|| 0))
}

impl Loadouts {
    /// Its place in the question's list, and the tabs that choose, add and remove one.
    pub fn among<Q: Question, L: Clone + 'static>(
        &self,
        asked: &Asked<Q>,
        most: usize,
        list: fn(&mut Q) -> &mut Vec<L>,
    ) -> (usize, Html) {
        let count = list(&mut Q::clone(asked)).len();
        let (chosen, on_choose) = (usize::min(*self.0, count - 1), stores(&self.0));
        let copy =
            asked.on_change(move |question, ()| list(question).extend_from_within(chosen..=chosen));
        let add = on_choose.reform(move |_| {
            copy.emit(());
            count
        });
        let remove = asked.on_change(move |question, _| _ = list(question).remove(chosen));
        let options: Vec<_> = (0..count).map(|place| letter(place).into()).collect();
        let tabs = html! {
            <div class="row loadouts">
                <Segments label="Loadout" {options} {chosen} {on_choose} />
                <button class="quiet" disabled={count >= most} onclick={add}>{"Add"}</button>
                <button class="quiet" disabled={count == 1} onclick={remove}>{"Remove"}</button>
            </div>
        };
        (chosen, tabs)
    }
}
