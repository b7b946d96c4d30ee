//! How components read the state and change it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::problem::Result;
use hitsplat_engine::sandbox::Moment;
use hitsplat_engine::values::{Inputs, Subject, Table};
use yew::prelude::*;

use super::budget::{SLICE_MS, Slice};
use super::{Action, Notice, State};
use crate::keep::{Session, browser};

/// Always holds the latest state, so a listener that keeps it never goes stale.
#[derive(Clone)]
pub struct Store(Rc<Shared>);

struct Shared {
    state: RefCell<Rc<State>>,
    session: RefCell<Session>,
    on_change: RefCell<Callback<()>>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    pub fn new(game: &'static Game) -> Self {
        Self(Rc::new(Shared {
            state: Rc::new(State::new(game)).into(),
            session: RefCell::default(),
            on_change: RefCell::default(),
        }))
    }

    pub fn session(&self) -> RefMut<'_, Session> {
        self.0.session.borrow_mut()
    }

    pub fn state(&self) -> Rc<State> {
        self.0.state.borrow().clone()
    }

    pub fn try_dispatch(&self, action: Action) -> Result<()> {
        self.apply(action)?;
        self.redraw();
        Ok(())
    }

    pub fn redraw(&self) {
        let on_change = self.0.on_change.borrow().clone();
        on_change.emit(());
    }

    /// Plays a slice without drawing the page again, which may take longer than the slice.
    pub fn work(&self) {
        self.apply(Action::Work).expect("playing is never refused");
    }

    fn apply(&self, action: Action) -> Result<()> {
        let slice = || Slice::new(|| browser().now(), SLICE_MS);
        Rc::make_mut(&mut self.0.state.borrow_mut()).apply(action, slice)
    }

    pub fn dispatch(&self, action: Action) {
        if let Err(problem) = self.try_dispatch(action) {
            self.notify(problem);
        }
    }

    pub fn notify(&self, notice: impl Into<Notice>) {
        self.dispatch(Action::Notify(Some(notice.into())));
    }

    pub fn selected(&self) -> Option<Rc<str>> {
        self.state().workspace.selected.clone()
    }

    pub fn callback<E, R>(&self, handle: impl Fn(&Store, E) -> R + 'static) -> Callback<E, R> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.callback(move |store, _| store.dispatch(action.clone()))
    }
}

/// The part of the state that playing leaves alone.
#[derive(Clone)]
pub struct EditorContext {
    pub store: Store,
    pub scenario: Rc<Scenario>,
    /// The scenario with its tweaks worked in.
    pub inputs: Rc<Inputs>,
    /// Changes when another scenario is opened, and not when this one is edited.
    pub document: Rc<str>,
    pub subjects: Rc<[Subject]>,
    pub selected: Option<Rc<str>>,
}

impl EditorContext {
    /// An item as a subject, whether or not anybody in the fight carries it.
    pub fn subject(&self, table: &Table, item: &str) -> Subject {
        let mut in_use = self.subjects.iter();
        let found = in_use.find(|subject| subject.table == *table && subject.item == item);
        found.cloned().unwrap_or_else(|| Subject {
            table: table.clone(),
            item: item.into(),
            name: self.scenario.item(table, item).name,
            carriers: Vec::new(),
            derived: Vec::new(),
        })
    }
}

impl PartialEq for EditorContext {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.scenario, &other.scenario)
            && (&self.document, &self.selected) == (&other.document, &other.selected)
    }
}

impl std::ops::Deref for EditorContext {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

#[derive(Clone)]
struct Live(Rc<State>);

impl PartialEq for Live {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub children: Html,
}

/// Hands the state out in parts, so that a step redraws only what depends on the step.
#[component]
pub fn Provider(Props { store, children }: &Props) -> Html {
    let redraw = use_force_update();
    store.0.on_change.replace(Callback::from(move |()| redraw.force_update()));
    let state = store.state();
    let context = EditorContext {
        inputs: state.workspace.fight.inputs.clone(),
        store: store.clone(),
        scenario: state.scenario().clone(),
        document: state.workspace.document.id.clone(),
        subjects: state.workspace.fight.subjects.clone(),
        selected: state.workspace.selected.clone(),
    };
    let moment = state.workspace.fight.moment.clone();
    html! {
        <ContextProvider<Store> context={store.clone()}>
            <ContextProvider<EditorContext> context={context}>
                <ContextProvider<Moment> context={moment}>
                    <ContextProvider<Live> context={Live(state)}>
                        {children.clone()}
                    </ContextProvider<Live>>
                </ContextProvider<Moment>>
            </ContextProvider<EditorContext>>
        </ContextProvider<Store>>
    }
}

const PROVIDED: &str = "every component is inside the provider";

/// Never causes a redraw.
#[hook]
pub fn use_store() -> Store {
    use_context().expect(PROVIDED)
}

/// Redraws on an edit or a new selection.
#[hook]
pub fn use_editor_context() -> EditorContext {
    use_context().expect(PROVIDED)
}

/// Redraws on every step.
#[hook]
pub fn use_moment() -> Moment {
    use_context().expect(PROVIDED)
}

/// Redraws on any change at all.
#[hook]
pub fn use_live_state() -> Rc<State> {
    use_context::<Live>().expect(PROVIDED).0
}
