//! The inspector, and under it the selected piece's editor.

use yew::prelude::*;

use super::SubjectCard;
use crate::games::UiProps;
use crate::state::{Action, use_editor_context, use_moment};
use crate::ui::{Section, bar, rows, sentence, side_icon, unit_icon};

#[component]
pub fn Selected(&UiProps { ui }: &UiProps) -> Html {
    let context = use_editor_context();
    html! {
        <>
            <Inspector />
            if let Some(piece) = &context.selected {
                <div key={format!("{} {piece}", context.document)}>
                    {(ui.editor)(piece.clone())}
                </div>
            }
            {(ui.sides_panel)()}
        </>
    }
}

#[component]
fn Inspector() -> Html {
    let context = use_editor_context();
    let moment = use_moment();
    let Some(card) = context.selected.as_ref().and_then(|piece| moment.card(piece)) else {
        return html! {
            <Section title="Selected">
                <p class="hint">{"Click anything on the map to see what it will do, and to change it."}</p>
            </Section>
        };
    };
    let mut units = moment.scene().units.into_iter();
    let unit = units.find(|unit| Some(&unit.who.id) == context.selected.as_ref());
    let icon = unit.map_or_else(|| side_icon(card.tone), |unit| unit_icon(unit.glyph, card.tone));
    html! {
        <Section title="Selected" class="inspector" note={html!({&card.whereabouts})}>
            <div class="row">
                <h3 class="grow">{icon}{&card.title}</h3>
                <button class="quiet" onclick={context.callback(|store, _| store.duplicate_selected())}>
                    {"Duplicate"}
                </button>
                <button class="quiet" onclick={context.callback(|store, _| store.delete_selected())}>
                    {"Delete"}
                </button>
            </div>
            {for card.bars.iter().map(bar)}
            <div class="plans">
                for plan in &card.plans {
                    <p>{sentence(plan)}</p>
                }
            </div>
            if !card.facts.is_empty() {
                {rows(&card.facts, None)}
            }
            if !card.bars.is_empty() {
                <button class="link calculate" onclick={context.on_click(Action::Calculate(true))}>
                    {"Open in the Calculator"}
                </button>
            }
        </Section>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub unit: AttrValue,
}

/// A card for each catalogue item that the unit has, the first one open, and one for its own values.
#[component]
pub fn Numbers(Props { unit }: &Props) -> Html {
    let context = use_editor_context();
    let carried = context.subjects.iter().filter(|subject| {
        !subject.table.describes_units() && subject.carriers.iter().any(|who| *who.id == **unit)
    });
    html! {
        <div>
            for (index, subject) in carried.enumerate() {
                <SubjectCard
                    key={subject.table.path(&subject.item, "")}
                    subject={subject.clone()}
                    {unit}
                    open={index == 0}
                />
            }
            <OwnValues {unit} />
        </div>
    }
}

/// The values that belong to the unit alone.
#[component]
pub fn OwnValues(Props { unit }: &Props) -> Html {
    let context = use_editor_context();
    let mut subjects = context.subjects.iter();
    let own = subjects.find(|subject| subject.table.describes_units() && subject.item == **unit);
    html! {
        if let Some(subject) = own {
            <SubjectCard subject={subject.clone()} title="Its own numbers" />
        }
    }
}
