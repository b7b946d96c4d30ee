use hitsplat_engine::values::{Absent, Inputs, Knob, Subject};
use serde_json::Value;
use yew::prelude::*;

use crate::games::EditCheck;
use crate::state::{EditorContext, Store, use_editor_context, use_store};
use crate::ui::hooks::sets;
use crate::ui::{Control, actions};

/// A sentence for a value that the rules pass over as things stand.
pub fn no_effect(inputs: &Inputs, knob: &Knob) -> Option<String> {
    let reason = inputs.scenario.game.editor.why_unused(inputs, knob)?;
    Some(format!("No effect: {reason}."))
}

pub fn knob_control(context: &EditorContext, knob: &Knob) -> Html {
    let caveat = no_effect(&context.inputs, knob);
    html!(<KnobControl key={&*knob.path} knob={knob.clone()} {caveat} />)
}

#[derive(PartialEq, Properties)]
struct ControlProps {
    knob: Knob,
    caveat: Option<String>,
}

#[component]
fn KnobControl(ControlProps { knob, caveat }: &ControlProps) -> Html {
    let check = use_context::<EditCheck>().unwrap_or_default();
    let path = knob.path.clone();
    let on_change = use_store()
        .callback(move |store, value| store.try_edit(|scenario| check.set(scenario, &path, value)));
    html! {
        <>
            <Control
                field={knob.field.clone()}
                value={knob.value.clone()}
                game_value={knob.game_value.clone()}
                {on_change}
            />
            if let Some(caveat) = caveat {
                <p class="hint no-effect">{caveat}</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
}

/// The numbers that decide fights come first, and the rest on request.
#[component]
pub fn Knobs(Props { subject }: &Props) -> Html {
    let context = use_editor_context();
    let shows_all = use_state(|| false);
    let (present, absent): (Vec<_>, Vec<_>) =
        subject.knobs(&context.scenario).into_iter().partition(Knob::is_present);
    let check = use_context::<EditCheck>().unwrap_or_default();
    let is_major = |knob: &Knob| !knob.field.minor && no_effect(&context.inputs, knob).is_none();
    let has_major = present.iter().any(is_major);
    let is_shown = |knob: &&Knob| *shows_all || !has_major || is_major(knob) || knob.is_tweaked();
    let is_optional = |knob: &&Knob| matches!(knob.field.absent, Absent::Optional(_));
    let [removable, addable] = [&present, &absent]
        .map(|knobs| knobs.iter().filter(is_optional).cloned().collect::<Vec<_>>());
    html! {
        <>
            <div>{for present.iter().filter(is_shown).map(|knob| knob_control(&context, knob))}</div>
            if present.iter().any(|knob| !is_shown(&knob)) {
                <button class="link" onclick={sets(&shows_all, true)}>{"More numbers"}</button>
            }
            <div class="row halves">
                {chooser(&context, &check, "Add a value", addable)}
                {chooser(&context, &check, "Remove one", removable)}
            </div>
        </>
    }
}

/// Gives the item the chosen value if it lacks it, and takes it away if it has it.
fn chooser(store: &Store, check: &EditCheck, label: &'static str, knobs: Vec<Knob>) -> Html {
    if knobs.is_empty() {
        return Html::default();
    }
    let names = knobs.iter().map(|knob| knob.field.label.clone().into()).collect();
    let check = check.clone();
    let on_choose = store.on_edit(move |scenario, index: usize| {
        let knob = &knobs[index];
        let value = match knob.field.absent {
            Absent::Optional(start) if !knob.is_present() => knob.field.nearest(start as f64),
            _ => Value::Null,
        };
        check.set(scenario, &knob.path, value)
    });
    actions(label, names, on_choose)
}
