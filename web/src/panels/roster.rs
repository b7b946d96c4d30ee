//! Everyone on the map, as a list.

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Bar, Tone, Unit};
use yew::prelude::*;

use crate::state::{Action, use_editor_context, use_moment};
use crate::ui::{Section, tone_name, unit_icon, use_paging};

const PAGE: usize = 16;

#[component]
pub fn Roster() -> Html {
    let context = use_editor_context();
    let moment = use_moment();
    let paging = use_paging(PAGE);
    let units = use_memo(moment, |moment| {
        let mut units = moment.scene().units;
        units.retain(|unit| !unit.is_projectile);
        tiny_sort::stable::sort_by_key(&mut units, |unit| unit.bars.is_empty());
        units
    });
    let entry = |Unit { who, glyph, bars, badges, .. }: &Unit| {
        // A figure on its own is taken for health, unless it is named.
        let is_plain = !matches!(bars[..], [Bar { tone, .. }] if tone != Tone::Health);
        html! {
            <button
                key={&*who.id}
                aria-current={(context.selected.as_ref() == Some(&who.id)).then_some("true")}
                onclick={context.on_click(Action::Select(Some(who.id.clone())))}
            >
                {unit_icon(*glyph, who.tone)}
                <span class="grow">
                    {&*who.name}
                    for (_, effect) in badges {
                        {" "}<small class="toned effect">{effect.clone()}</small>
                    }
                </span>
                for bar in bars {
                    <span class={classes!("toned", "figure", tone_name(bar.tone))} title={bar.label.clone()}>
                        <small class={classes!(is_plain.then_some("unseen"))}>{bar.label.clone()}{" "}</small>
                        {grouped(bar.value)}
                    </span>
                }
            </button>
        }
    };
    html! {
        <Section title="Units" note={html!({grouped(units.len())})}>
            <div class="roster">{for units.iter().take(paging.shown()).map(entry)}</div>
            {paging.more(units.len())}
        </Section>
    }
}
