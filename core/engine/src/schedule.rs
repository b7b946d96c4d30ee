//! When a scenario's timed orders fall due.

use core::cell::{Ref, RefCell};

use crate::prelude::*;

/// The most orders in one scenario.
pub const MAX_ORDERS: usize = 200_000;

/// An order's step, and its place in the list.
type Entry = (u32, usize);

/// Places in a list of orders, by step and then as they are listed. Like the
/// [list](crate::append_list::AppendList), it can grow while it is shared.
#[derive(Default)]
pub struct Schedule {
    by_step: RefCell<Vec<Entry>>,
    by_unit: RefCell<Vec<Vec<Entry>>>,
}

impl Schedule {
    /// Takes each order's step and the unit that it is given to.
    pub fn of(orders: impl Iterator<Item = (u32, usize)>) -> Self {
        let mut orders: Vec<_> =
            orders.zip(0..).map(|((step, unit), place)| ((step, place), unit)).collect();
        tiny_sort::stable::sort(&mut orders);
        let schedule = Self::default();
        for (entry, unit) in orders {
            schedule.insert(entry, unit);
        }
        schedule
    }

    /// Takes in an order that has been added to the end of the list. Only later orders are moved.
    pub fn add(&self, step: u32, unit: usize) {
        let place = self.by_step.borrow().len();
        self.insert((step, place), unit);
    }

    fn insert(&self, entry: Entry, unit: usize) {
        let mut by_unit = self.by_unit.borrow_mut();
        while by_unit.len() <= unit {
            by_unit.push(Vec::new());
        }
        for sorted in [&mut *self.by_step.borrow_mut(), &mut by_unit[unit]] {
            sorted.insert(first_from(sorted, entry.0.saturating_add(1)), entry);
        }
    }

    /// Every order's index, in the order in which they are due.
    pub fn all(&self) -> impl Iterator<Item = usize> {
        places(self.everyone(), 0, u32::MAX)
    }

    /// Those given at a step, which apply before the next.
    #[inline]
    pub fn at(&self, step: u32) -> impl Iterator<Item = usize> {
        places(self.everyone(), step, step)
    }

    pub fn given_to(&self, unit: usize, step: u32) -> impl Iterator<Item = usize> {
        places(self.of_unit(unit), step, step)
    }

    /// A unit's orders for the steps after this one.
    pub fn given_after(&self, unit: usize, step: u32) -> impl Iterator<Item = usize> {
        places(self.of_unit(unit), step + 1, u32::MAX)
    }

    /// The last that a unit has been given, up to and at a step.
    pub fn latest_given(&self, unit: usize, step: u32) -> Option<usize> {
        let sorted = self.of_unit(unit);
        sorted[..first_from(&sorted, step + 1)].last().map(|&(_, place)| place)
    }

    /// The first step, from this one on, at which any is given.
    #[inline]
    pub fn next_from(&self, step: u32) -> Option<u32> {
        let sorted = self.everyone();
        sorted.get(first_from(&sorted, step)).map(|&(next, _)| next)
    }

    /// Whether any is still to be applied, to a fight that stands at this step.
    #[inline]
    pub fn any_left_at(&self, step: u32) -> bool {
        reaches(&self.everyone(), step)
    }

    /// As [`any_left_at`](Self::any_left_at), for one unit.
    pub fn any_left_for(&self, unit: usize, step: u32) -> bool {
        reaches(&self.of_unit(unit), step)
    }

    #[inline]
    fn everyone(&self) -> Ref<'_, [Entry]> {
        Ref::map(self.by_step.borrow(), Vec::as_slice)
    }

    fn of_unit(&self, unit: usize) -> Ref<'_, [Entry]> {
        Ref::map(self.by_unit.borrow(), |units| units.get(unit).map_or(&[][..], Vec::as_slice))
    }
}

#[inline]
fn first_from(sorted: &[Entry], step: u32) -> usize {
    sorted.partition_point(|(other, _)| *other < step)
}

#[inline]
fn reaches(sorted: &[Entry], step: u32) -> bool {
    sorted.last().is_some_and(|&(last, _)| last >= step)
}

/// Of the orders from the `first` step to the `last`.
#[inline]
fn places(sorted: Ref<'_, [Entry]>, first: u32, last: u32) -> impl Iterator<Item = usize> {
    (first_from(&sorted, first)..)
        .map_while(move |at| sorted.get(at).filter(|(step, _)| *step <= last).map(|it| it.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORDERS: [(u32, usize); 4] = [(5, 1), (2, 0), (5, 0), (5, 1)];

    #[test]
    fn orders_of_one_step_keep_the_order_of_the_list() {
        let added = Schedule::default();
        ORDERS.into_iter().for_each(|(step, unit)| added.add(step, unit));
        for schedule in [Schedule::of(ORDERS.into_iter()), added] {
            assert!(schedule.all().eq([1, 0, 2, 3]));
            assert!(schedule.at(5).eq([0, 2, 3]));
            assert!(schedule.given_to(1, 5).eq([0, 3]));
            assert_eq!([2, 3, 6].map(|step| schedule.next_from(step)), [Some(2), Some(5), None]);
            assert_eq!([5, 6].map(|step| schedule.any_left_at(step)), [true, false]);
        }
    }

    #[test]
    fn a_unit_has_orders_before_and_after_a_step() {
        let schedule = Schedule::of(ORDERS.into_iter());
        assert_eq!([1, 2, 5].map(|step| schedule.latest_given(0, step)), [None, Some(1), Some(2)]);
        assert!(schedule.given_after(0, 2).eq([2]));
        assert_eq!([1, 7].map(|unit| schedule.any_left_for(unit, 3)), [true, false]);
    }
}
