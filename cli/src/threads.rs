//! Plays a study's batches on several threads. How many there are cannot change the answer.

use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex};
use std::thread;

use clap::Args;
use hitsplat_engine::present::words::grouped;
use hitsplat_lab::{BatchRunner, Plan, Study};
use indicatif::{ProgressBar, ProgressStyle};

const FIGHTS_A_BATCH: u32 = 500;
const BAR_LENGTH: u64 = 1_000;

#[derive(Args)]
pub struct Threads {
    /// How many threads to play on [default: all]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// The bar is drawn on standard error, and only if that is a terminal.
    pub fn play<S: Study>(&self, plan: Plan<S>) -> Plan<S> {
        let style =
            ProgressStyle::with_template("{bar:40} {percent:>3}%  {msg}").expect("it is valid");
        let bar = ProgressBar::new(BAR_LENGTH).with_style(style);
        let all = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let plan = Mutex::new(plan);
        let recorded = Condvar::new();
        thread::scope(|scope| {
            for _ in 0..self.threads.map_or_else(all, usize::from) {
                scope.spawn(|| work(&plan, &recorded, &bar));
            }
        });
        bar.finish_and_clear();
        plan.into_inner().expect(SOUND)
    }
}

const SOUND: &str = "no thread has panicked";

fn work<S: Study>(shared: &Mutex<Plan<S>>, recorded: &Condvar, bar: &ProgressBar) {
    let mut plan = shared.lock().expect(SOUND);
    let mut runner = BatchRunner::new(plan.scenario().clone());
    while !plan.is_done() {
        let Some(batch) = plan.next_batch(FIGHTS_A_BATCH) else {
            plan = recorded.wait(plan).expect(SOUND);
            continue;
        };
        drop(plan);
        let totals = runner.play(&batch);
        plan = shared.lock().expect(SOUND);
        plan.record(totals);
        recorded.notify_all();
        let progress = plan.progress();
        bar.set_position((progress.share * BAR_LENGTH as f64) as u64);
        bar.set_message(format!("{} fights", grouped(progress.fights)));
    }
}
