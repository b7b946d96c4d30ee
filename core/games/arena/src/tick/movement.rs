//! Steps 2 and 3: all moves together, then the start of migrations.

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::action::Action;
use crate::catalogue::Role;
use crate::cell::{CELL_CAPACITY, Cell, CellIndex, Direction};
use crate::event::{Event, Reason, What};
use crate::setup::Migration;
use crate::state::Object;

#[derive(Clone, Copy, PartialEq)]
enum Course {
    Staying,
    Going(Cell),
    Failed(Reason),
}

impl Course {
    fn destination(self) -> Option<Cell> {
        if let Self::Going(cell) = self { Some(cell) } else { None }
    }
}

/// Every object's course, while the rules whittle the moves down.
struct Traffic<'a> {
    objects: &'a [Object],
    courses: Vec<Course>,
    by_cell: &'a CellIndex,
    by_destination: CellIndex,
    /// Those who head for a cell that a hostile or too many hold or want. No rule stops the rest.
    in_doubt: Vec<usize>,
}

/// A move that still stands.
struct Approach<'a> {
    traffic: &'a Traffic<'a>,
    mover: &'a Object,
    destination: Cell,
}

impl Approach<'_> {
    fn occupants(&self) -> impl Iterator<Item = (&Object, Course)> {
        let Traffic { objects, courses, by_cell, .. } = self.traffic;
        by_cell.at(self.destination).map(|index| (&objects[index], courses[index]))
    }

    /// All who are still heading for the destination, the mover included.
    fn arrivals(&self) -> impl Iterator<Item = &Object> {
        let Traffic { objects, courses, by_destination, .. } = self.traffic;
        let set_out = by_destination.at(self.destination);
        set_out.filter(|&index| courses[index].destination().is_some()).map(|index| &objects[index])
    }

    fn meets_hostile(&self, test: impl Fn(Course) -> bool) -> bool {
        self.occupants().any(|(other, course)| other.owner != self.mover.owner && test(course))
    }

    fn swap(&self) -> Option<Reason> {
        let swaps = self.meets_hostile(|course| course == Course::Going(self.mover.cell));
        swaps.then_some(Reason::MoveSwapBlocked)
    }

    fn contest(&self) -> Option<Reason> {
        let has_rival = self.arrivals().any(|other| other.owner != self.mover.owner);
        has_rival.then_some(Reason::MoveContested)
    }

    fn occupation(&self) -> Option<Reason> {
        let is_held = self.meets_hostile(|course| course == Course::Staying);
        is_held.then_some(Reason::MoveDestinationOccupied)
    }

    fn congestion(&self) -> Option<Reason> {
        let stays = |course: Course| course.destination().is_none();
        if self.meets_hostile(stays) {
            return Some(Reason::MoveDependencyFailed);
        }
        let stayers = self.occupants().filter(|(_, course)| stays(*course)).count();
        let ahead = self.arrivals().filter(|other| other.id < self.mover.id).count();
        (stayers + ahead >= CELL_CAPACITY).then_some(Reason::CellUnitLimit)
    }
}

impl Traffic<'_> {
    /// SANDBOX: the outcomes and codes are the game's, and their precedence is ours.
    fn settle(&mut self) {
        let is_in_doubt = |&index: &usize| {
            let Some(cell) = self.courses[index].destination() else { return false };
            let mut count = 0;
            let mut is_trouble = |other: usize| {
                count += 1;
                count > CELL_CAPACITY || self.objects[other].owner != self.objects[index].owner
            };
            self.by_cell.at(cell).any(&mut is_trouble)
                || self.by_destination.at(cell).any(is_trouble)
        };
        self.in_doubt = (0..self.courses.len()).filter(is_in_doubt).collect();
        if self.in_doubt.is_empty() {
            return;
        }
        self.apply(|approach| approach.swap());
        self.apply(|approach| approach.contest());
        self.apply(|approach| approach.occupation());
        while self.apply(|approach| approach.congestion()) {}
    }

    /// Marks all of a rule's failures at once, and says whether there were any.
    fn apply(&mut self, rule: impl Fn(&Approach) -> Option<Reason>) -> bool {
        let judge = |&index: &usize| {
            let mover = &self.objects[index];
            let destination = self.courses[index].destination()?;
            Some((index, rule(&Approach { traffic: self, mover, destination })?))
        };
        let failures: Vec<_> = self.in_doubt.iter().filter_map(judge).collect();
        for &(index, reason) in &failures {
            self.courses[index] = Course::Failed(reason);
        }
        !failures.is_empty()
    }
}

fn move_event(object: &Object, course: Course) -> Event {
    let is_core = object.role == Role::Core;
    match course {
        Course::Failed(reason) => {
            let what = if is_core { What::CoreMoveFailed } else { What::UnitMoveFailed };
            Event::by(object, what).because(reason)
        }
        _ if is_core => Event::by(object, What::CoreMoveSucceeded),
        _ => Event::by(object, What::UnitMoveSucceeded),
    }
}

impl<L: Log<Event>> Tick<'_, L> {
    pub(super) fn move_everything(&mut self) {
        let courses = self.set_out();
        let mut traffic = Traffic {
            objects: &self.state.objects,
            by_cell: &self.crowd,
            by_destination: CellIndex::of(courses.iter().map(|course| course.destination())),
            in_doubt: Vec::new(),
            courses,
        };
        traffic.settle();
        for (index, course) in traffic.courses.into_iter().enumerate() {
            if course == Course::Staying {
                continue;
            }
            let object = &mut self.state.objects[index];
            if let Course::Going(cell) = course {
                object.cell = cell;
                if self.state.beacon.carrier == Some(object.id) {
                    self.state.beacon.cell = cell;
                }
            }
            let object = *object;
            self.send(|| move_event(&object, course));
        }
    }

    /// Each object's course, as far as the terrain decides it.
    fn set_out(&mut self) -> Vec<Course> {
        let mut courses = vec![Course::Staying; self.state.objects.len()];
        let mut moves = core::mem::take(&mut self.moves).into_iter().peekable();
        for (index, course) in courses.iter_mut().enumerate() {
            let object = &self.state.objects[index];
            let direction = match moves.next_if(|(id, _)| *id == object.id) {
                Some((_, direction)) => Some(direction),
                _ if object.migration.is_some() => self.migrate(*object),
                _ => None,
            };
            if let Some(direction) = direction {
                let destination = self.destination(&self.state.objects[index], direction);
                *course = destination.map_or_else(Course::Failed, Course::Going);
            }
        }
        courses
    }

    /// Takes a migration one tick further. On its last, gives the way that the Core now moves.
    fn migrate(&mut self, core: Object) -> Option<Direction> {
        let core = &core;
        let Migration { direction, progress } = core.migration?;
        self.edit(core).migration = None;
        let progress = progress + 1;
        let required = self.world.types[core.kind].migration_ticks;
        if *self.action(core) == Action::CancelMove {
            // SANDBOX: this works even on the last tick.
            self.report(core, What::CoreMoveCancelled);
        } else if progress < required {
            self.edit(core).migration = Some(Migration { direction, progress });
            self.report(core, What::CoreMoveProgress { progress, required });
        } else {
            return Some(direction);
        }
        None
    }

    /// The next cell, if its terrain will have the object.
    fn destination(&self, object: &Object, direction: Direction) -> Result<Cell, Reason> {
        let is_core = object.role == Role::Core;
        let is_empty = |cell| self.world.is_passable(cell) && !self.state.is_resource(cell);
        match object.cell.step(direction) {
            None if is_core => Err(Reason::CoreDestinationOutOfBounds),
            None => Err(Reason::MoveOutOfBounds),
            Some(cell) if is_core && !is_empty(cell) => Err(Reason::CoreDestinationTerrainBlocked),
            Some(cell) if !self.world.is_passable(cell) => Err(Reason::MoveBlockedTerrain),
            Some(cell) => Ok(cell),
        }
    }

    pub(super) fn start_migrations(&mut self) {
        for core in self.cores_told_to(|it| it.suits(Role::Core)) {
            match (self.action(&core), self.restricted[core.owner]) {
                (
                    Action::Spawn(_) | Action::Heal | Action::RepairShield | Action::StartMove(_),
                    true,
                ) => {
                    self.actions.retain(|(id, _)| *id != core.id);
                    self.fail(&core, What::CoreActionFailed, Reason::CoreAlreadyMoving);
                }
                (Action::CancelMove, false) => {
                    self.fail(&core, What::CoreActionFailed, Reason::CoreNotMoving);
                }
                (&Action::StartMove(direction), false) => {
                    if let Err(reason) = self.start_migration(&core, direction) {
                        self.fail(&core, What::CoreMoveStartFailed, reason);
                    }
                }
                _ => {}
            }
        }
    }

    fn start_migration(&mut self, core: &Object, direction: Direction) -> Result<(), Reason> {
        let destination = self.destination(core, direction)?;
        if self.state.at(destination).any(|other| other.owner != core.owner) {
            return Err(Reason::CoreDestinationOccupied);
        }
        if self.state.at(destination).count() >= CELL_CAPACITY {
            return Err(Reason::CellUnitLimit);
        }
        let progress = 1;
        let required = self.world.types[core.kind].migration_ticks;
        self.edit(core).migration = Some(Migration { direction, progress });
        self.restricted[core.owner] = true;
        self.report(core, What::CoreMoveStarted { destination, progress, required });
        Ok(())
    }
}
