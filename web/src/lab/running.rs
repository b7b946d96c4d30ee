//! A study as a component sees it: its latest report, its progress, and the way into its fights.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::problem::Result;
use hitsplat_lab::{Plan, Progress, Question, Replay, Study};
use yew::prelude::*;

use super::pool::{Job, Subscription};
use super::recent::{self, Planner, Request};
use crate::state::{Store, use_editor_context};
use crate::ui::hooks::milliseconds;

/// Partial results are redrawn no more often than this.
const REDRAW_MS: f64 = 120.0;
/// A large table is redrawn more seldom, so that the page stays free to answer a click.
const REST_PER_REDRAW: f64 = 3.0;

pub struct Running<S: Study> {
    pub plan: Rc<RefCell<Plan<S>>>,
    job: Rc<Job>,
    _subscription: Subscription,
}

/// Plays a study for as long as the component lives, going on from where it was last left.
#[hook]
pub fn use_study<S>(setup: Question, plan: Planner<S>) -> Rc<Result<Running<S>>>
where
    S: Study + 'static,
{
    let scenario = use_editor_context().scenario;
    let redraw = use_force_update();
    let next_redraw = use_memo((), |()| Cell::new(0.0));
    let drawing_since = milliseconds();
    let after_drawing = next_redraw.clone();
    use_effect(move || {
        let now = milliseconds();
        after_drawing.set(now + REDRAW_MS.max(REST_PER_REDRAW * (now - drawing_since)));
    });
    use_memo(Request { scenario, setup: S::question(setup) }, |question| {
        let study = recent::study(question, plan)?;
        let plan = study.plan.clone();
        let has_heard = Cell::new(false);
        let on_progress = Callback::from(move |is_urgent| {
            let is_first = !has_heard.replace(true);
            if is_urgent
                || plan.borrow().is_done()
                || is_first
                || milliseconds() > next_redraw.get()
            {
                redraw.force_update();
            }
        });
        let _subscription = study.job.show(on_progress);
        Ok(Running { plan: study.plan.clone(), job: study.job.clone(), _subscription })
    })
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
        let progress = self.progress();
        let is_stopped = self.is_stopped();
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
    /// Plays one of a study's fights, beside the scenario that was studied.
    pub fn watch(&self, replay: &Replay) {
        let current = self.state().scenario().clone();
        let mut studied = Scenario::clone(&current);
        studied.seed = current.study_seed().into();
        match replay.scenario(&studied) {
            Ok(scenario) => self.watch_variant(scenario, replay.label.clone()),
            Err(problem) => self.notify(problem),
        }
    }

    /// Does nothing where there is no fight yet.
    pub fn on_watch<E>(&self, replay: Option<Replay>) -> Callback<E> {
        self.callback(move |store, _| replay.iter().for_each(|replay| store.watch(replay)))
    }

    pub fn on_lab<E>(&self, change: impl Fn(&mut Question, E) + 'static) -> Callback<E> {
        self.on_edit(move |scenario, event| revise(scenario, |setup| change(setup, event)))
    }
}

pub fn revise(scenario: &mut Scenario, change: impl FnOnce(&mut Question)) {
    let mut setup = Question::of(scenario).unwrap_or_default();
    change(&mut setup);
    setup.store(scenario);
}
