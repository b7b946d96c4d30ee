//! The browser's local storage, which may be blocked or full.

use gloo::utils::window;
use hitsplat_core::Problem;
use hitsplat_core::problem::Result;
use web_sys::Storage;

const PREFIX: &str = "hitsplat/";

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok().flatten()
}

pub fn write(key: &str, text: &str) -> Result<()> {
    let storage =
        storage().ok_or_else(|| Problem::new("This browser does not let the page save."))?;
    storage.set_item(&format!("{PREFIX}{key}"), text).map_err(|_| {
        Problem::new("The browser’s storage is full. Delete something from the library.")
    })
}

pub fn remove(key: &str) {
    storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// Every key that starts with `folder`, with its text, in alphabetical order.
pub fn entries(folder: &str) -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let entry = |key: String| {
        let key = key.strip_prefix(PREFIX).filter(|key| key.starts_with(folder))?;
        Some((key.to_owned(), read(key)?))
    };
    let mut entries: Vec<_> = keys.filter_map(entry).collect();
    tiny_sort::stable::sort(&mut entries);
    entries
}
