//! Choosing from a game's catalogue.

use std::rc::Rc;

use hitsplat_engine::edit::Slot;
use hitsplat_engine::values::Table;
use yew::prelude::*;

use super::choices;
use crate::state::{EditorContext, Notice, use_editor_context};
use crate::ui::{Choice, Labelled, Picker};

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub label: AttrValue,
    pub table: Table,
    pub item: AttrValue,
    pub on_pick: Callback<String>,
    /// Narrows the list, by each item's id.
    #[prop_or_default]
    pub only: Option<Callback<String, bool>>,
}

/// Picks one item of a table.
#[component]
pub fn ItemPicker(PickerProps { label, table, item, on_pick, only }: &PickerProps) -> Html {
    let inputs = use_editor_context().inputs;
    let table = table.clone();
    let only = only.clone();
    let current = inputs.scenario.item(&table, item).name;
    let choices = move |()| {
        let mut all = choices(&inputs, &table);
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
    let context = use_editor_context();
    let slots = context.scenario.game.editor.slots(&context.scenario, unit);
    let picker = |(index, slot)| slot_picker(&context, unit, index, slot);
    html!(<div>{for slots.into_iter().enumerate().filter_map(picker)}</div>)
}

/// For one of the editor's slots, which is at this index among the unit's.
pub fn slot_picker(context: &EditorContext, unit: &str, index: usize, slot: Slot) -> Option<Html> {
    let table = context.scenario.catalogue.table(&slot.table).ok()?.clone();
    let unit = unit.to_owned();
    let on_pick = context.on_edit(move |scenario, item: String| {
        scenario.game.editor.equip(scenario, &unit, index, Some(&*item).filter(|it| !it.is_empty()))
    });
    Some(html!(<SlotPicker {table} {slot} {on_pick} />))
}

#[derive(PartialEq, Properties)]
pub struct SlotProps {
    pub table: Table,
    pub slot: Slot,
    /// Given the item's id, or nothing at all to empty the slot.
    pub on_pick: Callback<String>,
    /// The name of what an item, by its id, would take off to have a hand free.
    #[prop_or_else(|| Callback::from(|_| None))]
    pub displaces: Callback<String, Option<String>>,
    /// Offered when a search finds nothing.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SlotPicker(props: &SlotProps) -> Html {
    let table = props.table.clone();
    let Slot { label, item, options, may_be_empty, .. } = props.slot.clone();
    let context = use_editor_context();
    let scenario = context.scenario.clone();
    let inputs = context.inputs.clone();
    let current = item.map_or("Nothing".into(), |item| scenario.item(&table, &item).name);
    let displaces = props.displaces.clone();
    let choices = move |()| {
        let nothing = may_be_empty.then(|| Choice { name: "Nothing".into(), ..Choice::default() });
        let choice = |id: &String| {
            let mut detail = super::detail(&inputs, &table, id);
            detail.extend(displaces.emit(id.clone()).map(|other| format!(" · takes off {other}")));
            Choice::of(scenario.item(&table, id), detail)
        };
        nothing.into_iter().chain(options.iter().map(choice)).collect()
    };
    let displaces = props.displaces.clone();
    let pick = props.on_pick.clone();
    let on_pick = context.callback(move |store, id: String| {
        let displaced = displaces.emit(id.clone());
        let before = store.state().scenario().clone();
        pick.emit(id);
        if let Some(other) = displaced.filter(|_| !Rc::ptr_eq(&before, store.state().scenario())) {
            let news =
                format!("{other} came off: a two-handed weapon leaves no hand for a shield.");
            store.notify(Notice::news(news));
        }
    });
    html! {
        <Labelled label={label.clone()}>
            <Picker {label} {current} {choices} {on_pick}>{props.children.clone()}</Picker>
        </Labelled>
    }
}

/// For a search that finds nothing: makes a clone of `model`, whose numbers the user types.
pub fn type_its_stats(
    context: &EditorContext,
    table: &Table,
    model: String,
    on_made: Callback<String>,
) -> Html {
    let table = table.clone();
    let onclick = context.callback(move |store, _| {
        let made = store.edit(|scenario| {
            let name = scenario.unused_name(&format!("Typed {}", table.noun));
            scenario.clone_item(&table, &model, &name).map(|()| name)
        });
        made.into_iter().for_each(|name| on_made.emit(name));
    });
    html!(<button class="add" {onclick}>{"Type its stats instead"}</button>)
}
