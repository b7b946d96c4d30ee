//! Options for one slot, and whole fits, from the best to the worst.

use hitsplat_engine::present::words::{capitalised, counted, decimal, grouped};
use hitsplat_engine::problem::Result;
use hitsplat_lab::{Candidate, Counter, Edit, Estimate, Question, Rank, Ranking, Study};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::{figure, no_verdict, refused};
use crate::lab::StudyFrame;
use crate::lab::export::table_button;
use crate::lab::questions::use_questions_with;
use crate::lab::running::{Running, use_study};
use crate::panels::BaselineBar;
use crate::state::EditorContext;
use crate::ui::{Section, Switch};

#[component]
pub fn RankPage() -> Html {
    let asked = use_questions_with(Question::aimed_at_custom_items);
    let questions = html!(<>{asked.unit()}{asked.slot(None)}{asked.fights()}<BaselineBar /></>);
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
            {asked.limits()}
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
    // In a search, every fit is paired with the present one, which has a row of its own.
    let layout = Layout {
        has_before: ranking.is_compared() && !ranking.is_confirmed,
        has_costs: ranking.has_costs(),
    };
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
                                if layout.has_before { <th>{"Before"}</th> }
                                if layout.has_costs { <th>{"Cost"}</th> }
                                <th class="detail">{"Health left"}</th>
                                <th class="detail">{length}</th>
                                <td />
                            </tr>
                        </thead>
                        <tbody>
                            {for ranking.candidates.iter().map(|candidate| row(context, &ranking, candidate, layout))}
                        </tbody>
                    </table>
                </div>
            </Section>
            <LeftOutList all={ranking.left_out.clone()} />
        </StudyFrame>
    }
}

#[derive(Clone, Copy)]
struct Layout {
    has_before: bool,
    has_costs: bool,
}

fn row(context: &EditorContext, ranking: &Ranking, candidate: &Candidate, layout: Layout) -> Html {
    let Candidate { name, is_current, edits, wins, health, steps, before, gain, cost, is_allowed } =
        candidate.clone();
    let mean = |figure: Option<Estimate>| {
        html! {
            <td class="detail">
                {figure.map(|figure| decimal(figure.value, 1))}
                if let Some(figure) = figure.filter(|figure| figure.fights < wins.fights) {
                    <small class="counted">{"in "}{counted(figure.fights, "fight", "fights")}</small>
                }
            </td>
        }
    };
    let unit = ranking.unit.clone();
    let apply = context.on_edit(move |scenario, _| -> Result<()> {
        let mut edited = Edit::apply_all(&edits, scenario)?;
        edited.note_refit(scenario, Some(&unit));
        *scenario = edited;
        Ok(())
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
            if layout.has_before { <td>{before.map(|it| ranking.metric.show(it.value))}</td> }
            if layout.has_costs { <td>{cost.map(|cost| decimal(cost, 2))}</td> }
            {mean(health)}
            {mean(steps)}
            <td>
                if is_current {
                    {"has it now"}
                    if !is_allowed { <small class="counted">{"outside the limits"}</small> }
                } else {
                    <button class="quiet" aria-label={format!("Apply {name}")} onclick={apply}>
                        {"Apply"}
                    </button>
                }
            </td>
        </tr>
    }
}
