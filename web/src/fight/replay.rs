//! Plays whatever the fight still owes in slices, between which the page draws and listens.

use std::cell::Cell;

use gloo::timers::callback::Interval;
use hitsplat_engine::present::words::grouped;
use yew::prelude::*;

use crate::state::{Action, State, use_live_state, use_store};
use crate::ui::hooks::milliseconds;

const TICK_MS: u32 = 4;
/// Progress is drawn no more often than this.
const REDRAW_MS: f64 = 120.0;

#[component]
pub fn BackgroundPlay() -> Html {
    let store = use_store();
    let state = use_live_state();
    use_effect_with(state.has_work(), move |has_work| {
        let rests_until = Cell::new(0.0);
        let drawn_at = Cell::new(milliseconds());
        let work = move || {
            let began = milliseconds();
            let was_busy = store.state().workspace.fight.is_busy();
            if !was_busy && began < rests_until.get() {
                return;
            }
            store.work();
            let state = store.state();
            let ended = milliseconds();
            rests_until.set(ended + (ended - began) * rest_for_each_ms(&state));
            let has_changed = was_busy != state.workspace.fight.is_busy() || !state.has_work();
            if has_changed || ended - drawn_at.get() >= REDRAW_MS {
                drawn_at.set(ended);
                store.redraw();
            }
        };
        let timer = has_work.then(|| Interval::new(TICK_MS, work));
        move || drop(timer)
    });
    Html::default()
}

/// Looking ahead leaves half of the time to the user, and nearly all of it to a fight that plays.
fn rest_for_each_ms(state: &State) -> f64 {
    if state.playing { 9.0 } else { 1.0 }
}

/// How far a jump or a replay has come, with a way to stop it there.
#[component]
pub fn ReplayProgress() -> Html {
    let store = use_store();
    let state = use_live_state();
    let fight = &state.workspace.fight;
    let Some(destination) = fight.destination else { return Html::default() };
    html! {
        <div class="banner replay">
            <p role="status">
                {format!("Playing to {} {}…", state.scenario().game.clock.step, grouped(destination))}
            </p>
            <progress
                aria-label="Steps played"
                max={destination.to_string()}
                value={fight.reached().to_string()}
            />
            <span class="hint">{grouped(fight.reached())}</span>
            <button class="link" onclick={store.on_click(Action::Stop)}>{"Stop"}</button>
        </div>
    }
}
