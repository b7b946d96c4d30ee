use hitsplat_rulebook::CALCULATOR;
use yew::prelude::*;

use crate::calculator::CalculatorPage;

#[component]
pub fn Calculator() -> Html {
    html!(<CalculatorPage calculator={&CALCULATOR} />)
}
