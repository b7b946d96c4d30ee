//! A report's charts.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use hitsplat_engine::report::{self, Chart, Colour, Mark, Shade, Tile};
use serde_json::{Value, json};
use yew::prelude::*;

use super::Session;
use crate::charts::{Axis, BarChart, Cell, Frame, Heatmap, LineChart, Series, legend, viridis};
use crate::ui::hooks::sets;
use crate::ui::tone_name;

/// The name of a colour in the stylesheet.
pub fn colour(colour: Colour) -> &'static str {
    const IN_TURN: [&str; 6] = ["series", "side2", "side1", "side4", "side0", "side5"];
    match colour {
        Colour::Nth(place) => IN_TURN[place % IN_TURN.len()],
        Colour::Tone(tone) => tone_name(tone),
    }
}

fn axis(axis: &report::Axis) -> Axis {
    let title = axis.title().to_owned();
    match *axis {
        report::Axis::Linear { max, step: Some(step), .. } => {
            Axis::new(title, 0.0, max).in_steps_of(step)
        }
        report::Axis::Linear { max, .. } => Axis::new(title, 0.0, max),
        report::Axis::Bands { first, last, step, .. } => Axis::bands(title, first, last, step),
        report::Axis::UpTo { max, .. } => Axis::up_to(title, max),
        report::Axis::Chance { max } => Axis::chance(title, max),
        report::Axis::Hidden => Axis::bare(),
    }
}

fn series(series: &report::Series) -> Series {
    let report::Series { name, points, stepped, filled, is_baseline, .. } = series.clone();
    Series { name, colour: colour(series.colour), points, stepped, filled, dashed: is_baseline }
}

/// A whole number stays one, as the question may take no other.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub chart: Chart,
    /// A game's own marks, drawn over the report's.
    #[prop_or_default]
    pub overlay: Option<Callback<Frame, Html>>,
}

#[component]
pub fn ChartView(Props { session, chart, overlay }: &Props) -> Html {
    /// Outlasts the click that follows a release.
    const RELEASE_MS: u32 = 100;
    // The axis holds still during a drag, or what is dragged would run from under the pointer.
    let held_axis = use_state_eq(|| None);
    let x = Option::clone(&held_axis).unwrap_or_else(|| axis(&chart.x));
    let hold = chart.drags.then(|| sets(&held_axis, Some(x.clone())));
    let let_go = sets(&held_axis, None);
    let release = Callback::from(move |_: PointerEvent| {
        let let_go = let_go.clone();
        Timeout::new(RELEASE_MS, move || let_go.emit(())).forget();
    });

    let &Chart { height, drags, .. } = chart;
    let label = chart.label.clone();
    let y = axis(&chart.y);
    let series: Rc<[_]> = chart.series.iter().map(series).collect();
    let on_pick = chart.action.as_ref().map(|action| session.on_value(action).reform(number));
    if matches!(chart.x, report::Axis::Bands { .. }) {
        return html!(<BarChart {label} {x} {y} {series} {height} {on_pick} />);
    }
    let marks = chart.marks.clone();
    let overlay = overlay.clone();
    let marks = Callback::from(move |frame: Frame| {
        let own = overlay.as_ref().map(|overlay| overlay.emit(frame.clone()));
        marks.iter().map(|it| mark(&frame, it)).chain(own).collect::<Html>()
    });
    html! {
        <div onpointerdown={hold} onpointerup={&release} onpointerleave={release}>
            <LineChart {label} {x} {y} {series} {height} {marks} {on_pick} {drags} />
        </div>
    }
}

fn mark(frame: &Frame, mark: &Mark) -> Html {
    let end = frame.x_axis.max;
    match *mark {
        Mark::Ring { x, y } => frame.ring(x, y),
        Mark::Boundary { x, ref label } => html! {
            <>
                <path class="line dashed muted" d={format!("M{} {}V{}", frame.x(x), frame.top, frame.bottom)} />
                {frame.text(frame.x(x) + 6.0, frame.top + 14.0, "start", label.clone())}
            </>
        },
        Mark::Window { from, to } if from < end => {
            html!(<path class="window" d={frame.rectangle((from, 0.0), (to.min(end), frame.y_axis.max))} />)
        }
        Mark::Pin { x, y, ref label, colour: tone } if x <= end => html! {
            <g class={colour(tone)}>
                <path class="line" d={frame.line([(x, 0.0), (x, y)])} />
                <circle class="solid" cx={frame.x(x).to_string()} cy={frame.y(y).to_string()} r="7" />
                {frame.text(frame.x(x) + 11.0, frame.y(y) + 4.0, "start", label.clone())}
            </g>
        },
        Mark::Window { .. } | Mark::Pin { .. } => Html::default(),
    }
}

fn paint(shade: Shade) -> Option<String> {
    match shade {
        Shade::Scale(share) => Some(viridis(share)),
        Shade::Grey => Some("var(--grid)".into()),
        Shade::Blank => None,
    }
}

pub fn heatmap(session: &Session, map: &report::Heatmap) -> Html {
    let report::Heatmap { label, tiles, ring, height, .. } = map.clone();
    let cell = |&Tile { x, y, shade, .. }: &Tile| Some(Cell { x, y, colour: paint(shade)?.into() });
    let cells: Rc<[_]> = tiles.iter().filter_map(cell).collect();
    let describe = move |place: (f64, f64)| {
        tiles.iter().find(|tile| (tile.x, tile.y) == place).map(|tile| tile.tip.clone())
    };
    let marks = ring.map(|(x, y)| Callback::from(move |frame: Frame| frame.ring(x, y)));
    let on_pick =
        map.action.as_ref().map(|it| session.on_value(it).reform(|place: (f64, f64)| json!(place)));
    let key =
        map.legend.iter().filter_map(|(shade, meaning)| Some((paint(*shade)?, meaning.clone())));
    html! {
        <>
            <Heatmap {label} x={axis(&map.x)} y={axis(&map.y)} {height} {cells} {describe} {marks} {on_pick} />
            {legend(key)}
        </>
    }
}
