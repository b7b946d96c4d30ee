//! Runs the search in slices between events, and starts it again after each edit.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use hitsplat_engine::problem::Result;
use hitsplat_osrs::best::{Answer, Finder};
use yew::prelude::*;

use super::asking::Asking;
use crate::ui::hooks::{milliseconds, sets};

const SLICE_MS: f64 = 40.0;

struct Work {
    finder: Finder,
    is_finished: bool,
}

pub struct Searching {
    pub answer: Rc<Answer>,
    /// The last whole answer, which holds the layout still while the next is worked out.
    pub former: Option<Rc<Answer>>,
    /// `None` once it is finished.
    pub progress: Option<f64>,
    pub is_stopped: bool,
    /// Stops it, or lets it go on.
    pub on_toggle: Callback<MouseEvent>,
}

#[hook]
pub fn use_searching(asking: &Asking) -> Result<Searching> {
    let work = use_memo(asking.clone(), |Asking { data, question, wishes, .. }| {
        let finder = Finder::new(data, question.selected_loadout(), &question.target(), wishes)?;
        Result::<_>::Ok(Rc::new(RefCell::new(Work { finder, is_finished: false })))
    });
    let stopped = use_state(|| None::<Asking>);
    let former = use_mut_ref(|| None);
    let redraw = use_force_update();
    let is_stopped = stopped.as_ref() == Some(asking);
    let unfinished = Result::clone(&work).ok().filter(|it| !is_stopped && !it.borrow().is_finished);
    use_effect(move || {
        let timer = unfinished.map(|work| {
            Timeout::new(0, move || {
                work.borrow_mut().slice();
                redraw.force_update();
            })
        });
        move || drop(timer)
    });

    let work = Result::clone(&work)?;
    let Work { finder, is_finished } = &*work.borrow();
    let answer = Rc::new(finder.answer().clone());
    if *is_finished {
        former.replace(Some(answer.clone()));
    }
    Ok(Searching {
        answer,
        former: former.borrow().clone().filter(|_| !is_stopped && !is_finished),
        progress: (!is_finished).then(|| finder.progress()),
        is_stopped,
        on_toggle: sets(&stopped, (!is_stopped).then(|| asking.clone())),
    })
}

impl Work {
    fn slice(&mut self) {
        let end = milliseconds() + SLICE_MS;
        while !self.is_finished && milliseconds() < end {
            self.is_finished = !self.finder.step();
        }
    }
}
