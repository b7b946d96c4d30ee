//! The odds beside the map, which follow the sliders.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use gloo::utils::document;
use hitsplat_lab::{Odds, OddsReport, Question};
use yew::prelude::*;

use super::checks::Checks;
use super::exact::{self, use_exact_odds};
use super::running::use_study;
use super::summary;
use crate::games::UiProps;
use crate::state::use_editor_context;
use crate::ui::{Section, alert};

/// A war is not played ten thousand times unless the user asks.
const PATIENCE_SECONDS: u32 = 15;

/// A hidden tab plays nothing, so its time does not count.
fn when_patience_ends(stop: impl Fn() + 'static) -> Interval {
    let mut seconds = 0;
    Interval::new(1_000, move || {
        if !document().hidden() {
            seconds += 1;
            (seconds == PATIENCE_SECONDS).then(&stop);
        }
    })
}

#[component]
pub fn LiveOdds(&UiProps { ui }: &UiProps) -> Html {
    let context = use_editor_context();
    let solved = use_exact_odds(ui.solver);
    let study = use_study(Question::of(&context.scenario).unwrap_or_default(), Odds::compared);
    let stop = study.as_ref().as_ref().ok().map(|running| running.stopper(true));
    let is_done = study.as_ref().as_ref().is_ok_and(|running| running.progress().done);
    use_effect_with(Rc::as_ptr(&study), |_| {
        let timer = stop.map(when_patience_ends);
        move || drop(timer)
    });
    // They stay on show through an edit, so that the panel does not flicker.
    let earlier = use_memo(context.document.clone(), |_| RefCell::new(None::<OddsReport>));
    let latest =
        study.as_ref().as_ref().map_err(Clone::clone).and_then(|it| it.plan.borrow().report());
    let is_current = matches!(latest, Ok(Some(_)));
    match &latest {
        Ok(None) => {}
        Ok(report) => earlier.borrow_mut().clone_from(report),
        Err(_) => *earlier.borrow_mut() = None,
    }
    let report = earlier.borrow();
    let note = match (&*report, &*study) {
        _ if solved.is_some() => "exact".into(),
        (Some(report), _) if is_current => report.tally().basis(),
        (_, Ok(running)) if !running.is_stopped() => "playing…".into(),
        _ => "stopped".into(),
    };
    html! {
        <Section title="Odds" class="odds" note={html!({note})}>
            {alert(latest.as_ref().err().map(|problem| &problem.cause))}
            {solved.as_ref().map(|solved| exact::shares(&context, solved))}
            if let Some(report) = &*report {
                <div
                    class={classes!((!is_current).then_some("outdated"))}
                    aria-busy={(!is_current).to_string()}
                >
                    if solved.is_none() {
                        {summary::shares(&context, report)}
                    } else if !report.tally().exact {
                        <p class="hint">{"Lengths and checks: "}{report.tally().basis()}</p>
                    }
                    {summary::lengths(&context, report, 112.0)}
                    if report.tally().finished() > 0 && report.tally().undecided() > 0 {
                        <p class="hint">{"Undecided fights have no length, and are left out."}</p>
                    }
                    {summary::examples(&context, report.tally())}
                    {summary::baseline(report)}
                    <Checks tally={report.tally().clone()} {is_done} />
                </div>
            }
            if let Ok(running) = &*study {
                {running.status()}
            }
        </Section>
    }
}
