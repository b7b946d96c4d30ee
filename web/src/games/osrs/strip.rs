//! The per-tick strip under the map.

use hitsplat_engine::sandbox::EventId;
use hitsplat_osrs::catalogue::Era;
use hitsplat_osrs::present::strip::{Beat, lanes};
use yew::prelude::*;

use crate::state::{Action, EditorContext, use_editor_context, use_moment};
use crate::ui::hooks::use_size;
use crate::ui::tone_name;

const LANES: usize = 3;
const TICK_PIXELS: f64 = 25.0;
/// Shown beyond the present, so that running cooldowns can be seen.
const AHEAD: u32 = 4;

#[component]
pub fn Strip() -> Html {
    let context = use_editor_context();
    let moment = use_moment();
    let node = use_node_ref();
    let ticks = (((use_size(&node).0 - 110.0) / TICK_PIXELS) as u32).clamp(2 * AHEAD, 32);
    let first = (moment.step + AHEAD + 1).saturating_sub(ticks).max(1);
    let lanes = lanes(&moment, context.selected.as_deref().unwrap_or_default(), first, LANES);
    html! {
        <div ref={node} class="strip" style={format!("--ticks: {ticks}")} aria-hidden="true">
            <div>
                <small>{"tick"}</small>
                for tick in first..first + ticks {
                    <small class={classes!((tick == moment.step).then_some("now"))}>{tick}</small>
                }
            </div>
            for lane in lanes {
                <div class={tone_name(lane.who.tone)}>
                    <span class="toned">{&*lane.who.name}</span>
                    {for lane.beats.iter().map(
                        |(events, what)| beat(&context, first..first + ticks, events, *what)
                    )}
                </div>
            }
            <p class="hint">
                {"▶ a swing and its cooldown · ◦ a queued hit · ≈ a flinch"}
                if Era::of(&context.scenario) == Era::Today { {" · ★ a special attack · + food"} }
            </p>
        </div>
    }
}

fn beat(
    context: &EditorContext,
    shown: std::ops::Range<u32>,
    events: &[EventId],
    beat: Beat,
) -> Html {
    let event = events[0];
    let (class, sign, until) = match beat {
        Beat::Swing(ready_at) => ("swing", "▶".into(), ready_at),
        Beat::Special(ready_at) => ("swing special", "★".into(), ready_at),
        Beat::Ate => ("ate", "+".into(), event.step + 1),
        Beat::Flinch(ready_at) => ("flinch", "≈".into(), ready_at),
        Beat::Queued(lands_at) => ("queued", "◦".into(), lands_at),
        Beat::Hit(0) => ("blocked", "0".into(), event.step + 1),
        Beat::Hit(damage) => ("struck", damage.to_string(), event.step + 1),
    };
    let [from, to] =
        [event.step, until].map(|tick| tick.clamp(shown.start, shown.end) - shown.start + 2);
    let onclick = matches!(beat, Beat::Hit(_) | Beat::Ate)
        .then(|| context.on_click(Action::Explain(events.into())));
    html! {
        if from < to {
            <i {class} style={format!("grid-column: {from} / {to}")} {onclick}>
                if shown.contains(&event.step) { { sign } }
            </i>
        }
    }
}
