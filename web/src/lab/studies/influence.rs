use hitsplat_lab::{Influence, Lever, Measure, Reading};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::{figure, no_verdict, refused};
use crate::lab::StudyFrame;
use crate::lab::export::table_button;
use crate::lab::questions::use_questions;
use crate::lab::running::use_study;
use crate::ui::{Section, plain_table, scrolling};

const HEADS: [&str; 5] = ["Number", "Nudged down", "Nudged up", "Effect", "Size"];

#[component]
pub fn InfluencePage() -> Html {
    let asked = use_questions();
    let study = use_study(asked.setup.clone(), Influence::plan);
    let questions = html! {
        <>
            <p class="hint">
                {"Each number is nudged down and up by a tenth, and by at least 1. The intervals \
                are wide enough for all of them to hold at once."}
            </p>
            {asked.metric(Measure::Wins)}
            {asked.fights()}
        </>
    };
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let report = running.plan.borrow().report();
    let metric = &report.metric;
    let greatest = report
        .levers
        .first()
        .and_then(|lever| lever.effect)
        .map_or(0.0, |effect| effect.value.abs())
        .max(1e-9);
    let nudged = |value: &str, reading: &Reading| {
        let result = reading.figure.map_or("…".into(), |figure| metric.show(figure.value));
        html!(
            <td>{figure(&asked.context, format!("{result} at\u{a0}{value}"), reading)}</td>
        )
    };
    let row = |lever: &Lever| {
        let effect = lever.effect.unwrap_or_default();
        let tone = match effect.value {
            _ if effect.is_noise() => "muted",
            0.0.. => "series",
            _ => "side2",
        };
        html! {
            <tr key={&*lever.path}>
                <th scope="row">{&lever.label}</th>
                {nudged(&lever.shown[0], &lever.down)}
                {nudged(&lever.shown[2], &lever.up)}
                <td>{lever.effect.map(|effect| effect.show_difference(metric))}</td>
                <td class={classes!("gauge", tone)}>
                    <i style={format!("width: {:.1}%", 100.0 * effect.value.abs() / greatest)} />
                </td>
            </tr>
        }
    };
    let exported = report.clone();
    html! {
        <StudyFrame
            {questions}
            answer={Ok(report.verdict().unwrap_or(no_verdict(running)))}
            actions={running.status()}
        >
            <Section
                title={report.label.clone()}
                class="wide"
                note={table_button("influence", move || exported.rows())}
            >
                {scrolling("Numbers", "levers", plain_table(&HEADS, report.levers.iter().map(row)))}
            </Section>
            <LeftOutList all={report.left_out.clone()} />
        </StudyFrame>
    }
}
