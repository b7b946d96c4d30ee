//! The settings and charts of the three weapons whose strength depends on the shot.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::measured;
use hitsplat_engine::report::{
    Action, Axis, Block, Chart, Control, Heatmap, Mark, Section, Series, Shade, Tile,
};
use hitsplat_engine::values::Field;

use super::{Command, seconds};
use crate::calculator::{Answer, Delivery};
use crate::tables::HEIGHT;

const LONGEST_HOLD: f64 = 3.0;
const LONGEST_FLIGHT: f64 = 8.5;
const WIDEST_BLAST: f64 = 6.0;
const CELL_STEP: f64 = 0.05;

const BLAST: Field = cells("blast", "From the blast", 0.0, 10.0);
const EAST: Field = cells("field.0", "East of beacon", -4.5, 4.5);
const SOUTH: Field = cells("field.1", "South of it", -4.5, 4.5);
const OUTPUT: Field = Field::integer("output", "Beacon output", 0, 255);

const fn cells(key: &'static str, label: &'static str, min: f64, max: f64) -> Field {
    Field::decimal(key, label, min, max).unit("cells").in_steps_of(CELL_STEP)
}

pub fn inputs(answer: &Answer, weapon: usize) -> Vec<Block> {
    let controls = match answer.delivery(weapon) {
        Delivery::Plain => Vec::new(),
        Delivery::Charged { hold, flight } => vec![
            seconds("hold", "Held for", hold, LONGEST_HOLD),
            seconds("flight", "In flight for", flight, LONGEST_FLIGHT),
        ],
        Delivery::Blast { cells } => vec![Control::new(&BLAST, cells).span(0.0, WIDEST_BLAST)],
        Delivery::Powered { field: [east, south], height, output } => vec![
            Control::new(&EAST, east),
            Control::new(&SOUTH, south),
            Control::new(&HEIGHT, height).span(0.0, 12_000.0).does(Action::write("height")),
            Control::new(&OUTPUT, output),
        ],
    };
    controls.into_iter().map(Block::from).collect()
}

/// Strength along one setting of the question.
struct Curve<'a> {
    place: &'a str,
    title: &'a str,
    unit: &'a str,
    now: f64,
    max: f64,
    step: f64,
    delivery: &'a dyn Fn(f64) -> Delivery,
}

pub fn charts(answer: &Answer, weapon: usize) -> Vec<Section> {
    let id = |name: &str| format!("{name}.{}", answer.armoury.weapons[weapon].id);
    let strength = |delivery| answer.strength_by(weapon, delivery).unwrap_or(0);
    let curve = |Curve { place, title, unit, now, max, step, delivery }| {
        let point = |x: f64| (x, f64::from(strength(delivery(x))));
        let steps = 0..=libm::round(max / step) as u32;
        let series =
            Series::area("Strength", steps.map(|it| point(f64::from(it) * step)).collect());
        let chart = Chart::new(
            title,
            Axis::linear(unit, max, step),
            Axis::up_to("strength", 155.0),
            vec![series],
        );
        let chart = Chart { marks: vec![Mark::Ring { x: now, y: point(now).1 }], ..chart };
        Section::new(id(place), title)
            .note("drag along it")
            .with(chart.on_drag(Action::write(place)))
    };
    match answer.delivery(weapon) {
        Delivery::Plain => Vec::new(),
        Delivery::Charged { hold, flight } => vec![
            curve(Curve {
                place: "hold",
                title: "Strength by time held",
                unit: "seconds held",
                now: hold,
                max: LONGEST_HOLD,
                step: 0.1,
                delivery: &|hold| Delivery::Charged { hold, flight },
            }),
            curve(Curve {
                place: "flight",
                title: "Strength by time in flight",
                unit: "seconds in flight",
                now: flight,
                max: LONGEST_FLIGHT,
                step: 0.1,
                delivery: &|flight| Delivery::Charged { hold, flight },
            }),
        ],
        Delivery::Blast { cells } => vec![curve(Curve {
            place: "blast",
            title: "Strength by distance from the blast",
            unit: "cells",
            now: cells,
            max: WIDEST_BLAST,
            step: CELL_STEP,
            delivery: &|cells| Delivery::Blast { cells },
        })],
        Delivery::Powered { field, height, output } => {
            let map =
                power_field(field, &|field| strength(Delivery::Powered { field, height, output }));
            vec![
                Section::new(id("field"), "The power field")
                    .note("click where the shot lands")
                    .with(map),
            ]
        }
    }
}

/// Places are cells east and south of the beacon, and the chart's vertical axis runs north.
fn power_field([east, south]: [f64; 2], strength_at: &dyn Fn([f64; 2]) -> u8) -> Heatmap {
    const STEP: f64 = 0.25;
    const REACH: i32 = 17;
    let shade =
        |strength: u8| Shade::Scale(f64::from(strength.saturating_sub(45) / 12 * 12) / 204.0);
    let tile = |x: f64, y: f64| {
        let strength = strength_at([x, -y]);
        let tip = format!(
            "{} from the beacon\nStrength {strength}",
            measured(libm::hypot(x, y), "cell", "cells")
        );
        Tile { x, y, value: Some(strength.into()), shade: shade(strength), tip }
    };
    let places = || (-REACH..=REACH).map(|it| f64::from(it) * STEP);
    let edge = f64::from(REACH) * STEP;
    Heatmap {
        label: "Strength around a beacon".into(),
        x: Axis::bands("cells east", -edge, edge, STEP),
        y: Axis::bands("cells north", -edge, edge, STEP),
        tiles: places().flat_map(|x| places().map(move |y| tile(x, y))).collect(),
        legend: [45, 96, 150, 200, 249].map(|it| (shade(it), it.to_string())).into(),
        ring: Some((east, -south)),
        height: 380.0,
        action: Some(Action::command(Command::LandAt)),
    }
}
