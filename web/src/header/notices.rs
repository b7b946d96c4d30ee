//! What the page has to say: passing news, and bars for what holds until it is dealt with.

use gloo::timers::callback::Timeout;
use hitsplat_engine::present::words::counted;
use yew::prelude::*;

use crate::download::NewRelease;
use crate::keep::address::page;
use crate::keep::{Unopened, backup, files};
use crate::state::{Action, Panel, State, Store, View, use_live_state, use_store};

const TOAST_MS: u32 = 4_000;

#[component]
pub fn Bars() -> Html {
    let store = use_store();
    let state = use_live_state();
    html! {
        <section aria-label="Notices">
            <NewRelease />
            {unsaved(&store, &state)}
            {unopened(&store, &state)}
            {variant(&store, &state)}
            {unapplied_rules(&store, &state)}
        </section>
    }
}

fn unsaved(store: &Store, state: &State) -> Option<Html> {
    let problem = state.save_problem.as_ref()?;
    let has_others = state.unsaved.keys().any(|id| *id != state.workspace.document.id);
    let download = store.callback(|store, _| {
        let scenario = store.state().scenario().clone();
        files::download_text(&files::name_for(&scenario), &scenario.to_text());
    });
    let export =
        store.callback(|store, _| files::download_text(backup::FILE_NAME, &store.export_library()));
    Some(html! {
        <div class="notice error">
            <p role="alert">
                {"Your work is not being saved. "}{problem.to_string()}
                if has_others {
                    {format!(" It concerns {}.", counted(state.unsaved.len(), "scenario", "scenarios"))}
                }
            </p>
            if state.unsaved.contains_key(&state.workspace.document.id) {
                <button onclick={download}>{"Download"}</button>
            }
            if has_others {
                <button onclick={export}>{"Download all"}</button>
            }
        </div>
    })
}

/// Wherever the editor, which says so itself, is out of sight.
fn unapplied_rules(store: &Store, state: &State) -> Option<Html> {
    let is_in_sight = state.view == View::Fight && state.workspace.panel == Panel::Rules;
    state.workspace.document.unapplied_rules.as_ref().filter(|_| !is_in_sight)?;
    let game = state.scenario().game.id;
    html! {
        <div class="notice">
            <p>{"The rules that you typed are not in use. Fights, links and files have the last that worked."}</p>
            <a href={page(game, View::Fight)} onclick={store.on_click(Action::ShowPanel(Panel::Rules))}>
                {"Show the mistakes"}
            </a>
        </div>
    }.into()
}

fn unopened(store: &Store, state: &State) -> Option<Html> {
    let unopened = state.unopened.as_ref()?;
    let button = |label: &'static str, act: fn(&Store, &Unopened)| {
        let unopened = unopened.clone();
        html!(<button onclick={store.callback(move |store, _| act(store, &unopened))}>{label}</button>)
    };
    Some(html! {
        <div class="notice error">
            <p role="alert">{unopened.message()}</p>
            {button("Try again", Store::try_again)}
            {button("Download", |_, unopened| {
                let (name, text) = unopened.file();
                files::download_text(&name, &text);
            })}
            {button("Leave it", Store::leave_unopened)}
        </div>
    })
}

fn variant(store: &Store, state: &State) -> Option<Html> {
    let document = &state.workspace.document;
    let variant = document.variant.as_ref()?;
    let view = variant.view;
    let go_back = store.callback(|store, _| store.leave_variant());
    Some(html! {
        <div class="notice variant">
            <p role="status">
                <b>{"Variant: "}{&variant.label}{". "}</b>
                {format!("“{}” is unchanged.", variant.origin.name())}
                if document.edited {
                    {" Your edits are kept as a scenario of their own."}
                }
            </p>
            <button onclick={go_back}>
                {if view == View::Lab { "Back to the study" } else { "Back to the scenario" }}
            </button>
        </div>
    })
}

/// News passes. An error stays until it is dismissed or an edit succeeds.
#[component]
pub fn Toast() -> Html {
    let store = use_store();
    let notice = use_live_state().notice.clone();
    let dismiss = store.on_click(Action::Notify(None));
    let retry = notice.as_ref().and_then(|notice| notice.retry.clone());
    let retry = retry.map(|retry| store.callback(move |store, _| retry.emit(store.clone())));
    use_effect_with(notice.clone(), move |notice| {
        let news = notice.as_ref().filter(|notice| !notice.is_error);
        let timer =
            news.map(|_| Timeout::new(TOAST_MS, move || store.dispatch(Action::Notify(None))));
        move || drop(timer)
    });
    let Some(notice) = notice else { return Html::default() };
    html! {
        <div class={classes!("toast", notice.is_error.then_some("error"))}>
            <p role={if notice.is_error { "alert" } else { "status" }}>{notice.text}</p>
            if let Some((name, text)) = notice.rescue {
                <button onclick={move |_| files::download_text(&name, &text)}>{"Download"}</button>
            }
            if let Some(onclick) = retry {
                <button {onclick}>{"Try again"}</button>
            }
            <button class="quiet" aria-label="Dismiss" onclick={dismiss}>{"✕"}</button>
        </div>
    }
}
