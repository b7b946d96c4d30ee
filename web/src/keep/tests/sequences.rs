//! Seeded random sequences of the page's actions, none of which may lose an edit.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use hitsplat_engine::game::Game;
use hitsplat_engine::grid::Point;
use serde_json::Value;

use super::*;
use crate::keep::library::SaveKind;
use crate::keep::record;

const SEEDS: u64 = 80;
const ACTIONS: u64 = 50;
const GAMES: [&str; 2] = ["taurion", "arena"];

#[derive(Clone, Copy, Debug)]
enum Act {
    Edit,
    Drag,
    TypeJson,
    Undo,
    Redo,
    SwitchView,
    SwitchGame,
    OpenPreset,
    OpenFromLibrary,
    WatchVariant,
    LeaveVariant,
    Share,
    FollowSharedLink,
    Back,
    Forward,
    Reload,
    Wait,
    FillStorage,
    FreeStorage,
}

/// What is listed twice is twice as likely.
const ACTS: [Act; 26] = {
    use Act::*;
    [
        Edit,
        Edit,
        Edit,
        Drag,
        TypeJson,
        Undo,
        Undo,
        Redo,
        SwitchView,
        SwitchView,
        SwitchGame,
        OpenPreset,
        OpenFromLibrary,
        WatchVariant,
        LeaveVariant,
        Share,
        Share,
        FollowSharedLink,
        Back,
        Back,
        Forward,
        Reload,
        Reload,
        Wait,
        FillStorage,
        FreeStorage,
    ]
};

/// A user who remembers what they did, and looks for it.
struct User {
    tab: Tab,
    /// How they last left each document that they have seen.
    work: BTreeMap<Rc<str>, Value>,
    /// The documents that they changed, and every scenario that each has held.
    edited: BTreeMap<Rc<str>, &'static Game>,
    versions: Vec<(Rc<str>, Rc<Scenario>)>,
    /// The document that they saw at each entry of the history.
    entries: Vec<Rc<str>>,
    link: Option<(String, Rc<Scenario>)>,
}

impl User {
    fn new() -> Self {
        FakeBrowser::clear();
        let mut user = Self {
            tab: Tab::at(""),
            work: BTreeMap::new(),
            edited: BTreeMap::new(),
            versions: Vec::new(),
            entries: Vec::new(),
            link: None,
        };
        user.look();
        user
    }

    fn perform(&mut self, act: Act, roll: usize) {
        let before = self.tab.shown();
        let game = before.scenario.game;
        let tab = &self.tab;
        match act {
            Act::Edit => {
                tab.write(&roll.to_string());
                self.note_change();
            }
            Act::Drag => {
                tab.act(|store| drag(store, roll));
                if tab.shown() != before {
                    self.note_change();
                }
            }
            Act::TypeJson => {
                tab.act(|store| store.dispatch(Action::Type(Some(roll.to_string().into()))));
                self.note_change();
            }
            Act::Undo => self.wind(Action::Undo),
            Act::Redo => self.wind(Action::Redo),
            Act::SwitchView => tab.switch_to(View::ALL[roll % View::ALL.len()]),
            Act::SwitchGame => tab.click_link(&page(GAMES[roll % GAMES.len()], View::Fight)),
            Act::OpenPreset => tab.act(|store| store.open(game.presets().next().unwrap(), 0)),
            Act::OpenFromLibrary => {
                let entries = SaveKind::Autosaved.entries(game);
                if let Some(entry) = entries.get(roll % entries.len().max(1)) {
                    tab.act(|store| store.open_from_library(entry));
                }
            }
            Act::WatchVariant => {
                tab.watch_a_variant();
                assert!(!self.work.contains_key(&tab.shown().id) && tab.shown().variant.is_some());
            }
            Act::LeaveVariant => {
                tab.act(Store::leave_variant);
                let origin = before.variant.as_ref().map_or(&before, |variant| &variant.origin);
                assert_eq!(tab.shown().id, origin.id);
            }
            Act::Share => {
                let link = tab.act(Store::put_link_in_address).unwrap();
                self.link = Some((link, before.scenario));
            }
            Act::FollowSharedLink => {
                if let Some((link, scenario)) = &self.link {
                    tab.click_link(link);
                    assert_eq!(tab.shown().scenario, *scenario);
                }
            }
            Act::Back | Act::Forward => {
                tab.go(if matches!(act, Act::Back) { -1 } else { 1 });
                assert_eq!(tab.shown().id, self.entries[FakeBrowser::history_index()]);
            }
            Act::Reload => {
                // Asked whether to leave, they stay if work that is not on show is at stake.
                let may_leave = tab.store.prepare_to_leave();
                if may_leave || tab.store.state().unsaved.keys().all(|id| *id == before.id) {
                    self.tab.reload();
                    assert_eq!(self.tab.shown().id, before.id);
                }
            }
            Act::Wait => tab.act(Store::save),
            Act::FillStorage => FakeBrowser::set_full(true),
            Act::FreeStorage => FakeBrowser::set_full(false),
        }
        self.look();
    }

    /// Undo and Redo change a document on purpose, but only to something that it has held.
    fn wind(&mut self, action: Action) {
        let before = self.tab.shown();
        self.tab.act(|store| store.dispatch(action));
        let shown = self.tab.shown();
        if shown.id == before.id && shown.scenario != before.scenario {
            assert!(self.versions.contains(&(shown.id, shown.scenario)));
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        let shown = self.tab.shown();
        self.work.insert(shown.id.clone(), record::of_work(&shown));
        self.edited.insert(shown.id, shown.scenario.game);
    }

    /// Whatever is on show must be as they left it.
    fn look(&mut self) {
        let shown = self.tab.shown();
        let work = record::of_work(&shown);
        assert_eq!(*self.work.entry(shown.id.clone()).or_insert(work.clone()), work);
        assert!(self.tab.store.state().unopened.is_none());
        let index = FakeBrowser::history_index();
        self.entries.resize(self.entries.len().max(index + 1), shown.id.clone());
        self.entries[index] = shown.id.clone();
        self.versions.push((shown.id, shown.scenario));
    }

    fn leave(self) {
        FakeBrowser::set_full(false);
        assert!(self.tab.store.prepare_to_leave());
        for (id, game) in self.edited {
            let saved = SaveKind::Autosaved.entry(game, &id).expect("every edit is in the library");
            assert!(record::has_same_work(&saved.save, &self.work[&id]));
        }
    }
}

fn drag(store: &Store, roll: usize) {
    let piece = store.state().workspace.fight.start.scene().units[0].who.id.clone();
    store.dispatch(Action::Press);
    for distance in 0..3 {
        let to = Point::new((roll % 4 + distance) as f64, 1.0);
        store.edit(|scenario| scenario.game.editor.shift(scenario, &piece, to));
    }
    store.dispatch(Action::Release);
}

#[test]
fn no_sequence_of_actions_loses_an_edit() {
    for seed in 0..SEEDS {
        let mut user = User::new();
        print!("\nSeed {seed}:");
        for turn in 0..ACTIONS {
            let mut dice = DefaultHasher::new();
            (seed, turn).hash(&mut dice);
            let roll = dice.finish() as usize;
            let act = ACTS[roll % ACTS.len()];
            print!(" {act:?}");
            user.perform(act, roll / ACTS.len());
        }
        user.leave();
    }
}
