//! Downloads the games that a file or a paste needs, and no others.

use hitsplat_engine::game::Game;
use hitsplat_engine::import::Formats;
use hitsplat_engine::link::Link;
use hitsplat_engine::scenario::json;

use super::registry::FileKinds;
use super::{ALL, FILE_KINDS, catalogue_file, find};
use crate::download::Unavailable;
use crate::keep::library;

/// Afterwards the text can be read with the [`loaded`](super::loaded) games and these formats.
pub async fn load_for(text: &str) -> Result<Vec<&'static Formats>, Unavailable> {
    let content = text.trim_start_matches('\u{feff}').trim();
    if Link::is_one(content) && !content.contains(char::is_whitespace) {
        let is_lacking = |game| catalogue_file::is_lacking_in_link(game, content);
        load_named(Link::page(content).0, is_lacking).await?;
        return Ok(Vec::new());
    }
    let Ok(json) = json::parse(content) else {
        return load_formats(|game| game.is_data_file.is_some_and(|is| is(content))).await;
    };
    match json["ruleset"].as_str() {
        Some(id) => {
            load_named(id, |game| catalogue_file::is_lacking(game, &json)).await?;
            Ok(Vec::new())
        }
        None => load_formats(|game| game.has_state).await,
    }
}

/// A name that may be a slip needs them all, so that the reader can say which was meant.
async fn load_named(
    id: &str,
    lacks_catalogue: impl Fn(&'static Game) -> bool,
) -> Result<(), Unavailable> {
    let Ok(entry) = find(id) else { return load_all().await };
    let game = entry.load().await?;
    if lacks_catalogue(game) || library::lacks_catalogue(game) {
        catalogue_file::load(game).await?;
    }
    Ok(())
}

pub async fn load_all() -> Result<(), Unavailable> {
    ALL.iter().for_each(|entry| entry.rules.preload());
    for entry in ALL {
        entry.load().await?;
    }
    Ok(())
}

async fn load_formats(
    is_needed: impl Fn(&FileKinds) -> bool,
) -> Result<Vec<&'static Formats>, Unavailable> {
    let mut formats = Vec::new();
    for game in FILE_KINDS.iter().filter(|game| is_needed(game)) {
        formats.push(game.entry.load_formats().await?);
    }
    Ok(formats)
}
