//! One page for each kind of study.

mod along;
mod cost;
mod influence;
mod left_out;
mod matchups;
mod niches;
mod odds;
mod ranking;
mod roster;
mod scatter;
mod solve;
mod sweep;

use std::collections::BTreeSet;

use hitsplat_engine::Problem;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_lab::{Reading, Study};
use yew::prelude::*;

pub use cost::CostPage;
pub use influence::InfluencePage;
pub use left_out::LeftOutList;
pub use matchups::MatchupsPage;
pub use niches::NichesPage;
pub use odds::OddsPage;
pub use ranking::{CounterPage, RankPage};
pub use solve::SolvePage;
pub use sweep::SweepPage;

use super::StudyFrame;
use super::running::Running;
use crate::state::Store;
use crate::ui::alert;

fn refused(questions: Html, problem: &Problem) -> Html {
    html!(<StudyFrame {questions} answer={Err(problem.cause.clone())} />)
}

/// What to say of a study that has no verdict.
pub fn no_verdict<S: Study + 'static>(running: &Running<S>) -> (String, String) {
    let (headline, detail) = match (running.progress().done, running.is_stopped()) {
        (true, _) => ("No result.", "No fight is one that this figure could count."),
        (false, true) => ("Stopped.", "There is no result yet."),
        (false, false) => ("Playing…", ""),
    };
    (headline.into(), detail.into())
}

/// A figure that opens its typical fight.
fn figure(store: &Store, text: String, reading: &Reading) -> Html {
    let onclick = store.on_watch(reading.replay.clone());
    let disabled = reading.replay.is_none();
    let title = match (&reading.problem, reading.figure) {
        (Some(problem), _) => problem.cause.clone(),
        (None, Some(figure)) if !reading.exact => {
            let played = counted(reading.fights, "fight", "fights");
            format!("It counts {} of {played}. Watch a typical one", grouped(figure.fights))
        }
        (None, _) => "Watch a typical fight".into(),
    };
    html!(<button class="link" {title} {disabled} {onclick}>{text}</button>)
}

/// Why some cells have no figure, each reason once.
fn problems<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Html {
    const SHOWN: usize = 3;
    let causes: BTreeSet<_> =
        readings.into_iter().filter_map(|it| Some(&it.problem.as_ref()?.cause)).collect();
    let others = causes.len().saturating_sub(SHOWN);
    html! {
        <>
            for cause in causes.into_iter().take(SHOWN) {
                {alert(Some(format!("Some cells are invalid. {cause}")))}
            }
            if others > 0 {
                <p class="hint">{"The CSV gives "}{counted(others, "other reason", "other reasons")}{"."}</p>
            }
        </>
    }
}
