//! A tab that outlives its release finds its files gone from the site, and must be reloaded.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::keep::storage::Storage;
use crate::state::{Notice, Store, use_store};
use crate::ui::hooks::use_listener;

/// The event on the window by which static/release.js announces one.
const FOUND: &str = "newrelease";
/// A key in the tab's storage.
const RELOADED: &str = "reloaded-for-release";

#[wasm_bindgen(raw_module = "./release.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = checkForRelease)]
    async fn ask_the_site() -> Result<JsValue, JsValue>;
}

/// For when a download has failed. If there is a new release, the page then offers to reload.
pub async fn check_for_release() -> bool {
    ask_the_site().await.is_ok_and(|is_found| is_found.is_truthy())
}

impl Store {
    /// If there is work that cannot be saved, the browser asks first.
    pub fn reload_for_release(&self) {
        self.save();
        let _ = Storage::ThisTab.write(RELOADED, "yes");
        let _ = window().location().reload();
    }
}

/// Offers the reload, and afterwards says why there has been one.
#[component]
pub fn NewRelease() -> Html {
    let store = use_store();
    let is_found = use_state_eq(|| false);
    let setter = is_found.setter();
    use_listener(window().into(), FOUND, move |_: &Event| setter.set(true));
    let reload = store.callback(|store, _| store.reload_for_release());
    use_effect_with((), move |()| {
        if Storage::ThisTab.read(RELOADED).is_some() && store.state().notice.is_none() {
            store.notify(Notice::news("Hitsplat has been updated. Your work is kept."));
        }
        Storage::ThisTab.remove(RELOADED);
    });
    html! {
        if *is_found {
            <div class="notice">
                <p role="alert">{"Hitsplat has been updated since this tab was opened."}</p>
                <button class="primary" onclick={reload}>{"Save and reload"}</button>
            </div>
        }
    }
}
