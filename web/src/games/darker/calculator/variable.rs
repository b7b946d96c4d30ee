//! The settings and charts of the three weapons whose strength depends on the shot.

use std::rc::Rc;

use hitsplat_darker::calculator::{Answer, Delivery};
use hitsplat_darker::catalogue::Action;
use hitsplat_darker::tables::HEIGHT;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::values::Field;
use yew::prelude::*;

use super::{Asked, seconds};
use crate::charts::{Axis, Cell, Frame, Heatmap, LineChart, Series, legend, viridis};
use crate::ui::Section;

const fn cells(label: &'static str, min: f64, max: f64) -> Field {
    Field::decimal("", label, min, max).unit("cells").in_steps_of(0.05)
}

pub fn inputs(asked: &Asked, answer: &Answer, weapon: usize) -> Html {
    let weapon = &answer.armoury.weapons[weapon];
    html! {
        if weapon.action == Action::Charge {
            {asked.control(seconds("Held for"), Some((0.0, 3.0)), |it| &mut it.hold)}
            {asked.control(seconds("In flight for"), Some((0.0, 8.5)), |it| &mut it.flight)}
        } else if weapon.action == Action::FollowUp {
            {asked.control(cells("From the blast", 0.0, 10.0), Some((0.0, 6.0)), |it| &mut it.blast)}
        } else if weapon.beacon_powered {
            {asked.control(cells("East of beacon", -4.5, 4.5), None, |it| &mut it.field[0])}
            {asked.control(cells("South of it", -4.5, 4.5), None, |it| &mut it.field[1])}
            {asked.control(HEIGHT, Some((0.0, 12_000.0)), |it| &mut it.height)}
            {asked.control(Field::integer("", "Beacon output", 0, 255), None, |it| &mut it.output)}
        }
    }
}

pub fn chart(asked: &Asked, answer: &Answer, weapon: usize) -> Html {
    let stats = &answer.armoury.weapons[weapon];
    let strength = |strength: Option<u8>| f64::from(strength.unwrap_or(0));
    let now = strength(answer.strength(weapon));
    let by = |delivery| strength(answer.strength_by(weapon, delivery));
    let charged = |hold, flight| by(Delivery::Charged { hold, flight });
    let sampled = |steps: u32, step: f64| (0..=steps).map(move |index| f64::from(index) * step);
    html! {
        if stats.action == Action::Charge {
            {curve(
                "Strength by time held",
                Axis::new("seconds held", 0.0, 3.0).in_steps_of(0.1),
                sampled(30, 0.1).map(|hold| (hold, charged(hold, asked.flight))),
                (asked.hold, now),
                asked.on_change(|it, hold| it.hold = hold),
            ) }
            {curve(
                "Strength by time in flight",
                Axis::new("seconds in flight", 0.0, 8.5).in_steps_of(0.1),
                sampled(85, 0.1).map(|flight| (flight, charged(asked.hold, flight))),
                (asked.flight, now),
                asked.on_change(|it, flight| it.flight = flight),
            ) }
        } else if stats.action == Action::FollowUp {
            {curve(
                "Strength by distance from the blast",
                Axis::new("cells", 0.0, 6.0).in_steps_of(0.05),
                sampled(120, 0.05).map(|cells| (cells, by(Delivery::Blast { cells }))),
                (asked.blast, now),
                asked.on_change(|it, cells| it.blast = cells),
            ) }
        } else if stats.beacon_powered {
            <Section title="The power field" note={html!({"click where the shot lands"})}>
                {field(asked, answer, weapon)}
            </Section>
        }
    }
}

fn curve(
    title: &'static str,
    x: Axis,
    points: impl Iterator<Item = (f64, f64)>,
    (here, strength): (f64, f64),
    on_pick: Callback<f64>,
) -> Html {
    let series: Rc<[_]> = [Series::new("Strength", "series", points).filled()].into();
    let marks = Callback::from(move |frame: Frame| frame.ring(here, strength));
    html! {
        <Section {title} note={html!({"drag along it"})}>
            <LineChart
                label={title}
                {x}
                y={Axis::up_to("strength", 155.0)}
                {series}
                {marks}
                {on_pick}
                drags=true
            />
        </Section>
    }
}

fn field(asked: &Asked, answer: &Answer, weapon: usize) -> Html {
    const STEP: f64 = 0.25;
    const REACH: i32 = 17;
    let places = (-REACH..=REACH)
        .flat_map(|x| (-REACH..=REACH).map(move |y| [x, y].map(|it| f64::from(it) * STEP)));
    let powered = |field| {
        let delivery = Delivery::Powered { field, height: asked.height, output: asked.output };
        answer.strength_by(weapon, delivery).unwrap_or(0)
    };
    // The chart's vertical axis runs north.
    let strengths: Rc<[_]> = places.map(|[x, y]| (x, y, powered([x, -y]))).collect();
    let colour = |strength: u8| viridis(f64::from(strength.saturating_sub(45) / 12 * 12) / 204.0);
    let cells: Rc<[_]> =
        strengths.iter().map(|&(x, y, it)| Cell { x, y, colour: colour(it).into() }).collect();
    let describe = move |(x, y): (f64, f64)| {
        let (.., strength) = strengths.iter().find(|cell| (cell.0, cell.1) == (x, y))?;
        Some(format!("{} cells from the beacon\nStrength {strength}", decimal(x.hypot(y), 2)))
    };
    let [east, south] = asked.field;
    let edge = f64::from(REACH) * STEP;
    html! {
        <>
            <Heatmap
                label="Strength around a beacon"
                x={Axis::bands("cells east", -edge, edge, STEP)}
                y={Axis::bands("cells north", -edge, edge, STEP)}
                height=380.0
                {cells}
                {describe}
                marks={Callback::from(move |frame: Frame| frame.ring(east, -south))}
                on_pick={asked.on_change(|it, (x, y): (f64, f64)| it.field = [x, 0.0 - y])}
            />
            {legend([45, 96, 150, 200, 249].map(|strength| (colour(strength), strength.to_string())))}
        </>
    }
}
