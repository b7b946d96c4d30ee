//! The Fight view: the map and its transport between two columns of panels.

mod commands;
mod outcome;
mod pacer;
mod timeline;
pub mod toolbar;
mod transport;

use yew::prelude::*;

use crate::games;
use crate::lab::LiveOdds;
use crate::panels::{Log, Roster, Warnings, Why, Workbench};
use crate::state::use_editor_context;
use crate::welcome::Welcome;
pub use outcome::Banner;
use pacer::Pacer;
use timeline::Timeline;
use transport::Transport;

#[component]
pub fn FightView() -> Html {
    let game = games::of(use_editor_context().scenario.game);
    html! {
        <>
            <div class="stage">
                {(game.map)()}
                <Transport />
                <Timeline />
                <Pacer />
            </div>
            <aside class="left" aria-label="Workbench"><Workbench /></aside>
            <aside class="right" aria-label="Results">
                <Welcome />
                <Warnings />
                <LiveOdds />
                <Why />
                {(game.bulletin)()}
                <Log />
                <Roster />
            </aside>
        </>
    }
}
