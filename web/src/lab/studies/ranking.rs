//! Options for one slot, and whole fits, from the best to the worst.

use hitsplat_engine::present::words::{capitalised, counted, decimal, grouped};
use hitsplat_lab::{Candidate, Counter, Edit, Estimate, Question, Rank, Ranking, Study};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::{figure, no_verdict, refused};
use crate::lab::StudyFrame;
use crate::lab::export::table_button;
use crate::lab::questions::use_questions_with;
use crate::lab::running::{Running, use_study};
use crate::state::EditorContext;
use crate::ui::{Section, Switch};

#[component]
pub fn RankPage() -> Html {
    let asked = use_questions_with(Question::aimed_at_custom_items);
    let questions = html!(<>{asked.unit()}{asked.slot(None)}{asked.fights()}</>);
    match &*use_study(asked.setup.clone(), Rank::plan) {
        Ok(running) => page(&asked.context, questions, running, running.plan.borrow().report()),
        Err(problem) => refused(questions, problem),
    }
}

#[component]
pub fn CounterPage() -> Html {
    let asked = use_questions_with(Question::aimed_at_custom_items);
    let questions = html! {
        <>
            <p class="hint">
                {"It climbs from the present fit, one change at a time, through legal fits."}
            </p>
            {asked.unit()}
            <Switch
                label="Also change what it is built on"
                on={asked.setup.change_all == Some(true)}
                on_change={asked.context.on_lab(|setup, on| setup.change_all = Some(on))}
            />
            {asked.fights()}
        </>
    };
    match &*use_study(asked.setup.clone(), Counter::plan) {
        Ok(running) => page(&asked.context, questions, running, running.plan.borrow().report()),
        Err(problem) => refused(questions, problem),
    }
}

fn page<S: Study + 'static>(
    context: &EditorContext,
    questions: Html,
    running: &Running<S>,
    ranking: Ranking,
) -> Html {
    let title = match ranking.is_confirmed {
        true => format!("The best of {}, played again on fresh seeds", grouped(ranking.tried)),
        false => format!("{} tried", grouped(ranking.tried)),
    };
    let length = capitalised(context.scenario.game.clock.steps);
    let answer = ranking.verdict().unwrap_or_else(|| no_verdict(running));
    let exported = ranking.clone();
    html! {
        <StudyFrame {questions} answer={Ok(answer)} actions={running.status()}>
            <Section {title} class="wide" note={table_button("ranking", move || exported.rows())}>
                <div class="scrolls" tabindex="0" role="group" aria-label="Ranking">
                    <table class="ranking">
                        <thead>
                            <tr>
                                <th>{"Option"}</th>
                                <td class="gauge" />
                                <th>{&ranking.label}</th>
                                <th>{"Health left"}</th>
                                <th>{length}</th>
                                <td />
                            </tr>
                        </thead>
                        <tbody>
                            {for ranking.candidates.iter().map(|candidate| row(context, &ranking, candidate))}
                        </tbody>
                    </table>
                </div>
            </Section>
            <LeftOutList all={ranking.left_out.clone()} />
        </StudyFrame>
    }
}

fn row(context: &EditorContext, ranking: &Ranking, candidate: &Candidate) -> Html {
    let Candidate { name, is_current, edits, wins, health, steps, gain } = candidate.clone();
    let mean = |figure: Option<Estimate>| {
        html! {
            <td>
                {figure.map(|figure| decimal(figure.value, 1))}
                if let Some(figure) = figure.filter(|figure| figure.fights < wins.fights) {
                    <small class="counted">{"in "}{counted(figure.fights, "fight", "fights")}</small>
                }
            </td>
        }
    };
    let apply = context.on_edit(move |scenario, _| {
        Edit::apply_all(&edits, scenario).map(|edited| *scenario = edited)
    });
    html! {
        <tr class={classes!(is_current.then_some("current"))}>
            <th scope="row">{&name}</th>
            <td class="gauge series">
                <i style={format!("width: {:.1}%", 100.0 * wins.figure.unwrap_or_default().value)} />
            </td>
            <td>
                {figure(context, wins.in_words(&ranking.metric), &wins)}
                if let Some(gain) = gain {
                    <small>{" "}{gain.show_difference(&ranking.metric)}</small>
                }
            </td>
            {mean(health)}
            {mean(steps)}
            <td>
                if is_current {
                    {"has it now"}
                } else {
                    <button class="quiet" aria-label={format!("Apply {name}")} onclick={apply}>
                        {"Apply"}
                    </button>
                }
            </td>
        </tr>
    }
}
