//! Moving the focus, and not losing it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};
use yew::prelude::*;

use crate::ui::hooks::listen;

pub const MAP: &str = ".map canvas";
pub const LEFT: &str = "aside.left";
pub const RESULTS: &str = "aside.right, .results";
pub const LOG: &str = ".log";

const STOPS: &str = ":is(a[href], button, input, select, textarea, summary, [tabindex='0'])\
    :not(:disabled, [hidden])";
/// The up and down arrows move among the stops of one of these.
const LISTS: &str = ".menu, .picking, .log, .roster, .studies, tbody";

fn stops(within: &Element) -> Vec<HtmlElement> {
    let all = within.query_selector_all(STOPS).expect("the selector is valid");
    (0..all.length()).filter_map(|index| Some(all.get(index)?.unchecked_into())).collect()
}

fn place_among(stops: &[HtmlElement], element: &Element) -> Option<usize> {
    stops.iter().position(|stop| **stop == *element)
}

fn has_same_text(one: &Element, other: &Element) -> bool {
    one.text_content().is_some_and(|text| !text.is_empty() && Some(text) == other.text_content())
}

/// Goes to the first stop in a part of the page, or to the part itself.
pub fn enter(selector: &str) {
    if let Ok(Some(part)) = document().query_selector(selector) {
        let _ = stops(&part).first().unwrap_or(part.unchecked_ref()).focus();
    }
}

/// Goes to the next stop in the focused list, or the one before. Returns whether there is a list.
pub fn step_in_list(is_down: bool) -> bool {
    let step = || {
        let focused = document().active_element()?;
        let stops = stops(&focused.closest(LISTS).ok()??);
        let place = place_among(&stops, &focused)?;
        let next = stops.get(if is_down { place + 1 } else { place.saturating_sub(1) });
        Some(next.map(HtmlElement::focus))
    };
    step().is_some()
}

/// The stop that has the focus and its place in the page, while the keyboard is in use.
#[derive(Clone, Default)]
struct LastFocus(Rc<RefCell<Option<(Element, usize)>>>);

impl LastFocus {
    fn remember(&self) {
        let Some(focused) = document().active_element() else { return };
        if let Some(place) = place_among(&stops(&body()), &focused) {
            self.0.replace(Some((focused, place)));
        }
    }

    fn follow(&self) {
        let is_in_use = self.0.borrow().is_some();
        if is_in_use {
            self.remember();
        }
    }

    fn is_lost(&self) -> bool {
        let is_nowhere = |focused: Element| focused.matches("body, :disabled") == Ok(true);
        self.0.borrow().is_some() && document().active_element().is_some_and(is_nowhere)
    }

    fn restore(&self) {
        let last = self.0.borrow().clone();
        let Some((element, place)) = last.filter(|_| self.is_lost()) else { return };
        let stops = stops(&body());
        // If it is still there, then what went was the stop that Tab was moving to.
        let place = place_among(&stops, &element).map_or(place, |place| place + 1);
        // One that was drawn anew may have shifted a little.
        let mut near = stops.iter().skip(place.saturating_sub(2)).take(5);
        let redrawn = near.find(|stop| ***stop != element && has_same_text(stop, &element));
        if document().has_focus() == Ok(true) {
            redrawn.or(stops.get(place)).or(stops.last()).map(HtmlElement::focus);
        }
    }
}

/// When the focused control is removed or disabled, the focus goes to the one that takes its place.
#[hook]
pub fn use_focus_restoration() {
    use_effect_with((), |()| {
        let last_focus = LastFocus::default();
        let on = |name, handle: fn(&LastFocus)| {
            let last_focus = last_focus.clone();
            listen(&document(), name, move |_: &Event| handle(&last_focus))
        };
        let listeners = [
            on("keydown", LastFocus::remember),
            on("focusin", LastFocus::follow),
            on("pointerdown", |last_focus| _ = last_focus.0.take()),
        ];
        let on_change = Closure::<dyn Fn()>::new(move || {
            let last_focus = last_focus.clone();
            // Later, as the focus is also nowhere for a moment on its way between two stops.
            last_focus.is_lost().then(|| Timeout::new(0, move || last_focus.restore()).forget());
        });
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref());
        let observer = observer.expect("a function");
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attribute_filter(&js_sys::Array::of1(&"disabled".into()));
        observer.observe_with_options(&body(), &changes).expect("the options are valid");
        move || {
            observer.disconnect();
            drop((listeners, on_change));
        }
    });
}
