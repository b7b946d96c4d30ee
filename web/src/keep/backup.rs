//! The whole library, of every game, as one file: `{"hitsplat_library": {<key>: <text>}}`.

use std::collections::BTreeMap;

use hitsplat_engine::Problem;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::Result;
use serde_json::{Value, json};

use super::library::SaveKind;
use super::storage::Storage;
use super::{browser, record, stored, tweak_sets};
use crate::state::{Notice, Store};

pub const FILE_NAME: &str = "hitsplat-library.json";
const KEY: &str = "hitsplat_library";

fn folders() -> [&'static str; 3] {
    [SaveKind::Saved.folder(), SaveKind::Autosaved.folder(), tweak_sets::FOLDER]
}

/// Goes by how the text starts, so that a file that is cut off is still known for what it is.
pub fn is_one(text: &str) -> bool {
    let mut parts = text.split('"');
    parts.next().is_some_and(|start| start.contains('{')) && parts.next() == Some(KEY)
}

impl Store {
    /// It includes the work for which storage has had no room.
    pub fn export_library(&self) -> String {
        self.save();
        let stored = folders().into_iter().flat_map(|folder| Storage::Lasting.entries(folder));
        let mut entries: BTreeMap<_, _> = stored.collect();
        for document in self.state().unsaved.values() {
            let mut save = record::of_work(document);
            save["at"] = json!(browser().now());
            let key = SaveKind::Autosaved.key(document.scenario.game, &document.id);
            entries.insert(key, save.to_string());
        }
        json!({ KEY: entries }).to_string()
    }

    /// Adds what the library lacks, and replaces nothing.
    pub fn import_library(&self, text: &str) {
        let entries = match read(text) {
            Ok(entries) => entries,
            Err(problem) => return self.notify(problem),
        };
        let mut added = 0_usize;
        let outcome = entries.iter().try_for_each(|(key, text)| -> Result<()> {
            added += usize::from(stored::add(key, text)?);
            Ok(())
        });
        let news = format!("Added {} to the library.", counted(added, "entry", "entries"));
        self.notify(match outcome {
            Ok(()) if added == 0 => Notice::news("The library already holds all of that file."),
            Ok(()) => Notice::news(news),
            Err(problem) => Notice::error(format!("{news} The rest did not fit. {problem}")),
        });
    }
}

fn read(text: &str) -> Result<Vec<(String, String)>> {
    let damaged = || Problem::new("This library file is cut off or damaged. Nothing was added.");
    let json: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| damaged())?;
    let entry = |(key, text): (&String, &Value)| {
        let is_known = folders().iter().any(|folder| key.starts_with(folder));
        Some((key.clone(), text.as_str().filter(|_| is_known)?.to_owned()))
    };
    let entries = json[KEY].as_object().and_then(|entries| entries.iter().map(entry).collect());
    entries.ok_or_else(damaged)
}
