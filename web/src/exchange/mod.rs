//! Spreadsheets and the games' own files, going out and coming in.

mod columns;
mod preview;

use std::rc::Rc;

use gloo::file::Blob;
use hitsplat_core::formats::csv::BYTE_ORDER_MARK;
use hitsplat_core::formats::files::sheet::{self, Mapping, Sheet};
use hitsplat_core::formats::files::taurion::DataFile;
use hitsplat_core::values::Table;
use yew::prelude::*;

use crate::keep::files::{self, Chooser};
use crate::state::{Action, Desk, Offer, Offered, Store, use_desk, use_live_state, use_store};
use crate::ui::Dialog;
use crate::ui::hooks::stores;

#[derive(PartialEq, Properties)]
pub struct SpreadsheetProps {
    pub table: &'static Table,
}

#[component]
pub fn Spreadsheet(&SpreadsheetProps { table }: &SpreadsheetProps) -> Html {
    let (store, input) = (use_store(), use_node_ref());
    let export = store.callback(move |store, _| {
        let scenario = store.state().scenario().clone();
        let name = format!("{}-{}.csv", scenario.game.id, table.name);
        match sheet::export(&scenario, table) {
            Ok(text) => files::download_text(&name, &[BYTE_ORDER_MARK, &text].concat()),
            Err(problem) => store.notify(problem),
        }
    });
    html! {
        <div class="row halves">
            <button onclick={export}>{"Export CSV"}</button>
            <button onclick={files::choose(&input)}>{"Import…"}</button>
            <Chooser node={input} label="Spreadsheet" on_file={store.callback(Store::open_file)} />
        </div>
    }
}

/// Shows what a file would do, until that is done or declined.
#[component]
pub fn Exchange() -> Html {
    let state = use_live_state();
    let Some(offer) = state.offer.clone() else { return Html::default() };
    // Another file, or another game, starts from a fresh guess.
    let key = format!("{} {offer:p}", state.scenario().game.id);
    html!(<Review {key} {offer} />)
}

#[derive(PartialEq, Properties)]
struct ReviewProps {
    offer: Rc<Offer>,
}

#[component]
fn Review(ReviewProps { offer }: &ReviewProps) -> Html {
    let (desk, mapping) = (use_desk(), use_state(|| None));
    let body = match &offer.file {
        Offered::Sheet(sheet) => {
            let shown = Option::clone(&mapping).unwrap_or_else(|| sheet.guess(&desk.scenario));
            spreadsheet(&desk, sheet, &shown, stores(&mapping).reform(Some))
        }
        Offered::GameData(file) => preview::import(&desk, file.import(&desk.scenario)),
        Offered::WriteBack(file) => write_back(&desk, &offer.name, file),
    };
    let on_close = desk.callback(|store, ()| store.dispatch(Action::Offer(None)));
    html!(<Dialog title={offer.name.clone()} class="wide exchange" {on_close}>{body}</Dialog>)
}

fn spreadsheet(
    desk: &Desk,
    sheet: &Sheet,
    mapping: &Mapping,
    on_change: Callback<Mapping>,
) -> Html {
    let elsewhere = sheet.game().filter(|game| *game != desk.scenario.game);
    html! {
        <>
            if let Some(game) = elsewhere {
                <p class="caution">
                    {format!("These rows look like {}’s. ", game.name)}
                    <button class="link" onclick={desk.callback(move |store, _| store.visit(game))}>
                        {"Import them there"}
                    </button>
                </p>
            }
            {columns::columns(&desk.scenario, sheet, mapping, &on_change)}
            {preview::import(desk, sheet.import(&desk.scenario, mapping))}
        </>
    }
}

fn write_back(desk: &Desk, name: &str, file: &DataFile) -> Html {
    let written = match file.write_back(&desk.scenario) {
        Ok(written) => written,
        Err(problems) => return preview::problems(&problems),
    };
    let (name, bytes) = (name.to_owned(), written.bytes);
    let download = desk.callback(move |store, _| {
        files::download(&name, Blob::new(&*bytes));
        store.dispatch(Action::Offer(None));
    });
    preview::report(&written.report, "Download the file", download)
}
