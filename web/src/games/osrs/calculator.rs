//! The era, and a loadout's controls as a player on the map has them.

use hitsplat_engine::problem::read;
use hitsplat_engine::report::Custom;
use hitsplat_engine::values::Inputs;
use hitsplat_osrs::CALCULATOR;
use hitsplat_osrs::catalogue::Rules;
use hitsplat_osrs::outfit::{Change, Outfit};
use hitsplat_osrs::setup::Player;
use serde_json::json;
use yew::prelude::*;

use super::{EraSwitch, loadout};
use crate::calculator::{CalculatorPage, Session};

#[component]
pub fn Calculator() -> Html {
    html!(<CalculatorPage calculator={&CALCULATOR} custom={controls} />)
}

fn controls((session, custom): (Session, Custom)) -> Option<Html> {
    if custom.id == "era" {
        return Some(html!(<EraSwitch />));
    }
    let context = &session.context;
    let player: Player = read(&custom.value).ok()?;
    let action = custom.action?;
    let change: Callback<Change> = {
        let player = player.clone();
        let session = session.clone();
        context.on_edit(move |scenario, change| {
            let mut player = player.clone();
            player.change(&Inputs::new(scenario)?, change)?;
            session.apply(scenario, &action, &json!(player))
        })
    };
    Some(match custom.id {
        "styles" => {
            let rules = Rules::read(&context.inputs).ok()?;
            let outfit = Outfit::read(&context.inputs, rules, &player).ok()?;
            loadout::styles(outfit.styles(), &player, &change)
        }
        "gear" => loadout::gear(context, &player, &change),
        "prayers" => loadout::prayers(&context.scenario, &player, &change),
        "boosts" => loadout::boosts(&context.scenario, &player, change.reform(Change::ToggleBoost)),
        _ => return None,
    })
}
