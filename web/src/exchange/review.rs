//! The dialog that shows what a file would do, until that is done or declined.

use std::rc::Rc;

use gloo::file::Blob;
use hitsplat_core::formats::files::sheet::{Mapping, Sheet};
use hitsplat_core::formats::files::taurion::DataFile;
use hitsplat_core::game::Game;
use yew::prelude::*;

use super::{columns, preview, questions};
use crate::keep::files;
use crate::state::{Action, Desk, Offer, Offered, use_desk};
use crate::ui::Dialog;
use crate::ui::hooks::stores;

pub fn review(offer: &Rc<Offer>, game: &Game) -> Html {
    // Another file, or another game, starts from a fresh guess.
    html!(<Review key={format!("{} {:p}", game.id, *offer)} {offer} />)
}

#[derive(PartialEq, Properties)]
struct Props {
    offer: Rc<Offer>,
}

#[component]
fn Review(Props { offer }: &Props) -> Html {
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
    let elsewhere = sheet.game(None).filter(|game| *game != desk.scenario.game);
    let questions = sheet.questions(&desk.scenario, mapping);
    let answered = mapping.clone().with_suggestion(questions.suggested_base.clone());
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
            {columns::choose_table(&desk.scenario, sheet, mapping, &on_change)}
            {columns::columns(sheet, mapping, &on_change)}
            {questions::questions(&desk.scenario, &questions, mapping, &on_change)}
            {preview::import(desk, sheet.import(&desk.scenario, &answered))}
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
