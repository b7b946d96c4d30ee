//! The Fight view: the map and its transport between two columns of panels.

mod commands;
mod outcome;
mod pacer;
mod timeline;
pub mod toolbar;
mod transport;

use yew::prelude::*;

use crate::games::UiProps;
use crate::lab::LiveOdds;
use crate::panels::{Log, Roster, Warnings, Why, Workbench};
use crate::welcome::Welcome;
pub use outcome::Banner;
use pacer::Pacer;
use timeline::Timeline;
use transport::Transport;

#[component]
pub fn FightView(&UiProps { ui }: &UiProps) -> Html {
    html! {
        <>
            <div class="stage">
                {(ui.map)()}
                <Transport />
                <Timeline />
                <Pacer />
            </div>
            <aside class="left" aria-label="Workbench"><Workbench {ui} /></aside>
            <aside class="right" aria-label="Results">
                <Welcome />
                <Warnings />
                <LiveOdds />
                <Why />
                {(ui.bulletin)()}
                <Log />
                <Roster />
            </aside>
        </>
    }
}
