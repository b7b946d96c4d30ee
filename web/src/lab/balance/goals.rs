//! The controls with which the user says what fair means.

use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::percent;
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::parse_percentage;
use hitsplat_lab::{Fairness, Offer, Situations, USUAL_BAND};
use yew::prelude::*;

use crate::lab::questions::Questions;
use crate::lab::running::revise;
use crate::ui::{Switch, TextField};

pub fn goals(asked: &Questions, offer: &Offer) -> Html {
    let fairness = asked.fairness();
    let switch = |label: &'static str, on: bool, set: fn(&mut Fairness, bool)| html!(<Switch {label} {on} on_change={asked.context.on_edit(asked.revise_fairness(set))} />);
    html! {
        <>
            <h3 class="subhead">{"Fair means"}</h3>
            if offer.no_roster.is_none() || fairness.has_roster() {
                {switch("Each wins within a band", fairness.band.is_some(), |it, on| {
                    it.band = on.then_some(USUAL_BAND);
                })}
                if let Some(band) = fairness.band {
                    <div class="row ends">
                        {band_end(asked, "At least", band, 0)}
                        {band_end(asked, "At most", band, 1)}
                    </div>
                }
                {best_somewhere(asked, offer)}
                if offer.has_prices || fairness.in_line_with_cost {
                    {switch("Strength is in line with cost", fairness.in_line_with_cost, |it, on| {
                        it.in_line_with_cost = on;
                    })}
                }
                if fairness.in_line_with_cost { {asked.cost_column()} }
            }
            if !asked.context.scenario.expect.is_empty() {
                {switch("Its balance checks pass", fairness.checks, |it, on| it.checks = on)}
            }
            {other_scenarios(asked)}
            if fairness.has_roster() {
                <h3 class="subhead">{"Roster"}</h3>
                {asked.roster_controls()}
            }
            {asked.fights()}
        </>
    }
}

/// Equal strength is seldom what is meant by fair where some items cost more than others.
pub fn cost_offer(asked: &Questions, offer: &Offer) -> Html {
    let fairness = asked.fairness();
    let by_cost = asked.revise_fairness(|fairness, _: MouseEvent| *fairness = Fairness::by_cost());
    html! {
        if offer.has_prices && fairness.has_roster() && !fairness.in_line_with_cost {
            <section class="section wide cost-offer">
                <p>{"This ignores what each one costs, so the cheapest may end up as strong as the dearest."}</p>
                <button onclick={asked.context.on_edit(by_cost)}>{"Match prices to strength instead"}</button>
            </section>
        }
    }
}

fn band_end(asked: &Questions, label: &'static str, band: [f64; 2], end: usize) -> Html {
    let set = move |fairness: &mut Fairness, text: String| -> Result<()> {
        let mut band = band;
        band[end] = parse_percentage(&text)?;
        fairness.band = Some(band);
        Fairness::check_band(band)
    };
    let on_commit = asked.context.on_edit(asked.revise_fairness(set));
    html! {
        <label>
            <span class="label">{label}</span>
            <TextField {label} value={percent(band[end])} {on_commit} />
        </label>
    }
}

/// It needs several situations, and brings the usual ones if there are none.
fn best_somewhere(asked: &Questions, offer: &Offer) -> Html {
    let set = asked.revise_fairness(|fairness, on| fairness.best_somewhere = on);
    let usual =
        (!offer.has_situations).then(|| Situations::usual(&asked.context.scenario, &asked.roster));
    let on_change = asked.context.on_edit(move |scenario, on: bool| {
        set(scenario, on);
        if on && usual.is_some() {
            revise(scenario, |question| question.situations.clone_from(&usual));
        }
    });
    html!(<Switch label="Each is best somewhere" on={asked.fairness().best_somewhere} {on_change} />)
}

fn other_scenarios(asked: &Questions) -> Html {
    let set = asked.revise_fairness(|fairness, scenarios| fairness.scenarios = scenarios);
    let has_checks = |scenario: &Scenario| !scenario.expect.is_empty();
    let taken = asked.fairness().scenarios;
    asked.other_scenarios("Other scenarios’ checks", taken, has_checks, asked.context.on_edit(set))
}
