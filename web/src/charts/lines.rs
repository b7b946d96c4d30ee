use std::rc::Rc;

use yew::prelude::*;

use super::{Axis, Frame, Plot, legend};

#[derive(Clone, PartialEq)]
pub struct Series {
    pub name: String,
    /// The name of a colour in the stylesheet, such as "accent" or a `tone_name`.
    pub colour: &'static str,
    /// From left to right.
    pub points: Vec<(f64, f64)>,
    /// Each value holds until the next, rather than sloping towards it.
    pub stepped: bool,
    pub filled: bool,
    pub dashed: bool,
}

impl Series {
    pub fn new(
        name: impl Into<String>,
        colour: &'static str,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        let points = points.into_iter().collect();
        Self { name: name.into(), colour, points, stepped: false, filled: false, dashed: false }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub fn highest(all: &[Series]) -> f64 {
        all.iter().flat_map(|series| &series.points).map(|point| point.1).fold(0.0, f64::max)
    }

    pub fn value_at(&self, x: f64) -> Option<f64> {
        let after = self.points.partition_point(|point| point.0 <= x + 1e-9);
        let (from_x, from_y) = *self.points.get(after.checked_sub(1)?)?;
        match self.points.get(after) {
            Some(_) if self.stepped => Some(from_y),
            Some((to_x, to_y)) => Some(from_y + (to_y - from_y) * (x - from_x) / (to_x - from_x)),
            None => (x - from_x < 1e-9).then_some(from_y),
        }
    }

    pub fn draw(&self, frame: &Frame) -> Html {
        let mut corners = Vec::new();
        for &(x, y) in &self.points {
            let held = corners.last().filter(|_| self.stepped).map(|&(_, before)| (x, before));
            corners.extend(held.into_iter().chain([(x, y)]));
        }
        let line = frame.line(corners);
        let floor = self.points.first().filter(|_| self.filled);
        html! {
            <g class={self.colour}>
                if let Some((first, _)) = floor {
                    <path class="area" d={format!("{line}V{}H{}Z", frame.bottom, frame.x(*first))} />
                }
                <path class={classes!("line", self.dashed.then_some("dashed"))} d={line} />
            </g>
        }
    }
}

/// The tip for one place on the horizontal axis: every series' value there.
pub(super) fn describe(all: &[Series], x_axis: &Axis, y_axis: &Axis, x: f64) -> Option<String> {
    let line =
        |series: &Series| Some(format!("\n{}: {}", series.name, y_axis.show(series.value_at(x)?)));
    let lines: String = all.iter().filter_map(line).collect();
    (!lines.is_empty()).then(|| format!("{}: {}{lines}", x_axis.title, x_axis.show(x)))
}

pub(super) fn key(all: &[Series]) -> Html {
    let entry = |Series { name, colour, dashed, .. }: &Series| {
        let colour = format!("var(--{colour})");
        let dashes =
            format!("repeating-linear-gradient(90deg, {colour} 0 2px, transparent 2px 4px)");
        (if *dashed { dashes } else { colour }, name.clone())
    };
    html!(if all.len() > 1 {
        { legend(all.iter().map(entry)) }
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub x: Axis,
    pub y: Axis,
    pub series: Rc<[Series]>,
    #[prop_or(220.0)]
    pub height: f64,
    /// Drawn over the lines.
    #[prop_or_default]
    pub marks: Option<Callback<Frame, Html>>,
    /// Given the place on the horizontal axis.
    #[prop_or_default]
    pub on_pick: Option<Callback<f64>>,
    #[prop_or_default]
    pub drags: bool,
}

#[component]
pub fn LineChart(Props { label, x, y, series, height, marks, on_pick, drags }: &Props) -> Html {
    let draw = {
        let series = series.clone();
        let marks = marks.clone();
        move |frame: Frame| {
            let lines: Vec<_> = series.iter().map(|series| series.draw(&frame)).collect();
            lines.into_iter().chain(marks.as_ref().map(|marks| marks.emit(frame))).collect::<Html>()
        }
    };
    let describe = {
        let series = series.clone();
        let x_axis = x.clone();
        let y_axis = y.clone();
        move |(x, _)| describe(&series, &x_axis, &y_axis, x)
    };
    let on_pick = on_pick.as_ref().map(|on_pick| on_pick.reform(|(x, _)| x));
    html! {
        <>
            <Plot {label} x={x.clone()} y={y.clone()} {height} {draw} {describe} {on_pick} {drags} />
            {key(series)}
        </>
    }
}
