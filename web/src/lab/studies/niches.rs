//! One map of who is best where, and who never is.

use std::rc::Rc;

use hitsplat_engine::game::Clock;
use hitsplat_engine::present::words::{decimal, listed};
use hitsplat_lab::{Fairness, Matchups, MatchupsReport, Niche, Question, Score, Situations};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::roster::{actions, column_width, controls, findings, on_watch, shaded};
use super::{no_verdict, refused};
use crate::lab::StudyFrame;
use crate::lab::export::table_button;
use crate::lab::questions::use_questions_with;
use crate::lab::running::use_study;
use crate::state::EditorContext;
use crate::ui::{Section, plain_table, scrolling};

#[component]
pub fn NichesPage() -> Html {
    let asked = use_questions_with(|question, scenario, roster| Question {
        situations: question
            .situations
            .clone()
            .or_else(|| Some(Situations::usual(scenario, roster))),
        ..question.with_entrants(scenario, roster)
    });
    let study = use_study(asked.setup.clone(), Matchups::plan);
    let questions = controls(&asked, asked.situations());
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let report = Rc::new(running.plan.borrow().report());
    let (for_map, for_list) = (report.clone(), report.clone());
    let note = html!(<>{"★ marks the best, and any level with it"}{table_button("niches", move || for_map.niche_rows())}</>);
    let answer = report.niche_verdict().unwrap_or_else(|| no_verdict(running));
    html! {
        <StudyFrame {questions} answer={Ok(answer)} actions={actions(&asked, running, Fairness::usual())}>
            <Section title={format!("Who is best where: {}", report.label())} class="wide" {note}>
                {scrolling("Niches", "", map(&asked.context, &report))}
                {findings(&asked, &report)}
            </Section>
            <Section
                title="The best in each situation"
                class="wide reasons"
                note={table_button("best", move || for_list.best_rows())}
            >
                {winners(&report)}
            </Section>
            <LeftOutList all={report.left_out.clone()} />
        </StudyFrame>
    }
}

fn map(context: &EditorContext, report: &Rc<MatchupsReport>) -> Html {
    let clock = &context.scenario.game.clock;
    let cell = |entrant: usize, (place, niche): (usize, &Niche)| {
        let onclick = on_watch(context, report, move |it| &it.niches[place].scores[entrant]);
        let class = classes!(niche.best.contains(&entrant).then_some("best"));
        shaded(report, &niche.scores[entrant], class, onclick, remark(niche, entrant, clock))
    };
    let row = |entrant: usize| {
        html! {
            <tr>
                <th scope="row">{&report.entrants[entrant].name}</th>
                {for report.niches.iter().enumerate().map(|niche| cell(entrant, niche))}
            </tr>
        }
    };
    let places = 0..report.entrants.len();
    let (best, never): (Vec<_>, Vec<_>) = places.partition(|it| report.times_best(*it) > 0);
    html! {
        <table class="matchups niches">
            <thead>
                <tr>
                    <td />
                    for niche in &report.niches {
                        <th style={column_width(report.niches.len())}>
                            {for niche.title().split(", ").map(|part| html!(<div>{part}{" "}</div>))}
                        </th>
                    }
                </tr>
            </thead>
            <tbody>{for best.into_iter().map(row)}</tbody>
            if !never.is_empty() {
                <tbody class="never">
                    <tr>
                        <th scope="rowgroup" colspan={(report.niches.len() + 1).to_string()}>
                            {"Never the best"}
                        </th>
                    </tr>
                    {for never.into_iter().map(row)}
                </tbody>
            }
        </table>
    }
}

fn remark(niche: &Niche, entrant: usize, clock: &Clock) -> Html {
    let length =
        niche.lengths[entrant].map(|it| format!("{} {}", decimal(it.value, 1), clock.steps));
    let Score { share, fights, undecided, .. } = niche.scores[entrant];
    // Against a fixed opponent these count as not won, which would pass for losses.
    let unfinished = (share.is_some() && undecided == fights).then(|| "undecided".into());
    let handicap = niche.handicaps[entrant].map(|handicap| handicap.name().into());
    html! {
        <>
            if niche.best.contains(&entrant) { <span class="unseen">{" best"}</span> }
            if let Some(remark) = handicap.or(unfinished).or(length) { <small>{remark}</small> }
            if niche.quickest.contains(&entrant) { <small><b>{"quickest"}</b></small> }
        </>
    }
}

fn winners(report: &MatchupsReport) -> Html {
    let names = |names: Vec<String>| if names.is_empty() { "Nobody".into() } else { listed(names) };
    let row = |niche: &Niche| {
        let best = niche.best.iter().map(|it| niche.name_of(&report.entrants, *it)).collect();
        let before = niche.best_before.iter().map(|it| report.entrants[*it].name.clone());
        html! {
            <tr>
                <th scope="row">{niche.title()}</th>
                <td>{niche.problem().map_or_else(|| names(best), String::from)}</td>
                if report.has_baseline { <td>{names(before.collect())}</td> }
            </tr>
        }
    };
    let heads = ["Situation", "Best", "Before"];
    plain_table(&heads[..2 + usize::from(report.has_baseline)], report.niches.iter().map(row))
}
