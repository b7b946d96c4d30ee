//! `presets` and `link`.

use anyhow::Result;
use clap::Args;
use hitsplat_core::all_presets;
use hitsplat_engine::Problem;
use hitsplat_engine::game::Game;
use hitsplat_engine::link::{Link, MAX_LENGTH, Shared};
use hitsplat_engine::scenario::MAX_STEPS;
use hitsplat_engine::values::parse_count;
use serde_json::json;

use crate::input::{self, Source};
use crate::output::{Output, table};

#[derive(Args)]
pub struct Presets {
    /// The preset to print as a scenario
    name: Option<String>,
    /// List only this game's
    #[arg(long, value_parser = crate::input::game)]
    game: Option<&'static Game>,
}

impl Presets {
    pub fn run(self) -> Result<Output> {
        let mut all = all_presets();
        all.retain(|preset| self.game.is_none_or(|game| game == preset.game));
        if let Some(name) = &self.name {
            let unknown = || Problem::unknown("preset", name, all.iter().map(|it| &it.name));
            return Ok(Output::document(input::preset(name).ok_or_else(unknown)?.to_text()));
        }
        let json = all
            .iter()
            .map(|it| json!({ "ruleset": it.game.id, "name": it.name, "about": it.about }));
        let mut rows = vec![["Game", "Name", "About"].map(|it| json!(it)).to_vec()];
        rows.extend(all.iter().map(|it| vec![json!(it.game.id), json!(it.name), json!(it.about)]));
        let names = rows.iter().map(|row| row[..2].to_vec()).collect();
        Ok(Output { text: table(&names), json: json.collect(), rows, failed: false })
    }
}

/// Where `./run` serves the page.
pub const USUAL_SITE: &str = "http://localhost:8080/";

#[derive(Args)]
pub struct Site {
    /// Where the page is served
    #[arg(long, env = "HITSPLAT_SITE", default_value = USUAL_SITE)]
    site: String,
}

impl Site {
    pub fn address(&self, fragment: &str) -> String {
        format!("{}{fragment}", self.site)
    }
}

#[derive(Args)]
pub struct Share {
    #[command(flatten)]
    site: Site,
    /// The step that it opens at
    #[arg(long, default_value_t = 0, value_parser = |text: &str| parse_count(text, MAX_STEPS))]
    step: u32,
    #[arg(long, default_value = "fight", value_parser = ["fight", "calculator", "lab"])]
    view: String,
    #[command(flatten)]
    source: Source,
}

impl Share {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        let link = Link {
            game: scenario.game,
            view: self.view,
            shared: Some(Shared { scenario, step: self.step }),
        };
        let address = self.site.address(&link.long_fragment());
        if address.len() > MAX_LENGTH {
            input::remark("This link is so long that a chat program or mail may cut it.\n");
        }
        Ok(Output { json: json!({ "link": address }), ..Output::document(address + "\n") })
    }
}
