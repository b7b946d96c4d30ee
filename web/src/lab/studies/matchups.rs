//! A roster against itself: its tiers, its cycles, and every pair.

use std::rc::Rc;

use hitsplat_engine::present::words::percent;
use hitsplat_lab::{Entrant, Fairness, Flag, Matchups, MatchupsReport, Question, Tier};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::roster::{actions, column_width, controls, details, findings, on_watch, shaded};
use super::{no_verdict, refused};
use crate::charts::{Axis, Cell, Heatmap, legend, viridis};
use crate::lab::StudyFrame;
use crate::lab::export::{chart_buttons, table_button};
use crate::lab::questions::use_questions_with;
use crate::lab::running::use_study;
use crate::state::Store;
use crate::ui::{Section, scrolling};

/// Beyond these many entrants the columns go by number, and then the grid becomes a picture.
const MOST_NAMED: usize = 7;
const MOST_IN_FIGURES: usize = 24;
const CYCLES_SHOWN: usize = 4;

#[component]
pub fn MatchupsPage() -> Html {
    let asked = use_questions_with(|question, scenario, roster| Question {
        situations: None,
        ..question.with_entrants(scenario, roster)
    });
    let study = use_study(asked.setup.clone(), Matchups::plan);
    let questions = controls(&asked, Html::default());
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let report = Rc::new(running.plan.borrow().report());
    let store = &asked.context;
    let (for_tiers, for_pairs) = (report.clone(), report.clone());
    let is_picture = report.entrants.len() > MOST_IN_FIGURES;
    let exports = html! {
        <>
            {"click to watch"}
            {table_button("matchups", move || for_pairs.pair_rows())}
            if is_picture { {chart_buttons("matchups")} }
        </>
    };
    let answer = report.verdict().unwrap_or_else(|| no_verdict(running));
    html! {
        <StudyFrame {questions} answer={Ok(answer)} actions={actions(&asked, running, Fairness::usual())}>
            <Section title="Tiers" class="wide" note={table_button("tiers", move || for_tiers.rows())}>
                {findings(&asked, &report)}
                {scrolling("Tiers", "", tiers(store, &report))}
            </Section>
            if !report.cycles.is_empty() {
                <Section title="Cycles: each beats the next" class="wide">
                    {for report.cycles.iter().take(CYCLES_SHOWN).map(|it| cycle(store, &report, it))}
                </Section>
            }
            <Section title="The row’s wins against the column, draws aside" class="wide" note={exports}>
                if is_picture {
                    {heatmap(store, &report)}
                } else {
                    {scrolling("Matchups", "", grid(store, &report))}
                }
            </Section>
            <LeftOutList all={report.left_out.clone()} />
        </StudyFrame>
    }
}

fn tiers(store: &Store, report: &Rc<MatchupsReport>) -> Html {
    let entrants: Vec<_> = report.entrants.iter().enumerate().collect();
    let tier = |members: &[(usize, &Entrant)]| {
        let tier = members[0].1.tier;
        html! {
            <tbody>
                for (line, &(place, entrant)) in members.iter().enumerate() {
                    <tr>
                        if line == 0 {
                            <th class="tier" scope="rowgroup" rowspan={members.len().to_string()}>
                                <b title={tier.map(|tier| format!("Wins {}", tier.meaning()))}>{tier.map_or("–", Tier::name)}</b>
                            </th>
                        }
                        {standing(store, report, place, entrant)}
                    </tr>
                }
            </tbody>
        }
    };
    html! {
        <table class="tiers">
            <thead>
                <tr>
                    <th>{"Tier"}</th>
                    <th class="name">{"Entrant"}</th>
                    <td class="gauge" />
                    <th>{"Average"}</th>
                    <th class="detail margin">{"95% interval"}</th>
                    if report.has_baseline { <th>{"Before"}</th><th class="detail">{"Change"}</th> }
                </tr>
            </thead>
            {for entrants.chunk_by(|a, b| a.1.tier == b.1.tier).map(tier)}
        </table>
    }
}

fn standing(store: &Store, report: &Rc<MatchupsReport>, place: usize, entrant: &Entrant) -> Html {
    let score = &entrant.score;
    let metric = &report.metric;
    let outclassed = entrant.outclassed_by.map(|other| &report.entrants[other].name);
    let remark = (score.problem.clone())
        .or(entrant.handicap.map(|handicap| handicap.predicate().into()))
        .or(outclassed.map(|name| format!("outclassed by {name}")));
    let former_tier = entrant.tier_before.filter(|before| Some(*before) != entrant.tier);
    let is_real = score.change.is_some_and(|change| !change.is_noise());
    html! {
        <>
            <th class="name" scope="row">
                {&entrant.name}{" "}
                <b class="toned hit">{entrant.flag.map(Flag::name)}</b>
                {" "}<small>{remark}</small>
            </th>
            <td class="gauge series">
                <span class="from-even">
                    if let Some(share) = score.share {
                        <i style={format!("width: {:.1}%", 100.0 * share.value)} />
                    }
                    if let Some(before) = score.before {
                        <u style={format!("left: {:.1}%", 100.0 * before.value)} />
                    }
                </span>
            </td>
            <td>
                <button
                    class="link"
                    title={details(report, score)}
                    disabled={score.fights == 0}
                    onclick={on_watch(store, report, move |report| &report.entrants[place].score)}
                >
                    {score.in_words()}
                </button>
                </td>
            <td class="detail note margin">{score.share.map(|it| it.show_margin(metric))}</td>
            if report.has_baseline {
                <td>
                    {score.before.map(|before| percent(before.value))}
                    if let Some(tier) = former_tier { <small>{" tier "}{tier.name()}</small> }
                </td>
                <td class={classes!("detail", if is_real { "current" } else { "note" })}>
                    {score.change.map(|change| change.show_difference(metric))}
                </td>
            }
        </>
    }
}

fn cycle(store: &Store, report: &Rc<MatchupsReport>, members: &[usize]) -> Html {
    let name = |place: usize| &report.entrants[place].name;
    let win = |(&one, &next): (&usize, &usize)| {
        let share = report.pair(one, next).in_words();
        html! {
            <>
                <b>{name(one)}</b>
                <button
                    class="link"
                    aria-label={format!("{} beats {}: {share}", name(one), name(next))}
                    onclick={on_watch(store, report, move |report| report.pair(one, next))}
                >
                    {share}{" →"}
                </button>
            </>
        }
    };
    html! {
        <p class="cycle">
            {for members.iter().zip(members.iter().cycle().skip(1)).map(win)}
            <b>{name(members[0])}</b>
        </p>
    }
}

fn grid(store: &Store, report: &Rc<MatchupsReport>) -> Html {
    let count = report.entrants.len();
    let is_numbered = count > MOST_NAMED;
    let cell = |row: usize, column: usize| {
        let onclick = on_watch(store, report, move |report| report.pair(row, column));
        match row == column {
            true => html!(<td />),
            false => shaded(report, report.pair(row, column), classes!(), onclick, html!()),
        }
    };
    html! {
        <table class={classes!("matchups", is_numbered.then_some("numbered"))}>
            <thead>
                <tr>
                    <td />
                    for (Entrant { name, .. }, number) in report.entrants.iter().zip(1..) {
                        <th title={name.clone()} aria-label={name.clone()} style={column_width(count)}>
                            if is_numbered { {number} } else { {name} }
                        </th>
                    }
                </tr>
            </thead>
            <tbody>
                for (row, entrant) in report.entrants.iter().enumerate() {
                    <tr>
                        <th scope="row">
                            if is_numbered { <small>{row + 1}{" "}</small> }
                            {&entrant.name}
                        </th>
                        {for (0..count).map(|column| cell(row, column))}
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// The best is at the top and on the left.
fn heatmap(store: &Store, report: &Rc<MatchupsReport>) -> Html {
    const SHADES: f64 = 20.0;
    let count = report.entrants.len();
    let cells = report.pairs.iter().enumerate().filter_map(|(place, score)| {
        let colour = viridis((score.share?.value * SHADES).round() / SHADES).into();
        Some(Cell { x: (place % count) as f64, y: (count - 1 - place / count) as f64, colour })
    });
    let pair_at = move |(x, y): (f64, f64)| (count - 1 - y as usize, x as usize);
    let described = report.clone();
    let describe = move |at| {
        let (row, column) = pair_at(at);
        let [one, other] = [row, column].map(|place| &described.entrants[place].name);
        let details = details(&described, described.pair(row, column));
        (row != column).then(|| format!("{one} against {other}\n{details}"))
    };
    let watched = report.clone();
    let on_pick = store.callback(move |store, at| {
        let (row, column) = pair_at(at);
        watched.replay(watched.pair(row, column)).inspect(|replay| store.watch(replay));
    });
    let places = (1..=count).map(|place| place.to_string());
    html! {
        <>
            <Heatmap
                label="Matchups"
                x={Axis::named("the opponent’s place", places.clone().collect())}
                y={Axis::named("the entrant’s place", places.rev().collect())}
                height=560.0
                cells={cells.collect::<Rc<[_]>>()}
                {describe}
                {on_pick}
            />
            {legend([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (viridis(share), percent(share))))}
        </>
    }
}
