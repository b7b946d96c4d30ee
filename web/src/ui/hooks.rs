//! Hooks for the browser's events and measurements.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, EventTarget, HtmlElement, ResizeObserver};
use yew::prelude::*;

/// Listens ahead of any element's own handler, and may prevent the default.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, move |event| {
        handle(event.unchecked_ref())
    })
}

/// Listens for as long as the component lives, with the handler of its first render.
#[hook]
pub fn use_listener<E, F>(target: EventTarget, name: &'static str, handle: F)
where
    E: JsCast,
    F: Fn(&E) + 'static,
{
    let _listener: Rc<EventListener> = use_memo((), |()| listen(&target, name, handle));
}

/// An element's width and height, which are 0 until it has been laid out.
#[hook]
pub fn use_size(node: &NodeRef) -> (f64, f64) {
    let size = use_state_eq(|| (0.0, 0.0));
    let setter = size.setter();
    use_effect_with(node.clone(), |node| {
        let element: Element = node.cast().expect("the node is rendered");
        let measured = element.clone();
        let measure =
            move || setter.set((measured.client_width().into(), measured.client_height().into()));
        measure();
        let measure = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).expect("a function");
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(measure);
        }
    });
    *size
}

/// A callback that sets a piece of local state to a value, whatever the event.
pub fn sets<T: Clone + 'static, E>(state: &UseStateHandle<T>, value: T) -> Callback<E> {
    let setter = state.setter();
    Callback::from(move |_| setter.set(value.clone()))
}

/// A callback that stores what it is given in a piece of local state.
pub fn stores<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Whether keys and pastes belong to a field.
pub fn is_typing(event: &Event) -> bool {
    is_within(event, "textarea, [contenteditable], input:not([type=range], [type=checkbox])")
}

/// Whether a key is pressed alone, and belongs to no field and no dialog.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    let is_alone = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    is_alone && !is_typing(event) && !is_within(event, "select, dialog, [data-takes-typing]")
}

/// The focused element, if the keyboard put the focus there.
pub fn focused_by_keys() -> Option<HtmlElement> {
    let focused = gloo::utils::document().query_selector(":focus-visible").ok()??;
    Some(focused.unchecked_into())
}

pub fn milliseconds() -> f64 {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}

pub fn media_matches(query: &str) -> bool {
    gloo::utils::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
