//! Downloads the games that a file or a paste needs, and no others.

use hitsplat_engine::import::Formats;
use hitsplat_engine::link::Link;
use hitsplat_engine::scenario::json;

use super::registry::FileKinds;
use super::{ALL, FILE_KINDS, find};
use crate::download::Unavailable;

/// Afterwards the text can be read with the [`loaded`](super::loaded) games and these formats.
pub async fn load_for(text: &str) -> Result<Vec<&'static Formats>, Unavailable> {
    let content = text.trim_start_matches('\u{feff}').trim();
    if Link::is_one(content) && !content.contains(char::is_whitespace) {
        load_named(Link::page(content).0).await?;
        return Ok(Vec::new());
    }
    let Ok(json) = json::parse(content) else {
        return load_formats(|game| game.is_data_file.is_some_and(|is| is(content))).await;
    };
    match json["ruleset"].as_str() {
        Some(id) => load_named(id).await.map(|()| Vec::new()),
        None => load_formats(|game| game.has_state).await,
    }
}

/// A name that may be a slip needs them all, so that the reader can say which was meant.
async fn load_named(id: &str) -> Result<(), Unavailable> {
    match find(id) {
        Ok(entry) => entry.load().await.map(drop),
        Err(_) => load_all().await,
    }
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
