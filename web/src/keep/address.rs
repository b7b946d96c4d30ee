//! The address bar. It names the game and the view, or holds a shared scenario. Each entry in the
//! browser's history also carries its document, so that Back, Forward and a reload find it again.

use gloo::utils::{history, window};
use hitsplat_core::Scenario;
use hitsplat_core::formats::link::{Link, Shared};
use hitsplat_core::game::Game;
use hitsplat_core::problem::Result;
use yew::prelude::*;

use super::library::{self, Shelf};
use super::{files, new_document};
use crate::games;
use crate::rest::{self, games_at_hand};
use crate::state::{Action, Document, Notice, State, Store, View, use_live_state, use_store};
use crate::ui::copy_to_clipboard;
use crate::ui::hooks::use_listener;

pub fn page(game: &str, view: View) -> String {
    format!("#{game}/{}", view.id())
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The present history entry's document: its id and its text.
fn carried() -> Option<(String, String)> {
    let state = history().state().ok()?.as_string()?;
    state.split_once('\n').map(|(id, text)| (id.into(), text.into()))
}

fn carried_document(game: &Game) -> Option<Document> {
    let (id, text) = carried()?;
    let autosaved = Shelf::Autosaved.entry(game, &id).and_then(|entry| entry.document().ok());
    autosaved.or_else(|| {
        Some(Document {
            id: id.into(),
            scenario: Scenario::parse_among(games_at_hand(), &text).ok()?.into(),
            edited: false,
        })
    })
}

fn write(state: &State, fragment: &str, as_new_entry: bool) {
    let entry = format!("{}\n{}", state.bench.document.id, state.scenario().to_json()).into();
    // A browser refuses when it is asked too often, and then the address merely lags.
    let _ = if as_new_entry {
        history().push_state_with_url(&entry, "", Some(fragment))
    } else {
        history().replace_state_with_url(&entry, "", Some(fragment))
    };
}

/// Brings the present entry up to date. A link stays in it until its scenario is edited.
pub fn refresh(state: &State) {
    if state.bench.document.edited
        && carried().is_some_and(|(id, _)| *id == *state.bench.document.id)
    {
        write(state, &page(state.scenario().game.id, state.view), false);
    }
}

fn first_screen() -> Link {
    Link { game: games::FIRST[0], view: String::new(), shared: None }
}

fn present_link() -> Result<Link> {
    match fragment() {
        fragment if fragment.len() > 1 => Link::parse_among(games_at_hand(), &fragment),
        _ => Ok(first_screen()),
    }
}

pub async fn download_what_it_needs() -> Result<()> {
    match present_link() {
        Ok(link) if View::named(&link.view) == View::Fight => Ok(()),
        _ => rest::wait_for().await.map(drop),
    }
}

/// The state that the page starts in.
pub fn arrive() -> State {
    let (link, problem) = match present_link() {
        Ok(link) => (link, None),
        Err(problem) => (first_screen(), Some(problem)),
    };
    let (document, step, notice) = match (link.shared, carried_document(link.game)) {
        (Some(shared), _) => (new_document(shared.scenario), shared.step, None),
        (None, Some(document)) => (document, 0, None),
        (None, None) => {
            let (document, notice) = library::latest(link.game);
            (document, 0, notice)
        }
    };
    let mut state =
        State::new(document, step, View::named(&link.view)).expect("it has been checked");
    state.notice = problem.map(Notice::from).or(notice);
    state
}

impl Store {
    /// Copies a link to all that is on show, or offers a file if that is too much for a link.
    pub fn share(&self) {
        let state = self.state();
        let scenario = Scenario::clone(state.scenario());
        let shared = Some(Shared { scenario: scenario.clone(), step: state.step() });
        match (Link { game: scenario.game, view: state.view.id(), shared }).fragment() {
            Ok(fragment) => {
                write(&state, &fragment, false);
                let address = window().location().href().unwrap_or_default();
                let site = address.split('#').next().unwrap_or_default();
                copy_to_clipboard(self, "Link", format!("{site}{fragment}"));
            }
            Err(problem) => self.notify(
                Notice::error(format!("{problem} Send it as a file."))
                    .offering(files::name_for(&scenario), scenario.to_text()),
            ),
        }
    }

    fn follow_history(&self) {
        let link = match present_link() {
            Ok(link) => link,
            Err(problem) => return self.notify(problem),
        };
        let state = self.state();
        let open = state.document_of(link.game.id).map(|document| document.id.to_string());
        match carried_document(link.game) {
            None => self.follow(link),
            Some(document) => {
                let step = link.shared.map_or(0, |shared| shared.step);
                self.dispatch(match open {
                    Some(id) if *id == *document.id => Action::Resume(link.game.id),
                    _ => Action::Open(document, step),
                });
                self.dispatch(Action::Show(View::named(&link.view)));
            }
        }
    }
}

/// Has the present history entry carry the document on show, and leaves its address alone.
fn claim_entry(state: &State) {
    let page = page(state.scenario().game.id, state.view);
    write(state, &Some(fragment()).filter(|old| old.starts_with(&page)).unwrap_or(page), false);
}

#[component]
pub fn AddressBar() -> Html {
    let (store, state) = (use_store(), use_live_state());
    use_memo((), |()| claim_entry(&state));
    use_listener(window().into(), "popstate", move |_: &Event| {
        let store = store.clone();
        wasm_bindgen_futures::spawn_local(async move {
            match download_what_it_needs().await {
                Ok(()) => store.follow_history(),
                // The entry is left as it is, so that a reload tries it again.
                Err(problem) => return store.notify(problem),
            }
            claim_entry(&store.state());
        });
    });
    use_effect_with((state.bench.document.id.clone(), state.view), move |(id, view)| {
        let page = page(state.scenario().game.id, *view);
        let is_entry = carried().is_some_and(|(carried, _)| *carried == **id);
        if !(is_entry && fragment().starts_with(&page)) {
            write(&state, &page, true);
        }
    });
    Html::default()
}
