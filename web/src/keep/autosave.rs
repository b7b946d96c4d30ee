//! Saves the user's work shortly after each edit, and before the page is left.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use hitsplat_engine::problem::Result;
use serde_json::json;
use yew::prelude::*;

use super::library::{Entry, SaveKind};
use super::storage::Storage;
use super::{browser, fresh_id, record};
use crate::state::{Action, Document, Notice, Store, use_live_state, use_store};
use crate::ui::hooks::use_listener;

const DELAY_MS: u32 = 300;

impl Store {
    /// Whatever cannot be saved stays in [`State::unsaved`](crate::state::State::unsaved).
    pub fn save(&self) {
        let unsaved = self.state().unsaved.clone();
        if unsaved.is_empty() {
            return;
        }
        let mut saved = Vec::new();
        let mut problem = None;
        for document in unsaved.values() {
            match self.save_one(document) {
                Ok(id) => saved.push(id),
                Err(refusal) => problem = Some(refusal),
            }
        }
        self.dispatch(Action::Saved(saved, problem));
        self.refresh_entry();
    }

    /// Returns the id that it is saved under.
    fn save_one(&self, document: &Document) -> Result<Rc<str>> {
        let game = document.scenario.game;
        let mut id = document.id.clone();
        let mut save = record::of_work(document);
        let stored = SaveKind::Autosaved.entry(game, &id);
        let stored_at = stored.as_ref().and_then(Entry::time);
        let is_stored = stored.as_ref().is_some_and(|it| record::has_same_work(&it.save, &save));
        // After a failure the time must change, or the history would hold something newer.
        if is_stored && self.state().save_problem.is_none() {
            self.session().saved_at.extend(stored_at.map(|time| (id.clone(), time)));
            return Ok(id);
        }
        let known_at = self.session().saved_at.get(&id).copied();
        if stored.is_some() && !is_stored && stored_at != known_at {
            id = fresh_id();
            self.dispatch(Action::Fork { old: document.id.clone(), new: id.clone() });
            let news = "Another tab changed this scenario too. Both versions are in the library.";
            self.notify(Notice::news(news));
        }
        // Tabs tell versions apart by their times, so no two may share one.
        let time = browser().now().max(stored_at.map_or(0, |time| time.saturating_add(1)));
        save["at"] = json!(time);
        Storage::Lasting.write(&SaveKind::Autosaved.key(game, &id), &save.to_string())?;
        let mut session = self.session();
        session.saved_at.insert(id.clone(), time);
        if !std::mem::replace(&mut session.has_asked_to_persist, true) {
            browser().ask_to_persist();
        }
        Ok(id)
    }

    /// Returns whether the page can be left without losing work.
    pub(super) fn prepare_to_leave(&self) -> bool {
        self.save();
        self.state().unsaved.is_empty()
    }
}

#[component]
pub fn Autosave() -> Html {
    let store = use_store();
    let state = use_live_state();
    let on_leaving = |store: Store| {
        move |event: &Event| {
            if !store.prepare_to_leave() {
                // Before an unload, this has the browser ask first. The others take no notice.
                event.prevent_default();
            }
        }
    };
    use_listener(window().into(), "beforeunload", on_leaving(store.clone()));
    use_listener(window().into(), "pagehide", on_leaving(store.clone()));
    // A phone may end a hidden page without another word.
    use_listener(document().into(), "visibilitychange", on_leaving(store.clone()));
    {
        let store = store.clone();
        use_effect(move || store.note_drawn());
    }
    use_effect_with(state.revision, move |_| {
        let timer = Timeout::new(DELAY_MS, move || store.save());
        move || drop(timer)
    });
    Html::default()
}
