//! The Calculator view. It draws any game's [`Report`](hitsplat_engine::report::Report), and knows
//! nothing of the question but what the report's controls say.

mod blocks;
mod chart;
mod headline;
mod session;
mod table;

use std::rc::Rc;

use hitsplat_engine::Problem;
use hitsplat_engine::report::{Calculator, Custom};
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
    let answers = use_memo((), |()| Answers::new(calculator));
    let shown = use_memo(context.scenario.clone(), |scenario| answers.with_baseline(scenario));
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
                <div class="wide baseline-row"><BaselineBar /></div>
                {for report.results.iter().map(|section| session.section(section))}
            </div>
        </ContextProvider<EditCheck>>
    }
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
