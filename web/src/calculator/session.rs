//! Answering the scenario's question, and changing it. A change is an edit, so it is undone, saved
//! and shared like any other.

use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_engine::report::{Action, Calculation, Calculator};
use hitsplat_engine::values::Inputs;
use serde_json::Value;
use yew::Callback;

use super::DrawCustom;
use crate::keep::browser;
use crate::state::{self, EditorContext, Notice, Reply, Store, View};

/// Long enough to be worth drawing the page again.
const SLICE_MS: u64 = 40;

/// What was last worked out, and from what.
#[derive(Default)]
struct Latest(RefCell<Option<(Scenario, Answer)>>);

type Answer = Result<Rc<Calculation>>;

impl Latest {
    fn get(&self, scenario: &Scenario, work: impl FnOnce() -> Result<Calculation>) -> Answer {
        let mut latest = self.0.borrow_mut();
        latest.take_if(|(known, _)| known != scenario);
        latest.get_or_insert_with(|| (scenario.clone(), work().map(Rc::new))).1.clone()
    }

    fn is_finished(&self) -> bool {
        !matches!(&*self.0.borrow(), Some((_, Ok(answer))) if !answer.report.is_finished())
    }

    fn work(&self) {
        if let Some((_, Ok(answer))) = &mut *self.0.borrow_mut() {
            Rc::make_mut(answer).report.work();
        }
    }
}

/// Keeps the latest answers, so that checking an edit and then showing it work that out only once.
pub struct Answers {
    calculator: &'static Calculator,
    /// The page's, which serve every edit that leaves the fight alone.
    inputs: RefCell<Rc<Inputs>>,
    own: Latest,
    baseline: Latest,
}

impl Answers {
    pub fn new(calculator: &'static Calculator, inputs: Rc<Inputs>) -> Self {
        let inputs = RefCell::new(inputs);
        Self { calculator, inputs, own: Latest::default(), baseline: Latest::default() }
    }

    pub fn use_inputs(&self, inputs: Rc<Inputs>) {
        self.inputs.replace(inputs);
    }

    fn answer(&self, scenario: &Scenario) -> Result<Calculation> {
        let inputs = self.inputs.borrow();
        match inputs.scenario.same_fight(scenario) {
            true => self.calculator.answer_with(&inputs, &scenario.calculator),
            false => self.calculator.answer(scenario),
        }
    }

    pub fn of(&self, scenario: &Scenario) -> Answer {
        self.own.get(scenario, || self.answer(scenario))
    }

    pub fn with_baseline(&self, scenario: &Scenario) -> Answer {
        let mut calculation = Calculation::clone(&*self.of(scenario)?);
        // One that is no longer asked for must not be worked on.
        let mut former = self.baseline.0.take();
        calculation.add_baseline(scenario, |it| {
            self.baseline.0.replace(former.take());
            self.baseline.get(it, || self.answer(it)?.into_baseline())
        });
        Ok(calculation.into())
    }

    pub fn is_finished(&self) -> bool {
        self.own.is_finished() && self.baseline.is_finished()
    }

    /// Does a slice of what the latest answers have put off.
    pub fn work(&self) {
        let end = browser().now() + SLICE_MS;
        while !self.is_finished() {
            if self.own.is_finished() {
                self.baseline.work()
            } else {
                self.own.work()
            }
            if browser().now() > end {
                break;
            }
        }
    }

    fn apply(&self, scenario: &mut Scenario, action: &Action, value: &Value) -> Result<()> {
        // Not the answer on show, which a drag may be ahead of.
        let before = self.of(scenario)?;
        before.apply(scenario, action, value)?;
        before.allows(&*self.of(scenario)?)
    }

    fn perform(&self, store: &Store, action: &Action, value: &Value) -> Result<()> {
        let Action::Watch(news) = action else {
            return store.try_edit(|scenario| self.apply(scenario, action, value));
        };
        let mut scenario = Scenario::clone(store.state().scenario());
        self.of(&scenario)?.apply(&mut scenario, action, value)?;
        store.open(scenario, 0);
        store.dispatch(state::Action::Show(View::Fight));
        store.notify(Notice::news(news));
        Ok(())
    }
}

/// What the parts of the page draw with.
#[derive(Clone)]
pub struct Session {
    pub context: EditorContext,
    pub(super) answers: Rc<Answers>,
    pub(super) custom: DrawCustom,
}

/// The rest stays the same for as long as the page is open.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.context == other.context
    }
}

impl Session {
    /// The question that is on show, in full.
    pub fn question<Q: serde::de::DeserializeOwned>(&self) -> Result<Q> {
        hitsplat_engine::problem::read(&self.answers.of(&self.context.scenario)?.question)
    }

    /// Does an action within an edit, unless that would make a part of the question impossible.
    pub fn apply(&self, scenario: &mut Scenario, action: &Action, value: &Value) -> Result<()> {
        self.answers.apply(scenario, action, value)
    }

    /// Does an action with a control's value. As with any edit, the type says who shows a refusal.
    pub fn on_value<R: Reply>(&self, action: &Action) -> Callback<Value, R> {
        let answers = self.answers.clone();
        let action = action.clone();
        self.context
            .callback(move |store, value| R::reply(store, answers.perform(store, &action, &value)))
    }

    pub(super) fn on_click<E: 'static>(&self, action: &Action) -> Callback<E> {
        self.on_value(action).reform(|_| Value::Null)
    }

    /// For an item's id.
    pub(super) fn on_item(&self, action: &Action) -> Callback<String> {
        self.on_value(action).reform(Value::String)
    }
}
