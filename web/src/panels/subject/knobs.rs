use hitsplat_core::values::{Absent, Knob, Subject};
use serde_json::Value;
use yew::prelude::*;

use crate::state::{Store, use_desk};
use crate::ui::hooks::sets;
use crate::ui::{Control, actions};

pub fn knob_control(store: &Store, knob: &Knob) -> Html {
    let path = knob.path.clone();
    html! {
        <Control
            key={&*knob.path}
            field={*knob.field}
            value={knob.value.clone()}
            game_value={knob.game_value.clone()}
            on_change={store.callback(move |store, value: Value| store.try_edit(|it| it.set(&path, value)))}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
}

/// The numbers that decide fights come first, and the rest on request.
#[component]
pub fn Knobs(Props { subject }: &Props) -> Html {
    let (desk, shows_all) = (use_desk(), use_state(|| false));
    let (present, absent): (Vec<_>, Vec<_>) =
        subject.knobs(&desk.scenario).into_iter().partition(Knob::is_present);
    let has_major = present.iter().any(|knob| !knob.field.minor);
    let is_shown =
        |knob: &&Knob| *shows_all || !has_major || !knob.field.minor || knob.is_tweaked();
    let is_optional = |knob: &&Knob| matches!(knob.field.absent, Absent::Optional(_));
    let [removable, addable] = [&present, &absent]
        .map(|knobs| knobs.iter().filter(is_optional).cloned().collect::<Vec<_>>());
    html! {
        <>
            <div>{for present.iter().filter(is_shown).map(|knob| knob_control(&desk, knob))}</div>
            if present.iter().any(|knob| !is_shown(&knob)) {
                <button class="link" onclick={sets(&shows_all, true)}>{"More numbers"}</button>
            }
            <div class="row halves">
                {chooser(&desk, "Add a value", addable)}
                {chooser(&desk, "Remove one", removable)}
            </div>
        </>
    }
}

/// Gives the item the chosen value if it lacks it, and takes it away if it has it.
fn chooser(store: &Store, label: &'static str, knobs: Vec<Knob>) -> Html {
    if knobs.is_empty() {
        return Html::default();
    }
    let names = knobs.iter().map(|knob| knob.field.label.into()).collect();
    let on_choose = store.on_edit(move |scenario, index: usize| {
        let knob = &knobs[index];
        match knob.field.absent {
            Absent::Optional(start) if !knob.is_present() => {
                scenario.set(&knob.path, knob.field.nearest(start as f64))
            }
            _ => scenario.set(&knob.path, Value::Null),
        }
    });
    actions(label, names, on_choose)
}
