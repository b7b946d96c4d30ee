//! Named sets of tweaks, kept under `tweaks/<game>/<name>` as scenarios with nobody in them.

use hitsplat_core::Scenario;
use hitsplat_core::game::Game;
use hitsplat_core::problem::Result;

use super::storage;

fn key(game: &Game, name: &str) -> String {
    format!("tweaks/{}/{name}", game.id)
}

/// Each set's name and text.
pub fn all(game: &Game) -> Vec<(String, String)> {
    let folder = key(game, "");
    let entries = storage::entries(&folder).into_iter();
    entries.map(|(key, text)| (key[folder.len()..].to_owned(), text)).collect()
}

pub fn save(name: &str, scenario: &Scenario) -> Result<()> {
    storage::write(&key(scenario.game, name), &scenario.tweak_set(name)?.to_json().to_string())
}

pub fn delete(game: &Game, name: &str) {
    storage::remove(&key(game, name));
}
