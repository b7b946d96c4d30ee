//! What the front door's starts do. The door itself is plain HTML, which web/page/door.js runs.

use hitsplat_engine::link::Link;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::download::Unavailable;
use crate::games;
use crate::games::own_tables::{self, Arrival};
use crate::keep::address::download_for_visit;
use crate::state::{Store, View, use_live_state, use_store};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = openDoor)]
    pub fn open();

    #[wasm_bindgen(js_name = closeDoor)]
    pub fn close();

    /// It is called with a start's name and address, at once if one has been chosen already.
    #[wasm_bindgen(js_name = onStart)]
    fn on_start(callback: JsValue);

    #[wasm_bindgen(js_name = describeGame)]
    fn describe_game(game: &str);
}

/// A start without an address is for the Fight of the game on show.
async fn take_start(store: &Store, start: &str, address: &str) -> Result<(), Unavailable> {
    let (game, view) = Link::page(address);
    let view = View::named(view);
    if let Ok(entry) = games::find(game).or_else(|_| games::find(store.state().scenario().game.id))
    {
        store.visit_view(download_for_visit(entry, view).await?, view);
    }
    match start {
        "balance" => own_tables::bring(store, Arrival::NewGame).await?,
        "watch" => store.watch_from_the_start(),
        _ => {}
    }
    Ok(())
}

#[component]
pub fn Door() -> Html {
    let store = use_store();
    let state = use_live_state();
    use_effect_with((), move |()| {
        let callback =
            Closure::<dyn Fn(String, String)>::new(move |start: String, address: String| {
                store.spawn(async move |store| take_start(store, &start, &address).await);
            });
        on_start(callback.into_js_value());
    });
    use_effect_with((state.scenario().game.id, state.view), |(game, _)| {
        describe_game(game);
        // Whoever goes to another game or view has found their way in.
        close
    });
    Html::default()
}
