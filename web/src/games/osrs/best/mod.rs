//! Best gear, and the pasting of banks and set-ups. Only the two buttons come with the calculator.

mod asking;
mod bank;
mod dialog;
mod paste;
mod price;
mod results;
mod searching;

use gloo::utils::window;
use hitsplat_osrs::import::Format;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::calculator::Session;
use crate::download::lazy_module;
use crate::ui::hooks::{is_typing, is_within, sets, use_listener};

lazy_module!(osrs_best, "Best gear",
    static DIALOG: fn(dialog::Props) -> Html = |props| html!(<dialog::BestGear ..props />));

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    BestGear,
    SetUp,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
}

#[component]
pub fn Buttons(Props { session }: &Props) -> Html {
    let opened = use_state(|| None::<(Purpose, Option<AttrValue>)>);
    // Ahead of the page's own listener, which would take a bank for a spreadsheet of items.
    let open = opened.setter();
    use_listener(window().into(), "paste", move |event: &ClipboardEvent| {
        let text = pasted_text(event);
        let is_free = !is_typing(event) && !is_within(event, "dialog");
        if let Some(format) = Format::plainly_of(&text).filter(|_| is_free) {
            event.stop_propagation();
            let purpose = if format.is_bank() { Purpose::BestGear } else { Purpose::SetUp };
            open.set(Some((purpose, Some(text.into()))));
        }
    });
    let dialog = (*opened).clone().map(|(purpose, pasted)| {
        let session = session.clone();
        DIALOG.dialog(sets(&opened, None), move |draw, on_close| {
            draw(dialog::Props {
                session: session.clone(),
                purpose,
                pasted: pasted.clone(),
                on_close,
            })
        })
    });
    html! {
        <>
            <button class="primary" onclick={sets(&opened, Some((Purpose::BestGear, None)))}>
                {"Best gear"}
            </button>
            <button onclick={sets(&opened, Some((Purpose::SetUp, None)))}>{"Paste a set-up"}</button>
            {dialog}
        </>
    }
}

fn pasted_text(event: &ClipboardEvent) -> String {
    event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default()
}
