//! What the scenario expects of its odds, passing or failing as the sliders move.

use hitsplat_lab::checks;
use hitsplat_lab::{Check, Failure, Finding, Metric, Tally};
use yew::prelude::*;

use super::questions::parse_for;
use crate::state::{EditorContext, use_editor_context};
use crate::ui::hooks::sets;
use crate::ui::{Labelled, TextField, actions, cross};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tally: Tally,
    /// Whether all of its fights are in.
    pub is_done: bool,
}

#[component]
pub fn Checks(Props { tally, is_done }: &Props) -> Html {
    let context = use_editor_context();
    let editing = use_state(|| None);
    let clock = &context.scenario.game.clock;
    let metrics = Metric::all(&tally.sides).into_iter().chain(tally.words());
    let offers: Vec<_> =
        metrics.filter_map(|it| checks::around(it.clone(), tally.figure(&it)?)).collect();
    let names = offers.iter().map(|it| it.describe(&tally.sides, clock)).collect();
    let measured = tally.clone();
    let add = context.on_edit(move |scenario, index: usize| {
        checks::add(offers[index].clone(), &mut scenario.expect, &measured)
    });
    let findings = checks::judge_all(&context.scenario.expect, tally);
    let entry = |(index, (check, finding)): (usize, (&Check, Finding))| {
        let description = check.describe(&tally.sides, clock);
        let is_pending = !is_done && finding.failure == Some(Failure::TooFewFights);
        let explanation = finding.explanation(tally).filter(|_| !is_pending);
        let (verdict, tone) = match finding.failure {
            _ if is_pending => ("not yet known", "muted"),
            None if finding.is_close => ("passes, just", "safe"),
            None => ("passes", "safe"),
            Some(Failure::OutOfBounds) if finding.is_close => ("fails, just", "hit"),
            Some(_) => ("fails", "hit"),
        };
        html! {
            <>
                <div class="row listed">
                    <button
                        class="link plainly grow"
                        onclick={sets(&editing, (*editing != Some(index)).then_some(index))}
                    >
                        {&description}
                    </button>
                    <b class={classes!("toned", tone)}>{verdict}</b>
                    {cross(
                        format!("Drop the check {description}"),
                        context.on_edit(move |it, _| _ = it.expect.remove(index)),
                    )}
                </div>
                if let Some(explanation) = explanation { <p class="hint">{explanation}</p> }
                if *editing == Some(index) {
                    {bound(&context, index, "At least", |check| &mut check.min)}
                    {bound(&context, index, "At most", |check| &mut check.max)}
                }
            </>
        }
    };
    html! {
        <div class="checks">
            {for context.scenario.expect.iter().zip(findings).enumerate().map(entry)}
            <div class="row halves">{actions("Add a balance check", names, add)}</div>
        </div>
    }
}

fn bound(
    context: &EditorContext,
    index: usize,
    label: &'static str,
    which: fn(&mut Check) -> &mut Option<f64>,
) -> Html {
    let mut check = context.scenario.expect[index].clone();
    let metric = check.metric.clone();
    let now = *which(&mut check);
    let on_commit = context.callback(move |store, text: String| {
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        let typed = text.map(|text| parse_for(&check.metric, text)).transpose()?;
        store.try_edit(|scenario| {
            *which(&mut scenario.expect[index]) = typed;
            scenario.check()
        })
    });
    let value = now.map(|value| metric.show(value)).unwrap_or_default();
    html!(<Labelled {label}><TextField {label} {value} {on_commit} /></Labelled>)
}
