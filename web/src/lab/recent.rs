//! The latest studies, kept as they were left, so that coming back to one plays nothing again.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_lab::{Plan, Question, Study};

use super::pool::Job;

/// Of each kind, so that the odds which follow a slider do not push out a long sweep.
const KEPT: usize = 4;

/// Equal for as long as a study would give the same answer.
#[derive(Clone)]
pub struct Request {
    pub scenario: Rc<Scenario>,
    pub setup: Question,
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
            && (Rc::ptr_eq(&self.scenario, &other.scenario)
                || Question::same_fights(&self.scenario, &other.scenario))
    }
}

pub struct Started<S: Study> {
    request: Request,
    pub plan: Rc<RefCell<Plan<S>>>,
    pub job: Rc<Job>,
}

pub type Planner<S> = fn(&Scenario, &Question) -> Result<Plan<S>>;

thread_local! {
    /// Each a `Started`, the one last asked for first.
    static RECENT: RefCell<Vec<Rc<dyn Any>>> = RefCell::default();
}

/// The study of this request, begun afresh unless it is a recent one that lost no worker.
pub fn study<S: Study + 'static>(request: &Request, plan: Planner<S>) -> Result<Rc<Started<S>>> {
    let mut alike = take_recent::<S>();
    alike.retain(|started| !started.job.has_failed());
    let study = match alike.iter().position(|started| started.request == *request) {
        Some(place) => Ok(alike.remove(place)),
        None => plan(&request.scenario, &request.setup).map(|plan| {
            let plan = Rc::new(RefCell::new(plan));
            Rc::new(Started { request: request.clone(), job: Job::new(plan.clone()), plan })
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
