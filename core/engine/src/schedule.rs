//! When a scenario's timed orders fall due.

use crate::prelude::*;

/// Places in a list of orders, by step and then as they are listed.
#[derive(Default)]
pub struct Schedule {
    by_step: Vec<(u32, usize)>,
    by_unit: Vec<((u32, usize), usize)>,
}

impl Schedule {
    /// Takes each order's step and the unit that it is given to.
    pub fn of(orders: impl Iterator<Item = (u32, usize)>) -> Self {
        let mut by_unit: Vec<_> = orders.zip(0..).collect();
        let mut by_step: Vec<_> = by_unit.iter().map(|&((step, _), place)| (step, place)).collect();
        tiny_sort::stable::sort(&mut by_step);
        tiny_sort::stable::sort(&mut by_unit);
        Self { by_step, by_unit }
    }

    /// Every order's index, in the order in which they are due.
    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.by_step.iter().map(|&(_, place)| place)
    }

    /// Those given at a step, which apply before the next.
    #[inline]
    pub fn at(&self, step: u32) -> impl Iterator<Item = usize> {
        places(&self.by_step, step)
    }

    pub fn given_to(&self, unit: usize, step: u32) -> impl Iterator<Item = usize> {
        places(&self.by_unit, (step, unit))
    }

    /// The first step, from this one on, at which any is given.
    pub fn next_from(&self, step: u32) -> Option<u32> {
        let place = self.by_step.partition_point(|(other, _)| *other < step);
        self.by_step.get(place).map(|&(next, _)| next)
    }

    /// Whether any is still to be applied, to a fight that stands at this step.
    #[inline]
    pub fn any_left_at(&self, step: u32) -> bool {
        self.by_step.last().is_some_and(|&(last, _)| last >= step)
    }
}

#[inline]
fn places<K: Ord + Copy>(sorted: &[(K, usize)], key: K) -> impl Iterator<Item = usize> {
    let from = &sorted[sorted.partition_point(|(other, _)| *other < key)..];
    from.iter().take_while(move |(other, _)| *other == key).map(|&(_, place)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_of_one_step_keep_the_order_of_the_list() {
        let schedule = Schedule::of([(5, 1), (2, 0), (5, 0), (5, 1)].into_iter());
        assert!(schedule.all().eq([1, 0, 2, 3]));
        assert!(schedule.at(5).eq([0, 2, 3]));
        assert!(schedule.given_to(1, 5).eq([0, 3]));
        assert_eq!([2, 3, 6].map(|step| schedule.next_from(step)), [Some(2), Some(5), None]);
        assert_eq!([5, 6].map(|step| schedule.any_left_at(step)), [true, false]);
    }
}
