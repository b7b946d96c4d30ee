//! Named sets of tweaks, kept under `tweaks/<game>/<name>` as scenarios with nobody in them.

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::problem::Result;

use super::stored::{self, Stored};

pub(super) const FOLDER: &str = "tweaks/";

pub fn all(game: &Game) -> Vec<Stored> {
    Stored::all(&format!("{FOLDER}{}/", game.id))
}

pub fn save(name: &str, scenario: &Scenario) -> Result<()> {
    let key = format!("{FOLDER}{}/{name}", scenario.game.id);
    stored::replace(&key, &scenario.tweak_set(name)?.to_json().to_string())
}
