use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::keep::browser::Browser;
use crate::keep::storage::{Refusal, Storage};

/// Each test has a thread, and so a browser, to itself. Its clock ticks whenever it is read.
pub struct FakeBrowser;

#[derive(Default)]
struct Profile {
    time: u64,
    lasting: BTreeMap<String, String>,
    this_tab: BTreeMap<String, String>,
    is_full: bool,
    was_asked_to_persist: bool,
    /// Each entry's fragment, and what it carries.
    history: Vec<(String, Option<String>)>,
    present: usize,
}

thread_local! {
    static PROFILE: RefCell<Profile> = RefCell::default();
}

impl Profile {
    fn area(&mut self, storage: Storage) -> &mut BTreeMap<String, String> {
        match storage {
            Storage::Lasting => &mut self.lasting,
            Storage::ThisTab => &mut self.this_tab,
        }
    }

    fn push(&mut self, fragment: &str, carried: Option<&str>) {
        self.history.truncate(self.present + 1);
        self.history.push((fragment.into(), carried.map(Into::into)));
        self.present = self.history.len() - 1;
    }
}

impl FakeBrowser {
    pub fn clear() {
        PROFILE.take();
    }

    pub fn open_tab(fragment: &str) {
        PROFILE.with_borrow_mut(|profile| {
            profile.this_tab.clear();
            profile.history.clear();
            profile.push(fragment, None);
        });
    }

    pub fn navigate(fragment: &str) {
        PROFILE.with_borrow_mut(|profile| profile.push(fragment, None));
    }

    /// Returns whether there was such an entry.
    pub fn go(distance: isize) -> bool {
        PROFILE.with_borrow_mut(|profile| {
            let index = profile.present.checked_add_signed(distance);
            let index = index.filter(|index| *index < profile.history.len());
            index.map(|index| profile.present = index).is_some()
        })
    }

    pub fn history_index() -> usize {
        PROFILE.with_borrow(|profile| profile.present)
    }

    pub fn set_full(is_full: bool) {
        PROFILE.with_borrow_mut(|profile| profile.is_full = is_full);
    }

    pub fn was_asked_to_persist() -> bool {
        PROFILE.with_borrow(|profile| profile.was_asked_to_persist)
    }
}

impl Browser for FakeBrowser {
    fn now(&self) -> u64 {
        PROFILE.with_borrow_mut(|profile| {
            profile.time += 1;
            profile.time
        })
    }

    fn keys(&self, storage: Storage) -> Vec<String> {
        PROFILE.with_borrow_mut(|profile| profile.area(storage).keys().cloned().collect())
    }

    fn read(&self, storage: Storage, key: &str) -> Option<String> {
        PROFILE.with_borrow_mut(|profile| profile.area(storage).get(key).cloned())
    }

    fn write(&self, storage: Storage, key: &str, text: &str) -> Result<(), Refusal> {
        PROFILE.with_borrow_mut(|profile| {
            if profile.is_full && storage == Storage::Lasting {
                return Err(Refusal::Full);
            }
            profile.area(storage).insert(key.into(), text.into());
            Ok(())
        })
    }

    fn remove(&self, storage: Storage, key: &str) {
        PROFILE.with_borrow_mut(|profile| profile.area(storage).remove(key));
    }

    fn ask_to_persist(&self) {
        PROFILE.with_borrow_mut(|profile| profile.was_asked_to_persist = true);
    }

    fn fragment(&self) -> String {
        PROFILE.with_borrow(|profile| profile.history[profile.present].0.clone())
    }

    fn carried(&self) -> Option<String> {
        PROFILE.with_borrow(|profile| profile.history[profile.present].1.clone())
    }

    fn replace_entry(&self, fragment: &str, carried: &str) {
        let entry = (fragment.into(), Some(carried.into()));
        PROFILE.with_borrow_mut(|profile| profile.history[profile.present] = entry);
    }

    fn push_entry(&self, fragment: &str, carried: &str) {
        PROFILE.with_borrow_mut(|profile| profile.push(fragment, Some(carried)));
    }
}
