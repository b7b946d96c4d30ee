//! The scenario as text.

use hitsplat_core::{Problem, Scenario};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::rest::Rest;
use crate::state::{Action, Store, use_desk};
use crate::ui::hooks::{sets, stores};
use crate::ui::{Section, alert};

#[component]
pub fn Json() -> Html {
    let (desk, node) = (use_desk(), use_node_ref());
    let (draft, problem) = (use_state(|| None::<String>), use_state(|| None::<Problem>));
    let text = use_memo(desk.scenario.clone(), |scenario| scenario.to_text());
    let typed =
        |event: InputEvent| Some(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let apply = {
        let (draft, problem, node) = (draft.clone(), problem.clone(), node.clone());
        let take = move |store: &Store, rest: &Rest| {
            let text = draft.as_deref().unwrap_or_default();
            match Scenario::parse_among(rest.games, text) {
                Ok(scenario) if scenario.game != store.state().scenario().game => {
                    store.open(scenario, 0)
                }
                Ok(scenario) => store.dispatch(Action::Edit(scenario.into())),
                Err(found) => {
                    found
                        .line
                        .zip(node.cast())
                        .inspect(|(line, area)| select_line(area, text, *line));
                    return problem.set(Some(found));
                }
            }
            draft.set(None);
        };
        desk.callback(move |store, _| store.with_rest(take.clone()))
    };
    html! {
        <Section title="JSON" class="stack">
            <textarea
                ref={node}
                aria-label="Scenario as JSON"
                spellcheck="false"
                wrap="off"
                value={draft.as_ref().unwrap_or(&text).clone()}
                oninput={stores(&draft).reform(typed)}
                onfocus={sets(&problem, (*problem).clone().filter(|_| draft.is_some()))}
            />
            {alert(problem.as_ref().filter(|_| draft.is_some()))}
            <div class="row">
                <button class="primary" disabled={draft.is_none()} onclick={apply}>{"Apply"}</button>
                <button disabled={draft.is_none()} onclick={sets(&draft, None)}>{"Revert"}</button>
            </div>
        </Section>
    }
}

fn select_line(area: &HtmlTextAreaElement, text: &str, line: usize) {
    let offset = |lines: usize| {
        text.split_inclusive('\n').take(lines).map(|line| line.encode_utf16().count() as u32).sum()
    };
    let _ = area.set_selection_range(offset(line.saturating_sub(1)), offset(line));
    let _ = area.focus();
}
