//! RuneScape's best gear.

use hitsplat_osrs::best::Request;
use wasm_bindgen::prelude::*;

use crate::{options_of, scenario_of, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { BestGear, BestGearOptions } from "./types/best-gear.js";"#;

/// The best set-up in each style of today's RuneScape, from a bank, a budget or everything, and the next upgrades.
#[wasm_bindgen(js_name = bestGear, unchecked_return_type = "BestGear")]
pub fn best_gear(
    #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BestGearOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    to_js(options_of::<Request>(options)?.answer(&scenario_of(scenario)?)?)
}
