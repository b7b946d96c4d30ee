//! The part of the app that the first screen does without, which is downloaded when it is wanted.
//!
//! The site's build moves whatever can be reached only through [`Rest`] into a wasm module of its
//! own. So nothing else may name `GAMES`, or a function that assumes it, such as `Scenario::parse`.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::body;
use hitsplat_core::GAMES;
use hitsplat_engine::game::{Game, Games};
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::Table;
use hitsplat_engine::{Problem, Scenario};
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use crate::exchange;
use crate::games::{self, GameUi};
use crate::lab::LabView;
use crate::state::{Offer, Store};

pub struct Rest {
    pub games: Games<'static>,
    pub game_ui: fn(&Game) -> &'static GameUi,
    pub calculator: fn(&Game) -> Html,
    pub lab: fn() -> Html,
    pub review: fn(&Rc<Offer>, &Game) -> Html,
    /// Each takes a file's name and its contents.
    pub open_text: fn(&Store, &str, &str),
    pub write_back: fn(&Store, &str, &[u8]),
    pub sheet_of: fn(&Scenario, &'static Table) -> Result<String>,
}

static REST: Rest = Rest {
    games: GAMES,
    game_ui: games::ui,
    calculator: games::calculator,
    lab: || html!(<LabView />),
    review: exchange::review,
    open_text: exchange::open_text,
    write_back: exchange::offer_to_write_back,
    sheet_of: hitsplat_sheets::export,
};

thread_local! {
    static ARRIVED: Cell<Option<&'static Rest>> = const { Cell::new(None) };
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(rest, fallible)]
fn fetch() -> Result<&'static Rest, SplitLoaderError> {
    Ok(&REST)
}

#[cfg(not(feature = "split"))]
async fn fetch() -> Result<&'static Rest, SplitLoaderError> {
    Ok(&REST)
}

pub async fn download() -> Result<&'static Rest> {
    let rest = fetch().await.map_err(|_| {
        Problem::new(
            "Part of Hitsplat could not be downloaded. Check the connection and try again.",
        )
    })?;
    ARRIVED.set(Some(rest));
    Ok(rest)
}

/// Shows that the page is waiting for it.
pub async fn wait_for() -> Result<&'static Rest> {
    let _ = body().set_attribute("aria-busy", "true");
    let rest = download().await;
    let _ = body().remove_attribute("aria-busy");
    rest
}

/// For when it is likely to be wanted soon. A failure is reported when it is.
pub fn download_ahead() {
    spawn_local(async { _ = download().await });
}

/// For what cannot be on show without it: another game, another view, or a file that it has read.
pub fn arrived() -> &'static Rest {
    ARRIVED.get().expect("the way here awaits the download")
}

/// The games that can be played at this moment.
pub fn games_at_hand() -> Games<'static> {
    ARRIVED.get().map_or(games::FIRST, |rest| rest.games)
}

impl Store {
    pub fn with_rest(&self, then: impl FnOnce(&Store, &Rest) + 'static) {
        let store = self.clone();
        spawn_local(async move {
            match wait_for().await {
                Ok(rest) => then(&store, rest),
                Err(problem) => store.notify(problem),
            }
        });
    }
}
