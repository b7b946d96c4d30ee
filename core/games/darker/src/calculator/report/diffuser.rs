//! The Diffuser's window, in the retail game and in Redux.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Tone;
use hitsplat_engine::report::{Action, Axis, Block, Chart, Colour, Control, Mark, Section};
use hitsplat_engine::values::Field;

use super::{Command, seconds};
use crate::calculator::{Answer, Question};
use crate::tables::RULES;

const SLIDER_SECONDS: f64 = 40.0;

pub fn inputs(answer: &Answer) -> Vec<Section> {
    let Question { gas, second_gas, trigger, permitted, .. } = answer.question;
    let gas_again = Control::new(&Field::switch("", "A second gas shot"), second_gas.is_some());
    let tweaks = ["gas_ticks", "window_ticks"].map(|key| Block::Tweak(RULES.path("", key)));
    vec![
        Section::new("shots", "On a skylight warehouse")
            .with(seconds("gas", "Gas lands", gas, SLIDER_SECONDS))
            .with(seconds("trigger", "Trigger lands", trigger, SLIDER_SECONDS))
            .with(gas_again.does(Action::command(Command::SecondGas)))
            .with_all(
                second_gas.map(|at| seconds("second_gas", "It lands", at, SLIDER_SECONDS).into()),
            )
            .with(Control::new(&Field::switch("permitted", "Permitted target"), permitted)),
        Section::new("rules", "Rules").with(Block::Group(tweaks.into())),
    ]
}

pub fn results(answer: &Answer) -> Vec<Section> {
    let near = answer.diffuser_span();
    let far = answer.diffuser_span_with_wrap();
    vec![
        windows(answer, "retail", "Retail", false, near),
        windows(answer, "redux", "Redux", true, near),
        windows(answer, "retail_far", "Retail, further on: the clock wraps", false, far),
        windows(answer, "redux_far", "Redux, further on", true, far),
    ]
}

fn windows(answer: &Answer, id: &str, title: &str, redux: bool, span: f64) -> Section {
    let Question { gas, second_gas, trigger, .. } = answer.question;
    let attempt = answer.diffuse(redux, span);
    let pin = |label: &str, colour, x, y| Mark::Pin { x, y, label: label.into(), colour };
    let mut marks: Vec<_> =
        attempt.windows.iter().map(|&(from, to)| Mark::Window { from, to }).collect();
    marks.push(pin("gas", Colour::Tone(Tone::Effect), gas, 0.95));
    marks.extend(second_gas.map(|at| pin("gas", Colour::Tone(Tone::Effect), at, 0.75)));
    marks.push(pin("trigger", Colour::Nth(0), trigger, 0.55));
    let chart = Chart::new(title, Axis::linear("seconds", span, 0.1), Axis::Hidden, Vec::new());
    Section::new(id, title)
        .note("drag a shot")
        .with(Chart { marks, height: 170.0, ..chart }.on_drag(Action::command(Command::DragShot)))
        .with(Block::paragraph(attempt.outcome()))
        .with(Block::hint(attempt.timing()))
}
