//! Keeps more for offline use than the page has used. Only a release works offline.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Unavailable;
use crate::state::{Notice, Store, use_live_state, use_store};

const IS_RELEASE: bool = cfg!(feature = "split");

#[wasm_bindgen(raw_module = "./release.js")]
extern "C" {
    /// Keeps the modules whose names start so.
    #[wasm_bindgen(catch)]
    async fn keep(prefix: &str) -> Result<JsValue, JsValue>;

    /// Keeps the page itself, and has the service worker answer from what is kept.
    #[wasm_bindgen(catch, js_name = keepSite)]
    async fn keep_site() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = keepManual)]
    async fn keep_manual() -> Result<JsValue, JsValue>;
}

async fn keep_everything(store: &Store) -> Result<(), Unavailable> {
    store.notify(Notice::news("Downloading every game…"));
    let Err(error) = keep("").await.and(keep_site().await).and(keep_manual().await) else {
        store.notify(Notice::news("Every game now works offline, and so does the manual."));
        return Ok(());
    };
    // That is how `fetch` and a cache report a file that does not come.
    if error.is_instance_of::<js_sys::TypeError>() {
        return Err(Unavailable::investigate("The rest of Hitsplat").await);
    }
    store.notify(Notice::error(
        "This browser does not let the page work offline. \
         That needs HTTPS and free space, and may not work in a private window.",
    ));
    Ok(())
}

#[component]
pub fn OfflineButton() -> Html {
    let onclick = use_store().callback(|store, _| store.spawn(keep_everything));
    html! {
        if IS_RELEASE {
            <button {onclick}>
                {"Download every game for offline use"}
                <small>{"What you have opened works offline already."}</small>
            </button>
        }
    }
}

/// A visitor keeps what they look at. One who works on a game gets all its views and panels, and the manual.
#[component]
pub fn KeepForOffline() -> Html {
    use_effect_with((), |()| {
        if IS_RELEASE {
            // If this fails the page still works, though not offline.
            spawn_local(async { _ = keep_site().await });
        }
    });
    let state = use_live_state();
    let edited = state.workspace.document.edited.then_some(state.scenario().game.id);
    use_effect_with(edited.filter(|_| IS_RELEASE), |edited| {
        if let Some(game) = *edited {
            spawn_local(async move {
                for owner in [game, "common"] {
                    let _ = keep(&format!("{owner}_")).await;
                }
                let _ = keep_manual().await;
            });
        }
    });
    Html::default()
}
