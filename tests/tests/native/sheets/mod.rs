//! Spreadsheets and scenario files as people save them.

mod headings;
mod new_items;
mod numbers;
mod whole_files;

use std::fs;

use hitsplat_core::GAMES;
use hitsplat_core::files::{self, Opened};
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Preview;
use hitsplat_engine::link::{Link, Shared};
use hitsplat_engine::values::Notation;
use hitsplat_lab::{Matchups, Question, Rank};
use hitsplat_sheets::{Role, Sheet};
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

fn blank(game: &str) -> Scenario {
    Scenario::blank(Game::among(GAMES, game).unwrap())
}

fn read(text: &str) -> Sheet {
    let Ok(Opened::Sheet(sheet)) = files::open(text) else { panic!("not a sheet: {text}") };
    sheet
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// As the command does.
fn import(scenario: &Scenario, text: &str) -> Result<Preview, Vec<String>> {
    import_from(None, scenario, text)
}

fn import_from(
    base: Option<&str>,
    scenario: &Scenario,
    text: &str,
) -> Result<Preview, Vec<String>> {
    let sheet = read(text);
    sheet
        .import(scenario, &sheet.guess_with_base(scenario, base))
        .map_err(|all| all.iter().map(|it| it.to_string()).collect())
}

/// As the page's dialog does when nothing in it is touched.
fn paste(scenario: &Scenario, text: &str) -> Preview {
    let sheet = read(text);
    let mapping = sheet.guess(scenario);
    let suggestion = sheet.questions(scenario, &mapping).suggested_base;
    sheet.import(scenario, &mapping.with_suggestion(suggestion)).unwrap()
}

fn tweaks(game: &str, text: &str) -> Value {
    json!(import(&blank(game), text).unwrap().scenario.tweaks)
}

fn refusal(game: &str, text: &str) -> String {
    import(&blank(game), text).unwrap_err().join("\n")
}

fn bases(scenario: &Scenario) -> Vec<&str> {
    scenario.custom.iter().map(|custom| custom.source().1).collect()
}

fn twenty_guns() -> String {
    let rows = (1..=20).map(|n| format!("Gun {n}\t{n}\t{}\t{}\n", 4 * n, 4 + n % 4));
    format!("Name\tMin damage\tMax damage\tRange\n{}", rows.collect::<String>())
}
