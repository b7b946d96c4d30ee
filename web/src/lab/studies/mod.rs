//! One page for each kind of study.

mod along;
mod influence;
mod matchups;
mod odds;
mod ranking;
mod solve;
mod sweep;

use std::collections::BTreeSet;

use hitsplat_core::Problem;
use hitsplat_core::lab::{Metric, Progress, Reading};
use yew::prelude::*;

pub use influence::InfluencePage;
pub use matchups::MatchupsPage;
pub use odds::OddsPage;
pub use ranking::{CounterPage, RankPage};
pub use solve::SolvePage;
pub use sweep::SweepPage;

use super::StudyFrame;
use crate::state::Store;
use crate::ui::alert;

fn refused(questions: Html, problem: &Problem) -> Html {
    html!(<StudyFrame {questions} answer={Err(problem.cause.clone())} />)
}

fn playing() -> (String, String) {
    ("Playing…".into(), String::new())
}

/// What to say of a study that has no verdict.
fn no_verdict(progress: Progress) -> (String, String) {
    match progress.done {
        true => ("No result.".into(), "None of these fights could be played to a decision.".into()),
        false => playing(),
    }
}

fn in_words(metric: &Metric, reading: &Reading) -> String {
    match (reading.figure, &reading.problem) {
        (Some(figure), _) => metric.show_figure(figure),
        (None, Some(_)) => "invalid".into(),
        (None, None) if reading.fights > 0 => "undecided".into(),
        (None, None) => "…".into(),
    }
}

/// A figure that opens its typical fight.
fn figure(store: &Store, text: String, reading: &Reading) -> Html {
    html! {
        <button class="link" title="Watch a typical fight" onclick={store.on_watch(reading.replay.clone())}>
            {text}
        </button>
    }
}

/// Why some cells have no figure, each reason once.
fn problems<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Html {
    const SHOWN: usize = 3;
    let causes: BTreeSet<_> =
        readings.into_iter().filter_map(|it| Some(&it.problem.as_ref()?.cause)).collect();
    causes
        .into_iter()
        .take(SHOWN)
        .map(|cause| alert(Some(format!("Some cells are left out. {cause}"))))
        .collect()
}
