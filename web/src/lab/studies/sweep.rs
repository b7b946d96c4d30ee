use std::rc::Rc;

use hitsplat_engine::present::words::listed;
use hitsplat_lab::{Measure, Reading, Scale, Sweep, SweepReport};
use yew::prelude::*;

use super::along::{curve, table};
use super::{no_verdict, problems, refused};
use crate::charts::{Axis, Cell, Frame, Heatmap, legend, viridis};
use crate::lab::StudyFrame;
use crate::lab::export::{chart_buttons, table_button};
use crate::lab::questions::use_questions;
use crate::lab::running::use_study;
use crate::state::Store;
use crate::ui::Section;

/// The colour of a cell without a figure.
const BLANK: &str = "var(--grid)";

#[component]
pub fn SweepPage() -> Html {
    let asked = use_questions();
    let context = &asked.context;
    let setup = asked.with_a_number();
    let study = use_study(setup.clone(), Sweep::plan);
    let questions = html! {
        <>
            {asked.number("Number to sweep", setup.x, |setup| &mut setup.x)}
            <p class="hint">{"A second number makes it a heatmap."}</p>
            {asked.number("Second number", setup.y, |setup| &mut setup.y)}
            if asked.setup.y.is_some() {
                <button class="link" onclick={context.on_lab(|setup, _| setup.y = None)}>
                    {"Sweep only one"}
                </button>
            }
            {asked.metric(Measure::Wins)}
            {asked.fights()}
        </>
    };
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let report = Rc::new(running.plan.borrow().report());
    let exported = report.clone();
    let note = html!(
        <>
            {"click to watch"}
            {table_button("sweep", move || exported.rows())}
            {chart_buttons("sweep")}
        </>
    );
    let steps: Vec<_> = report.breakpoints.iter().map(|point| report.x.values[*point]).collect();
    let points: Vec<_> =
        report.x.values.iter().copied().zip(report.readings.iter().cloned()).collect();
    html! {
        <StudyFrame
            {questions}
            answer={Ok(report.verdict().unwrap_or(no_verdict(running)))}
            actions={running.status()}
        >
            <Section title={report.label.clone()} class="wide" {note}>
                if let Some(y) = &report.y {
                    {grid(context, &report, y)}
                } else {
                    {curve(
                        context,
                        &report.x,
                        (&report.metric, &report.label),
                        points.clone(),
                        steps.clone(),
                        None,
                    )}
                }
                if !steps.is_empty() {
                    <p class="hint">
                        {"Dashed: it steps at "}
                        {listed(steps.iter().map(|step| report.x.show(*step)))}
                        {". Between two steps, the fights are all the same."}
                    </p>
                }
                {problems(&report.readings)}
            </Section>
            if report.y.is_none() {
                <Section title="Every point">
                    {table(context, &report.x, &report.metric, &report.label, &points)}
                </Section>
            }
        </StudyFrame>
    }
}

/// Cells are placed by their column and row, as the values need not be evenly spaced.
fn grid(store: &Store, report: &Rc<SweepReport>, y: &Scale) -> Html {
    let metric = &report.metric;
    let width = report.x.values.len();
    let values =
        report.readings.iter().filter_map(|reading| reading.figure).map(|figure| figure.value);
    let (low, high) = match metric.is_chance() {
        true => (0.0, 1.0),
        false => {
            values.fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)))
        }
    };
    let cell = |(index, reading): (usize, &Reading)| {
        let share = reading.figure.map(|figure| (figure.value - low) / (high - low).max(1e-9));
        Cell {
            x: (index % width) as f64,
            y: (index / width) as f64,
            colour: share.map_or(BLANK.into(), viridis).into(),
        }
    };
    let axis = |scale: &Scale| {
        Axis::named(scale.label.clone(), scale.values.iter().map(|it| scale.show(*it)).collect())
    };
    let index = move |(x, y): (f64, f64)| y as usize * width + x as usize;
    let described = report.clone();
    let watched = report.clone();
    let contour = report.contour(0.5);
    let describe = move |at| {
        let ((x, y), reading) = described.points().zip(&described.readings).nth(index(at))?;
        let y = described.y.as_ref()?.show(y?);
        Some(format!("At {} and {y}: {}", described.x.show(x), reading.in_words(&described.metric)))
    };
    let marks = metric.is_chance().then(|| {
        Callback::from(move |frame: Frame| {
            html!(
                <path
                    class="contour"
                    d={contour.iter().map(|piece| frame.line(*piece)).collect::<String>()}
                />
            )
        })
    });
    let on_pick = store.callback(move |store, at| {
        watched
            .readings
            .get(index(at))
            .and_then(|it| it.replay.as_ref())
            .inspect(|it| store.watch(it));
    });
    let key = [0.0, 0.25, 0.5, 0.75, 1.0]
        .map(|share| (viridis(share), metric.show(low + share * (high - low))));
    let line = metric.is_chance().then(|| ("#fff".into(), "the 50% line".into()));
    let is_blank = |it: &Reading| it.figure.is_none() && (it.fights > 0 || it.problem.is_some());
    let blank = report.readings.iter().any(is_blank);
    let blank = blank.then(|| (BLANK.into(), "invalid, or nothing to measure".into()));
    html! {
        <>
            <Heatmap
                label={report.label.clone()}
                x={axis(&report.x)}
                y={axis(y)}
                height=460.0
                cells={report.readings.iter().enumerate().map(cell).collect::<Rc<[_]>>()}
                {describe}
                {marks}
                {on_pick}
            />
            if low <= high { { legend(key.into_iter().chain(line).chain(blank)) } }
        </>
    }
}
