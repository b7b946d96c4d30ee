//! The Diffuser's window, in the retail game and in Redux.

use hitsplat_core::present::words::{capitalised, decimal, listed};
use hitsplat_core::rules::darker::calculator::{Answer, DIFFUSER_TENTHS, MAX_SECONDS};
use hitsplat_core::rules::darker::present::wording;
use hitsplat_core::rules::darker::tables::RULES;
use hitsplat_core::values::Field;
use yew::prelude::*;

use super::{Asked, knob, seconds};
use crate::charts::{Axis, Frame, Plot};
use crate::ui::{Section, Switch};

const NEAR: f64 = 40.0;

pub fn inputs(asked: &Asked) -> Html {
    let span = Some((0.0, NEAR));
    let gas_again = asked.on_change(|it, on: bool| {
        it.second_gas = on.then_some(f64::min(it.gas + 6.0, MAX_SECONDS))
    });
    html! {
        <>
            <Section title="On a skylight warehouse">
                {asked.control(seconds("Gas lands"), span, |it| &mut it.gas)}
                {asked.control(seconds("Trigger lands"), span, |it| &mut it.trigger)}
                <Switch
                    label="A second gas shot"
                    on={asked.second_gas.is_some()}
                    on_change={gas_again}
                />
                if asked.second_gas.is_some() {
                    {asked.control(seconds("It lands"), span, |it| it.second_gas.get_or_insert_default())}
                }
                {asked.control(Field::switch("", "Permitted target"), None, |it| &mut it.permitted)}
            </Section>
            <Section title="Rules">
                <div>
                    {knob(asked, &RULES, "", "gas_ticks")}
                    {knob(asked, &RULES, "", "window_ticks")}
                </div>
            </Section>
        </>
    }
}

pub fn results(asked: &Asked, answer: &Answer) -> Html {
    let far = f64::from(DIFFUSER_TENTHS) / 10.0;
    html! {
        <>
            {window(asked, answer, "Retail", false, NEAR)}
            {window(asked, answer, "Redux", true, NEAR)}
            {window(asked, answer, "Retail, over three minutes: the clock wraps", false, far)}
            {window(asked, answer, "Redux, over three minutes", true, far)}
        </>
    }
}

fn window(asked: &Asked, answer: &Answer, title: &'static str, redux: bool, end: f64) -> Html {
    let mut attempt = answer.diffuse(redux);
    attempt.windows.retain(|window| window.0 < end);
    let spans = attempt
        .windows
        .iter()
        .map(|(from, to)| format!("{} to {} s", decimal(*from, 1), decimal(*to, 1)));
    let open = Some(listed(spans)).filter(|spans| !spans.is_empty()).unwrap_or("at no time".into());
    let shots = [
        ("gas", Some(asked.gas), 0.95),
        ("gas", asked.second_gas, 0.75),
        ("trigger", Some(asked.trigger), 0.55),
    ];
    let windows = attempt.windows.clone();
    let draw = move |frame: Frame| {
        html! {
            <>
                for (from, to) in &windows {
                    <path class="window" d={frame.rectangle((*from, 0.0), (to.min(end), 1.0))} />
                }
                for (name, at, height) in shots.into_iter().filter_map(
                    |it| Some((it.0, it.1.filter(|at| *at <= end)?, it.2))
                ) {
                    <g class={if name == "gas" { "effect" } else { "series" }}>
                        <path class="line" d={frame.line([(at, 0.0), (at, height)])} />
                        <circle
                            class="solid"
                            cx={frame.x(at).to_string()}
                            cy={frame.y(height).to_string()}
                            r="7"
                        />
                        {frame.text(frame.x(at) + 11.0, frame.y(height) + 4.0, "start", name)}
                    </g>
                }
            </>
        }
    };
    let drag = asked.on_change(|it, (to, _): (f64, f64)| {
        let shots = [&mut it.trigger, &mut it.gas].into_iter().chain(&mut it.second_gas);
        shots
            .min_by(|a, b| (**a - to).abs().total_cmp(&(**b - to).abs()))
            .into_iter()
            .for_each(|at| *at = to);
    });
    html! {
        <Section {title} note={html!({"drag a shot"})}>
            <Plot
                label={title}
                x={Axis::new("seconds", 0.0, end).in_steps_of(0.1)}
                y={Axis::bare()}
                height=170.0
                {draw}
                describe={|(at, _)| Some(format!("{} s", decimal(at, 1)))}
                on_pick={drag}
                drags=true
            />
            <p>
                {capitalised(wording::verdict(attempt.verdict).1)}
                {". "}
                <span class="hint">{"A trigger works "}{open}{"."}</span>
            </p>
        </Section>
    }
}
