//! Work that is put off, so that a report is quick to show however long its tables take to fill.

use core::task::Poll;

use super::{Block, Cell, Figure, Report, Section, Table};
use crate::prelude::*;

/// Adds to its section. Each call must be short enough to run between two keystrokes.
#[derive(Clone)]
pub struct Job(Rc<Slice>);

/// Is given the place of its section among the results.
type Slice = dyn Fn(&mut Report, usize) -> Poll<()>;

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Section {
    /// Puts off some work, until that which was put off before is done.
    pub fn defer(&mut self, job: impl Fn(&mut Section) + 'static) {
        self.defer_in_slices(move |report, place| {
            job(&mut report.results[place]);
            Poll::Ready(())
        });
    }

    /// As [`defer`](Self::defer), for a job that is called until it is ready. It may change any part
    /// of the report, and is given the place of this section among the results.
    pub fn defer_in_slices(&mut self, job: impl Fn(&mut Report, usize) -> Poll<()> + 'static) {
        self.jobs.push(Job(Rc::new(job)));
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.blocks.iter_mut().find_map(|block| match block {
            Block::Table(table) => Some(table),
            _ => None,
        })
    }
}

impl Cell {
    /// One that a job will fill.
    pub fn pending() -> Self {
        Self { is_pending: true, ..Figure::text("…").into() }
    }
}

impl Report {
    pub fn is_finished(&self) -> bool {
        self.results.iter().all(|section| section.jobs.is_empty())
    }

    /// Does the next job or a slice of it, if there is one.
    pub fn work(&mut self) {
        let Some(place) = self.results.iter().position(|it| !it.jobs.is_empty()) else { return };
        let job = self.results[place].jobs.remove(0);
        if job.0(self, place).is_pending() {
            self.results[place].jobs.insert(0, job);
        }
    }

    pub fn finish(&mut self) {
        while !self.is_finished() {
            self.work();
        }
    }
}
