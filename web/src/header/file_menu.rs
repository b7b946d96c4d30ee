use hitsplat_engine::scenario::names;
use yew::prelude::*;

use super::library::Library;
use crate::download::{OfflineButton, lazy_module};
use crate::games;
use crate::keep::files;
use crate::keep::files::Chooser;
use crate::keep::library::{self, SaveKind};
use crate::keyboard::ShortcutList;
use crate::state::{Notice, Store, use_editor_context};
use crate::ui::hooks::sets;
use crate::ui::{Menu, NameDialog};

struct Dialogs {
    save: fn(Callback<()>) -> Html,
    library: fn(Callback<()>, Callback<MouseEvent>) -> Html,
}

lazy_module!(common_library, "The library", static DIALOGS: Dialogs = Dialogs {
    save: |on_close| html!(<SaveDialog {on_close} />),
    library: |on_close, on_import| html!(<Library {on_close} {on_import} />),
});

#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Nothing,
    Saving,
    Library,
    Shortcuts,
}

#[component]
pub fn FileMenu() -> Html {
    let context = use_editor_context();
    let opened = use_state(|| Opened::Nothing);
    let input = use_node_ref();
    let data = use_node_ref();
    let on_close = sets(&opened, Opened::Nothing);
    let data_extension =
        games::find(context.scenario.game.id).ok().and_then(|it| it.data_extension);
    let save_file = context.callback(|store, _| {
        let scenario = store.state().scenario().clone();
        files::download_text(&files::name_for(&scenario), &scenario.to_text());
    });
    html! {
        <>
            <Menu label="File">
                <button onclick={sets(&opened, Opened::Saving)}>{"Save to library…"}</button>
                <button onclick={sets(&opened, Opened::Library)}>{"Library…"}</button>
                <hr />
                <button onclick={files::choose(&input)}>
                    {"Open a file…"}
                    <small>{"A scenario, a spreadsheet or a game’s own file. Or drop or paste one."}</small>
                </button>
                <button onclick={save_file}>{"Save as a file"}</button>
                if let Some(extension) = data_extension {
                    <button onclick={files::choose(&data)}>
                        {format!("Write tweaks into a {extension}…")}
                        <small>{"Your own file comes back with only those values changed."}</small>
                    </button>
                }
                <hr />
                <OfflineButton />
                <button onclick={sets(&opened, Opened::Shortcuts)}>{"Keyboard shortcuts"}</button>
            </Menu>
            <Chooser node={&input} label="File to open" multiple={context.is_in_own_game()} on_file={context.callback(Store::open_file)} />
            <Chooser node={data} label="File to write into" on_file={context.callback(Store::write_back)} />
            {match *opened {
                Opened::Nothing => Html::default(),
                Opened::Saving => DIALOGS.dialog(on_close, |dialogs, on_close| (dialogs.save)(on_close)),
                Opened::Library => DIALOGS.dialog(on_close, move |dialogs, on_close| {
                    (dialogs.library)(on_close, files::choose(&input))
                }),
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
    let context = use_editor_context();
    let mut saved = SaveKind::Saved.entries(context.scenario.game);
    saved.retain(|entry| !entry.stored.is_deleted());
    let on_name = context.callback(|store, name: String| {
        store.try_edit(|scenario| {
            scenario.name.clone_from(&name);
            names::check(&name)?;
            library::save(scenario)
        })?;
        store.notify(Notice::news(format!("Saved “{name}” in this browser.")));
        Ok(())
    });
    html! {
        <NameDialog
            title="Save to library"
            verb="Save"
            suggestion={context.scenario.name.clone()}
            taken={saved.iter().map(|entry| entry.stored.name().to_owned()).collect::<Vec<_>>()}
            {on_name}
            {on_close}
        />
    }
}
