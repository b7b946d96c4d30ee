//! The way to CodeMirror, which web/editor bundles, and the core's help in the form that it takes.

use hitsplat_rulebook::assist::{completions, highlights};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{Mistake, Place, Span, limits};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::download::{Unavailable, import_script};

#[wasm_bindgen]
extern "C" {
    /// The exports of web/editor/src/main.ts.
    #[derive(Clone, PartialEq)]
    pub type Bundle;

    #[wasm_bindgen(method, js_name = openEditor)]
    fn open_editor(
        this: &Bundle,
        parent: &Element,
        text: &str,
        highlight: JsValue,
        complete: JsValue,
        on_change: JsValue,
    ) -> Editor;

    #[wasm_bindgen(method, js_name = showReference)]
    fn show_reference(this: &Bundle, parent: &Element, highlight: JsValue);

    /// `RulesEditor` in web/editor/src/editor.ts.
    pub type Editor;

    #[wasm_bindgen(method)]
    fn show(this: &Editor, text: &str, mistakes: JsValue);

    #[wasm_bindgen(method)]
    fn reveal(this: &Editor, offset: usize);

    #[wasm_bindgen(method)]
    pub fn close(this: &Editor);
}

impl Bundle {
    pub async fn load() -> Result<Self, Unavailable> {
        Ok(import_script("rulebook_editor", "The rules editor").await?.unchecked_into())
    }

    /// `setup` gives the tables as they stand, whose names are offered.
    pub fn edit(
        &self,
        parent: &Element,
        text: &str,
        setup: impl Fn() -> Setup + 'static,
        on_change: impl Fn(String, bool) + 'static,
    ) -> Editor {
        let complete =
            Closure::<dyn Fn(String, usize) -> JsValue>::new(move |text: String, offset| {
                let offsets = Offsets::of(&text);
                let found = completions(&setup(), &text, offsets.to_bytes(offset));
                let options = found.options.iter();
                let options = options
                    .map(|it| json!({ "label": it.text, "type": it.kind, "detail": it.detail }));
                to_js(
                    &offsets.spanning(found.span, json!({ "options": options.collect::<Value>() })),
                )
            });
        let on_change = Closure::<dyn Fn(String, bool)>::new(on_change);
        self.open_editor(
            parent,
            text,
            highlighter(),
            complete.into_js_value(),
            on_change.into_js_value(),
        )
    }

    pub fn write_reference(&self, parent: &Element) {
        self.show_reference(parent, highlighter());
    }
}

impl Editor {
    pub fn update(&self, text: &str, mistakes: &[Mistake]) {
        let offsets = Offsets::of(text);
        let underline = |Mistake { place, message, nearest }: &Mistake| {
            let Place::Rules { span, .. } = place else { return None };
            Some(offsets.spanning(*span, json!({ "message": message, "nearest": nearest })))
        };
        self.show(text, to_js(&mistakes.iter().filter_map(underline).collect()));
    }

    /// `byte` is a place in `text`, which is what the editor holds.
    pub fn go_to(&self, text: &str, byte: usize) {
        self.reveal(Offsets::of(text).to_units(byte));
    }
}

fn highlighter() -> JsValue {
    let highlight = |text: String| {
        // A text that is past the limit is refused, and colouring all of it would freeze the page.
        let text: String = text.chars().take(limits::TEXT).collect();
        let offsets = Offsets::of(&text);
        let marks = highlights(&text).into_iter().filter(|mark| mark.span.start < mark.span.end);
        to_js(
            &marks.map(|mark| offsets.spanning(mark.span, json!({ "kind": mark.kind }))).collect(),
        )
    };
    Closure::<dyn Fn(String) -> JsValue>::new(highlight).into_js_value()
}

fn to_js(json: &Value) -> JsValue {
    js_sys::JSON::parse(&json.to_string()).expect("it was written as JSON")
}

/// The core counts a text's bytes, and JavaScript its UTF-16 units. This has the byte of each unit.
struct Offsets(Vec<usize>);

impl Offsets {
    fn of(text: &str) -> Self {
        let units = |(byte, letter): (usize, char)| std::iter::repeat_n(byte, letter.len_utf16());
        Self(text.char_indices().flat_map(units).chain([text.len()]).collect())
    }

    fn to_bytes(&self, units: usize) -> usize {
        self.0[units.min(self.0.len() - 1)]
    }

    fn to_units(&self, byte: usize) -> usize {
        self.0.partition_point(|start| *start < byte).min(self.0.len() - 1)
    }

    fn spanning(&self, span: Span, mut object: Value) -> Value {
        object["from"] = self.to_units(span.start).into();
        object["to"] = self.to_units(span.end).into();
        object
    }
}

#[cfg(test)]
mod tests {
    use super::Offsets;

    #[test]
    fn places_after_wide_letters_are_converted_both_ways() {
        let offsets = Offsets::of("é🗡x");
        assert_eq!([0, 2, 6, 7].map(|byte| offsets.to_units(byte)), [0, 1, 3, 4]);
        assert_eq!([0, 1, 3, 4].map(|units| offsets.to_bytes(units)), [0, 2, 6, 7]);
    }
}
