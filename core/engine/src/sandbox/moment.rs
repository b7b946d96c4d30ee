//! One step of a fight, frozen, with its recent events. All that the page shows comes from here.

use core::any::Any;

use crate::goal::Ending;
use crate::prelude::*;
use crate::present::{Card, Explanation, Line, Mark, Present, Scene, Sentence};
use crate::ruleset::Side;
use crate::values::Subject;

/// An event, by its step and its place among that step's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EventId {
    pub step: u32,
    pub index: usize,
}

#[derive(Clone)]
pub(super) struct Logged<E> {
    pub step: u32,
    pub events: Rc<[E]>,
}

/// A fight at one step, with its latest events, for pictures and words.
#[derive(Clone)]
pub struct Moment {
    pub step: u32,
    pub ending: Option<Ending>,
    /// It holds the events of every step after this one, up to its own. At 0 it holds step 0's too.
    pub logged_after: u32,
    view: Rc<dyn View>,
}

impl PartialEq for Moment {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
    }
}

impl core::ops::Deref for Moment {
    type Target = dyn View;

    fn deref(&self) -> &Self::Target {
        &*self.view
    }
}

impl Moment {
    pub(super) fn new<R: Present>(
        fight: R,
        step: u32,
        ending: Option<Ending>,
        log: Vec<Logged<R::Event>>,
    ) -> Self {
        let logged_after = log.first().map_or(step, |oldest| oldest.step.saturating_sub(1));
        Self { step, ending, logged_after, view: Rc::new(Frozen { fight, log }) }
    }

    /// The game's own state, for the panels that are particular to it.
    pub fn fight<R: Present>(&self) -> Option<&R> {
        self.frozen::<R>().map(|frozen| &frozen.fight)
    }

    /// The game's own recent events, oldest first.
    pub fn events<R: Present>(&self) -> impl DoubleEndedIterator<Item = (EventId, &R::Event)> {
        self.frozen::<R>().into_iter().flat_map(|frozen| frozen.since(0))
    }

    fn frozen<R: Present>(&self) -> Option<&Frozen<R>> {
        (&*self.view as &dyn Any).downcast_ref()
    }
}

/// [`Present`], for whichever game it is.
pub trait View: Any {
    fn sides(&self) -> &[Side];

    fn counted_words(&self) -> Vec<String>;
    fn scene(&self) -> Scene;
    fn card(&self, piece: &str) -> Option<Card>;
    fn orders(&self) -> Vec<(u32, Sentence)>;
    fn subjects(&self) -> Vec<Subject>;
    fn warnings(&self) -> Vec<Sentence>;
    fn marks_since(&self, step: u32) -> Vec<(EventId, Mark)>;
    /// The latest step first, and within a step in order. Each is worded only when reached.
    fn lines(&self) -> Box<dyn Iterator<Item = (EventId, Line)> + '_>;
    fn explain(&self, event: EventId) -> Option<Explanation>;
}

struct Frozen<R: Present> {
    fight: R,
    log: Vec<Logged<R::Event>>,
}

impl<E> Logged<E> {
    fn numbered(&self) -> impl DoubleEndedIterator<Item = (EventId, &E)> {
        self.events
            .iter()
            .enumerate()
            .map(|(index, event)| (EventId { step: self.step, index }, event))
    }
}

impl<E: Serialize> Logged<E> {
    pub fn export(&self, fight: &impl Present<Event = E>) -> Vec<Value> {
        let export = |event| {
            let mut json = json!(event);
            json["step"] = json!(self.step);
            if let Some(line) = fight.tell(event) {
                json["text"] = json!(line.text.to_string());
                json["figure"] = json!(line.figure);
            }
            json
        };
        self.events.iter().map(export).collect()
    }
}

impl<R: Present> Frozen<R> {
    fn since(&self, step: u32) -> impl DoubleEndedIterator<Item = (EventId, &R::Event)> {
        self.log.iter().filter(move |logged| logged.step >= step).flat_map(Logged::numbered)
    }
}

impl<R: Present> View for Frozen<R> {
    fn sides(&self) -> &[Side] {
        self.fight.sides()
    }

    fn counted_words(&self) -> Vec<String> {
        self.fight.counted_words()
    }

    fn scene(&self) -> Scene {
        self.fight.scene()
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.fight.card(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.fight.orders()
    }

    fn subjects(&self) -> Vec<Subject> {
        self.fight.subjects()
    }

    fn warnings(&self) -> Vec<Sentence> {
        self.fight.warnings()
    }

    fn marks_since(&self, step: u32) -> Vec<(EventId, Mark)> {
        let marks = |(id, event)| self.fight.marks(event).into_iter().map(move |mark| (id, mark));
        self.since(step).flat_map(marks).collect()
    }

    fn lines(&self) -> Box<dyn Iterator<Item = (EventId, Line)> + '_> {
        let events = self.log.iter().rev().flat_map(Logged::numbered);
        Box::new(events.filter_map(|(id, event)| Some((id, self.fight.tell(event)?))))
    }

    fn explain(&self, event: EventId) -> Option<Explanation> {
        let logged = self.log.iter().find(|logged| logged.step == event.step)?;
        self.fight.explain(logged.events.get(event.index)?)
    }
}
