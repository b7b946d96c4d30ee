//! What would come of the sheets: first rules or differences, or all that stands in the way.

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::Result;
use hitsplat_rulebook_sheets::{Change, Changes, ColumnChoice, Outcome, unused_columns};
use yew::prelude::*;

use super::bar::unused_list;
use super::draft;
use crate::state::Store;
use crate::ui::{Labelled, Segments, Select, scrolling, table};

const MOST_SHOWN: usize = 500;

pub fn shown(store: &Store, outcome: &Result<Outcome>, drops_tweaks: bool) -> Html {
    let outcome = match outcome {
        Ok(outcome) => outcome,
        Err(problem) => {
            return html! {
                <>
                    <p class="alert" role="alert">{"These tables do not make a game yet."}</p>
                    <ul class="problems">
                        for line in problem.to_string().lines() { <li>{line}</li> }
                    </ul>
                </>
            };
        }
    };
    let unused = unused_columns(&outcome.scenario);
    html! {
        <>
            if let Some(changes) = &outcome.changes { {differences(changes)} }
            if !outcome.overruled.is_empty() { {tweaks(store, &outcome.overruled, drops_tweaks)} }
            if !outcome.choices.is_empty() {
                <h3>{"First rules"}</h3>
                {scrolling("First rules", "first-rules", html!(<pre>{&outcome.rules}</pre>))}
                <details>
                    <summary>{"Choose which columns they use"}</summary>
                    {for outcome.choices.iter().map(|it| column_choice(store, it))}
                </details>
            }
            for note in &outcome.notes { <p>{note}</p> }
            if !unused.is_empty() {
                <h3>{"Kept, but not used by the rules yet"}</h3>
                {unused_list(&unused)}
            }
        </>
    }
}

fn column_choice(store: &Store, choice: &ColumnChoice) -> Html {
    let ColumnChoice { meaning, label, columns, chosen } = choice.clone();
    let names = ["No column".into()].into_iter().chain(columns.clone());
    let options: Vec<_> = names.map(AttrValue::from).collect();
    let chosen = chosen.map_or(0, |place| place + 1);
    let on_choose = store.callback(move |store, index: usize| {
        let column = index.checked_sub(1).map(|place| columns[place].clone());
        draft::change(store, |it| drop(it.import.columns.insert(meaning, column)));
    });
    html!(<Labelled {label}><Select {label} {options} {chosen} {on_choose} /></Labelled>)
}

fn differences(changes: &Changes) -> Html {
    html! {
        <>
            <h3>{"What changes"}</h3>
            if *changes == Changes::default() { <p>{changes.summary()}</p> }
            if !changes.cells.is_empty() {
                {cells("Differences", ["Before", "After"], &changes.cells)}
            }
            for sentence in &changes.others { <p>{sentence}</p> }
        </>
    }
}

fn tweaks(store: &Store, overruled: &[Change], are_dropped: bool) -> Html {
    let on_choose = store.callback(|store, index: usize| {
        draft::change(store, |it| it.import.drops_tweaks = index == 1)
    });
    let options: Vec<AttrValue> = vec!["Keep my tweaks".into(), "Use the sheet’s values".into()];
    html! {
        <>
            <h3>{"Your tweaks on top of the sheet"}</h3>
            <Segments label="Tweaks on top of the sheet" {options} chosen={usize::from(are_dropped)} {on_choose} />
            {cells("Tweaked cells", ["Sheet", "Tweak"], overruled)}
        </>
    }
}

fn cells(label: &'static str, [before, after]: [&str; 2], changes: &[Change]) -> Html {
    let row = |Change { row, column, before, after, .. }: &Change| html!(<tr><th scope="row">{row}</th><td>{column}</td><td>{before}</td><td><b>{after}</b></td></tr>);
    let hidden = changes.len().saturating_sub(MOST_SHOWN);
    html! {
        <>
            {table(label, &["Row", "Column", before, after], changes.iter().take(MOST_SHOWN).map(row))}
            if hidden > 0 { <p class="hint">{format!("And {} more.", grouped(hidden))}</p> }
        </>
    }
}
