//! The differences that a file would make, or all that is wrong with it.

use std::rc::Rc;

use hitsplat_engine::Problem;
use hitsplat_engine::import::Inheritance;
use hitsplat_engine::import::Preview;
use hitsplat_engine::import::Problems;
use hitsplat_engine::import::Report;
use hitsplat_engine::present::words::{counted, grouped};
use yew::prelude::*;

use crate::state::{Action, EditorContext, Notice};
use crate::ui::{scrolling, table};

const MOST_SHOWN: usize = 500;

pub fn import(context: &EditorContext, preview: Result<Preview, Problems>) -> Html {
    let Preview { scenario, report: changes } = match preview {
        Ok(preview) => preview,
        Err(found) => return problems(&found),
    };
    let scenario = Rc::new(scenario);
    let news = format!("Imported: {}", changes.summary());
    let apply = context.callback(move |store, _| {
        store.dispatch(Action::Offer(None));
        store.dispatch(Action::Edit(scenario.clone()));
        store.notify(Notice::news(&news));
    });
    report(&changes, "Apply", apply)
}

pub fn report(report: &Report, verb: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let lines: Vec<_> = report.changes.iter().flat_map(|change| change.lines()).collect();
    let row = |[item, label, before, after]: &[String; 4]| {
        html!(
            <tr>
                <th scope="row">{item}</th>
                <td>{label}</td>
                <td>{before}</td>
                <td><b>{after}</b></td>
            </tr>
        )
    };
    html! {
        <>
            if !report.inheritances.is_empty() {
                {scrolling(
                    "Inherited values",
                    "inherited",
                    report.inheritances.iter().take(MOST_SHOWN).map(inheritance).collect(),
                )}
            }
            if !lines.is_empty() {
                {table(
                    "Differences",
                    &["Item", "Value", "Before", "After"],
                    lines.iter().take(MOST_SHOWN).map(row),
                )}
                {and_more(lines.len())}
            }
            for note in &report.notes {
                <p class="caution">{note}</p>
            }
            <div class="row">
                <p class="grow" role="status">{report.summary()}</p>
                <button class="primary" disabled={lines.is_empty()} {onclick}>{verb}</button>
            </div>
        </>
    }
}

fn inheritance(inheritance: &Inheritance) -> Html {
    html! {
        <>
            <p>{inheritance.heading()}{":"}</p>
            <ul>
                for inherited in &inheritance.values {
                    <li>{&inherited.label}{" "}<b>{&inherited.value}</b></li>
                }
            </ul>
        </>
    }
}

pub fn problems(problems: &[Problem]) -> Html {
    html! {
        <>
            <p class="alert" role="alert">
                {counted(problems.len(), "problem", "problems")}{". Nothing has been changed."}
            </p>
            <ul class="problems">
                for problem in problems.iter().take(MOST_SHOWN) {
                    <li>{problem.to_string()}</li>
                }
            </ul>
            {and_more(problems.len())}
        </>
    }
}

fn and_more(count: usize) -> Html {
    html! {
        if count > MOST_SHOWN {
            <p class="hint">{format!("And {} more.", grouped(count - MOST_SHOWN))}</p>
        }
    }
}
