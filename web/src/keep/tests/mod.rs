//! The page's own code for storage and history, run natively against a browser held in memory.

mod fake;
mod sequences;
mod stories;

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;

use super::address::page;
use super::browser;
use crate::games;
use crate::state::{Action, Document, Store, View};
pub use fake::FakeBrowser;

/// Loads every game, which here takes no time, and returns the first that a visitor sees.
fn download_game() -> &'static Game {
    let load = |entry: &games::Entry| match pin!(entry.load())
        .poll(&mut Context::from_waker(Waker::noop()))
    {
        Poll::Ready(Ok(game)) => game,
        _ => panic!("{} is in this build", entry.name),
    };
    games::ALL.iter().for_each(|entry| _ = load(entry));
    load(games::DEFAULT)
}

/// A tab with the page in it. Each method does what the components do when a user acts.
struct Tab {
    store: Store,
}

impl Tab {
    fn at(fragment: &str) -> Self {
        FakeBrowser::open_tab(fragment);
        Self::load()
    }

    fn load() -> Self {
        let tab = Self { store: Store::new(download_game()) };
        tab.store.follow_address();
        tab.draw();
        tab
    }

    fn draw(&self) {
        self.store.extend_history();
        self.store.note_drawn();
    }

    fn act<T>(&self, action: impl FnOnce(&Store) -> T) -> T {
        let result = action(&self.store);
        self.draw();
        result
    }

    fn shown(&self) -> Document {
        self.store.state().workspace.document.clone()
    }

    /// An edit that can be told from every other.
    fn write(&self, about: &str) {
        self.act(|store| {
            store.on_edit::<_, _, ()>(|scenario, about| scenario.about = about).emit(about.into())
        });
    }

    fn about(&self) -> String {
        self.shown().scenario.about.clone()
    }

    fn click_link(&self, fragment: &str) {
        FakeBrowser::navigate(fragment);
        self.act(Store::follow_address);
    }

    fn switch_to(&self, view: View) {
        self.click_link(&page(self.shown().scenario.game.id, view));
    }

    /// Back is -1, and Forward 1.
    fn go(&self, distance: isize) {
        if FakeBrowser::go(distance) {
            self.act(Store::follow_address);
        }
    }

    /// Goes ahead even if the page asks first.
    fn reload(&mut self) {
        self.store.prepare_to_leave();
        *self = Self::load();
    }

    fn watch_a_variant(&self) {
        let mut scenario = Scenario::clone(&self.shown().scenario);
        scenario.limit += 1;
        self.act(|store| store.watch_variant(scenario, "one more".into()));
    }

    fn finish_work(&self) {
        while self.store.state().workspace.fight.is_busy() {
            self.act(|store| store.dispatch(Action::Work));
        }
    }
}
