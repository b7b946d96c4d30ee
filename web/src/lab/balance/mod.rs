//! Make it fair: the goals, the numbers that may move, and the patch that the search finds.

mod figures;
mod goals;
mod numbers;
mod proposal;

use std::collections::BTreeMap;

use hitsplat_engine::Scenario;
use hitsplat_engine::prelude::Value;
use hitsplat_lab::{Balance, BalanceReport, Fairness, Offer, Outcome, Question};
use yew::prelude::*;

use super::StudyFrame;
use super::questions::{Questions, use_questions_with};
use super::running::use_study;
use super::studies::{LeftOutList, no_verdict};
use crate::state::ChangeResult;
use figures::{Figures, FiguresOfPart};

#[component]
pub fn BalancePage() -> Html {
    let asked = use_questions_with(Question::with_fairness);
    let offer = use_memo(asked.context.clone(), |context| {
        Offer::of(&context.scenario, &asked.roster, &asked.setup)
    });
    let study = use_study(asked.setup.clone(), Balance::plan);
    let part = use_state_eq(|| None::<BalanceReport>);

    let questions = goals::goals(&asked, &offer);
    let numbers = numbers::numbers(&asked, &offer);
    let report = Result::as_ref(&study)
        .map_err(Clone::clone)
        .and_then(|running| Ok((running, running.plan.borrow().report()?)));
    let (running, report) = match report {
        Ok(found) => found,
        Err(problem) => {
            return html! {
                <StudyFrame {questions} answer={Err(problem.cause)}>
                    {numbers}
                </StudyFrame>
            };
        }
    };
    let is_settled = running.progress().done || running.is_stopped();
    let ticked = report.as_ref().filter(|_| is_settled).and_then(|it| ticked_part(&asked, it));
    let answer = match (&report, &ticked) {
        (Some(report), Some(ticked)) => report.verdict_of_part(ticked.len(), part.as_ref()),
        (Some(report), None) if running.is_stopped() && !running.progress().done => {
            report.stopped()
        }
        (Some(report), None) => report.verdict(),
        (None, _) => no_verdict(running),
    };
    let on_judged = Callback::from(move |report| part.set(report));
    let actions = html! {
        <>
            {running.status()}
            if let Some(report) = report.as_ref().filter(|_| is_settled) {
                {proposal::accept_button(&asked, report)}
            }
        </>
    };
    html! {
        <StudyFrame {questions} answer={Ok(answer)} {actions}>
            {goals::cost_offer(&asked, &offer)}
            {numbers}
            if let Some(report) = &report {
                {proposal::changes(&asked, report, is_settled)}
                {figures_of_ticked(&asked, report, ticked, on_judged)}
            }
            <LeftOutList all={report.map(|report| report.left_out).unwrap_or_default()} />
        </StudyFrame>
    }
}

/// The new values by path, if the user has unticked any.
fn ticked_part(asked: &Questions, report: &BalanceReport) -> Option<BTreeMap<String, Value>> {
    let unticked = asked.fairness().unticked;
    let mut patch = report.tweaks();
    patch.retain(|path, _| !unticked.contains(path));
    (patch.len() < report.changes.len()).then_some(patch)
}

/// A part of the patch is another patch, and is judged on its own.
fn figures_of_ticked(
    asked: &Questions,
    report: &BalanceReport,
    patch: Option<BTreeMap<String, Value>>,
    on_judged: Callback<Option<BalanceReport>>,
) -> Html {
    let band = asked.fairness().band;
    if patch.is_none() {
        let is_final = matches!(report.outcome, Outcome::Found | Outcome::Closest);
        let title = if is_final { "Before and after" } else { "So far, not yet confirmed" };
        return html!(<Figures {title} report={report.clone()} {band} />);
    }
    let fair = Some(Fairness { patch, ..asked.fairness() });
    html!(<FiguresOfPart question={Question { fair, ..report.narrowing(&asked.setup) }} whole={report.clone()} {on_judged} />)
}

impl Questions {
    fn fairness(&self) -> Fairness {
        self.setup.fair.clone().unwrap_or_default()
    }

    /// Changes the fairness that is shown, whose defaults thereby become the user's choices.
    fn revise_fairness<E, C: ChangeResult, F: Fn(&mut Fairness, E) -> C>(
        &self,
        change: F,
    ) -> impl Fn(&mut Scenario, E) -> C + use<E, C, F> {
        let shown = self.fairness();
        move |scenario, event| {
            let mut fairness = shown.clone();
            let result = change(&mut fairness, event);
            super::running::revise(scenario, |question| question.fair = Some(fairness));
            result
        }
    }
}

/// A box to tick, with its words.
fn tick(label: String, is_ticked: bool, disabled: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="tick">
            <input
                type="checkbox"
                checked={is_ticked}
                {disabled}
                onchange={on_change.reform(move |_| !is_ticked)}
            />
            {label}
        </label>
    }
}
