//! The core for JavaScript: plain objects in and out. Their types are in `types.d.ts`.

mod plain;
mod sandbox;

use hitsplat_core::GAMES;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::{Problem, Scenario};
use hitsplat_lab::requests;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

fn to_js(value: impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn scenario_of(scenario: JsValue) -> Result<Scenario, Problem> {
    match plain::to_json(&scenario)? {
        Value::String(text) => Scenario::open(GAMES, &text),
        json => Scenario::from_json(GAMES, json),
    }
}

fn options_of<T: DeserializeOwned>(options: JsValue) -> Result<T, Problem> {
    plain::to_json(&options)
        .and_then(|json| read(&if json.is_null() { json!({}) } else { json }))
        .within("options")
}

/// The ready-made scenarios of every game.
#[wasm_bindgen(unchecked_return_type = "Preset[]")]
pub fn presets() -> Result<JsValue, JsError> {
    let entry = |preset: Scenario| json!({ "name": preset.name, "scenario": preset.to_json() });
    to_js(hitsplat_core::all_presets().into_iter().map(entry).collect::<Vec<_>>())
}

/// Supplies RuneScape's catalogue of today: the text of `osrs_today.json`, or of a newer file of that form.
#[wasm_bindgen(js_name = useCatalogue)]
pub fn use_catalogue(text: &str) -> Result<(), JsError> {
    Ok(hitsplat_core::use_catalogue(text)?)
}

/// Answers the scenario's `calculator`, or the game's usual question if it has none.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn calculate(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
) -> Result<JsValue, JsError> {
    to_js(hitsplat_core::calculate(&scenario_of(scenario)?)?.to_json())
}

/// Plays the scenario many times. Fight `i` has the seed `<seed>-<i>`.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OddsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    to_js(requests::odds(&scenario_of(scenario)?, options_of(options)?)?.run().to_json()?)
}

/// The odds of a rulebook's fight, by following every roll. Throws if it can go too many ways.
#[wasm_bindgen(js_name = exactOdds, unchecked_return_type = "ExactOdds")]
pub fn exact_odds(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
) -> Result<JsValue, JsError> {
    to_js(hitsplat_core::exact_odds(&scenario_of(scenario)?)?.to_json())
}

/// Measures a metric along one number, or over two.
#[wasm_bindgen(unchecked_return_type = "Sweep")]
pub fn sweep(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SweepOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    to_js(requests::sweep(&scenario_of(scenario)?, options_of(options)?)?.run().to_json())
}

/// Finds the value of a number at which a metric meets a target: by default, an even fight.
#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    to_js(requests::solve(&scenario_of(scenario)?, options_of(options)?)?.run().to_json())
}

/// Plays a roster against itself, and says who is strong, where, and at what price.
#[wasm_bindgen(unchecked_return_type = "Matchups")]
pub fn matchups(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MatchupsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let scenario = scenario_of(scenario)?;
    let question = options_of::<requests::MatchupsOptions>(options)?.question(&scenario)?;
    to_js(hitsplat_lab::Matchups::plan(&scenario, &question)?.run().to_json(&question))
}

/// Finds the smallest patch that makes a roster fair, or without `slot` that passes the scenario's checks.
#[wasm_bindgen(unchecked_return_type = "Balance")]
pub fn balance(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BalanceOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let scenario = scenario_of(scenario)?;
    let question = options_of::<hitsplat_lab::BalanceOptions>(options)?.question(&scenario)?;
    to_js(hitsplat_lab::Balance::plan(&scenario, &question)?.run().to_json(&scenario)?)
}
