//! A metric along one number, as a table and as a curve.

use std::rc::Rc;

use hitsplat_engine::present::words::grouped;
use hitsplat_lab::{Estimate, Metric, Reading, Scale};
use yew::prelude::*;

use super::figure;
use crate::charts::{Axis, Frame, Plot, Series};
use crate::state::Store;

pub fn table(
    store: &Store,
    scale: &Scale,
    metric: &Metric,
    label: &str,
    points: &[(f64, Reading)],
) -> Html {
    html! {
        <table class="tight pairs">
            <thead><tr><th>{&scale.label}</th><th>{label}</th><th>{"Fights counted"}</th></tr></thead>
            <tbody>
                for (value, reading) in points {
                    <tr class={classes!((scale.current == Some(*value)).then_some("current"))}>
                        <th scope="row">{scale.show(*value)}</th>
                        <td>{figure(store, reading.in_words(metric), reading)}</td>
                        <td class="note">{reading.figure.map(|figure| grouped(figure.fights))}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A metric along one number, with its 95% band. `steps` and `target` are drawn as dashed lines.
pub fn curve(
    store: &Store,
    scale: &Scale,
    (metric, label): (&Metric, &str),
    points: Vec<(f64, Reading)>,
    steps: Vec<f64>,
    target: Option<f64>,
) -> Html {
    // The line breaks where a value has no figure.
    let stretches: Vec<Vec<(f64, Estimate)>> = points
        .split(|(_, reading)| reading.figure.is_none())
        .map(|stretch| stretch.iter().filter_map(|(x, it)| Some((*x, it.figure?))).collect())
        .collect();
    let tops = stretches
        .iter()
        .flatten()
        .map(|(_, it)| if it.has_interval() { it.high } else { it.value });
    let highest = tops.fold(target.unwrap_or(0.0), f64::max);
    let y = if metric.is_chance() {
        Axis::chance(label.to_owned(), 1.0)
    } else {
        Axis::up_to(label.to_owned(), highest)
    };
    let from = scale.values[0];
    let to = scale.values[scale.values.len() - 1];
    let current = scale.current;
    let x = if scale.is_whole() {
        Axis::whole(scale.label.clone(), from, to)
    } else {
        Axis::new(scale.label.clone(), from, to)
    };
    let draw = move |frame: Frame| {
        let mut figures = stretches.iter().flatten();
        let uprights = steps.iter().map(|x| [(*x, 0.0), (*x, frame.y_axis.max)]);
        html! {
            <>
                for ends in uprights.chain(target.map(|y| [(from, y), (to, y)])) {
                    <path class="line dashed muted" d={frame.line(ends)} />
                }
                {for stretches.iter().map(|figures| stretch(&frame, figures))}
                {for figures.find(|it| Some(it.0) == current).map(|(x, it)| frame.ring(*x, it.value))}
            </>
        }
    };
    let points = Rc::new(points);
    let nearest = move |x: f64| {
        points.iter().min_by(|a, b| (a.0 - x).abs().total_cmp(&(b.0 - x).abs())).cloned()
    };
    let to_describe = nearest.clone();
    let scale = scale.clone();
    let metric = metric.clone();
    let describe = move |(x, _)| {
        to_describe(x).map(|(x, it)| format!("At {}: {}", scale.show(x), it.in_words(&metric)))
    };
    let on_pick = store.callback(move |store, (x, _)| {
        _ = nearest(x).and_then(|it| it.1.replay).inspect(|it| store.watch(it))
    });
    html!(<Plot label={label.to_owned()} {x} {y} height=330.0 {draw} {describe} {on_pick} />)
}

/// A figure without an interval has a band as tall as the chart.
fn stretch(frame: &Frame, figures: &[(f64, Estimate)]) -> Html {
    let tops = figures.iter().map(|(x, it)| (*x, it.high.min(frame.y_axis.max)));
    let bottoms = figures.iter().rev().map(|(x, it)| (*x, it.low.max(0.0)));
    let line = Series::new("", "series", figures.iter().map(|(x, it)| (*x, it.value)));
    match figures {
        [] => Html::default(),
        [(x, it)] => html! {
            <circle class="solid series" cx={frame.x(*x).to_string()} cy={frame.y(it.value).to_string()} r="3" />
        },
        _ => html! {
            <>
                <path class="area band series" d={frame.line(tops.chain(bottoms))} />
                {line.draw(frame)}
            </>
        },
    }
}
