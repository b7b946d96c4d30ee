//! What the three pages about a roster share: Matchups, Niches and Cost.

use std::rc::Rc;

use hitsplat_engine::present::words::{counted, percent};
use hitsplat_lab::{Fairness, Matchups, MatchupsReport, Score};
use yew::prelude::*;

use crate::lab::questions::Questions;
use crate::lab::running::Running;
use crate::panels::BaselineBar;
use crate::state::Store;

/// `more` is the page's own.
pub fn controls(asked: &Questions, more: Html) -> Html {
    html! {
        <>
            {asked.contestants()}
            {more}
            {asked.fights()}
            <BaselineBar />
        </>
    }
}

/// `goals` are what fair means on this page.
pub fn actions(asked: &Questions, running: &Running<Matchups>, goals: Fairness) -> Html {
    let has_situations = asked.setup.situations.is_some();
    let onclick = asked.on_settled(move |question, _| {
        // Those of another study have no part in the figures on show.
        if !has_situations {
            question.set_situations_aside();
        }
        question.fair = Some(goals.clone().after(question.fair.take()));
        question.open("balance");
    });
    html!(<>{running.status()}<button class="primary make-fair" {onclick}>{"Make it fair"}</button></>)
}

pub fn findings(asked: &Questions, report: &MatchupsReport) -> Html {
    let findings = report.findings();
    let winners = report.entrants.iter().filter(|entrant| entrant.ever_wins());
    let winners: Vec<_> = winners.map(|entrant| entrant.id.clone()).collect();
    let losers = report.entrants.len() - winners.len();
    let can_drop = report.is_done && losers > 0 && winners.len() > 1;
    let onclick = asked.on_settled(move |question, _| question.entrants = Some(winners.clone()));
    html! {
        if !findings.is_empty() || can_drop {
            <ul class="findings">
                {for findings.into_iter().map(|it| html!(<li>{it}</li>))}
                if can_drop {
                    <li>
                        {counted(losers, "entrant never wins", "entrants never win")}
                        {", which flatters the others. "}
                        <button class="link" {onclick}>{"Keep only those that win"}</button>
                    </li>
                }
            </ul>
        }
    }
}

/// Shares a table's width out evenly among its columns of figures.
pub fn column_width(columns: usize) -> String {
    format!("width: {:.1}%", 80.0 / columns as f64)
}

/// Opens a typical fight of the score that `find` picks out.
pub fn on_watch<E>(
    store: &Store,
    report: &Rc<MatchupsReport>,
    find: impl Fn(&MatchupsReport) -> &Score + 'static,
) -> Callback<E> {
    let report = report.clone();
    store.callback(move |store, _| {
        report.replay(find(&report)).iter().for_each(|it| store.watch(it))
    })
}

/// All that there is to say of a score, for a tip.
pub fn details(report: &MatchupsReport, score: &Score) -> String {
    let Some(share) = score.share else {
        return score.problem.clone().unwrap_or_else(|| score.in_words());
    };
    let fights = counted(score.fights, "fight", "fights");
    let before = score.before.map(|it| format!(" Before, {}.", percent(it.value)));
    format!("{} in {fights}.{}", share.show(&report.metric), before.unwrap_or_default())
}

/// A cell that is green for a win and red for a loss, with the baseline's figure if that differs.
pub fn shaded(
    report: &MatchupsReport,
    score: &Score,
    class: Classes,
    onclick: Callback<MouseEvent>,
    note: Html,
) -> Html {
    let share = score.share.map_or(0.5, |share| share.value);
    let tone = if share > 0.5 { "safe" } else { "hit" };
    let has_changed = score.change.is_some_and(|change| !change.is_noise());
    html! {
        <td class={classes!(class, tone)} style={format!("--lead: {:.0}%", (share - 0.5).abs() * 70.0)}>
            <button class="link" title={details(report, score)} disabled={score.fights == 0} {onclick}>
                {score.in_words()}
            </button>
            if let Some(before) = score.before.filter(|_| has_changed) {
                <small>{"was "}{percent(before.value)}</small>
            }
            {note}
        </td>
    }
}
