//! Play, step, speed and seed.

use std::cell::Cell;

use gloo::timers::callback::Interval;
use hitsplat_engine::present::words::{capitalised, grouped};
use yew::prelude::*;

use crate::state::{Action, use_live_state, use_store};
use crate::ui::hooks::milliseconds;
use crate::ui::{Select, TextField};

const SPEEDS: [(f64, &str); 7] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (32.0, "32×")];
const FRAME_MS: f64 = 16.0;
/// After a longer gap, as in a hidden tab, play goes on from where it was and does not catch up.
const LONGEST_GAP_MS: f64 = 100.0;

#[component]
pub fn Transport() -> Html {
    let store = use_store();
    let state = use_live_state();
    let step = state.step();
    let shown = state.workspace.fight.moment.step;
    let scenario = state.scenario();
    let clock = &scenario.game.clock;
    use_playback(state.playing.then_some(clock.pace * state.speed));
    let set_seed = store.on_edit(|scenario, seed| scenario.seed = seed);
    html! {
        <div class="transport">
            <button disabled={step == 0} onclick={store.on_click(Action::Seek(0))}>{"Reset"}</button>
            <button disabled={step == 0} onclick={store.on_click(Action::Seek(step.saturating_sub(1)))}>
                {"Back"}
            </button>
            <button class="primary play" onclick={store.on_click(Action::Play(!state.playing))}>
                {if state.playing { "Pause" } else { "Play" }}
            </button>
            <button onclick={store.callback(|store, _| store.step_once())}>{"Step"}</button>
            <Select
                label="Speed"
                options={SPEEDS.map(|speed| speed.1.into()).to_vec()}
                chosen={SPEEDS.iter().position(|speed| speed.0 == state.speed).unwrap_or(0)}
                on_choose={store.callback(|store, at: usize| store.dispatch(Action::Speed(SPEEDS[at].0)))}
            />
            <p class="now">
                <b>{capitalised(clock.step)}{" "}{grouped(shown)}</b>{" "}<span>{clock.time(shown)}</span>
            </p>
            if scenario.game.generator.is_some() {
                <div class="seed">
                    <span class="label">{"Seed"}</span>
                    <TextField label="Seed" value={scenario.seed.clone()} on_commit={set_seed} />
                    <button onclick={store.callback(|store, _| store.reroll())}>{"Reroll"}</button>
                </div>
            }
        </div>
    }
}

/// Advances the fight at so many steps a second.
#[hook]
fn use_playback(rate: Option<f64>) {
    let store = use_store();
    use_effect_with(rate, move |rate| {
        let timer = rate.map(|rate| {
            // The first step is owed at once.
            let owed = Cell::new(1.0);
            let last = Cell::new(milliseconds());
            Interval::new(FRAME_MS as u32, move || {
                let now = milliseconds();
                let due =
                    owed.get() + (now - last.replace(now)).min(LONGEST_GAP_MS) * rate / 1000.0;
                owed.set(due.fract());
                if due >= 1.0 && store.state().playing {
                    store.dispatch(Action::Advance(due as u32));
                }
            })
        });
        move || drop(timer)
    });
}
