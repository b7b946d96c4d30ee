//! A study as a component sees it: its latest report, its progress, and the way into its fights.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hitsplat_core::Scenario;
use hitsplat_core::lab::{Plan, Progress, Replay, Setup, Study};
use hitsplat_core::present::words::{counted, grouped};
use hitsplat_core::problem::Result;
use yew::prelude::*;

use super::pool::Job;
use crate::state::{Action, Store, View, use_desk};
use crate::ui::hooks::milliseconds;

/// Partial results are redrawn no more often than this.
const REDRAW_MS: f64 = 120.0;

/// Equal for as long as a study would give the same answer.
struct Question(Rc<Scenario>, Setup);

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1 && Setup::same_fights(&self.0, &other.0)
    }
}

#[derive(Clone)]
pub struct Running<S: Study> {
    pub plan: Rc<RefCell<Plan<S>>>,
    job: Rc<Job>,
}

/// Plays a study for as long as the component lives, and afresh when the question changes.
#[hook]
pub fn use_study<S>(
    setup: Setup,
    plan: fn(&Scenario, &Setup) -> Result<Plan<S>>,
) -> Rc<Result<Running<S>>>
where
    S: Study + 'static,
{
    let (scenario, redraw) = (use_desk().scenario, use_force_update());
    use_memo(
        Question(scenario, Setup { seed: None, study: None, ..setup }),
        |Question(scenario, setup)| {
            let plan = Rc::new(RefCell::new(plan(scenario, setup)?));
            let (watched, drawn) = (plan.clone(), Cell::new(f64::MIN));
            let on_progress = Callback::from(move |is_urgent| {
                if is_urgent
                    || watched.borrow().is_done()
                    || milliseconds() - drawn.get() > REDRAW_MS
                {
                    drawn.set(milliseconds());
                    redraw.force_update();
                }
            });
            Ok(Running { job: Job::start(plan.clone(), on_progress), plan })
        },
    )
}

impl<S: Study + 'static> Running<S> {
    pub fn progress(&self) -> Progress {
        self.plan.borrow().progress()
    }

    pub fn is_stopped(&self) -> bool {
        self.job.is_stopped()
    }

    pub fn stopper(&self, stops: bool) -> impl Fn() + use<S> {
        let job = Rc::downgrade(&self.job);
        move || _ = job.upgrade().map(|job| job.set_stopped(stops))
    }

    /// How far it has come, with a way to stop it and go on. Nothing once it is done.
    pub fn status(&self) -> Html {
        let (progress, is_stopped) = (self.progress(), self.is_stopped());
        let toggle = self.stopper(!is_stopped);
        html! {
            if !progress.done {
                <div class="row progress">
                    <progress aria-label="Progress" value={format!("{:.3}", progress.share)} />
                    <span class="hint">
                        if progress.round > 1 { {"round "}{grouped(progress.round)}{", "} }
                        {counted(progress.fights, "fight", "fights")}{" so far"}
                    </span>
                    <button class="quiet" onclick={move |_| toggle()}>
                        {if is_stopped { "Go on" } else { "Stop" }}
                    </button>
                </div>
            }
        }
    }
}

impl Store {
    /// Plays one of a study's fights. A variant opens as a scenario of its own.
    pub fn watch(&self, replay: &Replay) {
        let current = self.state().scenario().clone();
        let mut studied = Scenario::clone(&current);
        studied.seed = Setup::seed_of(&current).into();
        match replay.scenario(&studied) {
            Ok(scenario) if replay.edits.is_empty() => self.dispatch(Action::Edit(scenario.into())),
            Ok(scenario) => self.open(scenario, 0),
            Err(problem) => return self.notify(problem),
        }
        for action in [Action::Show(View::Fight), Action::Seek(0), Action::Play(true)] {
            self.dispatch(action);
        }
    }

    /// Does nothing where there is no fight yet.
    pub fn on_watch<E>(&self, replay: Option<Replay>) -> Callback<E> {
        self.callback(move |store, _| replay.iter().for_each(|replay| store.watch(replay)))
    }

    pub fn on_lab<E>(&self, change: impl Fn(&mut Setup, E) + 'static) -> Callback<E> {
        self.on_change(move |scenario, event| revise(scenario, |setup| change(setup, event)))
    }
}

pub fn revise(scenario: &mut Scenario, change: impl FnOnce(&mut Setup)) {
    let mut setup = Setup::of(scenario).unwrap_or_default();
    change(&mut setup);
    setup.store(scenario);
}
