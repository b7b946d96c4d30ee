use hitsplat_engine::present::Tone;
use hitsplat_engine::present::words::{counted, decimal};
use hitsplat_engine::ruleset::Side;
use hitsplat_lab::{Damage, Measure, Metric, Odds, OddsReport};
use yew::prelude::*;

use super::{no_verdict, refused};
use crate::lab::checks::Checks;
use crate::lab::export::{chart_buttons, table_button};
use crate::lab::questions::use_questions;
use crate::lab::running::use_study;
use crate::lab::{StudyFrame, summary};
use crate::state::EditorContext;
use crate::ui::{Section, plain_table, side_icon};

#[component]
pub fn OddsPage() -> Html {
    let asked = use_questions();
    let context = &asked.context;
    let questions = asked.fights();
    let study = use_study(asked.setup.clone(), Odds::compared);
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let report = match running.plan.borrow().report() {
        Ok(Some(report)) => report,
        Ok(None) => {
            return html!(<StudyFrame {questions} answer={Ok(no_verdict(running))} actions={running.status()} />);
        }
        Err(problem) => return refused(questions, &problem),
    };
    let tally = report.tally();
    let clock = &context.scenario.game.clock;
    let has_chart = tally.finished() > 0 && report.histograms(2).0.len() > 1;
    let exports = if has_chart { chart_buttons("lengths") } else { Html::default() };
    let for_figures = report.clone();
    let for_damage = report.clone();
    html! {
        <StudyFrame {questions} answer={Ok(report.verdict(clock))} actions={running.status()}>
            <Section title="Outcomes" class="odds" note={html!({tally.basis()})}>
                {summary::shares(context, &report)}
                {summary::examples(context, tally)}
                {summary::baseline(&report)}
                <Checks tally={tally.clone()} is_done={running.progress().done} />
            </Section>
            <Section title="Length of the fight" note={exports}>
                {summary::lengths(context, &report, 210.0)}
                if tally.finished() > 0 { <p class="hint">{tally.length_note(clock)}</p> }
            </Section>
            <Section
                title="All figures"
                note={table_button("odds", move || for_figures.rows(clock))}
            >
                {figures(context, &report)}
            </Section>
            <Section
                title="Damage in a fight"
                note={table_button("damage", move || for_damage.damage_rows())}
            >
                {damage(&report)}
            </Section>
        </StudyFrame>
    }
}

fn figures(context: &EditorContext, report: &OddsReport) -> Html {
    let tally = report.tally();
    let row = |metric: Metric| {
        let winner = tally.sides.iter().position(|side| Measure::Wins.of(side) == metric);
        let example = match metric.measure {
            Measure::Draws => tally.typical_draw(),
            Measure::Undecided => tally.typical_undecided(),
            Measure::Steps => tally.typical_finished(),
            _ => winner.map_or(tally.typical(), |side| tally.typical_win(side)),
        };
        let figure = tally.figure(&metric);
        html! {
            <tr>
                <th scope="row">{metric.label(&tally.sides, &context.scenario.game.clock)}</th>
                <td>
                    <button class="link" onclick={context.on_watch(summary::replay(example))}>
                        {figure.map_or("none".into(), |figure| figure.show(&metric))}
                    </button>
                    if let Some(figure) = figure.filter(|figure| figure.fights < tally.fights) {
                        <small class="counted">{"in "}{counted(figure.fights, "fight", "fights")}</small>
                    }
                </td>
                if let Some(baseline) = report.baseline() {
                    <td>{baseline.figure(&metric).map(|figure| metric.show(figure.value))}</td>
                    {difference(&metric, report)}
                }
            </tr>
        }
    };
    let heads = ["Measure", "With its 95% interval", "Baseline", "Change"];
    let columns = if report.baseline().is_some() { 4 } else { 2 };
    plain_table(&heads[..columns], report.metrics().into_iter().map(row))
}

fn difference(metric: &Metric, report: &OddsReport) -> Html {
    let change = report.difference(metric);
    let is_real = change.is_some_and(|change| !change.is_noise());
    html!(
        <td class={if is_real { "current" } else { "note" }}>
            {change.map(|it| it.show_difference(metric))}
        </td>
    )
}

fn damage(report: &OddsReport) -> Html {
    const SHOWN: usize = 24;
    let mut all: Vec<_> = report.tally().damage.iter().collect();
    tiny_sort::stable::sort_by_key(&mut all, |damage| std::cmp::Reverse(damage.dealt));
    let row = |damage: &&Damage| {
        let side = report.tally().sides.iter().find(|side| Some(&side.id) == damage.side.as_ref());
        html! {
            <tr>
                <th scope="row">
                    {side_icon(side.map_or(Tone::Plain, Side::tone))}
                    {&damage.name}
                </th>
                <td>{&damage.weapon}</td>
                {for report.per_fight(damage).map(|amount| html!(<td>{decimal(amount, 1)}</td>))}
            </tr>
        }
    };
    html! {
        <>
            {plain_table(&["Unit", "Weapon", "Dealt", "Overkill"], all.iter().take(SHOWN).map(row))}
            if all.len() > SHOWN {
                <p class="hint">
                    {format!("The top {SHOWN} of {}. The CSV has them all.", all.len())}
                </p>
            }
        </>
    }
}
