//! A loadout's gear, as a player on the map has it.

use hitsplat_engine::problem::read;
use hitsplat_engine::report::Custom;
use hitsplat_ultima::CALCULATOR;
use serde_json::json;
use yew::prelude::*;

use super::gear::gear;
use crate::calculator::{CalculatorPage, Session};

#[component]
pub fn Calculator() -> Html {
    html!(<CalculatorPage calculator={&CALCULATOR} custom={loadout_gear} />)
}

fn loadout_gear((session, custom): (Session, Custom)) -> Option<Html> {
    let player = read(&custom.value).ok()?;
    let action = custom.action?;
    let context = session.context.clone();
    Some(gear(&context, &player, move |scenario, changed| {
        session.apply(scenario, &action, &json!(changed))
    }))
}
