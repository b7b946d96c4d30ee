//! Downloads a game's catalogue file and its reader, for the scenarios that ask for it and no others.

use hitsplat_engine::game::Game;
use hitsplat_engine::link::Link;
use hitsplat_engine::problem::ProblemKind;
use serde_json::Value;

use super::find;
use crate::download::{Unavailable, read_file};
use crate::state::Store;

/// Does nothing if the game has none, or has it already.
pub async fn load(game: &Game) -> Result<(), Unavailable> {
    let missing = game.catalogue.file().filter(|file| !file.is_here());
    let Some((file, entry)) = missing.zip(find(game.id).ok()) else { return Ok(()) };
    entry.formats.preload();
    let supply = async |text: &str| {
        let reader = entry.load_formats().await.ok().and_then(|formats| formats.catalogue);
        reader.is_some_and(|read| file.supply(text, read).is_ok())
    };
    read_file(file.name, file.title, supply).await
}

/// For a scenario, or whatever holds scenarios.
pub async fn load_for(game: &Game, json: &Value) -> Result<(), Unavailable> {
    if is_lacking(game, json) { load(game).await } else { Ok(()) }
}

pub fn is_lacking(game: &Game, json: &Value) -> bool {
    game.catalogue.file().is_some_and(|file| !file.is_here() && file.is_chosen_within(json))
}

pub fn is_lacking_in_link(game: &'static Game, link: &str) -> bool {
    match Link::unchecked(&[game], link) {
        Ok(link) => link.shared.is_some_and(|it| is_lacking(game, &it.scenario.to_json())),
        Err(problem) => problem.kind == ProblemKind::MissingCatalogue,
    }
}

impl Store {
    /// Acts once the scenarios in `json` can be read: at once, unless they need a download.
    pub fn with_catalogue_for(&self, json: &Value, act: impl Fn(&Store) + 'static) {
        let game = self.state().scenario().game;
        if !is_lacking(game, json) {
            return act(self);
        }
        self.spawn(async move |store| {
            load(game).await?;
            // The user may have gone to another game meanwhile.
            if store.state().scenario().game == game {
                act(store);
            }
            Ok(())
        });
    }
}
