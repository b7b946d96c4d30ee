//! What has happened, in sentences.

use std::rc::Rc;

use hitsplat_engine::present::Line;
use hitsplat_engine::present::words::{capitalised, grouped};
use hitsplat_engine::sandbox::EventId;
use yew::prelude::*;

use crate::state::{Action, State, Store, use_editor_context, use_live_state, use_moment};
use crate::ui::hooks::sets;
use crate::ui::{Section, sentence, tone_name};

const PAGE: usize = 40;

#[component]
pub fn Log() -> Html {
    let context = use_editor_context();
    let state = use_live_state();
    let is_narrowed = use_state(|| false);
    let fight = &state.workspace.fight;
    // How many lines are on show, and for which moment. A long list would slow play down.
    let opened = use_state(|| None);
    let is_open = |(moment, _): &&_| *moment == fight.moment;
    let shown = opened.iter().find(is_open).map_or(PAGE, |(_, shown)| *shown);
    let only = context.selected.clone().filter(|_| *is_narrowed);
    let lines = fight.stretches().flat_map(|stretch| stretch.lines());
    let lines = lines.filter(|(_, line)| only.as_ref().is_none_or(|it| line.text.mentions(it)));
    let mut lines: Vec<_> = lines.take(shown + 1).collect();
    let has_more_at_hand = lines.len() > shown;
    lines.truncate(shown);
    let show_more = {
        let open = sets(&opened, Some((fight.moment.clone(), (lines.len() * 2).max(PAGE * 4))));
        let search = search(&context, only);
        Callback::from(move |event| {
            open.emit(());
            if !has_more_at_hand {
                search.emit(event);
            }
        })
    };
    let note = html! {
        if context.selected.is_some() && fight.moment.step > 0 {
            <button class="link" onclick={sets(&is_narrowed, !*is_narrowed)}>
                {if *is_narrowed { "show everyone" } else { "only the selected" }}
            </button>
        }
    };
    let step_name = context.scenario.game.clock.step;
    let after_gap = fight.earlier.first().filter(|_| fight.has_gap).map(|stretch| stretch.step);
    let resumes_at =
        after_gap.and_then(|gap| lines.iter().map(|it| it.0.step).find(|it| *it <= gap));
    html! {
        <Section title="Log" {note}>
            if fight.moment.step == 0 {
                <p class="hint">{"Press Play. Then click any splat or line for its arithmetic."}</p>
            } else if lines.is_empty() {
                <p class="hint">
                    {if fight.read_back_to == 0 { "Nothing has happened." } else { "There are no recent lines. Show more reads further back." }}
                </p>
            }
            <div class="log">
                for step in lines.chunk_by(|a, b| a.0.step == b.0.step) {
                    if resumes_at == Some(step[0].0.step) {
                        <p class="hint">{"Lines that you have scrolled past are left out here."}</p>
                    }
                    <h3>{capitalised(step_name)}{" "}{grouped(step[0].0.step)}</h3>
                    <ul>{for step.iter().map(|(event, line)| entry(&context, &state, *event, line))}</ul>
                }
                if fight.is_searching() {
                    <p class="hint" role="status">
                        {format!("Reading back from {step_name} {}… ", grouped(fight.read_back_to))}
                        <button class="link" onclick={context.on_click(Action::Stop)}>{"Stop"}</button>
                    </p>
                } else if has_more_at_hand || fight.read_back_to > 0 {
                    <button class="link" onclick={show_more}>{"Show more"}</button>
                }
            </div>
        </Section>
    }
}

/// The fight keeps only its latest events, and is played again for those before them.
fn search(store: &Store, only: Option<Rc<str>>) -> Callback<MouseEvent> {
    store.on_click(Action::SearchLog { only, lines: PAGE })
}

fn entry(store: &Store, state: &State, event: EventId, line: &Line) -> Html {
    let words = html! {
        <>
            <span>{sentence(&line.text)}</span>
            <b class={classes!("toned", tone_name(line.tone))}>{&line.figure}</b>
        </>
    };
    html! {
        <li>
            if state.workspace.fight.explain(event).is_some() {
                <button
                    aria-current={state.explained.contains(&event).then_some("true")}
                    onclick={store.on_click(Action::Explain(vec![event]))}
                >
                    {words}
                </button>
            } else {
                <p>{words}</p>
            }
        </li>
    }
}

#[component]
pub fn Warnings() -> Html {
    let scenario = use_editor_context().scenario;
    let warnings = use_moment().warnings();
    let revision = scenario.catalogue.revision();
    html! {
        <>
            if scenario.revision != revision {
                <p class="caution" role="status">
                    {format!("This was made with catalogue {}. ", scenario.revision)}
                    {format!("It is played with {revision}, so figures may differ.")}
                </p>
            }
            for warning in &warnings {
                <p class="caution" role="status">{sentence(warning)}</p>
            }
        </>
    }
}
