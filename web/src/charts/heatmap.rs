use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

use super::{Axis, Frame, Plot};

#[derive(Clone, PartialEq)]
pub struct Cell {
    pub x: f64,
    pub y: f64,
    /// Any CSS colour.
    pub colour: AttrValue,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Both made by [`Axis::bands`].
    pub x: Axis,
    pub y: Axis,
    pub cells: Rc<[Cell]>,
    #[prop_or(300.0)]
    pub height: f64,
    pub describe: Callback<(f64, f64), Option<String>>,
    /// Drawn over the cells.
    #[prop_or_default]
    pub marks: Option<Callback<Frame, Html>>,
    #[prop_or_default]
    pub on_pick: Option<Callback<(f64, f64)>>,
}

#[component]
pub fn Heatmap(Props { label, x, y, cells, height, describe, marks, on_pick }: &Props) -> Html {
    let cells = cells.clone();
    let marks = marks.clone();
    // One path a colour, as thousands of elements would make a slider lag.
    let draw = move |frame: Frame| {
        let across = frame.x_axis.step / 2.0;
        let up = frame.y_axis.step / 2.0;
        let mut paths = BTreeMap::<&str, String>::new();
        for Cell { x, y, colour } in cells.iter() {
            *paths.entry(colour).or_default() +=
                &frame.rectangle((x - across, y - up), (x + across, y + up));
        }
        html! {
            <>
                for (colour, d) in paths {
                    <path class="cells" style={format!("fill: {colour}")} {d} />
                }
                {marks.as_ref().map(|marks| marks.emit(frame)).unwrap_or_default()}
            </>
        }
    };
    let x = x.clone();
    let y = y.clone();
    let on_pick = on_pick.clone();
    html!(<Plot {label} {x} {y} {height} {draw} {describe} {on_pick} has_cells=true />)
}

/// From dark violet at 0 to yellow at 1, in an order that survives colour blindness.
pub fn viridis(share: f64) -> String {
    const STOPS: [[f64; 3]; 6] = [
        [70.0, 50.0, 126.0],
        [59.0, 82.0, 139.0],
        [42.0, 120.0, 142.0],
        [34.0, 168.0, 132.0],
        [122.0, 209.0, 81.0],
        [253.0, 231.0, 37.0],
    ];
    let place = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f64;
    let from = STOPS[place.floor() as usize];
    let to = STOPS[place.ceil() as usize];
    let [red, green, blue] = [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * place.fract());
    format!("rgb({red:.0} {green:.0} {blue:.0})")
}
