//! Plays a study's batches on several threads. How many there are cannot change the answer.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex};
use std::thread;

use anyhow::Result;
use clap::Args;
use hitsplat_engine::present::words::counted;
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
    fn count(&self) -> usize {
        let all = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(all, usize::from)
    }

    /// Plays the fights numbered up to `count` singly, and stops at the first error.
    pub fn each<T: Send>(
        &self,
        count: u32,
        play: impl Fn(u32) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let bar = progress_bar(count.into());
        let next = AtomicU32::new(0);
        let results = Mutex::new(BTreeMap::new());
        let work = || {
            while let Some(number) = Some(next.fetch_add(1, Relaxed)).filter(|it| *it < count) {
                let result = play(number).inspect_err(|_| next.store(count, Relaxed));
                results.lock().expect(SOUND).insert(number, result);
                bar.inc(1);
            }
        };
        thread::scope(|scope| (0..self.count()).for_each(|_| _ = scope.spawn(work)));
        bar.finish_and_clear();
        results.into_inner().expect(SOUND).into_values().collect()
    }

    pub fn play<S: Study>(&self, plan: Plan<S>) -> Plan<S> {
        let bar = progress_bar(BAR_LENGTH);
        let plan = Mutex::new(plan);
        let recorded = Condvar::new();
        thread::scope(|scope| {
            for _ in 0..self.count() {
                scope.spawn(|| work(&plan, &recorded, &bar));
            }
        });
        bar.finish_and_clear();
        plan.into_inner().expect(SOUND)
    }
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {msg}").expect("it is valid");
    ProgressBar::new(length).with_style(style)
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
        bar.set_message(counted(progress.fights, "fight", "fights"));
    }
}
