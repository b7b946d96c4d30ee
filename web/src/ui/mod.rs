//! Small parts that every view is built from. None knows a game.

mod buttons;
mod control;
mod dialog;
mod fields;
pub mod grid;
pub mod hooks;
mod menu;
mod picker;
mod text;

use gloo::utils::window;
use hitsplat_engine::present::Tone;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

pub use buttons::{DeleteOrRestore, cross, start_afresh, use_paging};
pub use control::Control;
pub use dialog::{Dialog, NameDialog};
pub use fields::{Labelled, Segments, Select, Switch, TextField, actions, unless_blank};
pub use menu::Menu;
pub use picker::{Choice, ChoiceName, Picker, SearchField};
pub use text::{
    alert, bar, plain_table, rows, rows_with, scrolling, sentence, side_icon, table, unit_icon,
};

use crate::state::{Notice, Store};

/// Names both a tone's CSS variable and the class that sets `--tone` to it.
pub fn tone_name(tone: Tone) -> &'static str {
    const SIDES: [&str; 8] =
        ["side0", "side1", "side2", "side3", "side4", "side5", "side6", "side7"];
    match tone {
        Tone::Plain => "plain",
        Tone::Side(hue) => SIDES[usize::from(hue) % SIDES.len()],
        Tone::Muted => "muted",
        Tone::Shield => "shield",
        Tone::Armour => "armour",
        Tone::Health => "health",
        Tone::Hit => "hit",
        Tone::Miss => "miss",
        Tone::Drain => "drain",
        Tone::Kill => "kill",
        Tone::Effect => "effect",
        Tone::Safe => "safe",
        Tone::Obstacle => "obstacle",
        Tone::Loot => "loot",
        Tone::Warning => "warning",
    }
}

/// Where the browser refuses, the text is offered as a file.
pub fn copy_to_clipboard(store: &Store, what: &'static str, text: String) {
    let store = store.clone();
    let clipboard = window().navigator().clipboard();
    wasm_bindgen_futures::spawn_local(async move {
        // A page that is not served securely has no clipboard at all.
        let copied =
            !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok();
        store.notify(if copied {
            Notice::news(format!("{what} copied."))
        } else {
            Notice::error("This browser does not let the page copy.")
                .offering(format!("{}.txt", what.to_lowercase()), text)
        });
    });
}

#[derive(PartialEq, Properties)]
pub struct SectionProps {
    pub title: AttrValue,
    /// Shown small, across from the title.
    #[prop_or_default]
    pub note: Html,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Section(SectionProps { title, note, class, children }: &SectionProps) -> Html {
    html! {
        <section class={classes!("section", class.clone())} aria-label={title}>
            <div class="section-head">
                <h2>{title}</h2>
                <span class="note">{note.clone()}</span>
            </div>
            {children.clone()}
        </section>
    }
}
