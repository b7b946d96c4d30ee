//! The line over the map: what there is to see before a fight, and how it ended after.

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::present::Tone;
use hitsplat_engine::scenario::names::shortened;
use yew::prelude::*;

use super::replay::ReplayProgress;
use crate::state::{use_editor_context, use_live_state, use_moment};
use crate::ui::tone_name;

/// More would bury the map.
const MAX_ABOUT_LENGTH: usize = 280;

#[component]
pub fn Banner() -> Html {
    match use_live_state().workspace.fight.destination {
        Some(_) => html!(<ReplayProgress />),
        None => html!(<Outcome />),
    }
}

#[component]
fn Outcome() -> Html {
    let context = use_editor_context();
    let moment = use_moment();
    let Some(ending) = moment.ending.clone() else {
        let is_shown = moment.step == 0 && !context.scenario.about.is_empty();
        let about = shortened(&context.scenario.about, MAX_ABOUT_LENGTH);
        return html!(if is_shown { <p class="banner about">{about}</p> });
    };
    let after = format!("after {}", context.scenario.game.clock.span(ending.step));
    let (tone, headline, detail) = match ending.ruling {
        Ruling::Won(side) => {
            let side = &moment.sides()[side];
            (Tone::Side(side.hue), side.wins(), after)
        }
        Ruling::Drawn => (Tone::Plain, "A draw".into(), after),
        Ruling::Undecided(_) if moment.sides().is_empty() => {
            (Tone::Plain, "An empty map.".into(), "Pick a tool above, then click to place.".into())
        }
        Ruling::Undecided(reason) => (Tone::Plain, "Undecided.".into(), reason.into()),
    };
    let again = context.callback(|store, _| store.watch_from_the_start());
    html! {
        <div class="banner">
            <p role="status"><b class={classes!("toned", tone_name(tone))}>{headline}</b>{" "}{detail}</p>
            if ending.step > 0 {
                <button class="link" onclick={again}>{"Watch again"}</button>
            }
        </div>
    }
}
