//! The lab's studies, as the questions that they answer. Every address downloads this, so it names
//! none of their pages.

use hitsplat_engine::Scenario;
use yew::prelude::*;

use crate::download::lazy_module;
use crate::state::{Action, Store, View, use_store};
use crate::ui::Section;

pub struct StudyKind {
    /// As it is saved.
    pub id: &'static str,
    pub name: &'static str,
    pub question: &'static str,
    /// Where the manual explains it.
    pub manual: &'static str,
}

const fn kind(
    id: &'static str,
    name: &'static str,
    question: &'static str,
    manual: &'static str,
) -> StudyKind {
    StudyKind { id, name, question, manual }
}

/// From one fight to a whole patch.
pub static KINDS: [StudyKind; 11] = [
    kind("odds", "Odds", "Who wins, and how soon?", "lab.html"),
    kind("sweep", "Sweep", "What if a number changes?", "lab.html"),
    kind("solve", "Solve", "Which value makes it even?", "lab.html"),
    kind("influence", "What matters", "Which numbers decide it?", "lab.html"),
    kind("rank", "Rank", "Which item is best here?", "lab.html"),
    kind("counter", "Counter", "Which whole fit wins here?", "lab.html"),
    kind("matchups", "Matchups", "What is too strong?", "rosters.html#matchups"),
    kind("niches", "Niches", "Who is best where?", "rosters.html#niches"),
    kind("cost", "Cost", "Is each worth its price?", "rosters.html#cost"),
    kind("balance", "Make it fair", "What should I change?", "balance.html"),
    kind("patch", "Patch report", "What does my patch do?", "balance.html#the-patch-report"),
];

/// The questions that the Fight view offers.
const BESIDE_THE_MAP: [&str; 4] = ["solve", "influence", "matchups", "balance"];

impl StudyKind {
    /// The one that a scenario has open.
    pub fn of(scenario: &Scenario) -> &'static Self {
        let id = scenario.lab["study"].as_str();
        KINDS.iter().find(|kind| Some(kind.id) == id).unwrap_or(&KINDS[0])
    }
}

lazy_module!(common_lab, "The Lab", static OPEN_STUDY: fn(&Store, &'static str) = super::open_study);

#[component]
pub fn AskTheLab() -> Html {
    let store = use_store();
    let ask = |id: &'static str| {
        store.callback(move |store, _| {
            store.spawn(async move |store| {
                OPEN_STUDY.load().await?(store, id);
                store.dispatch(Action::Show(View::Lab));
                Ok(())
            });
        })
    };
    html! {
        <Section title="Ask the lab" class="ask">
            for kind in KINDS.iter().filter(|kind| BESIDE_THE_MAP.contains(&kind.id)) {
                <button class="link" onclick={ask(kind.id)}>{kind.question}</button>
            }
        </Section>
    }
}
