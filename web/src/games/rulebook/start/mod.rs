//! The ways into a game of one's own: a template, or sheets that are pasted, chosen or dropped.
//!
//! This file is part of every download, so it only leads to the modules that do the work.

mod bar;
mod dialog;
mod draft;
mod outcome;
mod sheet;
mod sources;

use std::rc::Rc;

use hitsplat_engine::problem::Result;
use hitsplat_sheets::Sheet;
use yew::prelude::*;

use crate::download::{Unavailable, lazy_module};
use crate::games::OWN;
use crate::state::{Offer, Store, View};
pub use bar::{Exchange, StartBar};

/// What is handed to the dialog.
pub enum Arrival {
    /// Nothing yet. The dialog offers the templates too.
    NewGame,
    /// Nothing yet, but for what was under review before a reload.
    Tables,
    /// Each with its title. A paste has none.
    Sheets(Vec<(String, Sheet)>),
    Rules(String),
}

struct Start {
    receive: fn(&Store, Arrival),
    dialog: fn(&Rc<Offer>) -> Html,
    export: fn(&Store, &str),
}

lazy_module!(rulebook_start, "The start screen", static START: Start = Start {
    receive: draft::receive,
    dialog: |offer| html!(<dialog::StartDialog {offer} />),
    export: sources::export,
});

type ReadWorkbook = fn(&[u8]) -> Result<Vec<(String, Sheet)>>;

lazy_module!(rulebook_workbooks, "The reader of workbooks",
    pub static WORKBOOKS: ReadWorkbook = hitsplat_sheets::tables::read_workbook);

/// Goes to Your game, and opens the dialog or adds to what it holds.
pub async fn bring(store: &Store, arrival: Arrival) -> Result<(), Unavailable> {
    START.preload();
    let game = OWN.load_view(View::Fight).await?;
    let start = START.load().await?;
    if store.state().scenario().game != game {
        store.visit(game);
    }
    (start.receive)(store, arrival);
    Ok(())
}

pub fn dialog(offer: Rc<Offer>) -> Html {
    START.view(move |start| (start.dialog)(&offer))
}
