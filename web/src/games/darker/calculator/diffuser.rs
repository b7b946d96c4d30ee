//! The Diffuser's window, in the retail game and in Redux.

use gloo::timers::callback::Timeout;
use hitsplat_darker::calculator::{Answer, Attempt, MAX_SECONDS};
use hitsplat_darker::tables::RULES;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::values::Field;
use yew::prelude::*;

use super::{Asked, knob, seconds};
use crate::charts::{Axis, Frame, Plot};
use crate::ui::hooks::sets;
use crate::ui::{Section, Switch};

pub fn inputs(asked: &Asked) -> Html {
    let span = Some((0.0, 40.0));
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
    let near = answer.diffuser_span();
    let far = answer.diffuser_span_with_wrap();
    let charts = [
        ("Retail", false, near),
        ("Redux", true, near),
        ("Retail, further on: the clock wraps", false, far),
        ("Redux, further on", true, far),
    ];
    html! {
        for (title, redux, span) in charts {
            <Windows asked={asked.clone()} {title} {span} attempt={answer.diffuse(redux, span)} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    asked: Asked,
    title: &'static str,
    span: f64,
    attempt: Attempt,
}

#[component]
fn Windows(&Props { ref asked, title, span, ref attempt }: &Props) -> Html {
    /// Outlasts the click that follows a release.
    const RELEASE_MS: u32 = 100;
    // The axis holds still during a drag, or the shot would run from under the pointer.
    let held_span = use_state_eq(|| None);
    let end = held_span.unwrap_or(span);
    let let_go = sets(&held_span, None);
    let release = Callback::from(move |_: PointerEvent| {
        let let_go = let_go.clone();
        Timeout::new(RELEASE_MS, move || let_go.emit(())).forget();
    });
    let shots = [
        ("gas", Some(asked.gas), 0.95),
        ("gas", asked.second_gas, 0.75),
        ("trigger", Some(asked.trigger), 0.55),
    ];
    let windows = attempt.windows.clone();
    let draw = move |frame: Frame| {
        html! {
            <>
                for (from, to) in windows.iter().filter(|window| window.0 < end) {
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
            .for_each(|at| *at = to.min(MAX_SECONDS));
    });
    html! {
        <Section {title} note={html!({"drag a shot"})}>
            <div
                onpointerdown={sets(&held_span, Some(end))}
                onpointerup={&release}
                onpointerleave={release}
            >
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
            </div>
            <p>{attempt.outcome()}{" "}<span class="hint">{attempt.timing()}</span></p>
        </Section>
    }
}
