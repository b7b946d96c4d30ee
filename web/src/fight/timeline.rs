//! The whole fight at a glance, to scrub through: health by side, and where units were lost.

use hashbrown::HashSet;
use hitsplat_engine::present::Tone;
use hitsplat_engine::sandbox::{Sample, Survey};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, Fight, Store, use_editor_context, use_live_state};
use crate::ui::hooks::use_size;
use crate::ui::tone_name;

const HEIGHT: f64 = 76.0;
const PLOT_TOP: f64 = 4.0;
const PLOT_BOTTOM: f64 = 56.0;

#[component]
pub fn Timeline() -> Html {
    let context = use_editor_context();
    let state = use_live_state();
    let node = use_node_ref();
    let fight = &state.workspace.fight;
    let survey = &fight.survey;
    let step = fight.step();
    let (width, _) = use_size(&node);
    let last = survey.reached().max(step).max(1);
    let picture = use_memo((survey.clone(), last, width), |_| picture(survey, last, width));
    {
        let node = node.clone();
        // After the maximum is in place, to which the value would otherwise be clamped.
        use_effect(move || {
            node.cast::<HtmlInputElement>().inspect(|input| input.set_value_as_number(step.into()));
        });
    }
    let oninput = context.callback(|store, event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        store.dispatch(Action::Seek(step as u32));
    });
    let clock = &context.scenario.game.clock;
    html! {
        <div class="timeline">
            <svg width={width.to_string()} height={HEIGHT.to_string()} aria-hidden="true">
                {(*picture).clone()}
                <path
                    class="playhead"
                    d={format!("M{:.1} 0V{}", across(step, last, width), PLOT_BOTTOM + 3.0)}
                />
            </svg>
            <input
                ref={node}
                type="range"
                aria-label="Timeline"
                aria-valuetext={clock.span(step)}
                min="0"
                max={last.to_string()}
                {oninput}
            />
            <p>
                <span class="grow">{"Health by side · ✕ a loss"}</span>
                {look_ahead(&context, fight)}
                <span>{clock.span(last)}</span>
            </p>
        </div>
    }
}

/// Looking ahead stops by itself where a fight is very long or very slow.
fn look_ahead(store: &Store, fight: &Fight) -> Html {
    let is_on = fight.is_looking_ahead();
    html! {
        if fight.survey.ending.is_none() && !fight.is_busy() {
            <button
                key={is_on.to_string()}
                class={classes!("link", is_on.then_some("belated"))}
                onclick={store.on_click(Action::LookAhead(!is_on))}
            >
                {if is_on { "Stop looking ahead" } else { "Look further" }}
            </button>
        }
    }
}

fn across(step: u32, last: u32, width: f64) -> f64 {
    1.0 + f64::from(step) / f64::from(last) * (width - 2.0)
}

fn picture(survey: &Survey, last: u32, width: f64) -> Html {
    let line = |side: usize| {
        let health = |sample: &Sample| sample.standings[side].health as f64;
        let most = survey.samples.iter().map(health).fold(1.0, f64::max);
        let point = |sample: &Sample| {
            let y = PLOT_BOTTOM - health(sample) / most * (PLOT_BOTTOM - PLOT_TOP);
            format!("{:.1},{y:.1} ", across(sample.step, last, width))
        };
        survey.samples.iter().map(point).collect::<String>()
    };
    // One mark for each side's losses within a few pixels.
    let places_of = |side| survey.losses(side).map(move |step| (side, across(step, last, width)));
    let places = (0..survey.sides.len()).flat_map(places_of);
    let mut marked = HashSet::new();
    let losses = places.filter(|&(side, x)| marked.insert((side as i32, (x / 7.0) as i32)));
    let colour = |side: usize| tone_name(Tone::Side(survey.sides[side].hue));
    html! {
        <>
            <path class="floor" d={format!("M0 {PLOT_BOTTOM}H{width}")} />
            for side in 0..survey.sides.len() {
                <polyline class={classes!("line", colour(side))} points={line(side)} />
            }
            for (side, x) in losses {
                <path
                    class={classes!("loss", colour(side))}
                    d={format!("M{x:.1} {}m-3-3 6 6m0-6-6 6", PLOT_BOTTOM + 7.0 + 4.0 * (side % 3) as f64)}
                />
            }
        </>
    }
}
