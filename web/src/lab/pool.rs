//! Shares studies out among the workers, in batches short enough to be cancelled at once.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use hitsplat_core::Problem;
use hitsplat_core::lab::{Batch, Plan, Totals};
use yew::Callback;

use super::worker::{Reply, Worker};
use crate::ui::hooks::{listen, milliseconds};

const MAX_WORKERS: usize = 8;
const BATCH_MS: f64 = 30.0;
const FIRST_BATCH: u32 = 4;
/// A worker that is still on a cancelled batch after this long is replaced.
const GRACE_MS: u32 = 150;

/// A study that the workers play for as long as somebody holds it.
pub struct Job {
    plan: Rc<RefCell<Plan>>,
    /// Told whether the news must be shown at once.
    on_progress: Callback<bool>,
    is_stopped: Cell<bool>,
    batch_size: Cell<u32>,
}

impl Job {
    pub fn start(plan: Rc<RefCell<Plan>>, on_progress: Callback<bool>) -> Rc<Self> {
        let job = Rc::new(Self {
            plan,
            on_progress,
            is_stopped: false.into(),
            batch_size: FIRST_BATCH.into(),
        });
        POOL.with_borrow_mut(|pool| pool.jobs.push(Rc::downgrade(&job)));
        hand_out();
        job
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }

    pub fn set_stopped(&self, is_stopped: bool) {
        self.is_stopped.set(is_stopped);
        self.on_progress.emit(true);
        hand_out();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        Timeout::new(GRACE_MS, dismiss_the_idly_busy).forget();
    }
}

#[derive(Default)]
struct Seat {
    worker: Option<Worker>,
    /// The job whose scenario the worker has.
    briefed_on: Weak<Job>,
    batch: Option<Batch>,
    /// When it began to play that. Until then it may be downloading a game.
    since: Option<f64>,
}

struct Pool {
    seats: Vec<Seat>,
    jobs: Vec<Weak<Job>>,
}

thread_local! {
    static POOL: RefCell<Pool> = {
        listen(&document(), "visibilitychange", |_: &web_sys::Event| hand_out()).forget();
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MAX_WORKERS);
        Pool { seats: (0..cores).map(|_| Seat::default()).collect(), jobs: Vec::new() }.into()
    };
}

/// Gives each free worker a batch, unless the tab is hidden. Jobs take turns.
fn hand_out() {
    POOL.with_borrow_mut(|Pool { seats, jobs }| {
        jobs.retain(|job| job.strong_count() > 0);
        let free = seats.iter_mut().enumerate().filter(|(_, seat)| seat.batch.is_none());
        for (index, seat) in free.filter(|_| !document().hidden()) {
            let mut running = jobs.iter().filter_map(Weak::upgrade).filter(|job| !job.is_stopped());
            let next = |job: Rc<Job>| {
                Some((job.plan.borrow_mut().next_batch(job.batch_size.get())?, job.clone()))
            };
            let Some((batch, job)) = running.find_map(next) else { return };
            seat.assign(index, &job, batch);
            jobs.rotate_left(1);
        }
    });
}

impl Seat {
    fn assign(&mut self, index: usize, job: &Rc<Job>, batch: Batch) {
        let is_briefed = self.worker.is_some() && self.briefed_on.ptr_eq(&Rc::downgrade(job));
        (self.briefed_on, self.batch) = (Rc::downgrade(job), Some(batch.clone()));
        self.since = is_briefed.then(milliseconds);
        match self.worker.take().map_or_else(|| Worker::start(move |reply| hear(index, reply)), Ok)
        {
            Ok(worker) => {
                let scenario = (!is_briefed).then(|| job.plan.borrow().scenario().to_json());
                self.worker.insert(worker).send(scenario, batch);
            }
            Err(problem) => _ = Timeout::new(0, move || take_back(index, Err(problem))).forget(),
        }
    }
}

fn hear(index: usize, reply: Reply) {
    match reply {
        Reply::Played(totals) => take_back(index, totals.map(|totals| *totals)),
        Reply::Briefed => {
            POOL.with_borrow_mut(|pool| pool.seats[index].since = Some(milliseconds()));
            // Its job may have been dropped meanwhile.
            Timeout::new(GRACE_MS, dismiss_the_idly_busy).forget();
        }
    }
}

fn take_back(index: usize, reply: Result<Totals, Problem>) {
    let (job, batch, since) = POOL.with_borrow_mut(|pool| {
        let seat = &mut pool.seats[index];
        seat.worker.take_if(|_| reply.is_err());
        (seat.briefed_on.upgrade(), seat.batch.take(), seat.since.take())
    });
    if let (Some(job), Some(batch)) = (job, batch) {
        let spent = since.map_or(BATCH_MS, |since| milliseconds() - since);
        let growth = (BATCH_MS / spent.max(1.0)).min(16.0);
        // A batch that was cut short says little of how long a full one takes.
        if growth < 1.0 || batch.fights() >= job.batch_size.get() {
            job.batch_size.set(((f64::from(batch.fights()) * growth) as u32).max(1));
        }
        job.plan.borrow_mut().record(reply.unwrap_or_else(|problem| batch.failed(problem)));
        job.on_progress.emit(false);
    }
    hand_out();
}

fn dismiss_the_idly_busy() {
    POOL.with_borrow_mut(|pool| {
        let is_overdue = |since: f64| milliseconds() - since >= GRACE_MS.into();
        for seat in pool.seats.iter_mut().filter(|seat| seat.briefed_on.strong_count() == 0) {
            if seat.since.is_some_and(is_overdue) {
                *seat = Seat::default();
            }
        }
    });
    hand_out();
}
