//! The Hitsplat app. Rules and arithmetic are the core's; this shows them.

mod app;
mod calculator;
mod charts;
mod crash;
mod download;
mod exchange;
mod fight;
mod games;
mod header;
mod keep;
mod keyboard;
mod lab;
mod map;
mod panels;
mod state;
mod ui;
mod welcome;

use wasm_bindgen::prelude::*;
use yew::Renderer;

use app::{App, AppProps, NoApp, NoAppProps};

#[wasm_bindgen]
pub async fn open_page() {
    let download = keep::address::download_present_page().await;
    crash::watch_for_panics();
    let root = crash::element("app");
    match download {
        Ok(game) => _ = Renderer::<App>::with_root_and_props(root, AppProps { game }).render(),
        Err(failure) => {
            Renderer::<NoApp>::with_root_and_props(root, NoAppProps { failure }).render();
        }
    }
}
