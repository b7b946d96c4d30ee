//! A piece of the user's work in storage. One that is deleted or replaced goes to the tab's own
//! storage, under `deleted/<time>/<key>`. That frees its room at once, and it can be restored.

use hitsplat_engine::problem::Result;

use super::browser;
use super::storage::Storage;
use crate::state::{Notice, Store};

const DELETED: &str = "deleted/";

#[derive(Clone, PartialEq)]
pub struct Stored {
    /// `<folder>/<game>/<name>`.
    pub key: String,
    pub text: String,
    deleted_as: Option<String>,
}

impl Stored {
    pub fn read(key: String) -> Option<Self> {
        Some(Self { text: Storage::Lasting.read(&key)?, key, deleted_as: None })
    }

    /// All in a folder by their keys, the deleted ones too.
    pub fn all(folder: &str) -> Vec<Self> {
        let kept = Storage::Lasting.entries(folder).into_iter();
        let kept = kept.map(|(key, text)| Self { key, text, deleted_as: None });
        let deleted = Storage::ThisTab.entries(DELETED).into_iter().filter_map(|(place, text)| {
            let key = place.splitn(3, '/').nth(2).filter(|key| key.starts_with(folder))?.into();
            Some(Self { key, text, deleted_as: Some(place) })
        });
        let mut all: Vec<_> = kept.chain(deleted).collect();
        tiny_sort::stable::sort_by(&mut all, |a, b| a.key.cmp(&b.key));
        all
    }

    pub fn name(&self) -> &str {
        self.key.splitn(3, '/').nth(2).unwrap_or_default()
    }

    pub fn is_deleted(&self) -> bool {
        self.deleted_as.is_some()
    }

    /// Returns whether there was room, for which the earliest deletions make way.
    fn keep_as_deleted(&self) -> bool {
        let place = format!("{DELETED}{}/{}", browser().now(), self.key);
        let mut earlier = Storage::ThisTab.entries(DELETED).into_iter();
        while Storage::ThisTab.write(&place, &self.text).is_err() {
            let Some((earliest, _)) = earlier.next() else { return false };
            Storage::ThisTab.remove(&earliest);
        }
        true
    }
}

/// What was under the key counts as deleted.
pub fn replace(key: &str, text: &str) -> Result<()> {
    let replaced = Stored::read(key.into()).filter(|stored| stored.text != text);
    Storage::Lasting.write(key, text)?;
    replaced.map(|replaced| replaced.keep_as_deleted());
    Ok(())
}

/// Overwrites nothing: a key that is taken gets a number. Returns whether the text was new.
pub fn add(key: &str, text: &str) -> Result<bool> {
    let mut free = key.to_owned();
    for number in 2.. {
        match Storage::Lasting.read(&free) {
            Some(taken) if taken == text => return Ok(false),
            Some(_) => free = format!("{key} ({number})"),
            None => break,
        }
    }
    Storage::Lasting.write(&free, text).map(|()| true)
}

impl Store {
    pub fn delete(&self, stored: &Stored) {
        if !stored.keep_as_deleted() {
            let notice = Notice::error("This browser has no room to keep what you deleted.");
            self.notify(notice.offering("deleted.json", stored.text.as_str()));
        }
        Storage::Lasting.remove(&stored.key);
        // There may now be room for what had none.
        self.save();
    }

    pub fn restore(&self, stored: &Stored) -> Result<()> {
        add(&stored.key, &stored.text)?;
        stored.deleted_as.iter().for_each(|place| Storage::ThisTab.remove(place));
        Ok(())
    }
}
