//! The accumulator rising with each hit and draining between them.

use std::rc::Rc;

use hitsplat_darker::calculator::{Answer, MAX_HITS};
use hitsplat_darker::combat::clock::{TICKS_PER_SECOND, seconds_in};
use hitsplat_darker::combat::damage::OVERFLOW;
use hitsplat_darker::present::wording::seconds;
use hitsplat_engine::grid::Point;
use hitsplat_engine::present::words::grouped;
use yew::prelude::*;

use crate::charts::{Axis, Frame, LineChart, Series};
use crate::map::glyphs::star_points;
use crate::ui::Section;

const CEILING: f64 = 80_000.0;

/// `later` are the times of hits that come after the kill. With `on_drag`, hits can be dragged.
pub fn chart(answer: &Answer, end: f64, later: Vec<f64>, on_drag: Option<Callback<f64>>) -> Html {
    let corners = answer.accumulator(MAX_HITS, (end * TICKS_PER_SECOND) as u32).into_iter();
    let points =
        corners.map(|(tick, damage)| (seconds_in(tick), f64::from(damage).min(CEILING * 0.88)));
    let series: Rc<[_]> = [Series::new("Damage", "series", points).filled()].into();
    let hits = answer.landed.iter().take(MAX_HITS).map(|hit| {
        let after = hit.blow.map_or(0, |blow| u32::from(blow.before) + blow.increment);
        (seconds_in(hit.tick), f64::from(after).min(CEILING * 0.88), after >= OVERFLOW)
    });
    let hits: Vec<_> = hits.chain(later.into_iter().map(|at| (at, 0.0, false))).collect();
    let marks = Callback::from(move |frame: Frame| {
        let limit = frame.y(f64::from(OVERFLOW - 1));
        html! {
            <>
                <path class="line dashed hit" d={format!("M{} {limit}H{}", frame.left, frame.right)} />
                {frame.text(frame.right, limit - 6.0, "end", "over 65,535 is fatal")}
                {for (1..).zip(&hits).map(|(number, hit)| splat(&frame, number, *hit))}
            </>
        }
    });
    let note = match (answer.fall_ticks(), answer.landed.len()) {
        (_, hits) if hits > MAX_HITS => format!("the first {MAX_HITS} of {} hits", grouped(hits)),
        (Some(ticks), _) => format!("the wreck falls for up to {}", seconds(ticks)),
        (None, _) => String::new(),
    };
    let title = if on_drag.is_some() { "Accumulator · drag a hit" } else { "Accumulator" };
    html! {
        <Section {title} class="wide" note={html!({note})}>
            <LineChart
                label="Accumulated damage over time"
                x={Axis::new("seconds", 0.0, end).in_steps_of(0.1)}
                y={Axis::new("damage", 0.0, CEILING).in_steps_of(1.0)}
                height=250.0
                {series}
                {marks}
                drags={on_drag.is_some()}
                on_pick={on_drag}
            />
            if let Some((number, reason)) = &answer.shortfall {
                <p class="caution" role="status">
                    {format!("The craft could not fire shot {number} in time: {reason}.")}
                </p>
            }
        </Section>
    }
}

fn splat(frame: &Frame, number: u32, (at, damage, is_fatal): (f64, f64, bool)) -> Html {
    let centre = Point::new(frame.x(at), frame.y(damage) - 15.0);
    html! {
        <g class={classes!("splat", is_fatal.then_some("fatal"))}>
            <polygon points={star_points(centre, 13.0)} />
            {frame.text(centre.x, centre.y + 4.0, "middle", number.to_string())}
        </g>
    }
}
