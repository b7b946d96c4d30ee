//! Shares studies out among the workers, in batches short enough to be cancelled at once.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use hitsplat_engine::Problem;
use hitsplat_lab::{Batch, Plan};
use yew::Callback;

use super::worker::{Played, Reply, Worker};
use crate::ui::hooks::{listen, milliseconds};

const MAX_WORKERS: usize = 8;
const BATCH_MS: f64 = 30.0;
/// A variant that is slow to load is played for this many times as long, to be worth the loading.
const PLAYING_PER_LOADING: f64 = 3.0;
const MOST_GROWTH: f64 = 16.0;
const FIRST_BATCH: u32 = 1;
/// A worker that is still on a cancelled batch after this long is replaced.
const GRACE_MS: u32 = 150;

/// A study that the workers play while it is on show and has not been stopped.
pub struct Job {
    plan: Rc<RefCell<Plan>>,
    /// Told whether the news must be shown at once.
    subscriber: RefCell<Weak<Callback<bool>>>,
    is_stopped: Cell<bool>,
    has_failed: Cell<bool>,
    batch_size: Cell<u32>,
}

/// Keeps a job on show.
pub struct Subscription {
    _on_progress: Rc<Callback<bool>>,
}

impl Job {
    pub fn new(plan: Rc<RefCell<Plan>>) -> Rc<Self> {
        let job = Rc::new(Self {
            plan,
            subscriber: RefCell::default(),
            is_stopped: false.into(),
            has_failed: false.into(),
            batch_size: FIRST_BATCH.into(),
        });
        POOL.with_borrow_mut(|pool| pool.jobs.push(Rc::downgrade(&job)));
        job
    }

    pub fn show(&self, on_progress: Callback<bool>) -> Subscription {
        let on_progress = Rc::new(on_progress);
        self.subscriber.replace(Rc::downgrade(&on_progress));
        dispatch();
        Subscription { _on_progress: on_progress }
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }

    /// Whether a worker was lost, and with it some of the fights.
    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    pub fn set_stopped(&self, is_stopped: bool) {
        self.is_stopped.set(is_stopped);
        self.report(true);
        dispatch();
        cancel_soon();
    }

    fn resize_batches(&self, played: &Played) {
        let fights = played.totals.fights();
        let wanted_ms = BATCH_MS.max(PLAYING_PER_LOADING * played.loading_ms);
        let growth = (wanted_ms / played.playing_ms.max(1.0)).min(MOST_GROWTH);
        // A batch that was cut short says little of how long a full one takes.
        if growth < 1.0 || fights >= self.batch_size.get() {
            self.batch_size.set(((f64::from(fights) * growth) as u32).max(1));
        }
    }

    fn is_wanted(&self) -> bool {
        !self.is_stopped() && self.subscriber.borrow().strong_count() > 0
    }

    fn report(&self, is_urgent: bool) {
        let subscriber = self.subscriber.borrow().upgrade();
        if let Some(on_progress) = subscriber {
            on_progress.emit(is_urgent);
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        cancel_soon();
    }
}

#[derive(Default)]
struct WorkerSlot {
    worker: Option<Worker>,
    /// The job whose scenario the worker has.
    briefed_on: Weak<Job>,
    batch: Option<Batch>,
    /// When it began to play that. Until then it may be downloading a game.
    since: Option<f64>,
}

struct Pool {
    slots: Vec<WorkerSlot>,
    jobs: Vec<Weak<Job>>,
}

thread_local! {
    static POOL: RefCell<Pool> = {
        listen(&document(), "visibilitychange", |_: &web_sys::Event| dispatch()).forget();
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MAX_WORKERS);
        Pool { slots: (0..cores).map(|_| WorkerSlot::default()).collect(), jobs: Vec::new() }.into()
    };
}

/// Gives each free worker a batch, unless the tab is hidden. Jobs take turns.
fn dispatch() {
    POOL.with_borrow_mut(|Pool { slots, jobs }| {
        jobs.retain(|job| job.strong_count() > 0);
        let free = slots.iter_mut().enumerate().filter(|(_, slot)| slot.batch.is_none());
        for (index, slot) in free.filter(|_| !document().hidden()) {
            let mut running = jobs.iter().filter_map(Weak::upgrade).filter(|job| job.is_wanted());
            let next = |job: Rc<Job>| {
                Some((job.plan.borrow_mut().next_batch(job.batch_size.get())?, job.clone()))
            };
            let Some((batch, job)) = running.find_map(next) else { return };
            slot.assign(index, &job, batch);
            jobs.rotate_left(1);
        }
    });
}

impl WorkerSlot {
    fn assign(&mut self, index: usize, job: &Rc<Job>, batch: Batch) {
        let is_briefed = self.worker.is_some() && self.briefed_on.ptr_eq(&Rc::downgrade(job));
        self.briefed_on = Rc::downgrade(job);
        self.batch = Some(batch.clone());
        self.since = is_briefed.then(milliseconds);
        match self
            .worker
            .take()
            .map_or_else(|| Worker::start(move |reply| on_reply(index, reply)), Ok)
        {
            Ok(worker) => {
                let scenario = (!is_briefed).then(|| job.plan.borrow().scenario().to_json());
                self.worker.insert(worker).send(scenario, batch);
            }
            Err(problem) => _ = Timeout::new(0, move || finish_batch(index, Err(problem))).forget(),
        }
    }
}

fn on_reply(index: usize, reply: Reply) {
    match reply {
        Reply::Played(played) => finish_batch(index, played.map(|played| *played)),
        Reply::Briefed => {
            POOL.with_borrow_mut(|pool| pool.slots[index].since = Some(milliseconds()));
            // Its job may have been cancelled meanwhile.
            cancel_soon();
        }
    }
}

fn finish_batch(index: usize, reply: Result<Played, Problem>) {
    let (job, batch) = POOL.with_borrow_mut(|pool| {
        let slot = &mut pool.slots[index];
        slot.worker.take_if(|_| reply.is_err());
        slot.since = None;
        (slot.briefed_on.upgrade(), slot.batch.take())
    });
    if let (Some(job), Some(batch)) = (job, batch) {
        let totals = match reply {
            Ok(played) => {
                job.resize_batches(&played);
                played.totals
            }
            Err(problem) => {
                job.has_failed.set(true);
                batch.failed(problem)
            }
        };
        job.plan.borrow_mut().record(totals);
        job.report(job.is_stopped());
    }
    dispatch();
}

fn cancel_soon() {
    Timeout::new(GRACE_MS, terminate_cancelled_workers).forget();
}

/// One fight can take minutes, and a worker hears nothing meanwhile. Its batch is kept for later.
fn terminate_cancelled_workers() {
    POOL.with_borrow_mut(|pool| {
        for slot in &mut pool.slots {
            let job = slot.briefed_on.upgrade();
            let Some(since) = slot.since else { continue };
            if job.as_ref().is_some_and(|job| job.is_wanted()) {
                continue;
            }
            if milliseconds() - since < GRACE_MS.into() {
                cancel_soon();
            } else if let Some((job, batch)) = job.zip(std::mem::take(slot).batch) {
                job.plan.borrow_mut().give_back(batch);
            }
        }
    });
    dispatch();
}
