//! The buttons in the workbench that lead in and out.

use hitsplat_engine::present::words::counted;
use hitsplat_rulebook_sheets::unused_columns;
use yew::prelude::*;

use super::{Arrival, START, bring, draft};
use crate::keep::storage::Storage;
use crate::state::{Store, use_editor_context, use_store};

fn open(store: &Store, arrival: fn() -> Arrival) {
    store.spawn(async move |store| bring(store, arrival()).await);
}

#[component]
pub fn StartBar() -> Html {
    let context = use_editor_context();
    let unused = use_memo(context.scenario.setup.clone(), |_| unused_columns(&context.scenario));
    use_effect_with(context.store.clone(), |store| {
        if Storage::ThisTab.read(draft::KEY).is_some() {
            open(store, || Arrival::Tables);
        }
    });
    let count: usize = unused.iter().map(|(_, columns)| columns.len()).sum();
    html! {
        <div class="start-bar">
            <div class="row halves">
                <button onclick={context.callback(|store, _| open(store, || Arrival::NewGame))}>
                    {"New game…"}
                </button>
                <button onclick={context.callback(|store, _| open(store, || Arrival::Tables))}>
                    {"Bring tables…"}
                </button>
            </div>
            if count > 0 {
                <details>
                    <summary>
                        {format!("The rules do not use {} yet", counted(count, "column", "columns"))}
                    </summary>
                    {unused_list(&unused)}
                </details>
            }
        </div>
    }
}

pub fn unused_list(unused: &[(String, Vec<String>)]) -> Html {
    html! {
        <ul class="unused">
            for (table, columns) in unused {
                <li><b>{table}</b>{": "}{columns.join(", ")}</li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExchangeProps {
    pub table: AttrValue,
}

/// For the table on show.
#[component]
pub fn Exchange(ExchangeProps { table }: &ExchangeProps) -> Html {
    let store = use_store();
    let table = table.clone();
    let export = store.callback(move |store, _| {
        let table = table.clone();
        store.spawn(async move |store| {
            (START.load().await?.export)(store, &table);
            Ok(())
        });
    });
    html! {
        <>
            <button onclick={store.callback(|store, _| open(store, || Arrival::Tables))}>{"Import…"}</button>
            <button onclick={export}>{"Export CSV"}</button>
        </>
    }
}
