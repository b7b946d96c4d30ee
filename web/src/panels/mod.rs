//! The panels beside the map. They serve every game, and ask `games` for what is particular.

mod baseline;
mod catalogue;
mod json;
mod log;
mod roster;
mod scenario;
mod selected;
mod subject;
mod tweak_sets;
mod tweaks;
mod why;

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

pub use baseline::BaselineBar;
pub use log::{Log, Warnings};
pub use roster::Roster;
pub use selected::{Numbers, OwnValues};
pub use subject::{CloneDialog, Knobs, SubjectCard, knob_control};
pub use tweaks::Tweaks;
pub use why::Why;

use crate::download::lazy_module;
use crate::games::{GameUi, UiProps};
use crate::state::{Action, Panel, use_live_state, use_store};
use crate::ui::Segments;
use crate::ui::hooks::sets;

lazy_module!(common_catalogue, "The catalogue",
    static CATALOGUE: fn() -> Html = || html!(<catalogue::Catalogue />));
lazy_module!(common_panels, "This panel",
    static SETTINGS: fn(&'static GameUi) -> Html = |ui| html!(<scenario::Settings {ui} />));
lazy_module!(common_panels, "This panel", static JSON: fn() -> Html = || html!(<json::Json />));

pub fn catalogue() -> Html {
    CATALOGUE.view(|draw| draw())
}

fn scroll_into_view(node: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    node.cast().inspect(|it: &Element| it.scroll_into_view_with_scroll_into_view_options(&options));
}

#[component]
pub fn Workbench(&UiProps { ui }: &UiProps) -> Html {
    let panel = use_live_state().workspace.panel;
    html!(<Tabs {ui} {panel} />)
}

#[derive(PartialEq, Properties)]
struct Props {
    ui: &'static GameUi,
    panel: Panel,
}

/// Apart from [`Workbench`], so that it is not drawn again on every step.
#[component]
fn Tabs(&Props { ui, panel }: &Props) -> Html {
    let store = use_store();
    let hides_map = use_state(|| false);
    let node = use_node_ref();
    // On a phone the panels start below the map.
    use_effect_with((node.clone(), panel), |(node, panel)| {
        if panel.is_wide() {
            scroll_into_view(node);
        }
    });
    let own = ui.panels.iter().map(|(panel, _)| *panel);
    let panels: Vec<_> =
        [Panel::Unit].into_iter().chain(own).chain([Panel::Scenario, Panel::Json]).collect();
    html! {
        <div ref={node} class={classes!(panel.is_wide().then_some("wide-panel"), hides_map.then_some("widest"))}>
            {(ui.above_panels)()}
            <div class="tabs">
                <Segments
                    label="Panel"
                    options={panels.iter().map(|panel| panel.name().into()).collect::<Vec<_>>()}
                    chosen={panels.iter().position(|other| *other == panel).unwrap_or(0)}
                    on_choose={store.callback(move |store, index: usize| {
                        store.dispatch(Action::ShowPanel(panels[index]));
                    })}
                />
                if panel.is_wide() {
                    <button class="quiet widen" onclick={sets(&hides_map, !*hides_map)}>
                        {if *hides_map { "Show the map" } else { "Hide the map" }}
                    </button>
                }
            </div>
            if panel != Panel::Json {
                <json::Reminder on_show={store.on_click(Action::ShowPanel(Panel::Json))} />
            }
            {match panel {
                Panel::Unit => html!(<selected::Selected {ui} />),
                Panel::Scenario => SETTINGS.view(move |draw| draw(ui)),
                Panel::Json => JSON.view(|draw| draw()),
                _ => ui.panels.iter().filter(|(own, _)| *own == panel).map(|(_, draw)| draw()).collect(),
            }}
            <Tweaks />
        </div>
    }
}
