//! The accumulator: a splat for each hit, and the line above which damage is fatal.

use hitsplat_darker::CALCULATOR;
use hitsplat_darker::calculator::{Accumulator, Splat};
use hitsplat_engine::grid::Point;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::read;
use hitsplat_engine::report::Custom;
use yew::prelude::*;

use crate::calculator::{CalculatorPage, ChartView, Session};
use crate::charts::Frame;
use crate::map::glyphs::star_points;

#[component]
pub fn Calculator() -> Html {
    html!(<CalculatorPage calculator={&CALCULATOR} custom={accumulator} />)
}

fn accumulator((session, custom): (Session, Custom)) -> Option<Html> {
    let chart = custom.blocks.first()?.chart()?.clone();
    let Accumulator { limit, splats } = read(&custom.value).ok()?;
    let overlay = Callback::from(move |frame: Frame| {
        let height = frame.y(limit.into());
        html! {
            <>
                <path class="line dashed hit" d={format!("M{} {height}H{}", frame.left, frame.right)} />
                {frame.text(frame.right, height - 6.0, "end", format!("over {} is fatal", grouped(limit)))}
                {for (1..).zip(&splats).map(|(number, it)| splat(&frame, number, it))}
            </>
        }
    });
    Some(html!(<ChartView {session} {chart} {overlay} />))
}

fn splat(frame: &Frame, number: u32, splat: &Splat) -> Html {
    let centre = Point::new(frame.x(splat.seconds), frame.y(splat.damage) - 15.0);
    html! {
        <g class={classes!("splat", splat.is_fatal.then_some("fatal"))}>
            <polygon points={star_points(centre, 13.0)} />
            {frame.text(centre.x, centre.y + 4.0, "middle", number.to_string())}
        </g>
    }
}
