//! `schema`: JSON Schemas, for editors and for generating types in any language.

use anyhow::{Context, Result};
use clap::Args;
use hitsplat_core::SCHEMAS;
use hitsplat_engine::game::Game;
use hitsplat_engine::schema;

use crate::output::Output;

#[derive(Args)]
pub struct Schema {
    /// Print this game's two schemas: "scenario", and "fight" for its state and events
    #[arg(long, value_parser = crate::input::game)]
    game: Option<&'static Game>,
}

impl Schema {
    pub fn run(self) -> Result<Output> {
        let json = match self.game {
            Some(game) => {
                let found = SCHEMAS.iter().find(|(known, _)| *known == game);
                schema::of_game(game, found.context("This game has no schema.")?.1)
            }
            None => schema::scenario(SCHEMAS),
        };
        Ok(Output::document(format!("{json:#}\n")))
    }
}
