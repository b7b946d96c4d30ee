//! The Hitsplat app. Rules and arithmetic are the core's; this shows them.

mod app;
mod calculator;
mod charts;
mod crash;
mod door;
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
        // This copy of the page is of a release that has left the site.
        Err(failure) if failure.needs_reload => _ = gloo::utils::window().location().reload(),
        Err(failure) => {
            Renderer::<NoApp>::with_root_and_props(root, NoAppProps { failure }).render();
        }
    }
}
