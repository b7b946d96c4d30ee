//! The attacker's and the target's fits, as on the map.

use hitsplat_engine::problem::read;
use hitsplat_engine::report::Custom;
use hitsplat_taurion::CALCULATOR;
use hitsplat_taurion::calculator::allows_illegal_fits;
use hitsplat_taurion::fit::{Fit, Loadout};
use serde_json::json;
use yew::prelude::*;

use super::fitting::FitCards;
use crate::calculator::{CalculatorPage, Session};

#[component]
pub fn Calculator() -> Html {
    html!(<CalculatorPage calculator={&CALCULATOR} custom={fit_cards} />)
}

fn fit_cards((session, custom): (Session, Custom)) -> Option<Html> {
    let scenario = &session.context.scenario;
    let fit = Fit::of(&session.context.inputs, &read(&custom.value).ok()?).ok()?;
    let on_change = session.on_value(&custom.action?).reform(|loadout: Loadout| json!(loadout));
    Some(html! {
        <FitCards
            title={custom.title}
            {fit}
            allows_illegal={allows_illegal_fits(scenario)}
            {on_change}
            open={custom.id == "attacker"}
        >
            {session.blocks(&custom.blocks)}
        </FitCards>
    })
}
