use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::library::Library;
use crate::keep::files;
use crate::keep::library::Shelf;
use crate::shortcuts::ShortcutList;
use crate::state::{Notice, use_desk};
use crate::ui::hooks::sets;
use crate::ui::{Menu, NameDialog};

#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Nothing,
    Saving,
    Library,
    Shortcuts,
}

#[component]
pub fn FileMenu() -> Html {
    let (desk, opened, input) = (use_desk(), use_state(|| Opened::Nothing), use_node_ref());
    let on_close = sets(&opened, Opened::Nothing);
    let choose_file = {
        let input = input.clone();
        move |_| _ = input.cast::<HtmlInputElement>().map(|input| input.click())
    };
    let open_file = desk.callback(|store, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            store.open_file(file.into());
        }
        // Or choosing the same file again would not count as a change.
        input.set_value("");
    });
    let save_file = desk.callback(|store, _| {
        let scenario = store.state().scenario().clone();
        files::download_text(&files::name_for(&scenario), &scenario.to_text());
    });
    html! {
        <>
            <Menu label="File">
                <button onclick={sets(&opened, Opened::Saving)}>{"Save to library…"}</button>
                <button onclick={sets(&opened, Opened::Library)}>{"Library…"}</button>
                <hr />
                <button onclick={choose_file}>
                    {"Open a file…"}<small>{"Or drop or paste one anywhere"}</small>
                </button>
                <button onclick={save_file}>{"Save as a file"}</button>
                <hr />
                <button onclick={sets(&opened, Opened::Shortcuts)}>{"Keyboard shortcuts"}</button>
            </Menu>
            <input ref={input} type="file" hidden=true onchange={open_file} />
            {match *opened {
                Opened::Nothing => Html::default(),
                Opened::Saving => html!(<SaveDialog {on_close} />),
                Opened::Library => html!(<Library {on_close} />),
                Opened::Shortcuts => html!(<ShortcutList {on_close} />),
            }}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SaveProps {
    on_close: Callback<()>,
}

#[component]
fn SaveDialog(SaveProps { on_close }: &SaveProps) -> Html {
    let desk = use_desk();
    let saved = Shelf::Saved.entries(desk.scenario.game);
    let on_name = desk.callback(|store, name: String| {
        store.try_edit(|scenario| {
            scenario.name.clone_from(&name);
            Shelf::Saved.put(&name, scenario)
        })?;
        store.notify(Notice::news(format!("Saved “{name}” in this browser.")));
        Ok(())
    });
    html! {
        <NameDialog
            title="Save to library"
            verb="Save"
            suggestion={desk.scenario.name.clone()}
            taken={saved.iter().map(|entry| entry.name().to_owned()).collect::<Vec<_>>()}
            {on_name}
            {on_close}
        />
    }
}
