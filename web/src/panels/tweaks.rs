//! Every change from the game's own values.

use hitsplat_engine::Scenario;
use hitsplat_engine::values::Custom;
use yew::prelude::*;

use super::subject::{no_effect, used_by};
use super::tweak_sets::Sets;
use crate::state::{EditorContext, use_editor_context};
use crate::ui::{Section, cross, use_paging};

const PAGE: usize = 30;

#[component]
pub fn Tweaks() -> Html {
    let context = use_editor_context();
    let paging = use_paging(PAGE);
    let Scenario { tweaks, custom, .. } = &*context.scenario;
    let count = tweaks.len() + custom.len();
    html! {
        <Section title="Your tweaks" note={html!({count})}>
            if count == 0 {
                <p class="hint">
                    {"Every number is the game’s own. Any that you change is listed here."}
                </p>
            }
            {for custom.iter().take(paging.shown()).map(|custom| new_item(&context, custom))}
            {for tweaks.keys().take(paging.shown()).map(|path| tweak(&context, path))}
            <div class="audience">
                {paging.more(tweaks.len().max(custom.len()))}
                if !tweaks.is_empty() {
                    <button class="link" onclick={context.on_edit(|it, _| it.tweaks.clear())}>
                        {"Restore all"}
                    </button>
                }
                <Sets can_save={count > 0} />
            </div>
        </Section>
    }
}

fn tweak(context: &EditorContext, path: &str) -> Html {
    let Ok(knob) = context.scenario.knob(path) else { return Html::default() };
    let subject = context.subject(&knob.table, &knob.item);
    let field = knob.field.clone();
    let what = format!("{}, {}", subject.name, field.label.to_lowercase());
    let effect = no_effect(&context.inputs, &knob).unwrap_or_else(|| used_by(&subject));
    html! {
        <div class="row listed">
            <span class="grow">{&what}<small>{effect}</small></span>
            <span class="change">
                {field.show(&knob.game_value)}
                {" → "}
                <b>{field.show(&knob.value)}</b>
            </span>
            {cross(format!("Restore {what}"), context.on_edit(move |it, _| it.reset(&knob.path)))}
        </div>
    }
}

fn new_item(context: &EditorContext, custom: &Custom) -> Html {
    let (table, original) = custom.source();
    let name = custom.name.clone();
    let Ok(table) = context.scenario.catalogue.table(table) else { return Html::default() };
    let owner = table.clone();
    let origin = format!("Made from {}. ", context.scenario.item(table, original).name);
    html! {
        <div class="row listed">
            <span class="grow">
                {&name}
                <small>{origin}{used_by(&context.subject(table, &name))}</small>
            </span>
            <span class="change"><b>{"new"}</b></span>
            {cross(
                format!("Delete {name}"),
                context.on_edit(move |it, _| it.delete_item(&owner, &name)),
            )}
        </div>
    }
}
