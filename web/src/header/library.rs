//! The list of the scenarios that this browser keeps.

use hitsplat_core::present::words::counted;
use yew::prelude::*;

use crate::keep::library::{Entry, Shelf};
use crate::keep::{files, storage};
use crate::state::{Action, use_desk, use_store};
use crate::ui::{DeleteForGood, Dialog, Section};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn Library(Props { on_close }: &Props) -> Html {
    let (game, redraw) = (use_desk().scenario.game, use_force_update());
    let on_deleted = Callback::from(move |()| redraw.force_update());
    let shelf = |shelf: Shelf, title: &'static str, if_empty: &'static str| {
        let entries = shelf.entries(game);
        html! {
            <Section {title}>
                if entries.is_empty() {
                    <p class="hint">{if_empty}</p>
                }
                for entry in entries {
                    <Row key={&*entry.key} entry={entry.clone()} {on_close} on_deleted={&on_deleted} />
                }
            </Section>
        }
    };
    html! {
        <Dialog title={format!("{} library", game.name)} class="tall" {on_close}>
            {shelf(Shelf::Saved, "Saved", "File, then Save to library, keeps a scenario here.")}
            {shelf(Shelf::Autosaved, "Autosaved", "Whatever you change is kept here.")}
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    entry: Entry,
    on_close: Callback<()>,
    on_deleted: Callback<()>,
}

#[component]
fn Row(RowProps { entry, on_close, on_deleted }: &RowProps) -> Html {
    let store = use_store();
    let (to_open, to_download, key) = (entry.clone(), entry.clone(), entry.key.clone());
    let open = on_close.reform(move |_| match to_open.document() {
        Ok(document) => store.dispatch(Action::Open(document, 0)),
        Err(notice) => store.notify(notice),
    });
    let download = move |_| {
        files::download_text(&format!("{}.json", to_download.name()), &to_download.file_text());
    };
    html! {
        <div class="row">
            <button class="entry grow" onclick={open}>
                <b>{entry.name()}</b><small>{entry.time().map(age)}</small>
            </button>
            <button class="quiet" onclick={download}>{"Download"}</button>
            <DeleteForGood onclick={on_deleted.reform(move |_| storage::remove(&key))} />
        </div>
    }
}

fn age(time_ms: u64) -> String {
    match (js_sys::Date::now() as u64).saturating_sub(time_ms) / 60_000 {
        0 => "just now".into(),
        minutes @ ..120 => counted(minutes, "minute ago", "minutes ago"),
        minutes @ ..2_880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}
