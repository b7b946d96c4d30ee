//! What the games' calculators share: their question, kept in the scenario, and their frame.

use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_engine::problem::{Result, read};
pub use hitsplat_engine::question::Question;
use hitsplat_engine::question::{Answered, Calculate};
use hitsplat_engine::values::{Field, Inputs, Table};
use hitsplat_engine::{Problem, Scenario};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use yew::prelude::*;

use super::EditCheck;
use crate::panels::{SubjectCard, Tweaks};
use crate::state::{EditorContext, use_editor_context, use_store};
use crate::ui::{Control, alert, copy_to_clipboard};

/// What the user has asked of a calculator. Changing it is an edit, so it is undone, saved and
/// shared like any other.
#[derive(Clone)]
pub struct Asked<Q> {
    pub context: EditorContext,
    answered: Rc<Answered<Q, ()>>,
    /// Tries the question of another version of the scenario.
    attempt: Callback<Scenario, Result<Rc<Answered<Q, ()>>>>,
}

/// The rest follows from the scenario.
impl<Q> PartialEq for Asked<Q> {
    fn eq(&self, other: &Self) -> bool {
        self.context == other.context
    }
}

impl<Q> std::ops::Deref for Asked<Q> {
    type Target = Q;

    fn deref(&self) -> &Q {
        &self.answered.question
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

impl<Q: Question> Asked<Q> {
    /// Changes the question, unless that would make a part of it impossible.
    pub fn revise(&self, scenario: &mut Scenario, change: impl FnOnce(&mut Q)) -> Result<()> {
        self.answered.revise(scenario, change);
        self.check(scenario.clone())
    }

    fn check(&self, edited: Scenario) -> Result<()> {
        self.answered.allows(&*self.attempt.emit(edited)?)
    }

    pub fn on_change<E>(&self, change: impl Fn(&mut Q, E) + 'static) -> Callback<E> {
        let asked = self.clone();
        self.context.on_edit(move |scenario, event| {
            asked.revise(scenario, |question| change(question, event))
        })
    }

    /// The numbers of a table of settings.
    pub fn card(&self, table: &Table, item: &str) -> Html {
        html!(<SubjectCard subject={self.context.subject(table, item)} />)
    }

    /// An item's numbers. It is open if the item is the user's own, whose stats are there to be
    /// typed. `on_cloned` puts a clone in the item's place.
    pub fn item_card(&self, table: &Table, item: &str, on_cloned: Callback<String>) -> Html {
        let subject = self.context.subject(table, item);
        let detail = super::detail(&self.context.inputs, table, item);
        let open = self.context.scenario.item(table, item).custom;
        html!(<SubjectCard key={table.path(item, "")} {subject} {detail} {open} {on_cloned} />)
    }

    /// A slider, switch or choice for one part of the question.
    pub fn control<T: Serialize + DeserializeOwned>(
        &self,
        field: Field,
        span: Option<(f64, f64)>,
        part: impl Fn(&mut Q) -> &mut T + 'static,
    ) -> Html {
        let value = json!(part(&mut Q::clone(self)));
        let asked = self.clone();
        let on_change = self.context.callback(move |store, value: Value| {
            let value = read(&value)?;
            store.try_edit(|scenario| {
                // A drag may be ahead of what is on show, and come back to the value shown.
                let latest =
                    Self { answered: asked.attempt.emit(scenario.clone())?, ..asked.clone() };
                latest.revise(scenario, |question| *part(question) = value)
            })
        });
        html!(<Control {field} {value} {span} {on_change} />)
    }

    /// For the [`Sheet`].
    pub fn frame(&self) -> Frame {
        let question = json!(self.answered.question);
        let asked = self.clone();
        Frame {
            check: EditCheck(Some(Callback::from(move |edited| asked.check(edited)))),
            left_out: self.answered.left_out.clone(),
            on_discard: self.context.on_edit(move |it, _| it.calculator = question.clone()),
        }
    }
}

/// A question as it was answered, and the answer.
type Worked<Q, A> = (Rc<Answered<Q, ()>>, Shared<A>);

/// A calculator that keeps its latest answer, so that checking an edit and then showing it work
/// that out only once.
struct Cache<Q, A> {
    calculate: Calculate<Q, A>,
    latest: RefCell<Option<(Scenario, Worked<Q, A>)>>,
}

impl<Q: Question, A> Cache<Q, A> {
    fn answer(&self, scenario: &Scenario) -> Result<Worked<Q, A>> {
        let mut latest = self.latest.borrow_mut();
        if let Some((_, worked)) = latest.as_ref().filter(|(known, _)| known == scenario) {
            return Ok(worked.clone());
        }
        let Answered { question, answer, left_out } =
            Answered::of(&Inputs::new(scenario)?, self.calculate)?;
        let worked = (Answered { question, answer: (), left_out }.into(), Shared(answer.into()));
        *latest = Some((scenario.clone(), worked.clone()));
        Ok(worked)
    }
}

/// The question, and its answer, which is worked out anew only when the scenario changes.
/// If the tweaks leave nothing that can be answered, what to show instead.
#[hook]
pub fn use_answer<Q, A>(calculate: Calculate<Q, A>) -> Result<(Asked<Q>, Shared<A>), Html>
where
    Q: Question,
    A: 'static,
{
    let context = use_editor_context();
    let cache = use_memo((), |()| Cache { calculate, latest: RefCell::new(None) });
    let worked = use_memo(context.scenario.clone(), |scenario| cache.answer(scenario));
    let (answered, answer) = Result::clone(&worked).map_err(unanswerable)?;
    let attempt = Callback::from(move |edited| Ok(cache.answer(&edited)?.0));
    Ok((Asked { context, answered, attempt }, answer))
}

fn unanswerable(problem: Problem) -> Html {
    html! {
        <div class="broken">
            <div class="section stack">
                {alert(Some(problem.cause))}
                <p>{"Your question is kept. It will be answered once the tweak at fault is restored."}</p>
            </div>
            <Tweaks />
        </div>
    }
}

/// What a [`Sheet`] needs to know of any game's question.
#[derive(Clone, PartialEq)]
pub struct Frame {
    check: EditCheck,
    left_out: Vec<Problem>,
    /// Takes what is left out from the scenario too.
    on_discard: Callback<MouseEvent>,
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub frame: Frame,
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
pub fn Sheet(props: &SheetProps) -> Html {
    let SheetProps { frame, figure, sentence, basis, beside, inputs, children } = props;
    let text = format!("{figure} {sentence} ({basis})");
    let copy =
        use_store().callback(move |store, _| copy_to_clipboard(store, "Answer", text.clone()));
    html! {
        <ContextProvider<EditCheck> context={frame.check.clone()}>
            <div class="answer">
                <div>
                    <p role="status"><b>{figure}</b>{" "}{sentence}<small>{" · "}{basis}</small></p>
                    {left_out(frame)}
                </div>
                <div class="beside">{beside.clone()}</div>
                <button onclick={copy}>{"Copy answer"}</button>
            </div>
            <aside class="left" aria-label="Question">{inputs.clone()}<Tweaks /></aside>
            <div class="results">{children.clone()}</div>
        </ContextProvider<EditCheck>>
    }
}

fn left_out(Frame { left_out, on_discard, .. }: &Frame) -> Html {
    html! {
        if !left_out.is_empty() {
            <div class="caution left-out" role="alert">
                for Problem { path, cause, .. } in left_out {
                    <p>
                        {cause}{" The answer ignores "}
                        if path.is_empty() { {"the saved question"} } else { <code>{path}</code> }
                        {"."}
                    </p>
                }
                <p>
                    {"What is ignored stays saved, and counts again if the cause goes. "}
                    <button class="link" onclick={on_discard}>{"Discard it"}</button>
                </p>
            </div>
        }
    }
}
