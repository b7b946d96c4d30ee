//! Work that is put off, so that a report is quick to show however long its tables take to fill.

use super::{Block, Cell, Figure, Report, Section, Table};
use crate::prelude::*;

/// Adds to its section. It must be short enough to run between two keystrokes.
#[derive(Clone)]
pub struct Job(Rc<dyn Fn(&mut Section)>);

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Section {
    /// Puts off some work, until that which was put off before is done.
    pub fn defer(&mut self, job: impl Fn(&mut Section) + 'static) {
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

    /// Does the next job, if there is one.
    pub fn work(&mut self) {
        if let Some(section) = self.results.iter_mut().find(|section| !section.jobs.is_empty()) {
            section.jobs.remove(0).0(section);
        }
    }

    pub fn finish(&mut self) {
        while !self.is_finished() {
            self.work();
        }
    }
}
