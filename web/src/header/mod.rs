//! The top bar: games, views, scenarios, undo, files and sharing.

mod file_menu;
mod library;
mod notices;

use hitsplat_engine::grid::Point;
use serde_json::Value;
use yew::prelude::*;

use crate::games;
use crate::keep::address::page;
use crate::map::glyphs::star_points;
use crate::state::{Action, View, use_editor_context, use_live_state, use_store};
use crate::ui::Menu;
use file_menu::FileMenu;
pub use notices::{Bars, Toast};

#[component]
pub fn Header() -> Html {
    let store = use_store();
    let state = use_live_state();
    let scenario = state.scenario();
    let workspace = &state.workspace;
    html! {
        <header>
            <Logo />
            <nav class="games" aria-label="Game">
                for game in games::ALL {
                    {link(game.name, game.id, state.view, game.id == scenario.game.id)}
                }
            </nav>
            <nav class="views" aria-label="View">
                for view in View::ALL {
                    {link(view.name(), scenario.game.id, view, view == state.view)}
                }
            </nav>
            <div class="actions">
                <Menu label={workspace.document.name().to_owned()} class="scenarios"><Presets /></Menu>
                <button disabled={!workspace.can_undo()} onclick={store.on_click(Action::Undo)}>
                    {"Undo"}
                </button>
                <button disabled={!workspace.can_redo()} onclick={store.on_click(Action::Redo)}>
                    {"Redo"}
                </button>
                <FileMenu />
                <button class="primary" onclick={store.callback(|store, _| store.share())}>
                    {"Share"}
                </button>
            </div>
        </header>
    }
}

fn link(name: &'static str, game: &str, view: View, is_current: bool) -> Html {
    html!(<a href={page(game, view)} aria-current={is_current.then_some("page")}>{name}</a>)
}

#[component]
fn Logo() -> Html {
    html! {
        <span class="logo">
            <svg viewBox="-1 -1 2 2" aria-hidden="true">
                <polygon points={star_points(Point::default(), 1.0)} />
            </svg>
            <b>{"Hitsplat"}</b>
        </span>
    }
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
