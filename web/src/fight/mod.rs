//! The Fight view: the map and its transport between two columns of panels.

mod commands;
mod outcome;
mod replay;
mod timeline;
mod toolbar;
mod transport;

use yew::prelude::*;

use crate::games::UiProps;
use crate::lab::LiveOdds;
use crate::panels::{Log, Roster, Warnings, Why, Workbench};
use crate::state::use_editor_context;
use crate::welcome::Welcome;
pub use outcome::Banner;
use replay::BackgroundPlay;
use timeline::Timeline;
use toolbar::ToolMap;
use transport::Transport;

#[component]
pub fn FightView(&UiProps { ui }: &UiProps) -> Html {
    let game_id = use_editor_context().scenario.game.id;
    html! {
        <>
            <div class="stage">
                <ToolMap key={game_id} />
                {(ui.under_map)()}
                <Transport />
                <Timeline />
                <BackgroundPlay />
            </div>
            <aside class="left" aria-label="Workbench"><Workbench {ui} /></aside>
            <aside class="right" aria-label="Results">
                <Welcome />
                <Warnings />
                <LiveOdds {ui} />
                <Why />
                {(ui.events_panel)()}
                <Log />
                <Roster />
            </aside>
        </>
    }
}
