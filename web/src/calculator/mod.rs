//! The Calculator view. It draws any game's [`Report`](hitsplat_engine::report::Report), and knows
//! nothing of the question but what the report's controls say.

mod blocks;
mod chart;
mod headline;
mod session;
mod table;
mod units;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use hitsplat_engine::report::{Calculator, Custom};
use hitsplat_engine::{Problem, Scenario};
use yew::prelude::*;

pub use chart::ChartView;
pub use session::Session;

use crate::games::EditCheck;
use crate::panels::{BaselineBar, Tweaks};
use crate::state::use_editor_context;
use crate::ui::alert;
use session::Answers;

/// Draws a game's own components.
pub type DrawCustom = Callback<(Session, Custom), Option<Html>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub calculator: &'static Calculator,
    #[prop_or_else(|| Callback::from(|_| None))]
    pub custom: DrawCustom,
}

#[component]
pub fn CalculatorPage(&Props { calculator, ref custom }: &Props) -> Html {
    let context = use_editor_context();
    let answers = use_memo((), |()| Answers::new(calculator, context.inputs.clone()));
    answers.use_inputs(context.inputs.clone());
    let slices = use_slices(&answers, &context.scenario);
    let shown = use_memo((context.scenario.clone(), slices), |it| answers.with_baseline(&it.0));
    let calculation = match &*shown {
        Ok(calculation) => calculation,
        Err(problem) => return unanswerable(problem),
    };
    let session = Session { context, answers: Rc::clone(&answers), custom: custom.clone() };
    let report = &calculation.report;
    let check = {
        let calculation = calculation.clone();
        EditCheck(Some(Callback::from(move |edited| calculation.allows(&*answers.of(&edited)?))))
    };
    html! {
        <ContextProvider<EditCheck> context={check}>
            {headline::headline(&session, calculation)}
            <aside class="left" aria-label="Question">{session.blocks(&report.inputs)}<Tweaks /></aside>
            <div class="results">
                <div class="wide baseline-row">
                    <units::MapUnit session={session.clone()} />
                    <BaselineBar has_former_gear={session.context.scenario.has_former_gear()} />
                </div>
                {for report.results.iter().map(|section| session.section(section))}
            </div>
        </ContextProvider<EditCheck>>
    }
}

/// Fills in what the answer has put off, between events. Returns how many slices that has taken.
#[hook]
fn use_slices(answers: &Rc<Answers>, scenario: &Rc<Scenario>) -> u32 {
    /// While a slider moves, any such work would be thrown away.
    const SETTLE_MS: u32 = 200;
    let slices = use_state(|| 0);
    let worked_on = use_mut_ref(|| None::<Rc<Scenario>>);
    let answers = answers.clone();
    let count = slices.setter();
    use_effect_with((scenario.clone(), *slices), move |(scenario, slices)| {
        let is_new =
            worked_on.replace(Some(scenario.clone())).is_none_or(|it| !Rc::ptr_eq(&it, scenario));
        let next = slices + 1;
        let timer = (!answers.is_finished()).then(|| {
            Timeout::new(if is_new { SETTLE_MS } else { 0 }, move || {
                answers.work();
                count.set(next);
            })
        });
        move || drop(timer)
    });
    *slices
}

fn unanswerable(problem: &Problem) -> Html {
    html! {
        <div class="broken">
            <div class="section stack">
                {alert(Some(&problem.cause))}
                <p>{"Your question is kept. It will be answered once that is put right."}</p>
            </div>
            <Tweaks />
        </div>
    }
}
