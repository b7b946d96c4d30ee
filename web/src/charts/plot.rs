//! What all charts share: the axes, and a cursor that follows the pointer or the arrow keys.

use web_sys::Element;
use yew::prelude::*;

use super::Axis;
use crate::ui::hooks::{sets, use_size};

const MARGIN_TOP: f64 = 22.0;
const MARGIN_RIGHT: f64 = 14.0;
const MARGIN_BOTTOM: f64 = 36.0;
const DIGIT_WIDTH: f64 = 6.6;

/// Turns a chart's values into pixels.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub x_axis: Axis,
    pub y_axis: Axis,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Frame {
    fn new(x: &Axis, y: &Axis, width: f64, height: f64) -> Self {
        let top = MARGIN_TOP;
        let bottom = height - MARGIN_BOTTOM;
        let labels = y.ticks((bottom - top) / 36.0).map(|tick| y.show(tick).chars().count());
        let left = 12.0 + DIGIT_WIDTH * labels.max().unwrap_or(1) as f64;
        let right = (width - MARGIN_RIGHT).max(left + 1.0);
        Self { x_axis: x.clone(), y_axis: y.clone(), left, right, top, bottom }
    }

    pub fn x(&self, value: f64) -> f64 {
        tenths(self.left + self.x_axis.share(value) * (self.right - self.left))
    }

    pub fn y(&self, value: f64) -> f64 {
        tenths(self.bottom - self.y_axis.share(value) * (self.bottom - self.top))
    }

    /// The `d` of a path through these values.
    pub fn line(&self, points: impl IntoIterator<Item = (f64, f64)>) -> String {
        let command = |index| if index == 0 { 'M' } else { 'L' };
        let points = points.into_iter().enumerate();
        points
            .map(|(index, (x, y))| format!("{}{} {}", command(index), self.x(x), self.y(y)))
            .collect()
    }

    /// The `d` of the rectangle between two corners.
    pub fn rectangle(&self, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> String {
        format!("M{} {}H{}V{}H{0}Z", self.x(x1), self.y(y1), self.x(x2), self.y(y2))
    }

    /// A ring around one point, such as the user's present setting.
    pub fn ring(&self, x: f64, y: f64) -> Html {
        let shares = [self.x_axis.share(x), self.y_axis.share(y)];
        html! {
            if shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                <circle class="ring" cx={self.x(x).to_string()} cy={self.y(y).to_string()} r="6" />
            }
        }
    }

    /// `anchor` is "start", "middle" or "end". The position is in pixels.
    pub fn text(&self, x: f64, y: f64, anchor: &'static str, text: impl Into<AttrValue>) -> Html {
        html!(<text x={x.to_string()} y={y.to_string()} text-anchor={anchor}>{text.into()}</text>)
    }

    fn axes(&self) -> Html {
        let Self { x_axis, y_axis, left, right, top, bottom } = self;
        html! {
            <g class="axes">
                for tick in y_axis.ticks((bottom - top) / 36.0) {
                    <path d={format!("M{left} {}H{right}", self.y(tick))} />
                    {self.text(left - 8.0, self.y(tick) + 4.0, "end", y_axis.show(tick))}
                }
                for tick in x_axis.ticks((right - left) / 56.0) {
                    {self.text(self.x(tick), bottom + 16.0, "middle", x_axis.show(tick))}
                }
                {self.text((left + right) / 2.0, bottom + 32.0, "middle", &x_axis.title)}
                {self.text(0.0, 11.0, "start", &y_axis.title)}
            </g>
        }
    }

    fn value_under(&self, event: &MouseEvent, chart: &NodeRef) -> Option<(f64, f64)> {
        let bounds = chart.cast::<Element>()?.get_bounding_client_rect();
        let x = f64::from(event.client_x()) - bounds.left() - self.left;
        let y = self.bottom - (f64::from(event.client_y()) - bounds.top());
        let width = self.right - self.left;
        let height = self.bottom - self.top;
        Some((self.x_axis.at_share(x / width), self.y_axis.at_share(y / height)))
    }

    fn value_after_key(&self, key: &str, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        let (across, up) = match key {
            "ArrowLeft" => (-1.0, 0.0),
            "ArrowRight" => (1.0, 0.0),
            "ArrowUp" => (0.0, 1.0),
            "ArrowDown" => (0.0, -1.0),
            _ => return None,
        };
        let Self { x_axis, y_axis, .. } = self;
        Some((x_axis.snap(x + across * x_axis.step), y_axis.snap(y + up * y_axis.step)))
    }
}

fn tenths(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the chart shows, for screen readers.
    pub label: AttrValue,
    pub x: Axis,
    pub y: Axis,
    #[prop_or(220.0)]
    pub height: f64,
    pub draw: Callback<Frame, Html>,
    /// What to say of a point. Each line of the text is a line of the tip.
    pub describe: Callback<(f64, f64), Option<String>>,
    /// A click, or Enter.
    #[prop_or_default]
    pub on_pick: Option<Callback<(f64, f64)>>,
    /// Whether a drag picks all along its way.
    #[prop_or_default]
    pub drags: bool,
    /// Whether the cursor is a cell rather than a vertical line.
    #[prop_or_default]
    pub has_cells: bool,
}

#[component]
pub fn Plot(props: &Props) -> Html {
    let node = use_node_ref();
    let cursor = use_state_eq(|| None::<(f64, f64)>);
    let (width, _) = use_size(&node);
    let frame = Frame::new(&props.x, &props.y, width, props.height);
    let picture = use_memo((frame.clone(), props.draw.clone()), |(frame, draw)| {
        html!(if width > 0.0 {
            {
                frame.axes()
            }
            { draw.emit(frame.clone()) }
        })
    });
    let on_pick = props.on_pick.clone().unwrap_or_default();
    let point = {
        let frame = frame.clone();
        let node = node.clone();
        let cursor = cursor.clone();
        let on_drag = props.on_pick.clone().filter(|_| props.drags);
        Callback::from(move |event: PointerEvent| {
            let at = frame.value_under(&event, &node);
            cursor.set(at);
            if let (Some(on_drag), Some(at), 1) = (&on_drag, at, event.buttons()) {
                on_drag.emit(at);
            }
        })
    };
    // A finger cannot hover, so its first tap on a point only shows the tip.
    // It is no state, as the click may come before the next render.
    let is_first_tap = use_mut_ref(|| false);
    let onpointerdown = {
        let frame = frame.clone();
        let node = node.clone();
        let is_first_tap = is_first_tap.clone();
        let waits = props.on_pick.is_some() && !props.drags;
        let has_cells = props.has_cells;
        let shown = *cursor;
        point.reform(move |event: PointerEvent| {
            let place = |(x, y): (f64, f64)| (x, has_cells.then_some(y));
            let is_new = frame.value_under(&event, &node).map(place) != shown.map(place);
            is_first_tap.replace(waits && is_new && event.pointer_type() == "touch");
            event
        })
    };
    let onclick = {
        let frame = frame.clone();
        let node = node.clone();
        let on_pick = on_pick.clone();
        let is_first_tap = is_first_tap.clone();
        move |event: MouseEvent| {
            if let Some(at) = frame.value_under(&event, &node).filter(|_| !*is_first_tap.borrow()) {
                on_pick.emit(at);
            }
        }
    };
    let onkeydown = {
        let frame = frame.clone();
        let cursor = cursor.clone();
        move |event: KeyboardEvent| {
            let at = cursor.unwrap_or((frame.x_axis.at_share(0.5), frame.y_axis.at_share(0.5)));
            if let Some(moved) = frame.value_after_key(&event.key(), at) {
                event.prevent_default();
                cursor.set(Some(moved));
            } else if event.key() == "Enter" {
                on_pick.emit(at);
            }
        }
    };
    let hint = if *is_first_tap.borrow() { "\nTap again to pick it." } else { "" };
    let tip = cursor.and_then(|at| Some((at, props.describe.emit(at)? + hint)));
    html! {
        <div
            ref={node}
            class={classes!("chart", props.on_pick.as_ref().map(|_| "pickable"))}
            role="group"
            aria-label={&props.label}
            tabindex="0"
            onpointermove={&point}
            {onpointerdown}
            onmouseleave={sets(&cursor, None)}
            onblur={sets(&cursor, None)}
            {onclick}
            {onkeydown}
        >
            <svg width={width.to_string()} height={props.height.to_string()} aria-hidden="true">
                {(*picture).clone()}
            </svg>
            <div aria-live="polite">
                if let Some((at, text)) = tip {
                    {tooltip(&frame, at, text, props.has_cells)}
                }
            </div>
        </div>
    }
}

fn tooltip(frame: &Frame, (x, y): (f64, f64), text: String, has_cells: bool) -> Html {
    let (left, width, top, height) = if has_cells {
        let across = frame.x_axis.step / 2.0;
        let up = frame.y_axis.step / 2.0;
        let left = frame.x(x - across);
        let top = frame.y(y + up);
        (left, frame.x(x + across) - left, top, frame.y(y - up) - top)
    } else {
        (frame.x(x), 0.0, frame.top, frame.bottom - frame.top)
    };
    let place = format!("left: {left}px; top: {top}px; width: {width}px; height: {height}px");
    let side = if frame.x_axis.share(x) > 0.5 { "leftwards" } else { "rightwards" };
    html!(<div class="cursor" style={place}><p class={classes!("tip", side)}>{text}</p></div>)
}
