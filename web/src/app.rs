//! The page as a whole.

use gloo::utils::{document, window};
use yew::prelude::*;

use crate::exchange::Exchange;
use crate::fight::FightView;
use crate::header::{Bars, Header, Toast};
use crate::keep::address::AddressBar;
use crate::keep::{Autosave, files};
use crate::keyboard::Keyboard;
use crate::state::{Action, Provider, Store, View, use_live_state};
use crate::ui::hooks::listen;
use crate::{crash, rest};

#[component]
pub fn App() -> Html {
    let store = use_memo((), |()| {
        let store = Store::default();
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
            <Bars />
            <Page />
            <Toast />
            <AddressBar />
            <Autosave />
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
            {match view {
                View::Fight => html!(<FightView />),
                View::Calculator => (rest::arrived().calculator)(game),
                View::Lab => (rest::arrived().lab)(),
            }}
        </main>
    }
}
