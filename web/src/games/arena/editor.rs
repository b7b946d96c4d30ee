//! The selected object's order for the next tick, its type and its numbers.

use hitsplat_arena::Arena;
use hitsplat_arena::editor::Choice;
use yew::prelude::*;

use crate::games::{PieceProps, SlotPickers};
use crate::panels::Numbers;
use crate::state::{use_moment, use_store};
use crate::ui::Section;

#[component]
pub fn Editor(PieceProps { piece }: &PieceProps) -> Html {
    let store = use_store();
    let moment = use_moment();
    let unit = AttrValue::from(piece.clone());
    let choices = moment.fight().map(|fight: &Arena| fight.choices(piece)).unwrap_or_default();
    if choices.is_empty() {
        return Html::default();
    }
    let button = |Choice { label, action, is_given }| {
        let piece = piece.clone();
        let onclick = store.callback(move |store, _| {
            let action = (!is_given).then(|| action.clone());
            store.give_order(|fight: &Arena, scenario| fight.command(scenario, &piece, action));
        });
        html!(<button aria-pressed={is_given.to_string()} {onclick}>{label}</button>)
    };
    html! {
        <>
            <Section title="Order for the next tick">
                <div class="chips">{for choices.into_iter().map(button)}</div>
            </Section>
            <Section title="Numbers">
                <SlotPickers unit={&unit} />
                <Numbers unit={&unit} />
            </Section>
        </>
    }
}
