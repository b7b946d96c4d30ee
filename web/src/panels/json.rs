//! The scenario as text.

use std::rc::Rc;

use hitsplat_core::problem::Result;
use hitsplat_core::{Problem, Scenario};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::rest::games_at_hand;
use crate::state::{Action, Store, use_desk};
use crate::ui::{Section, alert};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What has been typed and not applied. It is kept outside, so that it outlives this panel.
    pub draft: Option<Rc<str>>,
    pub on_draft: Callback<Option<Rc<str>>>,
}

#[component]
pub fn Json(Props { draft, on_draft }: &Props) -> Html {
    let (desk, node, problem) = (use_desk(), use_node_ref(), use_state(|| None::<Problem>));
    let text = use_memo(desk.scenario.clone(), |scenario| Rc::<str>::from(scenario.to_text()));
    let oninput = on_draft.reform(|event: InputEvent| {
        Some(event.target_unchecked_into::<HtmlTextAreaElement>().value().into())
    });
    let apply = {
        let (typed, on_draft) = (draft.clone().unwrap_or_default(), on_draft.clone());
        let (problem, node) = (problem.clone(), node.clone());
        desk.callback(move |store, _| {
            let (text, on_draft) = (typed.clone(), on_draft.clone());
            let (problem, node) = (problem.clone(), node.clone());
            read(store, typed.clone(), move |store, read| {
                problem.set(read.as_ref().err().cloned());
                match read {
                    Ok(scenario) => take(store, scenario),
                    Err(found) => return select_line(&node, &text, found.line),
                }
                on_draft.emit(None);
            });
        })
    };
    let revert = {
        let problem = problem.clone();
        on_draft.reform(move |_| {
            problem.set(None);
            None
        })
    };
    html! {
        <Section title="JSON" class="stack">
            <textarea
                ref={node}
                aria-label="Scenario as JSON"
                spellcheck="false"
                wrap="off"
                value={AttrValue::from(draft.as_ref().unwrap_or(&text).clone())}
                {oninput}
            />
            {alert(problem.as_ref().filter(|_| draft.is_some()))}
            <div class="row">
                <button class="primary" disabled={draft.is_none()} onclick={apply}>{"Apply"}</button>
                <button disabled={draft.is_none()} onclick={revert}>{"Revert"}</button>
            </div>
        </Section>
    }
}

/// At once, unless the text names a game that has yet to be downloaded.
fn read(store: &Store, text: Rc<str>, then: impl FnOnce(&Store, Result<Scenario>) + 'static) {
    match Scenario::parse_among(games_at_hand(), &text) {
        Err(problem) if problem.path == "ruleset" => store
            .with_rest(move |store, rest| then(store, Scenario::parse_among(rest.games, &text))),
        read => then(store, read),
    }
}

fn take(store: &Store, scenario: Scenario) {
    if scenario.game == store.state().scenario().game {
        store.dispatch(Action::Edit(scenario.into()));
    } else {
        store.open(scenario, 0);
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
