//! The Lab view, the live odds, and the workers that play the fights for both.

mod balance;
mod checklist;
mod checks;
mod exact;
mod export;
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
pub use live::LiveOdds;

use crate::panels::Tweaks;
use crate::state::use_editor_context;
use crate::ui::{Section, start_afresh};

struct Kind {
    /// As it is saved.
    id: &'static str,
    name: &'static str,
    asks: &'static str,
    page: fn() -> Html,
}

const KINDS: &[Kind] = &[
    Kind {
        id: "odds",
        name: "Odds",
        asks: "Who wins, and what did my change do?",
        page: || html!(<studies::OddsPage />),
    },
    Kind {
        id: "sweep",
        name: "Sweep",
        asks: "How does it go as a number changes?",
        page: || html!(<studies::SweepPage />),
    },
    Kind {
        id: "solve",
        name: "Solve",
        asks: "Which value makes it even?",
        page: || html!(<studies::SolvePage />),
    },
    Kind {
        id: "influence",
        name: "What matters",
        asks: "Which numbers decide it?",
        page: || html!(<studies::InfluencePage />),
    },
    Kind {
        id: "rank",
        name: "Rank",
        asks: "What is best in one slot?",
        page: || html!(<studies::RankPage />),
    },
    Kind {
        id: "counter",
        name: "Counter",
        asks: "Which whole fit does best here?",
        page: || html!(<studies::CounterPage />),
    },
    Kind {
        id: "matchups",
        name: "Matchups",
        asks: "All against all, what dominates?",
        page: || html!(<studies::MatchupsPage />),
    },
    Kind {
        id: "niches",
        name: "Niches",
        asks: "Who is best where, and who never is?",
        page: || html!(<studies::NichesPage />),
    },
    Kind {
        id: "cost",
        name: "Cost",
        asks: "Is each worth its price?",
        page: || html!(<studies::CostPage />),
    },
    Kind {
        id: "balance",
        name: "Make it fair",
        asks: "What is the smallest change that makes it fair?",
        page: || html!(<balance::BalancePage />),
    },
    Kind {
        id: "patch",
        name: "Patch report",
        asks: "What has changed, and what does that do?",
        page: || html!(<patch::PatchPage />),
    },
];

fn chosen(setup: &Question) -> &'static Kind {
    KINDS.iter().find(|kind| Some(kind.id) == setup.study.as_deref()).unwrap_or(&KINDS[0])
}

#[component]
pub fn LabView() -> Html {
    let context = use_editor_context();
    match Question::of(&context.scenario) {
        Ok(setup) => (chosen(&setup).page)(),
        Err(problem) => start_afresh("lab", problem, context.on_lab(|_, _| {})),
    }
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
    let current = chosen(&Question::of(&context.scenario).unwrap_or_default());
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
                <Section title="Study">
                    <div class="studies">
                        for kind in KINDS {
                            <button
                                aria-pressed={(kind.id == current.id).to_string()}
                                title={kind.asks}
                                onclick={context.on_lab(|setup, _| setup.open(kind.id))}
                            >
                                {kind.name}
                            </button>
                        }
                    </div>
                </Section>
                <Section title={current.name} class="stack"><p>{current.asks}</p>{questions.clone()}</Section>
                <Tweaks />
            </aside>
            <div class="results">{children.clone()}</div>
        </>
    }
}
