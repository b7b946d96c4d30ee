//! The latest studies, kept as they were left, so that coming back to one plays nothing again.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_core::Scenario;
use hitsplat_core::lab::{Plan, Setup, Study};
use hitsplat_core::problem::Result;

use super::pool::Job;

/// Of each kind, so that the odds which follow a slider do not push out a long sweep.
const KEPT: usize = 4;

/// Equal for as long as a study would give the same answer.
#[derive(Clone)]
pub struct Question {
    pub scenario: Rc<Scenario>,
    pub setup: Setup,
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
            && (Rc::ptr_eq(&self.scenario, &other.scenario)
                || Setup::same_fights(&self.scenario, &other.scenario))
    }
}

pub struct Started<S: Study> {
    question: Question,
    pub plan: Rc<RefCell<Plan<S>>>,
    pub job: Rc<Job>,
}

pub type Planner<S> = fn(&Scenario, &Setup) -> Result<Plan<S>>;

thread_local! {
    /// Each a `Started`, the one last asked for first.
    static RECENT: RefCell<Vec<Rc<dyn Any>>> = RefCell::default();
}

/// The study of this question, begun afresh unless it is a recent one that lost no worker.
pub fn study<S: Study + 'static>(question: &Question, plan: Planner<S>) -> Result<Rc<Started<S>>> {
    let mut alike = take_recent::<S>();
    alike.retain(|started| !started.job.has_failed());
    let study = match alike.iter().position(|started| started.question == *question) {
        Some(place) => Ok(alike.remove(place)),
        None => plan(&question.scenario, &question.setup).map(|plan| {
            let plan = Rc::new(RefCell::new(plan));
            Rc::new(Started { question: question.clone(), job: Job::new(plan.clone()), plan })
        }),
    };
    let kept = study.iter().cloned().chain(alike).take(KEPT);
    RECENT.with_borrow_mut(|recent| recent.extend(kept.map(|started| started as Rc<dyn Any>)));
    study
}

fn take_recent<S: Study + 'static>() -> Vec<Rc<Started<S>>> {
    RECENT.with_borrow_mut(|recent| {
        let alike = recent.extract_if(.., |started| started.is::<Started<S>>());
        alike.filter_map(|started| started.downcast().ok()).collect()
    })
}
