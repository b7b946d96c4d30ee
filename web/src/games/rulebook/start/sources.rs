//! Where sheets come in, and how they leave.

use hitsplat_engine::csv::BYTE_ORDER_MARK;
use hitsplat_rulebook_sheets::export_table;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use crate::keep::files::{self, Chooser};
use crate::state::{Store, use_store};

const EXAMPLE: &str = "Name\tDamage\tHit\tRange\nSword\t1d8+1\t90%\t1\nBow\t2d4\t75%\t2-5";

/// A field to paste into, as a phone has no other way, and a button for files.
#[component]
pub fn Sources() -> Html {
    let store = use_store();
    let input = use_node_ref();
    let typed = use_state(String::new);
    let onpaste = store.callback(|store, event: Event| {
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        // Among cells that are being typed, a paste is only more of them.
        if field.value().is_empty() {
            event.prevent_default();
            store.open_pasted(wasm_bindgen::JsCast::unchecked_ref::<ClipboardEvent>(&event));
        }
    });
    let oninput = crate::ui::hooks::stores(&typed)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let text = (*typed).clone();
    let read = store.callback(move |store, _| store.open_pasted_text(text.clone()));
    html! {
        <div class="stack sources">
            <textarea
                aria-label="Paste cells here"
                placeholder={format!("Paste cells here, with their headings:\n\n{EXAMPLE}")}
                spellcheck="false"
                wrap="off"
                autofocus=true
                value={(*typed).clone()}
                {onpaste}
                {oninput}
            />
            <div class="row">
                <button onclick={files::choose(&input)}>{"Choose files…"}</button>
                <span class="hint grow">{"or drop them here: CSV, .xlsx or .ods. They stay in this browser."}</span>
                if !typed.trim().is_empty() {
                    <button class="primary" onclick={read}>{"Read the cells"}</button>
                }
            </div>
            <Chooser node={input} label="Sheets to bring" multiple=true on_file={store.callback(Store::open_file)} />
        </div>
    }
}

pub fn export(store: &Store, table: &str) {
    match export_table(store.state().scenario(), table) {
        Ok(file) => files::download_text(&file.name, &[BYTE_ORDER_MARK, &file.text].concat()),
        Err(problem) => store.notify(problem),
    }
}
