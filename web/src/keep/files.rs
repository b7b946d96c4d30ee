//! Scenarios as files: saved, or opened by the picker, a drop or a paste.

use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use hitsplat_core::Scenario;
use hitsplat_core::formats::link::Link;
use hitsplat_core::present::words::grouped;
use hitsplat_core::scenario::MAX_BYTES;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlAnchorElement};
use yew::prelude::*;

use crate::state::{Notice, Store, use_store};
use crate::ui::hooks::{is_typing, use_listener};

pub fn name_for(scenario: &Scenario) -> String {
    let name = scenario.name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("{}.json", if words.is_empty() { scenario.game.id.into() } else { words.join("-") })
}

pub fn download(name: &str, contents: impl Into<Blob>) {
    const LIFETIME_MS: u32 = 60_000;
    let url = ObjectUrl::from(contents.into());
    download_from(name, &url);
    Timeout::new(LIFETIME_MS, move || drop(url)).forget();
}

pub fn download_from(name: &str, address: &str) {
    let link: HtmlAnchorElement = document().create_element("a").expect("a tag").unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
}

pub fn download_text(name: &str, text: &str) {
    download(name, Blob::new(text));
}

impl Store {
    pub fn open_file(&self, file: File) {
        let (store, name) = (self.clone(), file.name());
        if file.size() > MAX_BYTES as u64 {
            let limit = grouped(MAX_BYTES);
            return self
                .notify(Notice::error(format!("{name} is over the limit of {limit} bytes.")));
        }
        wasm_bindgen_futures::spawn_local(async move {
            match gloo::file::futures::read_as_text(&file).await {
                Ok(text) => store.open_text(&name, &text),
                Err(error) => store.notify(Notice::error(format!("{name}: {error}"))),
            }
        });
    }

    fn open_text(&self, source: &str, text: &str) {
        let opened = if Link::is_one(text) {
            Link::parse(text).map(|link| self.follow(link))
        } else {
            Scenario::parse(text).map(|scenario| self.open(scenario, 0))
        };
        if let Err(problem) = opened {
            self.notify(Notice::error(format!("{source} was not opened. {problem}")));
        }
    }
}

/// Opens whatever is dropped on the page, or pasted outside a field.
#[component]
pub fn DropAndPaste() -> Html {
    let store = use_store();
    use_listener(document().into(), "dragover", |event: &DragEvent| event.prevent_default());
    {
        let store = store.clone();
        use_listener(document().into(), "drop", move |event: &DragEvent| {
            if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                store.open_file(file.into());
            }
        });
    }
    use_listener(document().into(), "paste", move |event: &ClipboardEvent| {
        let Some(data) = event.clipboard_data().filter(|_| !is_typing(event)) else { return };
        match data.files().and_then(|files| files.get(0)) {
            Some(file) => store.open_file(file.into()),
            None => store.open_text("What you pasted", &data.get_data("text").unwrap_or_default()),
        }
    });
    Html::default()
}
