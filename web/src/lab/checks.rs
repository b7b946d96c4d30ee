//! What the scenario expects of its odds, passing or failing as the sliders move.

use hitsplat_core::lab::{Check, Metric, Tally};
use hitsplat_core::values::parse_number;
use yew::prelude::*;

use crate::state::{Desk, use_desk};
use crate::ui::hooks::sets;
use crate::ui::{Labelled, TextField, actions, cross};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tally: Tally,
}

#[component]
pub fn Checks(Props { tally }: &Props) -> Html {
    let (desk, editing) = (use_desk(), use_state(|| None));
    let clock = &desk.scenario.game.clock;
    let metrics = Metric::all(&tally.sides).into_iter();
    let offers: Vec<_> =
        metrics.filter_map(|it| Some(Check::around(it.clone(), tally.figure(&it)?))).collect();
    let names = offers.iter().map(|it| it.describe(&tally.sides, clock)).collect();
    let add =
        desk.on_change(move |scenario, index: usize| scenario.expect.push(offers[index].clone()));
    let entry = |(index, check): (usize, &Check)| {
        let (finding, description) = (check.judge(tally), check.describe(&tally.sides, clock));
        let (verdict, tone) = if finding.passes { ("passes", "safe") } else { ("fails", "hit") };
        html! {
            <>
                <div class="row listed">
                    <button
                        class="link plainly grow"
                        onclick={sets(&editing, (*editing != Some(index)).then_some(index))}
                    >
                        {&description}
                    </button>
                    <b class={classes!("toned", tone)}>
                        {verdict}
                        {if finding.is_close { ", just" } else { "" }}
                    </b>
                    {cross(
                        format!("Drop the check {description}"),
                        desk.on_change(move |it, _| _ = it.expect.remove(index)),
                    )}
                </div>
                if *editing == Some(index) {
                    {bound(&desk, index, "At least", |check| &mut check.min)}
                    {bound(&desk, index, "At most", |check| &mut check.max)}
                }
            </>
        }
    };
    html! {
        <div class="checks">
            {for desk.scenario.expect.iter().enumerate().map(entry)}
            <div class="row halves">{actions("Add a balance check", names, add)}</div>
        </div>
    }
}

fn bound(
    desk: &Desk,
    index: usize,
    label: &'static str,
    which: fn(&mut Check) -> &mut Option<f64>,
) -> Html {
    let mut check = desk.scenario.expect[index].clone();
    let (metric, now) = (check.metric.clone(), *which(&mut check));
    let on_commit = desk.callback(move |store, text: String| {
        let typed =
            Some(text.trim()).filter(|text| !text.is_empty()).map(|text| parse_number(text, false));
        let typed = typed.transpose()?.map(|number| number / check.metric.scale());
        store.try_edit(|scenario| {
            *which(&mut scenario.expect[index]) = typed;
            scenario.check()
        })
    });
    let value = now.map(|value| metric.show(value)).unwrap_or_default();
    html!(<Labelled {label}><TextField {label} {value} {on_commit} /></Labelled>)
}
