//! Scenarios kept in the browser. Each is `{"at": <time in ms>, "scenario": <its JSON>}`, under
//! `saved/<game>/<name>` if the user named it and `autosave/<game>/<document id>` if not.

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::problem::Result;
use hitsplat_engine::scenario::names;
use serde_json::{Value, json};

use super::stored::{self, Stored};
use super::{browser, fresh_id, record, tweak_sets};
use crate::games::catalogue_file;

#[derive(Clone, Copy, PartialEq)]
pub enum SaveKind {
    Saved,
    Autosaved,
}

impl SaveKind {
    pub(super) fn folder(self) -> &'static str {
        match self {
            SaveKind::Saved => "saved/",
            SaveKind::Autosaved => "autosave/",
        }
    }

    pub(super) fn key(self, game: &Game, name: &str) -> String {
        format!("{}{}/{name}", self.folder(), game.id)
    }

    /// The newest first, with anything unreadable last. Deleted entries keep their places.
    pub fn entries(self, game: &Game) -> Vec<Entry> {
        let all = Stored::all(&self.key(game, "")).into_iter();
        let mut entries: Vec<_> = all.map(|stored| Entry::new(self, stored)).collect();
        tiny_sort::stable::sort_by_key(&mut entries, |entry| std::cmp::Reverse(entry.time()));
        entries
    }

    pub fn entry(self, game: &Game, name: &str) -> Option<Entry> {
        Stored::read(self.key(game, name)).map(|stored| Entry::new(self, stored))
    }
}

/// Keeps a scenario under its name.
pub fn save(scenario: &Scenario) -> Result<()> {
    let save = json!({ "at": browser().now(), "scenario": scenario.to_json() });
    stored::replace(&SaveKind::Saved.key(scenario.game, &scenario.name), &save.to_string())
}

/// Whether anything that is kept for this game needs a catalogue file that has yet to be downloaded.
pub fn lacks_catalogue(game: &Game) -> bool {
    let folders = [SaveKind::Saved.folder(), SaveKind::Autosaved.folder(), tweak_sets::FOLDER];
    let mut kept = (folders.iter())
        .flat_map(|folder| Stored::all(&format!("{folder}{}/", game.id)))
        .filter_map(|stored| serde_json::from_str(&stored.text).ok());
    game.catalogue.file().is_some_and(|file| !file.is_here())
        && kept.any(|json| catalogue_file::is_lacking(game, &json))
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    kind: SaveKind,
    pub stored: Stored,
    pub(super) save: Value,
}

impl Entry {
    fn new(kind: SaveKind, stored: Stored) -> Self {
        let save = serde_json::from_str(&stored.text).ok().filter(Value::is_object);
        Self { kind, stored, save: save.unwrap_or_default() }
    }

    pub fn time(&self) -> Option<u64> {
        self.save["at"].as_u64()
    }

    /// Its JSON, unread.
    pub fn scenario(&self) -> &Value {
        &self.save["scenario"]
    }

    pub fn name(&self) -> String {
        match self.scenario() {
            Value::Null => "Unreadable save".into(),
            scenario => names::cleaned(scenario["name"].as_str().unwrap_or("Untitled")),
        }
    }

    /// A scenario file where it can be one, and otherwise whatever is stored.
    pub fn file_text(&self) -> String {
        let document = record::read(&self.save);
        document.map_or_else(|_| self.stored.text.clone(), |document| document.scenario.to_text())
    }

    /// Work on an autosave goes back into it. A named save stays as it was saved.
    pub(super) fn record(&self) -> Value {
        let mut record = self.save.clone();
        record["edited"] = json!(self.kind == SaveKind::Autosaved);
        record["id"] = match self.kind {
            SaveKind::Autosaved => json!(self.stored.name()),
            SaveKind::Saved => json!(*fresh_id()),
        };
        record
    }
}
