//! The keys that work anywhere on the page, and the list of them.

use gloo::utils::document;
use yew::prelude::*;

use super::focus;
use crate::state::{Action, Store, View, use_store};
use crate::ui::Dialog;
use crate::ui::hooks::{is_shortcut, is_typing, is_within, sets, use_listener};

const KEYS: [(&str, &str); 19] = [
    ("Space, K", "Play or pause"),
    (".", "Step"),
    (",", "Back"),
    ("0", "Reset"),
    ("R", "Reroll the seed"),
    ("[ ]", "Select the unit before, or the next"),
    ("D", "Duplicate the selected piece"),
    ("Delete", "Delete the selected piece"),
    ("Ctrl Z", "Undo"),
    ("Ctrl Shift Z", "Redo"),
    ("M, W, L", "Go to the map, the workbench or the log"),
    ("↑ ↓", "In a list, a table or a menu: move"),
    ("1 to 9", "Pick a tool"),
    ("Escape", "Put the tool down, stop a jump, or close what is open"),
    ("Arrows", "On the map: move the cursor"),
    ("Enter", "On the map: select, or use the tool"),
    ("Shift arrows", "On the map: move the selected piece"),
    ("+ −", "On the map: zoom"),
    ("?", "Show this list"),
];

/// On these, somebody may well be typing a name or a number, so no letter changes the scenario.
const TAKE_TYPING: &str = "input, .picker, .menu, [aria-haspopup]";

#[component]
pub fn Shortcuts() -> Html {
    let store = use_store();
    let shows_list = use_state(|| false);
    let show_list = sets(&shows_list, true);
    use_listener(document().into(), "keydown", move |event: &KeyboardEvent| {
        let is_handled = match &*event.key() {
            key @ ("ArrowUp" | "ArrowDown") => {
                !is_within(event, "select, [type=range]") && focus::step_in_list(key == "ArrowDown")
            }
            _ if is_within(event, "dialog") => false,
            "?" if !is_typing(event) => {
                show_list.emit(());
                true
            }
            _ => undoes(&store, event) || (is_shortcut(event) && acts(&store, event)),
        };
        if is_handled {
            event.prevent_default();
        }
    });
    html!(if *shows_list { <ShortcutList on_close={sets(&shows_list, false)} /> })
}

/// A field undoes its own typing, for as long as that has not been entered.
fn undoes(store: &Store, event: &KeyboardEvent) -> bool {
    let is_fields_own = is_within(event, "textarea, [type=search], [data-typed]");
    match &*event.key().to_lowercase() {
        _ if is_fields_own || !(event.ctrl_key() || event.meta_key()) => return false,
        "z" if !event.shift_key() => store.dispatch(Action::Undo),
        "z" | "y" => store.dispatch(Action::Redo),
        _ => return false,
    }
    true
}

fn acts(store: &Store, event: &KeyboardEvent) -> bool {
    let (step, playing, view) = {
        let state = store.state();
        (state.step(), state.playing, state.view)
    };
    match &*event.key().to_lowercase() {
        "escape" => {
            store.close_what_is_open();
            return false;
        }
        _ if view != View::Fight => return false,
        " " if !is_within(event, "button, summary") => store.dispatch(Action::Play(!playing)),
        "k" => store.dispatch(Action::Play(!playing)),
        "." => store.step_once(),
        "," => store.dispatch(Action::Seek(step.saturating_sub(1))),
        "0" => store.dispatch(Action::Seek(0)),
        key @ ("[" | "]") => store.select_neighbour(key == "]"),
        "m" => focus::enter(focus::MAP),
        "w" => focus::enter(focus::LEFT),
        "l" => focus::enter(focus::LOG),
        _ if is_within(event, TAKE_TYPING) => return false,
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
