use std::rc::Rc;

use yew::prelude::*;

use super::lines::{describe, key};
use super::{Axis, Frame, Plot, Series};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Made by [`Axis::bands`]. Each bar is one of its steps wide.
    pub x: Axis,
    pub y: Axis,
    /// Several stand side by side within a step. A dashed one is an outline over the others.
    pub series: Rc<[Series]>,
    #[prop_or(220.0)]
    pub height: f64,
    /// Given the place of the bar.
    #[prop_or_default]
    pub on_pick: Option<Callback<f64>>,
}

#[component]
pub fn BarChart(Props { label, x, y, series, height, on_pick }: &Props) -> Html {
    let draw = {
        let series = series.clone();
        move |frame: Frame| {
            let (outlines, solid): (Vec<_>, Vec<_>) = series.iter().partition(|one| one.dashed);
            let bars = solid.iter().enumerate().map(|(i, one)| bars(&frame, one, i, solid.len()));
            bars.chain(outlines.iter().map(|one| outline(&frame, one))).collect::<Html>()
        }
    };
    let describe = {
        let series = series.clone();
        let x_axis = x.clone();
        let y_axis = y.clone();
        move |(x, _): (f64, f64)| {
            let only_here = |series: &Series| {
                let here = series.points.iter().find(|bar| (bar.0 - x).abs() < x_axis.step / 2.0);
                Series::new(&series.name, series.colour, [(x, here.map_or(0.0, |bar| bar.1))])
            };
            describe(&series.iter().map(only_here).collect::<Vec<_>>(), &x_axis, &y_axis, x)
        }
    };
    let on_pick = on_pick.as_ref().map(|on_pick| on_pick.reform(|(x, _)| x));
    html! {
        <>
            <Plot {label} x={x.clone()} y={y.clone()} {height} {draw} {describe} {on_pick} />
            {key(series)}
        </>
    }
}

fn bars(frame: &Frame, series: &Series, place: usize, of: usize) -> Html {
    let group = frame.x_axis.step * 0.86;
    let width = group / of as f64;
    let bar = |&(x, y): &(f64, f64)| {
        let left = x - group / 2.0 + place as f64 * width;
        frame.rectangle((left, 0.0), (left + width, y))
    };
    let d: String = series.points.iter().map(bar).collect();
    html!(<path class={classes!("solid", series.colour)} {d} />)
}

fn outline(frame: &Frame, series: &Series) -> Html {
    let half = frame.x_axis.step / 2.0;
    let tops = series.points.iter().flat_map(|&(x, y)| [(x - half, y), (x + half, y)]);
    Series { points: tops.collect(), ..series.clone() }.draw(frame)
}
