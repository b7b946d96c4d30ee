//! Choosing from a game's catalogue.

use hitsplat_core::edit::Slot;
use hitsplat_core::values::Table;
use yew::prelude::*;

use super::choices;
use crate::state::use_desk;
use crate::ui::{Choice, Labelled, Picker};

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub label: AttrValue,
    pub table: &'static Table,
    pub item: AttrValue,
    pub on_pick: Callback<String>,
    /// Narrows the list, by each item's id.
    #[prop_or_default]
    pub only: Option<Callback<String, bool>>,
}

/// Picks one item of a table.
#[component]
pub fn ItemPicker(PickerProps { label, table, item, on_pick, only }: &PickerProps) -> Html {
    let (scenario, table, only) = (use_desk().scenario, *table, only.clone());
    let current = scenario.item(table, item).name;
    let choices = move |()| {
        let mut all = choices(&scenario, table);
        all.retain(|choice| only.as_ref().is_none_or(|only| only.emit(choice.id.clone())));
        all
    };
    html!(<Picker {label} {current} {choices} {on_pick} />)
}

#[derive(PartialEq, Properties)]
pub struct SlotsProps {
    pub unit: AttrValue,
}

/// A picker for each of a unit's slots.
#[component]
pub fn SlotPickers(SlotsProps { unit }: &SlotsProps) -> Html {
    let desk = use_desk();
    let picker = |(index, slot): (usize, Slot)| {
        let (table, unit) = (desk.scenario.game.table(slot.table).ok()?, unit.clone());
        let on_pick = desk.on_edit(move |scenario, item: String| {
            scenario.game.editor.equip(
                scenario,
                &unit,
                index,
                Some(&*item).filter(|it| !it.is_empty()),
            )
        });
        Some(html!(<SlotPicker {table} {slot} {on_pick} />))
    };
    let slots = desk.scenario.game.editor.slots(&desk.scenario, unit);
    html!(<div>{for slots.into_iter().enumerate().filter_map(picker)}</div>)
}

#[derive(PartialEq, Properties)]
pub struct SlotProps {
    pub table: &'static Table,
    pub slot: Slot,
    /// Given the item's id, or nothing at all to empty the slot.
    pub on_pick: Callback<String>,
    /// Offered when a search finds nothing.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SlotPicker(SlotProps { table, slot, on_pick, children }: &SlotProps) -> Html {
    let (scenario, table, Slot { label, item, options, may_be_empty, .. }) =
        (use_desk().scenario, *table, slot.clone());
    let current = item.map_or("Nothing".into(), |item| scenario.item(table, &item).name);
    let choices = move |()| {
        let nothing = may_be_empty.then(|| Choice { name: "Nothing".into(), ..Choice::default() });
        let choice =
            |id: &String| Choice::of(scenario.item(table, id), super::detail(&scenario, table, id));
        nothing.into_iter().chain(options.iter().map(choice)).collect()
    };
    html! {
        <Labelled label={label.clone()}>
            <Picker {label} {current} {choices} {on_pick}>{children.clone()}</Picker>
        </Labelled>
    }
}
