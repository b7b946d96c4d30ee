//! The keys that work anywhere on the page, and the list of them.

use gloo::utils::document;
use yew::prelude::*;

use crate::state::{Action, Store, View, use_store};
use crate::ui::Dialog;
use crate::ui::hooks::{is_typing, is_within, use_listener};

const KEYS: [(&str, &str); 13] = [
    ("Space", "Play or pause"),
    (".", "Step"),
    (",", "Back"),
    ("0", "Reset"),
    ("R", "Reroll the seed"),
    ("D", "Duplicate the selected piece"),
    ("Delete", "Delete the selected piece"),
    ("Ctrl Z", "Undo"),
    ("Ctrl Shift Z", "Redo"),
    ("Arrows", "On the map: move the cursor"),
    ("Enter", "On the map: select, or use the tool"),
    ("Shift arrows", "On the map: move the selected piece"),
    ("+ −", "On the map: zoom"),
];

#[component]
pub fn Shortcuts() -> Html {
    let store = use_store();
    use_listener(document().into(), "keydown", move |event: &KeyboardEvent| {
        if !is_typing(event) && !is_within(event, "dialog") && handle(&store, event) {
            event.prevent_default();
        }
    });
    Html::default()
}

fn handle(store: &Store, event: &KeyboardEvent) -> bool {
    let (step, playing, view) = {
        let state = store.state();
        (state.step(), state.playing, state.view)
    };
    let with_control = event.ctrl_key() || event.meta_key();
    match &*event.key().to_lowercase() {
        "z" if with_control && !event.shift_key() => store.dispatch(Action::Undo),
        "z" | "y" if with_control => store.dispatch(Action::Redo),
        _ if with_control || event.alt_key() || view != View::Fight => return false,
        _ if is_within(event, "select") => return false,
        " " if !is_within(event, "button, summary") => store.dispatch(Action::Play(!playing)),
        "." => store.step_once(),
        "," => store.dispatch(Action::Seek(step.saturating_sub(1))),
        "0" => store.dispatch(Action::Seek(0)),
        "r" => store.reroll(),
        "d" => store.duplicate_selected(),
        "delete" | "backspace" => store.delete_selected(),
        _ => return false,
    }
    true
}

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn ShortcutList(ListProps { on_close }: &ListProps) -> Html {
    html! {
        <Dialog title="Keyboard shortcuts" {on_close}>
            <dl class="rows">
                for (keys, meaning) in KEYS {
                    <div><dt>{meaning}</dt><dd><kbd>{keys}</kbd></dd></div>
                }
            </dl>
        </Dialog>
    }
}
