//! One fight: stepping it, seeking in it, and giving it orders.

use hitsplat_core::GAMES;
use hitsplat_engine::link::Link;
use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::scenario::{MAX_STEPS, json};
use hitsplat_engine::{Problem, Scenario};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{catalogue, plain, scenario_of, to_js};

fn steps_of(count: f64, most: u32) -> Result<u32, Problem> {
    let is_fair = count.fract() == 0.0 && (0.0..=most.into()).contains(&count);
    let refusal = || {
        Problem::at("step", format!("This must be a whole number from 0 to {most}, not {count}."))
    };
    is_fair.then_some(count as u32).ok_or_else(refusal)
}

/// Loading the fight is its check.
fn unchecked(scenario: &JsValue) -> Result<Scenario, Problem> {
    match plain::to_json(scenario)? {
        Value::String(link) if Link::is_one(&link) => {
            Link::unchecked(GAMES, &link)?.into_scenario()
        }
        Value::String(text) => Scenario::unchecked(GAMES, json::parse(&text)?),
        json => Scenario::unchecked(GAMES, json),
    }
}

/// A scenario being played. The state at a step is the same however that step was reached.
#[wasm_bindgen]
pub struct Sandbox(LiveSandbox);

#[wasm_bindgen]
impl Sandbox {
    /// Stands at step 0. Throws an `Error` that names the path and the cause of anything wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    ) -> Result<Sandbox, JsError> {
        // Reading it again, and checking as it is read, names every problem with its line.
        let in_full = |problem| scenario_of(scenario.clone()).err().unwrap_or(problem);
        let fight = catalogue::supplied_to(|| unchecked(&scenario)).and_then(hitsplat_core::live);
        Ok(Self(fight.map_err(in_full)?))
    }

    /// Plays one step, or `count` of them, and returns their events.
    #[wasm_bindgen(unchecked_return_type = "FightEvent[]")]
    pub fn step(&mut self, count: Option<f64>) -> Result<JsValue, JsError> {
        let count = steps_of(count.unwrap_or(1.0), MAX_STEPS - self.0.now())?;
        // Each is handed over at once, as wasm never gives memory back.
        let events = js_sys::Array::new();
        for event in (0..count).flat_map(|_| self.0.step()) {
            events.push(&to_js(event)?);
        }
        Ok(events.into())
    }

    /// The events of the step that was last played, or before the first, those of step 0.
    #[wasm_bindgen(unchecked_return_type = "FightEvent[]")]
    pub fn events(&self) -> Result<JsValue, JsError> {
        to_js(self.0.events())
    }

    /// Goes to any step, forwards or backwards.
    pub fn seek(&mut self, step: f64) -> Result<(), JsError> {
        self.0.seek(steps_of(step, MAX_STEPS)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn inspect(&self) -> Result<JsValue, JsError> {
        to_js(self.0.inspect())
    }

    /// Gives an order, as a scenario has it, for the present step. Those of later steps stay.
    /// A refused order throws an `Error` that says why, and changes nothing.
    pub fn order(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Order")] order: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.order(plain::to_json(&order)?)?)
    }

    /// In Arena Hero, the state that the bot of the player with this name receives.
    #[wasm_bindgen(unchecked_return_type = "ArenaView")]
    pub fn view(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] player: JsValue,
    ) -> Result<JsValue, JsError> {
        let player: String = read(&plain::to_json(&player)?).within("player")?;
        to_js(self.0.view(&player)?)
    }

    /// Whether the fight has ended for good. One that has only come to a standstill has an outcome
    /// too, but the next order takes it up again.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The scenario with the orders given so far. It replays exactly.
    #[wasm_bindgen(unchecked_return_type = "Scenario")]
    pub fn scenario(&self) -> Result<JsValue, JsError> {
        to_js(self.0.scenario().to_json())
    }

    /// What to put after the page's address to open that scenario there. It starts with `#`.
    pub fn link(&self) -> String {
        self.0.link()
    }
}
