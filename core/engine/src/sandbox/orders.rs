//! What a live order does to a timeline: its future is dropped, and its ending is judged again.

use core::any::Any;

use super::Sandbox;
use super::cursor::{Course, Position};
use super::timeline::Timeline;
use crate::live::{Taken, TakesOrders};
use crate::prelude::*;
use crate::ruleset::{Ruleset, Unread};

const SAME_GAME: &str = "a game's `Live` is given only its own scenarios";

impl Sandbox {
    pub(crate) fn take_order<R: TakesOrders>(&mut self, order: &Value) -> Result<Taken> {
        let timeline: &mut dyn Any = &mut *self.timeline;
        let Timeline::<R> { course, present, .. } = timeline.downcast_mut().expect(SAME_GAME);
        let present = &mut present.position;
        let taken = present.fight.take_order(&self.inputs, order)?;
        if let Taken::Scheduled = taken {
            course.forget_after(present.step);
            course.judge_again(present);
        }
        Ok(taken)
    }

    pub(crate) fn is_over<R: TakesOrders>(&self) -> bool {
        let timeline: &dyn Any = &*self.timeline;
        let Timeline::<R> { course, .. } = timeline.downcast_ref().expect(SAME_GAME);
        let is_final = |end: &Position<R>| course.referee.is_final(&end.fight, end.step);
        self.now() >= course.referee.deadline()
            || course.end.as_ref().is_some_and(|end| end.step <= self.now() && is_final(end))
    }
}

impl<R: Ruleset> Course<R> {
    fn forget_after(&mut self, step: u32) {
        while self.checkpoints.pop_if(|kept| kept.step > step).is_some() {}
        self.end.take_if(|end| end.step > step);
    }

    /// A fight that ended for want of orders did not end there after all. An ending only ever moves
    /// on, so however many orders come, no step is played again more than once.
    fn judge_again(&mut self, present: &mut Position<R>) {
        let Some(mut position) = self.end.take() else { return };
        let ended_at = position.step;
        position.judge(&self.referee);
        while position.ending.is_none() && position.step < present.step {
            position.advance(&self.referee, &mut self.dice, &mut Unread);
        }
        let since = self.checkpoints.iter_mut().rev().take_while(|kept| kept.step >= ended_at);
        for kept in since.chain([present]) {
            kept.ending = position.ending.clone().filter(|ending| ending.step <= kept.step);
        }
        self.end = position.ending.is_some().then_some(position);
    }
}
