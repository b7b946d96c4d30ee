//! The Hitsplat app. Rules and arithmetic are the core's; this shows them.

mod app;
mod charts;
mod crash;
mod fight;
mod games;
mod header;
mod keep;
mod map;
mod panels;
mod shortcuts;
mod state;
mod ui;

pub use app::App;

pub fn start() {
    crash::watch_for_panics();
    yew::Renderer::<App>::with_root(crash::element("app")).render();
}
