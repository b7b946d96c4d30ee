//! The Hitsplat app. Rules and arithmetic are the core's; this shows them.

mod app;
mod charts;
mod crash;
mod exchange;
mod fight;
mod games;
mod header;
mod keep;
mod lab;
mod map;
mod panels;
mod rest;
mod shortcuts;
mod state;
mod ui;
mod welcome;

pub use app::App;

pub fn start() {
    // The lab's workers load this same program, and have no page.
    if web_sys::window().is_none() {
        return;
    }
    crash::watch_for_panics();
    wasm_bindgen_futures::spawn_local(async {
        let root = crash::element("app");
        match keep::address::download_what_it_needs().await {
            Ok(()) => _ = yew::Renderer::<App>::with_root(root).render(),
            Err(problem) => root.set_text_content(Some(&problem.cause)),
        }
    });
}
