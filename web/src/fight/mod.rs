//! The Fight view: the map and its transport between two columns of panels.

mod commands;
mod mode;
mod outcome;
mod replay;
mod timeline;
mod toolbar;
mod transport;

use yew::prelude::*;

use crate::games::UiProps;
use crate::lab::{AskTheLab, LiveOdds};
use crate::panels::{Log, Roster, Warnings, Why, Workbench};
use mode::Stage;
pub use outcome::Banner;
use replay::BackgroundPlay;
use timeline::Timeline;
use transport::Transport;

#[component]
pub fn FightView(&UiProps { ui }: &UiProps) -> Html {
    html! {
        <>
            <Stage>
                {(ui.under_map)()}
                <Transport />
                <Timeline />
                <BackgroundPlay />
            </Stage>
            <aside class="left" aria-label="Workbench"><Workbench {ui} /></aside>
            <aside class="right" aria-label="Results">
                <Warnings />
                <LiveOdds {ui} />
                <Why />
                {(ui.events_panel)()}
                <Log />
                <AskTheLab />
                <Roster />
            </aside>
        </>
    }
}
