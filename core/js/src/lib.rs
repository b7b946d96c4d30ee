//! The core for JavaScript: plain objects in and out. Their types are in `package/types`.

#[cfg(feature = "osrs")]
mod best_gear;
mod catalogue;
mod plain;
mod sandbox;
mod studies;

use hitsplat_core::GAMES;
use hitsplat_engine::game::Game;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::{Problem, Scenario};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

// It is quicker and smaller than the standard one, and fights allocate on every step.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { ArenaView, FightEvent, Order, Preset, Ruleset, Scenario, State } from "./types/fight.js";
import type { ExactOdds, Report } from "./types/report.js";
"#;

fn to_js(value: impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn scenario_of(scenario: JsValue) -> Result<Scenario, Problem> {
    catalogue::supplied_to(|| match plain::to_json(&scenario)? {
        Value::String(text) => Scenario::open(GAMES, &text),
        json => Scenario::from_json(GAMES, json),
    })
}

fn options_of<T: DeserializeOwned>(options: JsValue) -> Result<T, Problem> {
    plain::to_json(&options)
        .and_then(|json| read(&if json.is_null() { json!({}) } else { json }))
        .within("options")
}

/// The ready-made scenarios of one game, or of every game.
#[wasm_bindgen(unchecked_return_type = "Preset[]")]
pub fn presets(
    #[wasm_bindgen(unchecked_optional_param_type = "Ruleset")] game: JsValue,
) -> Result<JsValue, JsError> {
    let games = match read::<Option<String>>(&plain::to_json(&game)?).within("game")? {
        Some(id) => vec![Game::among(GAMES, &id)?],
        None => GAMES.to_vec(),
    };
    if games.iter().any(|game| game.catalogue.file().is_some()) {
        catalogue::supply_from_disk()?;
    }
    let entry = |preset: Scenario| json!({ "name": preset.name, "scenario": preset.to_json() });
    to_js(games.into_iter().flat_map(Game::presets).map(entry).collect::<Vec<_>>())
}

/// Answers the scenario's `calculator`, or the game's usual question if it has none.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn calculate(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
) -> Result<JsValue, JsError> {
    to_js(hitsplat_core::calculate(&scenario_of(scenario)?)?.to_json())
}

/// The odds of a rulebook's fight, by following every roll. Throws if it can go too many ways.
#[cfg(feature = "rulebook")]
#[wasm_bindgen(js_name = exactOdds, unchecked_return_type = "ExactOdds")]
pub fn exact_odds(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
) -> Result<JsValue, JsError> {
    to_js(hitsplat_core::exact_odds(&scenario_of(scenario)?)?.to_json())
}
