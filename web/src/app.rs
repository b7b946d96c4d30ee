//! The page as a whole.

use gloo::utils::{document, window};
use hitsplat_engine::game::Game;
use yew::prelude::*;

use crate::door::{self, Door};
use crate::download::{Failure, KeepForOffline, Unavailable};
use crate::exchange::Exchange;
use crate::header::{Bars, Header, HeaderWithoutGame, Toast};
use crate::keep::address::AddressBar;
use crate::keep::{Autosave, files};
use crate::keyboard::Keyboard;
use crate::state::{Action, Provider, Store, use_live_state};
use crate::ui::hooks::{listen, use_listener};
use crate::{crash, games};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// The game that the address names.
    pub game: &'static Game,
}

#[component]
pub fn App(&AppProps { game }: &AppProps) -> Html {
    let store = use_memo((), |()| {
        let store = Store::new(game);
        store.follow_address();
        store
    });
    let store = Store::clone(&store);
    use_effect_with(store.clone(), |store| {
        let on = |name, action: Action| {
            let store = store.clone();
            listen(&window(), name, move |_: &Event| store.dispatch(action.clone()))
        };
        let listeners = [
            on("pointerdown", Action::Press),
            on("pointerup", Action::Release),
            on("pointercancel", Action::Release),
        ];
        move || drop(listeners)
    });
    html! {
        <Provider {store}>
            <Keyboard />
            <Header />
            <Door />
            <Bars />
            <Page />
            <Toast />
            <AddressBar />
            <Autosave />
            <KeepForOffline />
            <files::DropAndPaste />
            <Exchange />
        </Provider>
    }
}

#[component]
fn Page() -> Html {
    let state = use_live_state();
    let game = state.scenario().game;
    let view = state.view;
    crash::guard(state.scenario().clone());
    use_effect_with((game, view), |(game, view)| {
        document().set_title(&format!("{} {} · Hitsplat", game.name, view.id()));
    });
    html! {
        <main key={format!("{} {}", game.id, view.id())} class={view.id()}>
            <h1 class="unseen">{game.name}{" "}{view.id()}</h1>
            {games::find(game.id).ok().map(|entry| entry.draw(view))}
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub struct NoAppProps {
    pub failure: Unavailable,
}

/// For an address whose game could not be downloaded. Another may have been kept for offline use.
#[component]
pub fn NoApp(&NoAppProps { failure }: &NoAppProps) -> Html {
    let reload = || _ = window().location().reload();
    use_listener(window().into(), "popstate", move |_: &Event| reload());
    // Its starts would need the app.
    use_effect_with((), |()| door::close());
    html! {
        <>
            <HeaderWithoutGame />
            <main class="no-app">
                <h1 class="unseen">{"Hitsplat"}</h1>
                <Failure {failure} on_retry={move |_| reload()} />
                <p>{"A game that you have opened in this browser also works offline."}</p>
            </main>
        </>
    }
}
