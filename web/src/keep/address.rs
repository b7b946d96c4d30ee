//! The address bar. It names the game and the view, or holds a shared scenario. Each entry in the
//! browser's history also carries its document, so that Back, Forward and a reload find it again.

use gloo::utils::window;
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::link::{Link, Shared};
use hitsplat_engine::problem::Result;
use serde_json::{Value, json};
use yew::prelude::*;

use super::opening::Source;
use super::{browser, files, library, new_document, record};
use crate::download::Unavailable;
use crate::games::{self, Entry, catalogue_file};
use crate::state::{Action, Notice, State, Store, View, use_live_state, use_store};
use crate::ui::copy_to_clipboard;
use crate::ui::hooks::use_listener;

pub fn page(game: &str, view: View) -> String {
    format!("#{game}/{}", view.id())
}

fn page_of(state: &State) -> String {
    page(state.scenario().game.id, state.view)
}

/// The game and the view that the address names, without unpacking the scenario in it.
fn present_page() -> Result<(&'static Entry, View)> {
    let fragment = browser().fragment();
    if fragment.len() <= 1 {
        return Ok((games::DEFAULT, View::Fight));
    }
    let (game, view) = Link::page(&fragment);
    Ok((games::find(game)?, View::named(view)))
}

fn loaded_page() -> Result<(&'static Game, View)> {
    let (entry, view) = present_page()?;
    Ok((Game::among(&games::loaded(), entry.id)?, view))
}

/// The address and the step in it, if it is a link to a scenario.
fn present_link() -> Option<(String, u32)> {
    let fragment = browser().fragment();
    let step = fragment.split('/').nth(2).filter(|step| !step.is_empty())?.parse().unwrap_or(0);
    Some((fragment, step))
}

/// The record of the present history entry's document.
fn carried() -> Option<Value> {
    serde_json::from_str(&browser().carried()?).ok().filter(Value::is_object)
}

/// Downloads what the address needs, even if that changes meanwhile.
pub async fn download_present_page() -> Result<&'static Game, Unavailable> {
    loop {
        let fragment = browser().fragment();
        let (entry, view) = present_page().unwrap_or((games::DEFAULT, View::Fight));
        let download = download_page(entry, view).await;
        if fragment == browser().fragment() {
            return download;
        }
    }
}

async fn download_page(entry: &Entry, view: View) -> Result<&'static Game, Unavailable> {
    let game = entry.load_view(view).await?;
    let opens_with_file = match (carried(), present_link()) {
        (Some(record), _) => catalogue_file::is_lacking(game, &record),
        (None, Some((link, _))) => catalogue_file::is_lacking_in_link(game, &link),
        (None, None) => return download_for_visit(entry, view).await,
    };
    if opens_with_file || library::lacks_catalogue(game) {
        catalogue_file::load(game).await?;
    }
    Ok(game)
}

/// What [`Store::visit_view`] needs.
pub async fn download_for_visit(entry: &Entry, view: View) -> Result<&'static Game, Unavailable> {
    let game = entry.load_view(view).await?;
    if view == View::Calculator || library::lacks_catalogue(game) {
        catalogue_file::load(game).await?;
    }
    Ok(game)
}

/// After a failure the entry is left as it is, so that a reload goes there too.
async fn go_to_present_page(store: &Store) -> Result<(), Unavailable> {
    match download_present_page().await {
        Ok(_) => store.follow_address(),
        Err(failure) if failure.needs_reload && store.prepare_to_leave() => {
            store.reload_for_release();
        }
        Err(failure) => return Err(failure),
    }
    Ok(())
}

impl Store {
    /// Shows what the address stands for, when the page starts and after Back, Forward or a link.
    pub fn follow_address(&self) {
        let (game, is_opened) = match loaded_page() {
            Ok((game, view)) => (game, self.open_page(game, view)),
            Err(problem) => {
                self.notify(problem);
                (self.state().scenario().game, false)
            }
        };
        if !is_opened {
            let notice = self.state().notice.clone();
            self.visit(game);
            self.dispatch(Action::Notify(notice));
        }
        let state = self.state();
        let is_as_linked = carried().is_none_or(|it| it["scenario"] == state.scenario().to_json());
        match present_link().filter(|_| is_opened && is_as_linked) {
            Some((link, _)) if link.starts_with(&page_of(&state)) => self.replace_entry(&link),
            _ => self.replace_entry(&page_of(&state)),
        }
    }

    fn open_page(&self, game: &'static Game, view: View) -> bool {
        self.dispatch(Action::Show(view));
        match (carried(), present_link()) {
            // What the entry carries may have been edited since it was linked.
            (Some(record), link) => {
                let step = link.as_ref().map_or(0, |(_, step)| *step);
                self.return_to(game, record, step, link.map(|(link, _)| link))
            }
            (None, Some((link, _))) => self.open_unless_marked(Source::Link(link)),
            (None, None) => {
                self.visit_view(game, view);
                true
            }
        }
    }

    /// Goes to a view of a game, with no scenario in mind.
    pub fn visit_view(&self, game: &'static Game, view: View) {
        let was_seen = self.state().document_of(game.id).is_some();
        self.dispatch(Action::Show(view));
        self.visit(game);
        match view {
            View::Fight => {}
            View::Calculator => self.greet_with_catalogue_file(was_seen),
            View::Lab => self.leave_passing_variants(),
        }
    }

    /// Follows a link that has been pasted or dropped.
    pub fn follow(&self, link: Link) {
        self.dispatch(Action::Show(View::named(&link.view)));
        match link.shared {
            Some(Shared { scenario, step }) => self
                .show_shared(new_document(scenario), step)
                .unwrap_or_else(|problem| self.notify(problem)),
            None => self.visit(link.game),
        }
    }

    /// Copies a link to all that is on show, or offers a file if that is too much for a link.
    pub fn share(&self) {
        match self.put_link_in_address() {
            Ok(fragment) => {
                let address = window().location().href().unwrap_or_default();
                let site = address.split('#').next().unwrap_or_default();
                copy_to_clipboard(self, "Link", format!("{site}{fragment}"));
            }
            Err(problem) => {
                let scenario = self.state().scenario().clone();
                let notice = Notice::error(format!("{problem} Send it as a file."));
                self.notify(notice.offering(files::name_for(&scenario), scenario.to_text()));
            }
        }
    }

    pub(super) fn put_link_in_address(&self) -> Result<String> {
        self.save();
        let state = self.state();
        let scenario = Scenario::clone(state.scenario());
        let game = scenario.game;
        let shared = Some(Shared { scenario, step: state.step() });
        let fragment = Link { game, view: state.view.id(), shared }.fragment()?;
        self.replace_entry(&fragment);
        Ok(fragment)
    }

    /// Gives another document or another view an entry of its own.
    pub(super) fn extend_history(&self) {
        if self.own_entry().is_none() {
            self.save();
            browser().push_entry(&page_of(&self.state()), &self.entry_text());
        }
    }

    /// Brings the present entry up to date. A link stays in it until its scenario is edited.
    pub(super) fn refresh_entry(&self) {
        let Some(record) = self.own_entry() else { return };
        let state = self.state();
        let is_as_linked = record["scenario"] == state.scenario().to_json();
        self.replace_entry(&if is_as_linked { browser().fragment() } else { page_of(&state) });
    }

    /// What the present entry carries, if that entry stands for what is on show.
    fn own_entry(&self) -> Option<Value> {
        let state = self.state();
        let is_same_page = browser().fragment().starts_with(&page_of(&state));
        carried()
            .filter(|record| is_same_page && *record::id(record) == *state.workspace.document.id)
    }

    fn replace_entry(&self, fragment: &str) {
        browser().replace_entry(fragment, &self.entry_text());
    }

    fn entry_text(&self) -> String {
        let state = self.state();
        let document = &state.workspace.document;
        let mut record = record::of(document);
        // Where storage has no room, the entry keeps the latest work through a reload.
        if state.unsaved.contains_key(&document.id) {
            record["newer_than"] = json!(self.session().saved_at.get(&document.id).unwrap_or(&0));
        }
        record.to_string()
    }
}

#[component]
pub fn AddressBar() -> Html {
    let store = use_store();
    let state = use_live_state();
    {
        let store = store.clone();
        use_listener(window().into(), "popstate", move |_: &Event| store.spawn(go_to_present_page));
    }
    use_effect_with((state.workspace.document.id.clone(), state.view), move |_| {
        store.extend_history()
    });
    Html::default()
}
