//! The dialog that shows what a file would do, until that is done or declined.

use std::rc::Rc;

use gloo::file::Blob;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::DataFile;
use hitsplat_sheets::{Mapping, Sheet};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{columns, preview, questions};
use crate::games::{self, needs};
use crate::keep::files;
use crate::state::{Action, EditorContext, Offer, Offered, use_editor_context};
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
    let context = use_editor_context();
    let mapping = use_state(|| None);
    use_other_games_if_foreign(offer.clone(), context.scenario.game);
    let body = match &offer.file {
        Offered::Sheet(sheet) => {
            let shown = Option::clone(&mapping).unwrap_or_else(|| sheet.guess(&context.scenario));
            spreadsheet(&context, &offer.name, sheet, &shown, stores(&mapping).reform(Some))
        }
        Offered::GameData(file) => preview::import(&context, file.import(&context.scenario)),
        Offered::WriteBack(file) => write_back(&context, &offer.name, &**file),
        Offered::Tables(_) => return Html::default(),
    };
    let on_close = context.callback(|store, ()| store.dispatch(Action::Offer(None)));
    html!(<Dialog title={offer.name.clone()} class="wide exchange" {on_close}>{body}</Dialog>)
}

/// A sheet with none of this game's items may be another's, which only that game can tell.
#[hook]
fn use_other_games_if_foreign(offer: Rc<Offer>, game: &'static Game) {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        if matches!(&offer.file, Offered::Sheet(sheet) if sheet.game(&[game], None).is_none()) {
            spawn_local(async move {
                // Without them there is merely no hint.
                let _ = needs::load_all().await;
                redraw.force_update();
            });
        }
    });
}

fn spreadsheet(
    context: &EditorContext,
    name: &str,
    sheet: &Sheet,
    mapping: &Mapping,
    on_change: Callback<Mapping>,
) -> Html {
    let elsewhere =
        sheet.game(&games::loaded(), None).filter(|game| *game != context.scenario.game);
    let questions = sheet.questions(&context.scenario, mapping);
    let answered = mapping.clone().with_suggestion(questions.suggested_base.clone());
    let preview = sheet.import(&context.scenario, &answered);
    let is_foreign = sheet.game(&[context.scenario.game], None).is_none()
        || sheet.has_unread_columns(mapping) && preview.is_err();
    html! {
        <>
            if let Some(game) = elsewhere {
                <p class="caution">
                    {format!("These rows look like {}’s. ", game.name)}
                    <button class="link" onclick={context.callback(move |store, _| store.visit(game))}>
                        {"Import them there"}
                    </button>
                </p>
            } else if is_foreign {
                {offer_own_game(context, name, sheet)}
            }
            {columns::choose_table(&context.scenario, sheet, mapping, &on_change)}
            {columns::columns(sheet, mapping, &on_change)}
            {questions::questions(&context.scenario, &questions, mapping, &on_change)}
            {preview::import(context, preview)}
        </>
    }
}

fn offer_own_game(context: &EditorContext, name: &str, sheet: &Sheet) -> Html {
    let file = Rc::new((name.to_owned(), sheet.clone()));
    let onclick = context.callback(move |store, _| {
        let file = file.clone();
        store.spawn(async move |store| super::bring_as_own(store, &file.0, file.1.clone()).await);
    });
    html! {
        <p class="caution">
            {"Is this a game of your own? Every column can be kept, with rules of yours. "}
            <button class="link" {onclick}>{format!("Open it in {}", games::OWN.name)}</button>
        </p>
    }
}

fn write_back(context: &EditorContext, name: &str, file: &dyn DataFile) -> Html {
    let written = match file.write_back(&context.scenario) {
        Ok(written) => written,
        Err(problems) => return preview::problems(&problems),
    };
    let name = name.to_owned();
    let bytes = written.bytes;
    let download = context.callback(move |store, _| {
        files::download(&name, Blob::new(&*bytes));
        store.dispatch(Action::Offer(None));
    });
    preview::report(&written.report, "Download the file", download)
}
