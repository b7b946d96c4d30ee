//! What the games' calculators share: their question, kept in the scenario, and their frame.

use std::rc::Rc;

use hitsplat_core::problem::{Result, Within, read};
use hitsplat_core::values::{Field, Inputs, Table};
use hitsplat_core::{Problem, Scenario};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use yew::prelude::*;

use crate::panels::SubjectCard;
use crate::panels::Tweaks;
use crate::state::{Desk, use_desk, use_store};
use crate::ui::{Control, copy_to_clipboard, start_afresh};

pub trait Question: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {}

impl<Q: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static> Question for Q {}

/// What the user has asked of a calculator. Changing it is an edit, so it is undone, saved and
/// shared like any other.
#[derive(Clone, PartialEq)]
pub struct Asked<Q> {
    pub desk: Desk,
    question: Rc<Q>,
}

impl<Q> std::ops::Deref for Asked<Q> {
    type Target = Q;

    fn deref(&self) -> &Q {
        &self.question
    }
}

/// An answer, which as a property is equal only to itself.
pub struct Shared<A>(Rc<A>);

impl<A> Clone for Shared<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<A> PartialEq for Shared<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<A> std::ops::Deref for Shared<A> {
    type Target = A;

    fn deref(&self) -> &A {
        &self.0
    }
}

fn question_in<Q: Question>(scenario: &Scenario) -> Result<Q> {
    match &scenario.calculator {
        Value::Null => Ok(Q::default()),
        json => read(json).within("calculator"),
    }
}

impl<Q: Question> Asked<Q> {
    pub fn on_change<E>(&self, change: impl Fn(&mut Q, E) + 'static) -> Callback<E> {
        self.desk
            .on_edit(move |scenario, event| revise(scenario, |question| change(question, event)))
    }

    /// An item's numbers. It is open if the item is the user's own, whose stats are there to be typed.
    pub fn card(&self, table: &'static Table, item: &str) -> Html {
        let (subject, scenario) = (self.desk.subject(table, item), &self.desk.scenario);
        let (detail, open) =
            (super::detail(scenario, table, item), scenario.item(table, item).custom);
        html!(<SubjectCard key={table.path(item, "")} {subject} {detail} {open} />)
    }

    /// A slider, switch or choice for one part of the question.
    pub fn control<T: Serialize + DeserializeOwned>(
        &self,
        field: Field,
        span: Option<(f64, f64)>,
        part: impl Fn(&mut Q) -> &mut T + 'static,
    ) -> Html {
        let value = json!(part(&mut Q::clone(self)));
        let on_change = self.desk.callback(move |store, value: Value| {
            let value = read(&value)?;
            store.try_edit(|scenario| revise(scenario, |question| *part(question) = value))
        });
        html!(<Control {field} {value} {span} {on_change} />)
    }
}

pub fn revise<Q: Question>(scenario: &mut Scenario, change: impl FnOnce(&mut Q)) -> Result<()> {
    let mut question = question_in(scenario)?;
    change(&mut question);
    scenario.calculator = json!(question);
    Ok(())
}

/// The question, and its answer, which is worked out anew only when the scenario changes.
/// If either fails, what to show instead.
#[hook]
pub fn use_answer<Q, A>(answer: fn(&Inputs, &Q) -> Result<A>) -> Result<(Asked<Q>, Shared<A>), Html>
where
    Q: Question,
    A: 'static,
{
    let desk = use_desk();
    let worked_out = use_memo(desk.scenario.clone(), |scenario| {
        let question = question_in(scenario)?;
        let answer = answer(&Inputs { scenario }, &question).within("calculator")?;
        Ok::<_, Problem>((Rc::new(question), Shared(Rc::new(answer))))
    });
    match Result::clone(&worked_out) {
        Ok((question, answer)) => Ok((Asked { desk, question }, answer)),
        Err(problem) => {
            let clear = desk.on_change(|it, _| it.calculator = Value::Null);
            Err(start_afresh("calculator", problem, clear))
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    /// The figure that answers the question, and the rest of its sentence.
    pub figure: AttrValue,
    pub sentence: AttrValue,
    /// "exact", or how it was sampled.
    pub basis: AttrValue,
    /// What the answer depends on most, shown beside it.
    #[prop_or_default]
    pub beside: Html,
    /// The left column.
    pub inputs: Html,
    pub children: Html,
}

#[component]
pub fn Sheet(
    SheetProps { figure, sentence, basis, beside, inputs, children }: &SheetProps,
) -> Html {
    let text = format!("{figure} {sentence} ({basis})");
    let copy =
        use_store().callback(move |store, _| copy_to_clipboard(store, "Answer", text.clone()));
    html! {
        <>
            <div class="answer">
                <p role="status"><b>{figure}</b>{" "}{sentence}<small>{" · "}{basis}</small></p>
                <div class="beside">{beside.clone()}</div>
                <button onclick={copy}>{"Copy answer"}</button>
            </div>
            <aside class="left" aria-label="Question">{inputs.clone()}<Tweaks /></aside>
            <div class="results">{children.clone()}</div>
        </>
    }
}
