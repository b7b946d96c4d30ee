//! RuneScape's catalogue of today, which is a file beside the wasm. On disk it is read when it is
//! first needed. A page has to ask for it, as a download cannot be waited for in the middle of a call.

use hitsplat_core::{GAMES, ProblemKind};
use hitsplat_engine::Problem;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./catalogue.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readCatalogue)]
    fn read_catalogue() -> Result<Option<String>, js_sys::Error>;

    #[cfg(feature = "osrs")]
    #[wasm_bindgen(catch, js_name = fetchCatalogue)]
    async fn fetch_catalogue() -> Result<JsValue, JsValue>;
}

fn is_missing() -> bool {
    GAMES.iter().filter_map(|game| game.catalogue.file()).any(|file| !file.is_here())
}

/// Does nothing in a page, or if there is a catalogue already.
pub fn supply_from_disk() -> Result<(), Problem> {
    if cfg!(feature = "osrs") && is_missing() {
        let text = read_catalogue().map_err(|error| Problem::new(String::from(error.message())))?;
        text.map_or(Ok(()), |text| hitsplat_core::use_catalogue(&text))?;
    }
    Ok(())
}

/// Reads a scenario, and if that lacks the catalogue, reads it again with it.
pub fn supplied_to<T>(read: impl Fn() -> Result<T, Problem>) -> Result<T, Problem> {
    let lacks_it = |it: &Problem| it.all().any(|it| it.kind == ProblemKind::MissingCatalogue);
    match read() {
        Err(problem) if lacks_it(&problem) => {
            supply_from_disk()?;
            if is_missing() {
                let cause = format!("{} First `await loadCatalogue()`.", problem.cause);
                return Err(Problem::at(&problem.path, cause));
            }
            read()
        }
        result => result,
    }
}

/// In a page, downloads RuneScape's catalogue of today, which its scenarios and presets need.
#[cfg(feature = "osrs")]
#[wasm_bindgen(js_name = loadCatalogue)]
pub async fn load_catalogue() -> Result<(), JsValue> {
    if is_missing() {
        use_catalogue(&fetch_catalogue().await?.as_string().unwrap_or_default())?;
    }
    Ok(())
}

/// Replaces RuneScape's catalogue of today by the text of a newer file of the form of `osrs_today.json`.
#[cfg(feature = "osrs")]
#[wasm_bindgen(js_name = useCatalogue)]
pub fn use_catalogue(text: &str) -> Result<(), JsError> {
    Ok(hitsplat_core::use_catalogue(text)?)
}
