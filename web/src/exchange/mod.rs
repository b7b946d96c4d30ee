//! Spreadsheets and the games' own files, going out and coming in.

mod columns;
mod preview;
mod questions;
mod review;

use std::rc::Rc;

use hitsplat_core::files::{Opened, Reader};
use hitsplat_engine::Scenario;
use hitsplat_engine::csv::BYTE_ORDER_MARK;
use hitsplat_engine::game::Game;
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::Table;
use hitsplat_sheets::Sheet;
use yew::prelude::*;

use crate::download::{Unavailable, lazy_module};
use crate::games::own_tables::{self, Arrival};
use crate::games::{self, needs};
use crate::keep::files::{self, Chooser};
use crate::state::{Action, Offer, Offered, Store, use_live_state, use_store};

/// What reads and writes files, which a visit that opens none does without.
struct Files {
    open: fn(&Reader, &str) -> Result<Opened>,
    review: fn(&Rc<Offer>, &Game) -> Html,
    sheet_of: fn(&Scenario, &Table) -> Result<String>,
}

lazy_module!(common_files, "The part of Hitsplat that handles files", static FILES: Files = Files {
    open: |reader, text| reader.open(text),
    review: review::review,
    sheet_of: hitsplat_sheets::export,
});

pub async fn open_text(store: &Store, name: &str, text: &str) -> Result<(), Unavailable> {
    let files = FILES.load().await?;
    let formats = &needs::load_for(text).await?;
    match (files.open)(&Reader { games: &games::loaded(), formats }, text) {
        Ok(Opened::Scenario(scenario)) => store.open(scenario, 0),
        Ok(Opened::Link(link)) => store.follow(link),
        Ok(Opened::Sheet(sheet)) if store.is_in_own_game() => {
            bring_as_own(store, name, sheet).await?
        }
        Ok(Opened::Sheet(sheet)) => offer(store, name, Offered::Sheet(sheet)),
        Ok(Opened::GameData(file)) => {
            store.visit(file.game());
            offer(store, name, Offered::GameData(file));
        }
        Err(problem) => store.refuse(name, problem),
    }
    Ok(())
}

/// A workbook of one sheet is taken as that sheet. Only the user's own game has a use for several.
pub async fn open_workbook(store: &Store, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
    match (own_tables::WORKBOOKS.load().await?)(bytes) {
        Ok(mut sheets) if sheets.len() == 1 && !store.is_in_own_game() => {
            offer(store, name, Offered::Sheet(sheets.remove(0).1));
        }
        Ok(sheets) => {
            let titled = |(tab, sheet)| (format!("{name}/{tab}"), sheet);
            own_tables::bring(store, Arrival::Sheets(sheets.into_iter().map(titled).collect()))
                .await?;
        }
        Err(problem) => store.refuse(name, problem),
    }
    Ok(())
}

async fn bring_as_own(store: &Store, name: &str, sheet: Sheet) -> Result<(), Unavailable> {
    let title = if name == files::PASTE { "" } else { name };
    own_tables::bring(store, Arrival::Sheets(vec![(title.into(), sheet)])).await
}

impl Store {
    pub fn is_in_own_game(&self) -> bool {
        self.state().scenario().game.id == games::OWN.id
    }
}

pub async fn offer_to_write_back(
    store: &Store,
    name: &str,
    bytes: &[u8],
) -> Result<(), Unavailable> {
    let game = store.state().scenario().game;
    FILES.load().await?;
    let Ok(entry) = games::find(game.id) else { return Ok(()) };
    let formats = &[entry.load_formats().await?];
    match (Reader { games: &[game], formats }).open_data_file(store.state().scenario(), bytes) {
        Ok(file) => offer(store, name, Offered::WriteBack(file)),
        Err(problem) => store.refuse(name, problem),
    }
    Ok(())
}

fn offer(store: &Store, name: &str, file: Offered) {
    store.dispatch(Action::Notify(None));
    store.dispatch(Action::Offer(Some(Offer { name: name.into(), file }.into())));
}

fn export(store: &Store, table: &Table) {
    let scenario = store.state().scenario().clone();
    let name = format!("{}-{}.csv", scenario.game.id, table.name);
    let table = table.clone();
    store.spawn(async move |store| {
        match (FILES.load().await?.sheet_of)(&scenario, &table) {
            Ok(text) => files::download_text(&name, &[BYTE_ORDER_MARK, &text].concat()),
            Err(problem) => store.notify(problem),
        }
        Ok(())
    });
}

#[derive(PartialEq, Properties)]
pub struct SpreadsheetProps {
    pub table: Table,
}

#[component]
pub fn Spreadsheet(SpreadsheetProps { table }: &SpreadsheetProps) -> Html {
    let table = table.clone();
    let store = use_store();
    let input = use_node_ref();
    let export = store.callback(move |store, _| export(store, &table));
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
    let Some(offer) = state.offer.clone() else { return Html::default() };
    if matches!(offer.file, Offered::Tables(_)) {
        return own_tables::dialog(offer);
    }
    FILES.view(move |files| (files.review)(&offer, state.scenario().game))
}
