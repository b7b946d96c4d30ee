//! What a player wears, prays and drinks. The fight and the calculator share these controls.

use hitsplat_engine::Scenario;
use hitsplat_engine::edit::Slot;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::values::Table;
use hitsplat_osrs::catalogue::Slot as GearSlot;
use hitsplat_osrs::outfit::Change;
use hitsplat_osrs::setup::Player;
use hitsplat_osrs::styles::Style;
use hitsplat_osrs::tables::{BOOSTS, PRAYERS};
use yew::prelude::*;

use crate::games::pickers::{SlotPicker, type_its_stats};
use crate::state::EditorContext;

pub fn styles(styles: &[Style], player: &Player, on_change: &Callback<Change>) -> Html {
    html! {
        <div class="styles" role="group" aria-label="Style">
            for (button, style) in (1..).zip(styles) {
                <button
                    class="entry"
                    aria-pressed={(button == player.style.min(styles.len())).to_string()}
                    onclick={on_change.reform(move |_| Change::Style(button))}
                >
                    {style.name}<small>{style.describe()}</small>
                </button>
            }
        </div>
    }
}

/// A search that finds nothing offers an item whose bonuses the user types.
pub fn gear(context: &EditorContext, player: &Player, on_change: &Callback<Change>) -> Html {
    let picker = |place: GearSlot| {
        let table = place.table();
        let options = place.items(&context.scenario).map(String::from).collect::<Vec<_>>();
        let item = player.gear.get(&place).cloned();
        let label = capitalised(place.name());
        let model = item.clone().unwrap_or_else(|| options[0].clone());
        let slot = Slot { label, table: table.name.clone(), item, options, may_be_empty: true };
        let on_pick = on_change.reform(move |item: String| {
            Change::Equip(place, Some(item).filter(|it| !it.is_empty()))
        });
        let typed = type_its_stats(context, table, model, on_pick.clone());
        let inputs = context.inputs.clone();
        let player = player.clone();
        let displaces = move |item: String| player.displaced_by(&inputs, place, &item);
        html!(<SlotPicker table={table.clone()} {slot} {on_pick} {displaces}>{typed}</SlotPicker>)
    };
    html!(<div>{for GearSlot::CLASSIC.map(picker)}</div>)
}

pub fn prayers(scenario: &Scenario, player: &Player, on_change: &Callback<Change>) -> Html {
    toggles(scenario, &PRAYERS, &player.prayers, on_change.reform(Change::TogglePrayer))
}

pub fn boosts(scenario: &Scenario, player: &Player, on_toggle: Callback<String>) -> Html {
    toggles(scenario, &BOOSTS, &player.boosts, on_toggle)
}

fn toggles(
    scenario: &Scenario,
    table: &Table,
    active: &[String],
    on_toggle: Callback<String>,
) -> Html {
    html! {
        <div class="chips" role="group" aria-label={table.title.clone()}>
            for item in scenario.items(table) {
                <button
                    aria-pressed={active.contains(&item.id).to_string()}
                    onclick={on_toggle.reform(move |_| item.id.clone())}
                >
                    {&item.name}
                </button>
            }
        </div>
    }
}
