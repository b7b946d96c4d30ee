//! Each entrant and check, without the patch and with it.

use hitsplat_engine::present::words::listed;
use hitsplat_lab::{Balance, BalanceReport, Estimate, GoalReport, Question, Shift};
use yew::prelude::*;

use crate::lab::export::table_button;
use crate::lab::running::use_study;
use crate::ui::{Section, alert, plain_table};

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    pub title: &'static str,
    pub report: BalanceReport,
    pub band: Option<[f64; 2]>,
}

#[component]
pub fn Figures(FiguresProps { title, report, band }: &FiguresProps) -> Html {
    let entrant = |shift: &Shift| {
        html! {
            <tr>
                <th scope="row">
                    {&shift.name}
                    if !shift.best_in.is_empty() {
                        <small class="counted" title={listed(&shift.best_in)}>{shift.niches()}</small>
                    }
                </th>
                <td class="shift">{track(shift, *band)}</td>
                {before_and_after(shift)}
            </tr>
        }
    };
    let check = |it: &Shift| html!(<tr><th scope="row">{&it.name}</th>{before_and_after(it)}</tr>);
    let exported = report.clone();
    html! {
        <Section
            title={*title}
            class="shifts wide"
            note={table_button("fairness", move || exported.figure_rows())}
        >
            {for report.goals.iter().filter(|goal| !goal.is_a_check).map(goal)}
            if !report.entrants.is_empty() {
                {plain_table(
                    &["Entrant", "Average wins", "○ Before", "● After"],
                    report.entrants.iter().map(entrant),
                )}
            }
            if !report.checks.is_empty() {
                {plain_table(&["Check", "Before", "After"], report.checks.iter().map(check))}
            }
        </Section>
    }
}

fn goal(goal: &GoalReport) -> Html {
    let (verdict, tone) = match goal {
        GoalReport { is_met: true, .. } => ("met", "safe"),
        GoalReport { is_unsure: true, .. } => ("not sure", "muted"),
        GoalReport { .. } => ("missed", "hit"),
    };
    html! {
        <div class="row listed">
            <span class="grow">{&goal.label}</span>
            <b class={classes!("toned", tone)}>{verdict}</b>
        </div>
    }
}

fn before_and_after(Shift { metric, before, after, is_met, .. }: &Shift) -> Html {
    let value = |figure: &Option<Estimate>| figure.map_or("–".into(), |it| metric.show(it.value));
    html! {
        <>
            <td>{value(before)}</td>
            <td>
                <b class={classes!((!is_met).then_some("toned hit"))}>{value(after)}</b>
                {" "}
                <small>{after.map(|after| after.show_margin(metric))}</small>
                if !is_met { <small class="counted">{"misses"}</small> }
            </td>
        </>
    }
}

/// From 0% to 100%, with the band shaded.
fn track(shift: &Shift, band: Option<[f64; 2]>) -> Html {
    let at = |share: f64| format!("{:.1}%", share * 100.0);
    let [before, after] = [shift.before, shift.after].map(|figure| Some(at(figure?.value)));
    html! {
        <svg aria-hidden="true">
            if let Some([min, max]) = band {
                <rect x={at(min)} width={at(max - min)} height="100%" />
            }
            <line x1="0" x2="100%" y1="50%" y2="50%" />
            if let Some((before, after)) = before.zip(after) {
                <line class="moved" x1={before.clone()} x2={after.clone()} y1="50%" y2="50%" />
                <circle cx={before} cy="50%" r="4" />
                <circle class="after" cx={after} cy="50%" r="4" />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct PartProps {
    /// With the part as its patch.
    pub question: Question,
    pub whole: BalanceReport,
    /// Told the part's report, or `None` while there is none.
    pub on_judged: Callback<Option<BalanceReport>>,
}

#[component]
pub fn FiguresOfPart(PartProps { question, whole, on_judged }: &PartProps) -> Html {
    const TITLE: &str = "With only the ticked changes";
    let study = use_study(question.clone(), Balance::plan);
    let report = Result::as_ref(&study)
        .map_err(Clone::clone)
        .and_then(|running| Ok((running.status(), running.plan.borrow().report()?)));
    let judged = report.as_ref().ok().and_then(|(_, part)| part.clone());
    let on_judged = on_judged.clone();
    use_effect_with(judged, move |judged| on_judged.emit(judged.clone()));
    match report {
        Ok((_, Some(part))) => {
            let band = question.fair.as_ref().and_then(|fairness| fairness.band);
            html!(<Figures title={TITLE} report={part.starting_as(whole)} {band} />)
        }
        Ok((status, _)) => html!(<Section title={TITLE} class="shifts wide">{status}</Section>),
        Err(problem) => html!(<Section title={TITLE}>{alert(Some(problem.cause))}</Section>),
    }
}
