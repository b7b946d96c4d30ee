//! The top bar: games, views, scenarios, undo, files and sharing.

mod file_menu;
mod library;
mod manual;
mod notices;

use serde_json::Value;
use yew::prelude::*;

use crate::keep::address::page;
use crate::state::{Action, View, use_editor_context, use_live_state, use_store};
use crate::ui::Menu;
use crate::{door, games};
use file_menu::FileMenu;
use manual::ManualLink;
pub use notices::{Bars, Toast};

#[component]
pub fn Header() -> Html {
    let store = use_store();
    let state = use_live_state();
    let scenario = state.scenario();
    let workspace = &state.workspace;
    html! {
        <header>
            <button class="logo" aria-label="About Hitsplat" onclick={|_| door::open()}>
                <span>{"Hitsplat"}</span>
            </button>
            {game_links(state.view, Some(scenario.game.id))}
            <nav class="views" aria-label="View">
                for view in View::ALL {
                    {link(view.name(), scenario.game.id, view, view == state.view)}
                }
            </nav>
            <div class="actions">
                <Menu label={workspace.document.name().to_owned()} class="scenarios"><Presets /></Menu>
                <button class="undo" title="Undo" disabled={!workspace.can_undo()} onclick={store.on_click(Action::Undo)}>
                    {"Undo"}
                </button>
                <button class="redo" title="Redo" disabled={!workspace.can_redo()} onclick={store.on_click(Action::Redo)}>
                    {"Redo"}
                </button>
                <FileMenu />
                <ManualLink />
                <button class="primary" onclick={store.callback(|store, _| store.share())}>
                    {"Share"}
                </button>
            </div>
        </header>
    }
}

/// For when no game could be downloaded.
#[component]
pub fn HeaderWithoutGame() -> Html {
    html! {
        <header>
            <b class="logo"><span>{"Hitsplat"}</span></b>
            {game_links(View::Fight, None)}
            <div class="actions">
                <a class="to-manual" href="manual/using.html#offline-and-new-releases">{"Manual"}</a>
            </div>
        </header>
    }
}

fn game_links(view: View, current: Option<&str>) -> Html {
    html! {
        <nav class="games" aria-label="Game">
            for game in games::ALL {
                {link(game.name, game.id, view, Some(game.id) == current)}
            }
        </nav>
    }
}

fn link(name: &'static str, game: &str, view: View, is_current: bool) -> Html {
    html!(<a href={page(game, view)} aria-current={is_current.then_some("page")}>{name}</a>)
}

#[component]
fn Presets() -> Html {
    let context = use_editor_context();
    let game = context.scenario.game;
    let entry = |preset: Value| {
        let [name, about] = ["name", "about"].map(|key| preset[key].as_str().map(String::from));
        let onclick = context.callback(move |store, _| store.open_preset(&preset));
        html!(<button {onclick}><b>{name}</b><small>{about}</small></button>)
    };
    html! {
        <>
            {for game.written_presets().map(entry)}
            <hr />
            <button onclick={context.callback(|store, _| store.open(store.state().scenario().blank_like(), 0))}>
                <b>{"Empty map"}</b>
            </button>
        </>
    }
}
