//! The control for one described value: a slider with a field, a switch or a choice.

use std::cell::Cell;

use hitsplat_engine::problem::Result;
use hitsplat_engine::values::{Field, Kind};
use serde_json::{Value, json};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Select, Switch, TextField, alert};
use crate::charts::round_step;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field,
    pub value: Value,
    /// Shown, with a reset, while the value differs from it.
    #[prop_or_default]
    pub game_value: Option<Value>,
    /// The slider's ends. Left out, they are chosen around the value.
    #[prop_or_default]
    pub span: Option<(f64, f64)>,
    /// What it refuses is explained under the control.
    pub on_change: Callback<Value, Result<()>>,
}

#[component]
pub fn Control(props: &Props) -> Html {
    let Props { field, value, game_value, on_change, .. } = props;
    let refusal = use_state_eq(|| None);
    let change = {
        let refusal = refusal.clone();
        let on_change = on_change.clone();
        Callback::from(move |value| {
            refusal.set(on_change.emit(value).err().map(|problem| problem.cause))
        })
    };
    let game_value = game_value.clone().filter(|game_value| game_value != value);
    let input = match field.kind.clone() {
        Kind::Integer { .. } | Kind::Decimal { .. } => number(props, &change),
        Kind::Switch => {
            let on_change = change.reform(Value::Bool);
            html!(<Switch label={field.label.clone()} on={*value == true} {on_change} />)
        }
        Kind::Choice(choices) => html! {
            <>
                <span class="label">{field.label.clone()}</span>
                <Select
                    label={field.label.clone()}
                    options={choices.iter().map(|choice| choice.1.to_owned().into()).collect::<Vec<_>>()}
                    chosen={choices.iter().position(|choice| value == choice.0).unwrap_or(0)}
                    on_choose={change.reform(move |index: usize| json!(choices.iter().nth(index).map(|choice| choice.0)))}
                />
            </>
        },
    };
    html! {
        <div
            class={classes!("control", game_value.as_ref().map(|_| "tweaked"))}
            style={format!("--letters: {}", field.show(value).chars().count())}
        >
            {input}
            {alert(refusal.as_ref())}
            if let Some(game_value) = game_value {
                <p class="game-value">
                    {"game value "}{field.show(&game_value)}{" · "}
                    <button
                        class="link"
                        aria-label={format!("Restore {}", field.label)}
                        onclick={change.reform(move |_| game_value.clone())}
                    >
                        {"reset"}
                    </button>
                </p>
            }
        </div>
    }
}

fn number(props: &Props, change: &Callback<Value>) -> Html {
    let field = &props.field;
    let parser = field.clone();
    let on_change = props.on_change.clone();
    let value = props.value.as_f64().unwrap_or_default();
    let anchor = props.game_value.as_ref().and_then(Value::as_f64);
    html! {
        <>
            <span class="label" title={field.unit}>
                {field.label.clone()}
                if !field.unit.is_empty() {
                    {" "}<small>{field.unit}</small>
                }
            </span>
            <Slider field={field.clone()} {value} {anchor} span={props.span} on_change={change} />
            <TextField
                label={field.label.clone()}
                class="number"
                value={field.show(&props.value)}
                on_commit={move |text: String| on_change.emit(parser.parse_as_shown(&text)?)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SliderProps {
    field: Field,
    value: f64,
    anchor: Option<f64>,
    span: Option<(f64, f64)>,
    on_change: Callback<Value>,
}

/// A slider's last move, which may have been refused.
#[derive(Clone, Copy)]
struct Slid {
    ends: (f64, f64),
    from: f64,
    to: f64,
}

#[component]
fn Slider(&SliderProps { ref field, value, anchor, span, ref on_change }: &SliderProps) -> Html {
    // While the slider itself moves the value its ends stay, or the thumb would slip from under the
    // pointer. Any other change, such as an Undo, chooses them anew.
    let slid = use_memo((field.clone(), anchor, span), |_| Cell::new(None::<Slid>));
    let (min, max) = match slid.get() {
        Some(Slid { ends, from, to }) if [from, to].contains(&value) => ends,
        _ => span.unwrap_or_else(|| useful_span(field, anchor.unwrap_or(value))),
    };
    let ends @ (min, max) = (min.min(value), max.max(value));
    let step = match field.kind {
        Kind::Integer { .. } => 1.0,
        _ => field.step.unwrap_or_else(|| round_step((max - min) / 400.0)),
    };
    // A slider clamps its value to the ends that it has at the time, so the value goes in last.
    let node = use_node_ref();
    {
        let node = node.clone();
        use_effect(move || {
            node.cast::<HtmlInputElement>().inspect(|input| input.set_value_as_number(value));
        });
    }
    let dragged = field.clone();
    let oninput = on_change.reform(move |event: InputEvent| {
        let to =
            dragged.nearest(event.target_unchecked_into::<HtmlInputElement>().value_as_number());
        slid.set(to.as_f64().map(|to| Slid { ends, from: value, to }));
        to
    });
    html! {
        <input
            ref={node}
            type="range"
            aria-label={field.label.clone()}
            min={min.to_string()}
            max={max.to_string()}
            step={step.to_string()}
            {oninput}
        />
    }
}

/// A field may allow millions where the interesting values are in the tens.
fn useful_span(field: &Field, anchor: f64) -> (f64, f64) {
    const NARROW: f64 = 255.0;
    if field.is_share {
        return (0.0, 1.0);
    }
    let (min, max) = field.limits().unwrap_or_default();
    if max - min <= NARROW {
        return (min, max);
    }
    let least_reach = if field.unit == "%" { 100.0 } else { 20.0 };
    let reach = round_step((anchor.abs() * 2.0).max(least_reach));
    (min.max(-reach), max.min(reach))
}
