//! The list of the scenarios that this browser keeps.

use hitsplat_engine::present::words::counted;
use yew::prelude::*;

use crate::keep::library::{Entry, SaveKind};
use crate::keep::{backup, browser, files};
use crate::state::{use_editor_context, use_store};
use crate::ui::{DeleteOrRestore, Dialog, Section};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
    /// Asks for a file to open.
    pub on_import: Callback<MouseEvent>,
}

#[component]
pub fn Library(Props { on_close, on_import }: &Props) -> Html {
    let context = use_editor_context();
    let game = context.scenario.game;
    let redraw = use_force_update();
    let on_change = Callback::from(move |()| redraw.force_update());
    let kind = |kind: SaveKind, title: &'static str, if_empty: &'static str| {
        let entries = kind.entries(game);
        html! {
            <Section {title}>
                if entries.is_empty() {
                    <p class="hint">{if_empty}</p>
                }
                for entry in entries {
                    <Row {entry} {on_close} on_change={&on_change} />
                }
            </Section>
        }
    };
    let export = context
        .callback(|store, _| files::download_text(backup::FILE_NAME, &store.export_library()));
    let import = {
        let on_close = on_close.clone();
        on_import.reform(move |event| {
            on_close.emit(());
            event
        })
    };
    html! {
        <Dialog title={format!("{} library", game.name)} class="tall" {on_close}>
            <div class="row backup">
                <p class="hint grow">{"A browser may clear its storage. A file keeps every game’s library."}</p>
                <button onclick={export}>{"Export all"}</button>
                <button onclick={import}>{"Import…"}</button>
            </div>
            {kind(SaveKind::Saved, "Saved", "File, then Save to library, keeps a scenario here.")}
            {kind(SaveKind::Autosaved, "Autosaved", "Whatever you change is kept here.")}
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    entry: Entry,
    on_close: Callback<()>,
    on_change: Callback<()>,
}

#[component]
fn Row(RowProps { entry, on_close, on_change }: &RowProps) -> Html {
    let store = use_store();
    let to_open = entry.clone();
    let open = on_close.reform(move |_| store.open_from_library(&to_open));
    let to_download = entry.clone();
    let download = move |_| {
        files::download_text(&format!("{}.json", to_download.name()), &to_download.file_text());
    };
    let is_deleted = entry.stored.is_deleted();
    let note = match is_deleted {
        true => Some("Deleted, kept until this tab closes".into()),
        false => entry.time().map(age),
    };
    html! {
        <div class="row stored">
            <button class="entry grow" disabled={is_deleted} onclick={open}>
                <b>{entry.name()}</b><small>{note}</small>
            </button>
            <button class="quiet" onclick={download}>{"Download"}</button>
            <DeleteOrRestore stored={entry.stored.clone()} {on_change} />
        </div>
    }
}

fn age(time_ms: u64) -> String {
    match browser().now().saturating_sub(time_ms) / 60_000 {
        0 => "just now".into(),
        minutes @ ..120 => counted(minutes, "minute ago", "minutes ago"),
        minutes @ ..2_880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}
