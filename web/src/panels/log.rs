//! What has happened, in sentences.

use hitsplat_core::present::Line;
use hitsplat_core::present::words::{capitalised, grouped};
use hitsplat_core::sandbox::EventId;
use yew::prelude::*;

use crate::state::{Action, use_desk, use_live_state, use_moment};
use crate::ui::hooks::sets;
use crate::ui::{Section, sentence, tone_name, use_paging};

const PAGE: usize = 40;

#[component]
pub fn Log() -> Html {
    let (desk, state) = (use_desk(), use_live_state());
    let (paging, is_narrowed) = (use_paging(PAGE), use_state(|| false));
    let (moment, clock) = (&state.bench.fight.moment, &desk.scenario.game.clock);
    let only = desk.selected.as_deref().filter(|_| *is_narrowed);
    let lines = moment.lines().filter(|(_, line)| only.is_none_or(|unit| line.text.mentions(unit)));
    let lines: Vec<_> = lines.take(paging.shown() + 1).collect();
    let entry = |(event, line): &(EventId, Line)| {
        let words = html! {
            <>
                <span>{sentence(&line.text)}</span>
                <b class={classes!("toned", tone_name(line.tone))}>{&line.figure}</b>
            </>
        };
        html! {
            <li>
                if moment.explain(*event).is_some() {
                    <button
                        aria-current={state.explained.contains(event).then_some("true")}
                        onclick={desk.on_click(Action::Explain(vec![*event]))}
                    >
                        {words}
                    </button>
                } else {
                    <p>{words}</p>
                }
            </li>
        }
    };
    let note = html! {
        if desk.selected.is_some() && moment.step > 0 {
            <button class="link" onclick={sets(&is_narrowed, !*is_narrowed)}>
                {if *is_narrowed { "show everyone" } else { "only the selected" }}
            </button>
        }
    };
    html! {
        <Section title="Log" {note}>
            if moment.step == 0 {
                <p class="hint">{"Press Play. Then click any splat or line for its arithmetic."}</p>
            } else if lines.is_empty() {
                <p class="hint">{"Nothing has happened lately."}</p>
            }
            <div class="log">
                for step in lines[..lines.len().min(paging.shown())].chunk_by(|a, b| a.0.step == b.0.step) {
                    <h3>{capitalised(clock.step)}{" "}{grouped(step[0].0.step)}</h3>
                    <ul>{for step.iter().map(&entry)}</ul>
                }
                {paging.more(lines.len())}
            </div>
        </Section>
    }
}

#[component]
pub fn Warnings() -> Html {
    let (scenario, warnings) = (use_desk().scenario, use_moment().warnings());
    let revision = scenario.game.catalogue.revision;
    html! {
        <>
            if scenario.catalogue != revision {
                <p class="caution" role="status">
                    {format!("This was made with catalogue {}. ", scenario.catalogue)}
                    {format!("It is played with {revision}, so figures may differ.")}
                </p>
            }
            for warning in &warnings {
                <p class="caution" role="status">{sentence(warning)}</p>
            }
        </>
    }
}
