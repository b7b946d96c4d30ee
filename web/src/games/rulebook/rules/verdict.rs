//! Under the editor: whether its text is what the fight plays by, and if not, why.

use std::rc::Rc;

use hitsplat_engine::present::words::counted;
use hitsplat_rulebook::{Mistake, Place};
use yew::prelude::*;

use crate::games::rulebook::unapplied::{rules_of, with_rules};
use crate::state::{Action, Panel, Store, use_editor_context};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub unapplied: Option<Rc<str>>,
    pub mistakes: Rc<Vec<Mistake>>,
    /// Given a byte of the text.
    pub go_to: Callback<usize>,
    /// At the end of its first line.
    pub children: Html,
}

#[component]
pub fn Verdict(Props { unapplied, mistakes, go_to, children }: &Props) -> Html {
    let context = use_editor_context();
    // The rules may be right in themselves and not suit the scenario, or have come to suit it since.
    let trial = unapplied.as_ref().filter(|_| mistakes.is_empty());
    let trial = trial.map(|text| (text.clone(), with_rules(&context.scenario, text)));
    let summary = match (&trial, mistakes.len()) {
        (None, 0) => "The fight plays by these rules.".into(),
        (Some((_, Ok(_))), _) => "These rules are right now, and not yet in use.".into(),
        (_, count) => {
            let mistakes = counted(count.max(1), "mistake", "mistakes");
            format!("{mistakes}. The last rules that worked are in use.")
        }
    };
    let restore = context.callback(|store, _| {
        store.write_rules(&rules_of(store.state().scenario()), false);
    });
    html! {
        <div class={classes!("verdict-bar", unapplied.as_ref().map(|_| "wrong"))}>
            <p role="status">{summary}</p>
            if let Some((text, Ok(_))) = trial.clone() {
                <button class="link" onclick={context.callback(move |store, _| store.write_rules(&text, false))}>
                    {"Use them"}
                </button>
            } else if unapplied.is_some() {
                <button class="link" onclick={restore}>{"Go back to them"}</button>
            }
            {children.clone()}
            if unapplied.is_some() {
                <ul class="mistakes" aria-label="Mistakes">
                    {for mistakes.iter().map(|mistake| entry(&context, mistake, go_to))}
                    if let Some((_, Err(problem))) = &trial {
                        for problem in problem.all() { <li><p>{&problem.cause}</p></li> }
                    }
                </ul>
            }
        </div>
    }
}

fn entry(
    store: &Store,
    Mistake { place, message, nearest }: &Mistake,
    go_to: &Callback<usize>,
) -> Html {
    let show = |panel| store.on_click(Action::ShowPanel(panel));
    let (whereabouts, onclick) = match place {
        &Place::Rules { line, span, .. } => {
            (format!("Line {line}"), go_to.reform(move |_| span.start))
        }
        Place::Table { table } => (table.clone(), show(Panel::Tables)),
        Place::Cell { table, row, column } => {
            (format!("{table}, {row}, {column}"), show(Panel::Tables))
        }
        Place::Fighter { column, .. } => (format!("A fighter’s {column}"), show(Panel::Unit)),
    };
    let mend = match (place, nearest.clone()) {
        (&Place::Rules { span, .. }, Some(name)) => {
            let label = format!("Write {name}");
            let onclick = store.callback(move |store, _| {
                let text = super::text(store);
                if let Some((before, after)) = text.get(..span.start).zip(text.get(span.end..)) {
                    store.write_rules(&[before, &name, after].concat(), false);
                }
            });
            html!(<button class="link" {onclick}>{label}</button>)
        }
        _ => Html::default(),
    };
    html!(<li><button class="mistake" {onclick}><b>{whereabouts}</b>{" "}{message}</button>{mend}</li>)
}
