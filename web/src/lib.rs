//! The Hitsplat app. Rules and arithmetic are the core's; this shows them.

mod app;
mod charts;
mod crash;
mod exchange;
mod fight;
mod games;
mod header;
mod keep;
mod keyboard;
mod lab;
mod map;
mod panels;
mod rest;
mod state;
mod ui;
mod welcome;

use wasm_bindgen::prelude::*;

pub use app::App;

#[wasm_bindgen]
pub async fn open_page() -> Result<(), JsError> {
    keep::address::download_what_it_needs().await?;
    crash::watch_for_panics();
    yew::Renderer::<App>::with_root(crash::element("app")).render();
    Ok(())
}
