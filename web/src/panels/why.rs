//! The arithmetic behind a splat or a line of the log.

use gloo::utils::document;
use hitsplat_engine::present::Row;
use hitsplat_engine::present::words::grouped;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::scroll_into_view;
use crate::state::{Action, Store, use_live_state, use_store};
use crate::ui::hooks::{focused_by_keys, sets};
use crate::ui::{Section, rows_with, sentence};

#[component]
pub fn Why() -> Html {
    let store = use_store();
    let state = use_live_state();
    let node = use_node_ref();
    let page = use_state_eq(|| 0);
    {
        let node = node.clone();
        let page = page.clone();
        use_effect_with(state.explained.clone(), move |_| {
            page.set(0);
            scroll_into_view(&node);
            // It may have pushed the line that opened it out of view.
            let opener =
                node.cast::<HtmlElement>().zip(focused_by_keys()).map(|(panel, opener)| {
                    let _ = panel.focus();
                    opener
                });
            let is_adrift = || document().query_selector(":focus:not(.why, .why *)") == Ok(None);
            move || _ = opener.filter(|_| is_adrift()).map(|opener| opener.focus())
        });
    }
    let fight = &state.workspace.fight;
    let all: Vec<_> = state.explained.iter().filter_map(|event| fight.explain(*event)).collect();
    let Some(why) = all.get(*page).or(all.first()) else { return Html::default() };
    let note = html! {
        <button class="link" onclick={store.on_click(Action::Explain(Vec::new()))}>{"close"}</button>
    };
    html! {
        <div ref={node} class="why" tabindex="-1">
            <Section title={why.question.clone()} {note}>
                if all.len() > 1 {
                    <div class="parts" role="group" aria-label="The blows in this splat">
                        for (index, part) in all.iter().enumerate() {
                            if index > 0 { {"+"} }
                            <button aria-pressed={(index == *page).to_string()} onclick={sets(&page, index)}>
                                {grouped(part.total.unwrap_or(0))}
                            </button>
                        }
                        {"= "}{grouped(all.iter().filter_map(|part| part.total).sum::<i64>())}
                    </div>
                }
                <p>{sentence(&why.about)}</p>
                {rows_with(&why.rows, why.total, |row| label(&store, row))}
            </Section>
        </div>
    }
}

/// A line of the user's own rules leads to its place in the editor.
fn label(store: &Store, row: &Row) -> Html {
    let Some(line) = row.line else { return html!({ &row.label }) };
    html! {
        <button
            class="rule-line"
            title={format!("Go to line {line}")}
            onclick={store.on_click(Action::ShowLine(Some(line)))}
        >
            <span>{line}</span><span>{&row.label}</span>
        </button>
    }
}
