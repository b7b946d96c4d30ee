//! One sheet under review: which table it is, what was found in it, and its first rows as read.

use hitsplat_engine::present::words::counted;
use hitsplat_rulebook::{CellKind, Sheet};
use hitsplat_rulebook_sheets::{SheetReview, Source};
use hitsplat_sheets::tables::Finding;
use serde_json::Value;
use yew::prelude::*;

use super::draft;
use crate::state::Store;
use crate::ui::{Select, alert, cross, plain_table, scrolling};

const ROWS_SHOWN: usize = 5;

pub fn card(store: &Store, index: usize, source: &Source, found: &SheetReview) -> Html {
    let label = source.label();
    let names = found.names.clone();
    let options: Vec<_> = names.iter().map(|name| AttrValue::from(format!("as {name}"))).collect();
    let on_choose = store.callback(move |store, choice: usize| {
        draft::change(store, |it| it.import.sources[index].table = Some(names[choice].clone()));
    });
    let remove = store
        .callback(move |store, _| draft::change(store, |it| drop(it.import.sources.remove(index))));
    let findings = |is_usual| {
        let findings = found.findings.iter().filter(move |it| it.is_usual == is_usual);
        findings.map(|it| finding(store, index, it)).collect::<Html>()
    };
    html! {
        <section class="sheet stack" aria-label={label.to_owned()}>
            <div class="row">
                <p class="grow">
                    <b>{label}</b>
                    if let Ok(table) = &found.table {
                        {" "}<small>{size(table)}</small>
                    }
                </p>
                <Select label={format!("Table for {label}")} {options} chosen=0 {on_choose} />
                {cross(format!("Leave out {label}"), remove)}
            </div>
            {found.table.as_ref().map_or_else(|problem| alert(Some(problem)), first_rows)}
            {findings(false)}
            if found.findings.iter().any(|it| it.is_usual) {
                <details>
                    <summary>{"Headings and names"}</summary>
                    {findings(true)}
                </details>
            }
        </section>
    }
}

fn size(table: &Sheet) -> String {
    let rows = counted(table.rows.len(), "row", "rows");
    format!("{rows}, {}", counted(table.columns.len(), "column", "columns"))
}

fn first_rows(table: &Sheet) -> Html {
    let heads: Vec<_> =
        [&table.heading].into_iter().chain(&table.columns).map(String::as_str).collect();
    let cell = |(column, cell): (usize, &Value)| {
        let is_word = CellKind::of(cell) == CellKind::Word;
        html!(<td class={classes!(is_word.then_some("word"))}>{table.shown(column, cell)}</td>)
    };
    let row = |(name, cells): &(String, Vec<Value>)| html!(<tr><th scope="row">{name}</th>{for cells.iter().enumerate().map(cell)}</tr>);
    let rows = table.rows.iter().take(ROWS_SHOWN).map(row);
    scrolling("The first rows, as read", "tight", plain_table(&heads, rows))
}

fn finding(store: &Store, index: usize, finding: &Finding) -> Html {
    let unanswered = finding.is_open().then_some((None, "Choose…"));
    let choices = finding.choices.iter().map(|it| (Some(it.id.clone()), it.label.as_str()));
    let (answers, labels): (Vec<_>, Vec<_>) = unanswered.into_iter().chain(choices).unzip();
    let options: Vec<_> =
        labels.into_iter().map(|label| AttrValue::from(label.to_owned())).collect();
    let taken = answers.iter().position(|answer| answer.as_ref() == Some(&finding.chosen));
    let chosen = taken.filter(|_| !finding.is_open()).unwrap_or(0);
    let id = finding.id.clone();
    let on_choose = store.callback(move |store, choice: usize| {
        let answer = answers[choice].clone().map(|answer| (id.clone(), answer));
        draft::change(store, |it| it.import.sources[index].answers.extend(answer));
    });
    html! {
        <div key={finding.id.clone()} class={classes!("finding", finding.is_open().then_some("open"))}>
            <p>{&finding.text}</p>
            if !options.is_empty() {
                <Select label={finding.text.clone()} {options} {chosen} {on_choose} />
            }
        </div>
    }
}
