//! Spreadsheets and the games' own files, going out and coming in.

mod columns;
mod preview;
mod questions;
mod review;

use hitsplat_core::files::{Opened, open, open_data_file};
use hitsplat_engine::csv::BYTE_ORDER_MARK;
use hitsplat_engine::values::Table;
use yew::prelude::*;

pub use review::review;

use crate::keep::files::{self, Chooser};
use crate::rest;
use crate::state::{Action, Offer, Offered, Store, use_live_state, use_store};

pub fn open_text(store: &Store, name: &str, text: &str) {
    match open(text) {
        Ok(Opened::Scenario(scenario)) => store.open(scenario, 0),
        Ok(Opened::Link(link)) => store.follow(link),
        Ok(Opened::Sheet(sheet)) => offer(store, name, Offered::Sheet(sheet)),
        Ok(Opened::GameData(file)) => {
            store.visit(file.game());
            offer(store, name, Offered::GameData(file));
        }
        Err(problem) => store.refuse(name, problem),
    }
}

pub fn offer_to_write_back(store: &Store, name: &str, bytes: &[u8]) {
    match open_data_file(store.state().scenario(), bytes) {
        Ok(file) => offer(store, name, Offered::WriteBack(file)),
        Err(problem) => store.refuse(name, problem),
    }
}

fn offer(store: &Store, name: &str, file: Offered) {
    store.dispatch(Action::Notify(None));
    store.dispatch(Action::Offer(Some(Offer { name: name.into(), file }.into())));
}

fn export(store: &Store, table: &'static Table) {
    let scenario = store.state().scenario().clone();
    let name = format!("{}-{}.csv", scenario.game.id, table.name);
    store.with_rest(move |store, rest| match (rest.sheet_of)(&scenario, table) {
        Ok(text) => files::download_text(&name, &[BYTE_ORDER_MARK, &text].concat()),
        Err(problem) => store.notify(problem),
    });
}

#[derive(PartialEq, Properties)]
pub struct SpreadsheetProps {
    pub table: &'static Table,
}

#[component]
pub fn Spreadsheet(&SpreadsheetProps { table }: &SpreadsheetProps) -> Html {
    let store = use_store();
    let input = use_node_ref();
    let export = store.callback(move |store, _| export(store, table));
    html! {
        <div class="row halves">
            <button onclick={export}>{"Export CSV"}</button>
            <button onclick={files::choose(&input)}>{"Import…"}</button>
            <Chooser node={input} label="Spreadsheet" on_file={store.callback(Store::open_file)} />
        </div>
    }
}

#[component]
pub fn Exchange() -> Html {
    let state = use_live_state();
    let Some(offer) = &state.offer else { return Html::default() };
    (rest::arrived().review)(offer, state.scenario().game)
}
