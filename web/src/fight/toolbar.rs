//! The map with a game's tools laid over it.

use gloo::utils::document;
use hitsplat_engine::Scenario;
use hitsplat_engine::grid::Point;
use hitsplat_engine::present::Tone;
use hitsplat_engine::problem::Result;
use yew::prelude::*;

use super::Banner;
use crate::map::{Click, Map, Tool};
use crate::state::Store;
use crate::ui::hooks::{is_shortcut, is_within, listen};
use crate::ui::{Segments, tone_name};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The first is the plain pointer, to which Escape returns.
    pub names: &'static [&'static str],
    pub chosen: usize,
    pub on_choose: Callback<usize>,
    pub tool: Option<Tool>,
    /// What a click will do.
    pub hint: AttrValue,
    /// What an arrow on the map means, and what the colours of splats do.
    pub intent: AttrValue,
    pub splats: &'static [(Tone, &'static str)],
    /// The chosen tool's settings.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ToolMap(props: &Props) -> Html {
    let Props { names, chosen, on_choose, tool, hint, intent, splats, children } = props;
    use_effect_with((on_choose.clone(), names.len()), |(on_choose, count)| {
        let on_choose = on_choose.clone();
        let count = *count;
        let listener = listen(&document(), "keydown", move |event: &KeyboardEvent| {
            let digit = event.key().parse().ok().filter(|digit| (1..=count).contains(digit));
            let digit = digit.filter(|_| is_shortcut(event) && !is_within(event, "input"));
            let escapes = event.key() == "Escape" && !is_within(event, "dialog");
            digit.or(escapes.then_some(1)).inspect(|digit| on_choose.emit(digit - 1));
        });
        move || drop(listener)
    });
    html! {
        <div class="tool-map">
            <Map tool={tool.clone()}>
                <div class="tools">
                    <Segments
                        label="Tool"
                        options={names.iter().copied().map(AttrValue::from).collect::<Vec<_>>()}
                        {chosen}
                        {on_choose}
                    />
                    if tool.is_some() {
                        <div class="tool-settings">{children.clone()}<p class="hint">{hint}</p></div>
                    }
                </div>
                <div class="map-foot">
                    <Banner />
                    <ul class="legend">
                        <li>{"⇢ "}{intent}</li>
                        for (tone, meaning) in splats.iter() {
                            <li><i class={classes!("dot", tone_name(*tone))} />{*meaning}</li>
                        }
                    </ul>
                </div>
            </Map>
        </div>
    }
}

/// A tool that puts a new piece where the click is, and its hint. `put` returns the piece's id.
pub fn placing(
    store: &Store,
    put: impl Fn(&mut Scenario, Point) -> Result<String> + 'static,
) -> (Option<Tool>, &'static str) {
    let tool =
        store.callback(move |store, click: Click| store.place(|scenario| put(scenario, click.at)));
    (Some(tool), "Click the map to place one.")
}
