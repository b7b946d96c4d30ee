//! The page as a whole.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::exchange::Exchange;
use crate::fight::FightView;
use crate::header::Header;
use crate::keep::address::{self, AddressBar};
use crate::keep::{Autosave, files};

use crate::keyboard::Keyboard;
use crate::state::{Action, Provider, Store, View, use_live_state, use_store};
use crate::ui::hooks::listen;
use crate::{crash, rest};

const NEWS_MS: u32 = 4_000;

#[component]
pub fn App() -> Html {
    let store = (*use_memo((), |()| Store::new(address::arrive()))).clone();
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
    let (game, view) = (state.scenario().game, state.view);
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

/// News passes. An error stays until it is dismissed or an edit succeeds.
#[component]
fn Toast() -> Html {
    let (store, notice) = (use_store(), use_live_state().notice.clone());
    let dismiss = store.on_click(Action::Notify(None));
    use_effect_with(notice.clone(), move |notice| {
        let news = notice.as_ref().filter(|notice| !notice.is_error);
        let timer =
            news.map(|_| Timeout::new(NEWS_MS, move || store.dispatch(Action::Notify(None))));
        move || drop(timer)
    });
    let Some(notice) = notice else { return Html::default() };
    html! {
        <div class={classes!("toast", notice.is_error.then_some("error"))}>
            <p role={if notice.is_error { "alert" } else { "status" }}>{notice.text}</p>
            if let Some((name, text)) = notice.rescue {
                <button onclick={move |_| files::download_text(&name, &text)}>{"Download"}</button>
            }
            <button class="quiet" aria-label="Dismiss" onclick={dismiss}>{"✕"}</button>
        </div>
    }
}
