//! Best gear, and the pasting of banks and set-ups. Only the two buttons come with the calculator.

mod asking;
mod bank;
mod dialog;
mod paste;
mod price;
mod results;
mod searching;

use gloo::utils::{body, document, window};
use hitsplat_osrs::import::Format;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::calculator::Session;
use crate::download::lazy_module;
use crate::ui::hooks::{is_typing, sets, use_listener};

lazy_module!(osrs_best, "Best gear",
    static DIALOG: fn(dialog::Props) -> Html = |props| html!(<dialog::BestGear ..props />));

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    BestGear,
    SetUp,
}

impl Purpose {
    fn title(self) -> &'static str {
        match self {
            Self::BestGear => "Best gear",
            Self::SetUp => "Paste a set-up",
        }
    }

    fn takes(self, format: Format) -> bool {
        format.is_bank() == (self == Self::BestGear)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub purpose: Purpose,
}

/// Its dialog also opens when what it takes is pasted on the page.
#[component]
pub fn Opener(&Props { ref session, purpose }: &Props) -> Html {
    // Holds what was pasted, if anything was, while the dialog is open.
    let opened = use_state(|| None::<Option<AttrValue>>);
    let open = opened.setter();
    // Ahead of the page's own listener, which would take a bank for a spreadsheet of items.
    use_listener(window().into(), "paste", move |event: &ClipboardEvent| {
        let text = pasted_text(event);
        let is_free = !is_typing(event) && matches!(document().query_selector("dialog"), Ok(None));
        if is_free && Format::plainly_of(&text).is_some_and(|format| purpose.takes(format)) {
            event.stop_propagation();
            open.set(Some(Some(text.into())));
        }
    });
    let dialog = (*opened).clone().map(|pasted| {
        let session = session.clone();
        let dialog = DIALOG.dialog(sets(&opened, None), move |draw, on_close| {
            let (session, pasted) = (session.clone(), pasted.clone());
            draw(dialog::Props { session, purpose, pasted, on_close })
        });
        // Or it would take the verdict's large type.
        create_portal(dialog, body().into())
    });
    // Were it to come and go, Yew would draw the button anew, and the focus could not return to it.
    let dialog = dialog.unwrap_or_default();
    let class = if purpose == Purpose::BestGear { "primary" } else { "link" };
    html!(<><button {class} onclick={sets(&opened, Some(None))}>{purpose.title()}</button>{dialog}</>)
}

fn pasted_text(event: &ClipboardEvent) -> String {
    event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default()
}
