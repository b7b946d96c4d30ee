//! Saves the user's work shortly after each edit.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use hitsplat_core::Scenario;
use yew::prelude::*;

use super::library::Shelf;
use super::{address, files, fresh_id};
use crate::state::{Action, Document, Notice, Store, use_desk};
use crate::ui::hooks::use_listener;

const DELAY_MS: u32 = 300;

#[derive(Default)]
struct Saver {
    pending: Option<Document>,
    /// Each document as this tab last read or wrote it.
    known: BTreeMap<Rc<str>, Rc<Scenario>>,
    has_warned: bool,
}

impl Saver {
    /// Returns what the page must do about it.
    fn save(&mut self) -> Vec<Action> {
        let Some(Document { mut id, scenario, edited: true }) = self.pending.take() else {
            return Vec::new();
        };
        let known = self.known.get(&id);
        if known == Some(&scenario) {
            return Vec::new();
        }
        let stored = Shelf::Autosaved.entry(scenario.game, &id);
        let mut actions = Vec::new();
        if stored.zip(known).is_some_and(|(stored, known)| !stored.holds(known)) {
            id = fresh_id();
            let news = "Another tab changed this scenario too. Both versions are in the library.";
            actions = vec![Action::Fork(id.clone()), Action::Notify(Some(Notice::news(news)))];
        }
        let saved = Shelf::Autosaved.put(&id, &scenario);
        if saved.is_err() {
            // It is tried again when the page is left, by when there may be room.
            self.pending =
                Some(Document { id: id.clone(), scenario: scenario.clone(), edited: true });
        }
        match saved {
            Ok(()) => (_, self.has_warned) = (self.known.insert(id, scenario), false),
            Err(_) if self.has_warned => {}
            Err(problem) => {
                self.has_warned = true;
                let notice = Notice::error(format!("Your work is not being saved. {problem}"))
                    .offering(files::name_for(&scenario), scenario.to_text());
                actions.push(Action::Notify(Some(notice)));
            }
        }
        actions
    }
}

fn flush(saver: &RefCell<Saver>, store: &Store) {
    let pending = saver.borrow().pending.as_ref().map(|document| document.id.clone());
    let is_open = pending == Some(store.state().bench.document.id.clone());
    let actions = saver.borrow_mut().save();
    for action in actions {
        if is_open || !matches!(action, Action::Fork(_)) {
            store.dispatch(action);
        }
    }
    address::refresh(&store.state());
}

#[component]
pub fn Autosave() -> Html {
    let desk = use_desk();
    let saver = use_mut_ref(Saver::default);
    {
        let (saver, store) = (saver.clone(), desk.store.clone());
        use_listener(window().into(), "pagehide", move |_: &Event| flush(&saver, &store));
    }
    use_effect_with(desk, move |desk| {
        let document = desk.state().bench.document.clone();
        let is_new = saver.borrow().pending.as_ref().is_none_or(|other| other.id != document.id);
        if is_new {
            flush(&saver, desk);
            let stored = Shelf::Autosaved.entry(document.scenario.game, &document.id);
            if stored.is_some_and(|stored| stored.holds(&document.scenario)) {
                saver.borrow_mut().known.insert(document.id.clone(), document.scenario.clone());
            }
        }
        saver.borrow_mut().pending = Some(document);
        let store = desk.store.clone();
        let timer = Timeout::new(DELAY_MS, move || flush(&saver, &store));
        move || drop(timer)
    });
    Html::default()
}
