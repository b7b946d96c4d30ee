//! The scenario as text.

use std::rc::Rc;

use hitsplat_engine::problem::{ProblemKind, Result};
use hitsplat_engine::{Problem, Scenario};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::games::{self, needs};
use crate::state::{Action, Draft, Store, use_editor_context, use_live_state};
use crate::ui::{Section, alert};

/// Why a draft has not been applied.
#[derive(PartialEq)]
enum Refusal {
    Invalid(Problem),
    /// These places have been edited since the typing began.
    Conflicts(Vec<String>),
}

#[component]
pub fn Json() -> Html {
    let context = use_editor_context();
    let draft = use_live_state().workspace.document.draft.clone();
    let node = use_node_ref();
    // It holds for one draft, so typing on clears it.
    let refused = use_state(|| None::<(Rc<Draft>, Refusal)>);
    let text = use_memo(context.scenario.clone(), |scenario| Rc::<str>::from(scenario.to_text()));
    let oninput = context.callback(|store, event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        store.dispatch(Action::Type(Some(text.into())));
    });
    let on_apply = |overrules: bool| {
        let refused = refused.setter();
        let node = node.clone();
        context.callback(move |store, _| {
            let Some(draft) = store.state().workspace.document.draft.clone() else { return };
            let refused = refused.clone();
            let node = node.clone();
            read(store, draft.text.clone(), move |store, typed| {
                let applied = typed.and_then(|typed| store.apply_draft(typed, overrules));
                let refusal = match applied {
                    Ok(conflicts) if conflicts.is_empty() => return,
                    Ok(conflicts) => Refusal::Conflicts(conflicts),
                    Err(problem) => {
                        select_line(&node, &draft.text, problem.line);
                        Refusal::Invalid(problem)
                    }
                };
                refused.set(Some((draft.clone(), refusal)));
            });
        })
    };
    let refusal = refused.iter().find(|(refused, _)| Some(refused) == draft.as_ref());
    html! {
        <Section title="JSON" class="stack">
            <textarea
                ref={&node}
                aria-label="Scenario as JSON"
                spellcheck="false"
                wrap="off"
                value={AttrValue::from(draft.as_ref().map_or(&*text, |draft| &draft.text).clone())}
                {oninput}
            />
            {refusal.map(|(_, refusal)| match refusal {
                Refusal::Invalid(problem) => alert(Some(problem)),
                Refusal::Conflicts(places) => alert(Some(conflicts_in_words(places))),
            })}
            <div class="row">
                if let Some((_, Refusal::Conflicts(_))) = refusal {
                    <button onclick={on_apply(true)}>{"Use what I typed"}</button>
                } else {
                    <button class="primary" disabled={draft.is_none()} onclick={on_apply(false)}>
                        {"Apply"}
                    </button>
                }
                <button disabled={draft.is_none()} onclick={context.on_click(Action::Type(None))}>
                    {"Revert"}
                </button>
            </div>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReminderProps {
    pub on_show: Callback<MouseEvent>,
}

/// For the other panels, from which a draft cannot be seen.
#[component]
pub fn Reminder(ReminderProps { on_show }: &ReminderProps) -> Html {
    let has_draft = use_live_state().workspace.document.draft.is_some();
    html! {
        if has_draft {
            <p class="caution">
                {"You have typed JSON that is not applied. "}
                <button class="link" onclick={on_show}>{"Show it"}</button>
            </p>
        }
    }
}

fn conflicts_in_words(places: &[String]) -> String {
    const MOST_NAMED: usize = 3;
    let named = places[..places.len().min(MOST_NAMED)].join(", ");
    let more = if places.len() > MOST_NAMED { " and more" } else { "" };
    format!("Not applied. Since you began typing, you have also edited {named}{more}.")
}

/// At once, unless the text needs a game or a catalogue that has yet to be downloaded.
fn read(store: &Store, text: Rc<str>, then: impl Fn(&Store, Result<Scenario>) + 'static) {
    match Scenario::parse(&games::loaded(), &text) {
        Err(problem)
            if problem.path == "ruleset" || problem.kind == ProblemKind::MissingCatalogue =>
        {
            store.spawn(async move |store| {
                needs::load_for(&text).await?;
                then(store, Scenario::parse(&games::loaded(), &text));
                Ok(())
            })
        }
        read => then(store, read),
    }
}

fn select_line(node: &NodeRef, text: &str, line: Option<usize>) {
    let Some((line, area)) = line.zip(node.cast::<HtmlTextAreaElement>()) else { return };
    let offset = |lines: usize| {
        text.split_inclusive('\n').take(lines).map(|line| line.encode_utf16().count() as u32).sum()
    };
    let _ = area.set_selection_range(offset(line.saturating_sub(1)), offset(line));
    let _ = area.focus();
}
