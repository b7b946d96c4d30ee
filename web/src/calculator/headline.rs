//! The verdict, across the top of the results.

use hitsplat_engine::Problem;
use hitsplat_engine::report::{Calculation, Verdict};
use yew::prelude::*;

use super::Session;
use crate::ui::copy_to_clipboard;

pub fn headline(session: &Session, calculation: &Calculation) -> Html {
    let verdict @ Verdict { figure, sentence, basis, .. } = &calculation.report.verdict;
    let text = verdict.to_string();
    let copy =
        session.context.callback(move |store, _| copy_to_clipboard(store, "Answer", text.clone()));
    html! {
        <div class="answer">
            <div>
                <p role="status">
                    <b>{&figure.text}</b>{" "}{sentence}<small>{" · "}{basis}</small>
                    if let Some(baseline) = verdict.changed_from() {
                        <small>{" · "}</small><small class="was">{"was "}{baseline}</small>
                    }
                </p>
                {left_out(session, calculation)}
            </div>
            <div class="beside">{session.blocks(&calculation.report.beside)}</div>
            <button onclick={copy}>{"Copy answer"}</button>
        </div>
    }
}

fn left_out(session: &Session, Calculation { question, left_out, .. }: &Calculation) -> Html {
    if left_out.is_empty() {
        return Html::default();
    }
    let question = question.clone();
    let discard: Callback<MouseEvent> =
        session.context.on_edit(move |scenario, _| scenario.calculator = question.clone());
    html! {
        <div class="caution left-out" role="alert">
            for Problem { path, cause, .. } in left_out {
                <p>
                    {cause}{" The answer ignores "}
                    if path.is_empty() { {"the saved question"} } else { <code>{path}</code> }
                    {"."}
                </p>
            }
            <p>
                {"What is ignored stays saved, and counts again if the cause goes. "}
                <button class="link" onclick={discard}>{"Discard it"}</button>
            </p>
        </div>
    }
}
