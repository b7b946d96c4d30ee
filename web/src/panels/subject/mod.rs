//! One item's card: its sliders, whom they touch, and how to have them touch fewer.

mod cloning;
mod knobs;

use hitsplat_engine::values::Subject;
use yew::prelude::*;

pub use cloning::CloneDialog;
pub(super) use knobs::no_effect;
pub use knobs::{Knobs, knob_control};

use crate::state::use_editor_context;
use crate::ui::hooks::sets;
use crate::ui::{Choice, ChoiceName};
use cloning::UsedBy;
pub(super) use cloning::used_by;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    /// The unit from whose panel the item is seen, which a clone would go to.
    #[prop_or_default]
    pub unit: Option<AttrValue>,
    /// For a card that belongs to no unit: puts a clone, by its name, where the item was.
    #[prop_or_default]
    pub on_cloned: Option<Callback<String>>,
    /// In place of the item's name.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub note: AttrValue,
    /// Its figures in a line, shown while it is closed.
    #[prop_or_default]
    pub detail: AttrValue,
    #[prop_or_default]
    pub open: bool,
}

#[component]
pub fn SubjectCard(props: &Props) -> Html {
    let Props { subject, unit, on_cloned, title, note, detail, .. } = props;
    let scenario = use_editor_context().scenario;
    let open = use_state(|| props.open);
    let mut choice = Choice::of(scenario.item(&subject.table, &subject.item), "");
    choice.name = title.as_deref().unwrap_or(&subject.name).into();
    let prefix = subject.table.path(&subject.item, "");
    let is_tweaked = scenario.tweaks.keys().any(|path| path.starts_with(&prefix));
    html! {
        <div
            class={classes!("card", is_tweaked.then_some("changed"))}
            role="group"
            aria-label={choice.name.clone()}
        >
            <button
                class="card-head"
                aria-expanded={open.to_string()}
                onclick={sets(&open, !*open)}
            >
                <ChoiceName {choice} />
                <span class="note">{note}</span>
                if !*open && !detail.is_empty() { <small>{detail}</small> }
            </button>
            if *open {
                <Knobs subject={subject.clone()} />
                <UsedBy subject={subject.clone()} unit={unit.clone()} on_cloned={on_cloned.clone()} />
            }
        </div>
    }
}
