//! If the app panics, the page says so and offers the user's scenario.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::file::{Blob, ObjectUrl};
use hitsplat_engine::Scenario;
use web_sys::Element;

thread_local! {
    static OPEN_SCENARIO: RefCell<Option<Rc<Scenario>>> = const { RefCell::new(None) };
}

pub fn element(id: &str) -> Element {
    gloo::utils::document().get_element_by_id(id).expect("index.html has it")
}

pub fn guard(scenario: Rc<Scenario>) {
    OPEN_SCENARIO.set(Some(scenario));
}

pub fn watch_for_panics() {
    // Yew would replace a hook that is set in the usual way.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        element("crash-cause").set_text_content(Some(&panic.to_string()));
        let _ = element("crash").remove_attribute("hidden");
        if let Some(scenario) = OPEN_SCENARIO.take() {
            let url = ObjectUrl::from(Blob::new(&*scenario.to_text()));
            let _ = element("crash-file").set_attribute("href", &url);
            // The link must outlive the program.
            std::mem::forget(url);
        }
    }));
}
