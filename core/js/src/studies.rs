//! The lab's studies, played on the calling thread.

use hitsplat_engine::Problem;
use hitsplat_lab::requests::{self, Judged, RosterStudy};
use hitsplat_lab::{Matchups, Plan, Question};
use wasm_bindgen::prelude::*;

use crate::{options_of, scenario_of, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Balance, BalanceOptions, Cost, Matchups, MatchupsOptions } from "./types/roster.js";
import type { Counter, CounterOptions, Influence, InfluenceOptions, Rank, RankOptions } from "./types/search.js";
import type { Judged, Odds, OddsOptions, Patch, Solution, SolveOptions, Sweep, SweepOptions } from "./types/studies.js";
"#;

/// Plays the scenario many times. Fight `i` has the seed `<seed>-<i>`.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OddsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    to_js(requests::odds(&scenario_of(scenario)?, options_of(options)?)?.run().to_json()?)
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

/// Nudges each number down and up, to find those that matter most.
#[wasm_bindgen(unchecked_return_type = "Influence")]
pub fn influence(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "InfluenceOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    to_js(requests::influence(&scenario_of(scenario)?, options_of(options)?)?.run().to_json())
}

/// Tries everything that fits one slot of a unit.
#[wasm_bindgen(unchecked_return_type = "Rank")]
pub fn rank(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RankOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let scenario = scenario_of(scenario)?;
    to_js(requests::rank(&scenario, options_of(options)?)?.run().to_json(&scenario)?)
}

/// Searches for the fit that does best against this opponent.
#[wasm_bindgen(unchecked_return_type = "Counter")]
pub fn counter(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CounterOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let scenario = scenario_of(scenario)?;
    to_js(requests::counter(&scenario, options_of(options)?)?.run().to_json(&scenario)?)
}

fn roster(
    study: RosterStudy,
    scenario: JsValue,
    options: JsValue,
) -> Result<(Plan<Matchups>, Question), Problem> {
    let scenario = scenario_of(scenario)?;
    let question = study.question(options_of(options)?, &scenario)?;
    Ok((Matchups::plan(&scenario, &question)?.run(), question))
}

/// Plays a roster against itself, and says who is strong.
#[wasm_bindgen(unchecked_return_type = "Matchups")]
pub fn matchups(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MatchupsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let (plan, question) = roster(RosterStudy::Matchups, scenario, options)?;
    to_js(plan.to_json(&question))
}

/// Says who is best where. Without `situations` they are the page's: near, middling and far, or few and many.
#[wasm_bindgen(unchecked_return_type = "Matchups")]
pub fn niches(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MatchupsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let (plan, question) = roster(RosterStudy::Niches, scenario, options)?;
    to_js(plan.niches_json(&question))
}

/// Holds a roster's strength against its cost, and gives fair prices.
#[wasm_bindgen(unchecked_return_type = "Cost")]
pub fn cost(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MatchupsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let (plan, question) = roster(RosterStudy::Cost, scenario, options)?;
    to_js(plan.cost_json(&question)?)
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

/// Writes up what has changed since the scenario's baseline, and what that does.
#[wasm_bindgen(unchecked_return_type = "Patch")]
pub fn patch(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OddsOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let scenario = scenario_of(scenario)?;
    to_js(requests::patch(&scenario, options_of(options)?)?.run().report(&scenario)?.to_json())
}

/// Judges the scenario's balance checks, which are under `expect`.
#[wasm_bindgen(unchecked_return_type = "Judged[]")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
) -> Result<JsValue, JsError> {
    to_js(Judged::all(&scenario_of(scenario)?, Plan::run)?)
}
