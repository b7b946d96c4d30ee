use hitsplat_lab::{Answer, Axis, Edit, Solve};
use yew::prelude::*;

use super::along::{curve, table};
use super::{no_verdict, problems, refused};
use crate::lab::StudyFrame;
use crate::lab::export::{chart_buttons, table_button};
use crate::lab::questions::use_questions;
use crate::lab::running::{revise, use_study};
use crate::state::{Action, Notice, View};
use crate::ui::Section;

#[component]
pub fn SolvePage() -> Html {
    let asked = use_questions();
    let context = &asked.context;
    let study = use_study(asked.setup.clone(), Solve::plan);
    let report = study.as_ref().as_ref().ok().map(|running| running.plan.borrow().report());
    let found = report.as_ref().filter(|report| !report.is_choosing);
    let axis = asked.setup.x.clone().or(found.map(|report| Axis::along(&report.scale.path)));
    let questions = html! {
        <>
            {asked.number("Number to solve for", axis.clone(), |setup| &mut setup.x)}
            {asked.metric(Solve::usual_measure(&context.scenario))}
            {asked.target()}
            {asked.fights()}
        </>
    };
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let Some(report) = found else {
        return html!(<StudyFrame {questions} answer={Ok(no_verdict(running))} actions={running.status()} />);
    };
    let scale = &report.scale;
    let metric = &report.metric;
    let label = &report.label;
    let best = report.answer.and_then(Answer::value);
    let is_confirmed = report.answer.is_some_and(Answer::is_confirmed);
    let apply = report.change().map(|value| {
        let edits = [scale.edit(value)];
        let news = format!("{} is now {}.", scale.label, scale.show(value));
        context.callback(move |store, _| {
            let applied = store.edit(|scenario| {
                revise(scenario, |it| it.x.clone_from(&axis));
                Edit::apply_all(&edits, scenario).map(|edited| *scenario = edited)
            });
            if applied.is_some() {
                store.dispatch(Action::Show(View::Fight));
                store.notify(Notice::news(&news));
            }
        })
    });
    let actions = html! {
        <>
            {running.status()}
            if let Some(onclick) = apply {
                <button class={classes!(is_confirmed.then_some("primary"))} {onclick}>{"Apply"}</button>
            }
        </>
    };
    let headline = match best {
        Some(value) if report.change().is_none() => format!("Keep {}.", scale.show(value)),
        Some(value) if is_confirmed => format!("Try {}.", scale.show(value)),
        Some(value) => format!("Perhaps {}.", scale.show(value)),
        None => "No answer.".into(),
    };
    let answer =
        report.verdict().map_or_else(|| no_verdict(running), |verdict| (headline, verdict));
    let exported = report.clone();
    html! {
        <StudyFrame {questions} answer={Ok(answer)} {actions}>
            <Section
                title="The search"
                class="wide"
                note={html!(<>{table_button("solve", move || exported.rows())}{chart_buttons("solve")}</>)}
            >
                {curve(
                    context,
                    scale,
                    (metric, label),
                    report.tried.clone(),
                    best.into_iter().collect(),
                    Some(report.target),
                )}
                {problems(report.tried.iter().map(|point| &point.1))}
            </Section>
            <Section title="Values tried">
                {table(context, scale, metric, label, &report.tried)}
            </Section>
            if !report.confirmed.is_empty() {
                <Section title="Again, on fresh seeds">
                    {table(context, scale, metric, label, &report.confirmed)}
                </Section>
            }
        </StudyFrame>
    }
}
