//! The patch as a list to accept or untick.

use hitsplat_engine::present::words::counted;
use hitsplat_lab::{BalanceReport, Change, Outcome, Proposed};
use yew::prelude::*;

use super::tick;
use crate::lab::export::table_button;
use crate::lab::questions::Questions;
use crate::state::Notice;
use crate::ui::{Section, plain_table};

pub fn changes(asked: &Questions, report: &BalanceReport, is_settled: bool) -> Html {
    if report.changes.is_empty() {
        return Html::default();
    }
    let unticked = asked.fairness().unticked;
    let row = |Proposed { change, is_at_bound }: &Proposed| {
        let path = change.path.clone();
        let toggle =
            asked.context.on_edit(asked.revise_fairness(move |fairness, is_ticked: bool| {
                let paths = &mut fairness.unticked;
                _ = if is_ticked { paths.remove(&path) } else { paths.insert(path.clone()) };
            }));
        let [before, after] = change.shown();
        html! {
            <tr key={change.path.clone()}>
                <th scope="row">
                    {tick(change.label(), !unticked.contains(&change.path), !is_settled, toggle)}
                </th>
                <td>{before}</td>
                <td>
                    <b>{after}</b>
                    if *is_at_bound { <small class="counted">{"as far as it may go"}</small> }
                </td>
            </tr>
        }
    };
    let paths = report.changes.iter().map(|it| it.change.path.clone());
    let refused: Vec<_> = paths.filter(|path| unticked.contains(path)).collect();
    let has_refused = !refused.is_empty();
    let search_again =
        asked.context.on_edit(asked.revise_fairness(move |fairness, _: MouseEvent| {
            fairness.keep.extend(refused.clone());
            fairness.unticked.clear();
        }));
    let exported = report.clone();
    html! {
        <Section
            title="The patch"
            class="proposal"
            note={table_button("patch", move || exported.change_rows())}
        >
            {plain_table(&["Number", "Now", "New"], report.changes.iter().map(row))}
            if has_refused && is_settled {
                <p><button onclick={search_again}>{"Search again without the unticked"}</button></p>
            }
        </Section>
    }
}

/// Makes the ticked changes, and opens their report.
pub fn accept_button(asked: &Questions, report: &BalanceReport) -> Html {
    let unticked = asked.fairness().unticked;
    let changes = report.changes.iter().map(|it| it.change.clone());
    let ticked: Vec<_> = changes.filter(|it| !unticked.contains(&it.path)).collect();
    if ticked.is_empty() {
        return Html::default();
    }
    let count = counted(ticked.len(), "change", "changes");
    let is_confirmed = report.outcome == Outcome::Found && ticked.len() == report.changes.len();
    let news = format!("{count} made. Undo takes the patch back.");
    let mut question = report.narrowing(&asked.setup);
    question.fair.iter_mut().for_each(|fairness| fairness.unticked.clear());
    question.open("patch");
    let onclick = asked.context.callback(move |store, _| {
        let accepted = store.edit(|scenario| {
            question.store(scenario);
            Change::accept_all(&ticked, scenario)
        });
        accepted.inspect(|()| store.notify(Notice::news(&news)));
    });
    html!(<button class={classes!("accept", is_confirmed.then_some("primary"))} {onclick}>{"Accept "}{count}</button>)
}
