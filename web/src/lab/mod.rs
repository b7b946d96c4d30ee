//! The Lab view, the live odds, and the workers that play the fights for both.

mod balance;
mod checklist;
mod checks;
mod exact;
mod export;
mod kinds;
mod live;
mod patch;
mod pool;
mod questions;
mod recent;
mod roster_questions;
mod running;
mod studies;
mod summary;
mod worker;

use hitsplat_lab::Question;
use yew::prelude::*;

pub use exact::{ExactOdds, Solver, SolverFor, Solving};
pub use kinds::{AskTheLab, StudyKind};
pub use live::LiveOdds;

use crate::panels::Tweaks;
use crate::state::{Store, use_editor_context};
use crate::ui::{Section, start_afresh};

/// It comes with the Lab, so that no other address downloads it.
const STYLESHEET: &str = concat!(include_str!("roster.css"), include_str!("balance.css"));

#[component]
pub fn LabView() -> Html {
    let style = create_portal(html!(<style>{STYLESHEET}</style>), gloo::utils::head().into());
    html!(<><OpenStudy />{style}</>)
}

#[component]
fn OpenStudy() -> Html {
    let context = use_editor_context();
    if let Err(problem) = Question::of(&context.scenario) {
        return start_afresh("lab", problem, context.on_lab(|_, _| {}));
    }
    match StudyKind::of(&context.scenario).id {
        "sweep" => html!(<studies::SweepPage />),
        "solve" => html!(<studies::SolvePage />),
        "influence" => html!(<studies::InfluencePage />),
        "rank" => html!(<studies::RankPage />),
        "counter" => html!(<studies::CounterPage />),
        "matchups" => html!(<studies::MatchupsPage />),
        "niches" => html!(<studies::NichesPage />),
        "cost" => html!(<studies::CostPage />),
        "balance" => html!(<balance::BalancePage />),
        "patch" => html!(<patch::PatchPage />),
        _ => html!(<studies::OddsPage />),
    }
}

fn open_study(store: &Store, id: &'static str) {
    store.on_lab(move |setup, ()| setup.open(id)).emit(());
}

#[derive(PartialEq, Properties)]
struct StudyFrameProps {
    /// The study's own controls.
    questions: Html,
    /// The figure that answers it, and the rest of the sentence. Or why there is no answer.
    answer: Result<(String, String), String>,
    /// Its progress, and any buttons that act on the answer.
    #[prop_or_default]
    actions: Html,
    #[prop_or_default]
    children: Html,
}

/// The frame around every study.
#[component]
fn StudyFrame(StudyFrameProps { questions, answer, actions, children }: &StudyFrameProps) -> Html {
    let context = use_editor_context();
    let current = StudyKind::of(&context.scenario);
    html! {
        <>
            <div class="answer">
                {match answer {
                    Ok((figure, sentence)) => html!(<p><b>{figure}</b>{" "}{sentence}</p>),
                    Err(reason) => html!(<p role="alert">{reason}</p>),
                }}
                {actions.clone()}
            </div>
            <aside class="left" aria-label="Question">
                <Section title="What do you want to know?">
                    <ul class="studies">
                        for kind in &kinds::KINDS {
                            <li>
                                <span id={kind.id}>{kind.question}</span>
                                <button
                                    aria-pressed={(kind.id == current.id).to_string()}
                                    aria-describedby={kind.id}
                                    onclick={context.callback(|store, _| open_study(store, kind.id))}
                                >
                                    {kind.name}
                                </button>
                            </li>
                        }
                    </ul>
                </Section>
                <Section title={current.name} class="stack">{questions.clone()}</Section>
                <Tweaks />
            </aside>
            <div class="results">{children.clone()}</div>
        </>
    }
}
