//! All that keeping work needs from the browser, so that tests can stand in for it.

use gloo::utils::{history, window};
use wasm_bindgen::prelude::*;

use super::storage::{Refusal, Storage};

pub trait Browser {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn keys(&self, storage: Storage) -> Vec<String>;
    fn read(&self, storage: Storage, key: &str) -> Option<String>;
    fn write(&self, storage: Storage, key: &str, text: &str) -> Result<(), Refusal>;
    fn remove(&self, storage: Storage, key: &str);
    /// Asks that storage is not cleared for lack of room or of visits.
    fn ask_to_persist(&self);

    /// The address from its `#` on.
    fn fragment(&self) -> String;
    /// What the present entry of the history carries.
    fn carried(&self) -> Option<String>;
    fn replace_entry(&self, fragment: &str, carried: &str);
    fn push_entry(&self, fragment: &str, carried: &str);
}

pub fn browser() -> &'static dyn Browser {
    #[cfg(test)]
    if !cfg!(target_family = "wasm") {
        return &super::tests::FakeBrowser;
    }
    &Window
}

struct Window;

#[wasm_bindgen]
extern "C" {
    /// Some builds of WebKit lack it, as does any page that is not served securely. The call then
    /// throws before there is a promise, which `catch` on an `async` import would not catch.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

fn area(storage: Storage) -> Option<web_sys::Storage> {
    match storage {
        Storage::Lasting => window().local_storage().ok()?,
        Storage::ThisTab => window().session_storage().ok()?,
    }
}

impl Browser for Window {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn keys(&self, storage: Storage) -> Vec<String> {
        let Some(area) = area(storage) else { return Vec::new() };
        (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?).collect()
    }

    fn read(&self, storage: Storage, key: &str) -> Option<String> {
        area(storage)?.get_item(key).ok()?
    }

    fn write(&self, storage: Storage, key: &str, text: &str) -> Result<(), Refusal> {
        area(storage).ok_or(Refusal::Blocked)?.set_item(key, text).map_err(|_| Refusal::Full)
    }

    fn remove(&self, storage: Storage, key: &str) {
        area(storage).map(|area| area.remove_item(key));
    }

    fn ask_to_persist(&self) {
        let _ = persist();
    }

    fn fragment(&self) -> String {
        window().location().hash().unwrap_or_default()
    }

    fn carried(&self) -> Option<String> {
        history().state().ok()?.as_string()
    }

    // A browser refuses these two when it is asked too often, and then the address merely lags.
    fn replace_entry(&self, fragment: &str, carried: &str) {
        let _ = history().replace_state_with_url(&carried.into(), "", Some(fragment));
    }

    fn push_entry(&self, fragment: &str, carried: &str) {
        let _ = history().push_state_with_url(&carried.into(), "", Some(fragment));
    }
}
