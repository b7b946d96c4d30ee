//! Scenarios kept in the browser. Each is `{"at": <time in ms>, "scenario": <its JSON>}`, under
//! `saved/<game>/<name>` if the user named it and `autosave/<game>/<document id>` if not.

use hitsplat_core::game::Game;
use hitsplat_core::problem::Result;
use hitsplat_core::{Problem, Scenario};
use serde_json::{Value, json};

use super::{new_document, storage};
use crate::rest::games_at_hand;
use crate::state::{Document, Notice};

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Saved,
    Autosaved,
}

impl Shelf {
    pub fn key(self, game: &Game, name: &str) -> String {
        let shelf = if self == Shelf::Saved { "saved" } else { "autosave" };
        format!("{shelf}/{}/{name}", game.id)
    }

    /// The newest first, with anything unreadable last.
    pub fn entries(self, game: &Game) -> Vec<Entry> {
        let entries = storage::entries(&self.key(game, "")).into_iter();
        let mut entries: Vec<_> = entries.map(|(key, text)| Entry::new(self, key, text)).collect();
        tiny_sort::stable::sort_by_key(&mut entries, |entry| std::cmp::Reverse(entry.time()));
        entries
    }

    pub fn entry(self, game: &Game, name: &str) -> Option<Entry> {
        let key = self.key(game, name);
        storage::read(&key).map(|text| Entry::new(self, key, text))
    }

    pub fn put(self, name: &str, scenario: &Scenario) -> Result<()> {
        let save = json!({ "at": js_sys::Date::now() as u64, "scenario": scenario.to_json() });
        storage::write(&self.key(scenario.game, name), &save.to_string())
    }
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    shelf: Shelf,
    pub key: String,
    text: String,
    save: Value,
}

impl Entry {
    fn new(shelf: Shelf, key: String, text: String) -> Self {
        Self { shelf, key, save: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    pub fn time(&self) -> Option<u64> {
        self.save["at"].as_u64()
    }

    pub fn name(&self) -> &str {
        match &self.save["scenario"] {
            Value::Null => "Unreadable save",
            scenario => scenario["name"].as_str().unwrap_or("Untitled"),
        }
    }

    pub fn holds(&self, scenario: &Scenario) -> bool {
        self.save["scenario"] == scenario.to_json()
    }

    /// A scenario file where it can be one, and otherwise whatever is stored.
    pub fn file_text(&self) -> String {
        self.scenario().map_or_else(|_| self.text.clone(), |scenario| scenario.to_text())
    }

    fn scenario(&self) -> Result<Scenario> {
        match &self.save["scenario"] {
            Value::Null => Err(Problem::new("It is cut off or damaged.")),
            json => Scenario::from_json_among(games_at_hand(), json.clone()),
        }
    }

    /// Work on an autosave goes back into it. A named save stays as it was saved.
    pub fn document(&self) -> Result<Document, Notice> {
        let scenario = self.scenario().map_err(|problem| {
            Notice::error(format!("A save in this browser cannot be read. {problem} It is kept."))
                .offering("unreadable-save.json", self.text.as_str())
        })?;
        Ok(match (self.shelf, self.key.rsplit_once('/')) {
            (Shelf::Autosaved, Some((_, id))) => {
                Document { id: id.into(), scenario: scenario.into(), edited: true }
            }
            _ => new_document(scenario),
        })
    }
}

/// What a game opens with: the latest work on it, or else its first preset.
pub fn latest(game: &'static Game) -> (Document, Option<Notice>) {
    let entries = Shelf::Autosaved.entries(game);
    let damaged = entries.last().filter(|entry| entry.time().is_none());
    let notice = damaged.and_then(|entry| entry.document().err());
    let preset = || new_document(game.presets().next().expect("every game has presets"));
    match entries.first().map(Entry::document) {
        Some(Ok(document)) => (document, notice),
        Some(Err(notice)) => (preset(), Some(notice)),
        None => (preset(), None),
    }
}
