//! Saving the tweaks as a named set, and applying one.

use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::counted;
use yew::prelude::*;

use crate::download::lazy_module;
use crate::keep::{Stored, tweak_sets};
use crate::state::use_editor_context;
use crate::ui::hooks::sets;
use crate::ui::{DeleteOrRestore, Dialog, NameDialog};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Save,
    Apply,
}

lazy_module!(common_dialogs, "This dialog",
static DIALOG: fn(Purpose, Callback<()>) -> Html = |purpose, on_close| match purpose {
    Purpose::Save => html!(<SaveDialog {on_close} />),
    Purpose::Apply => html!(<ApplyDialog {on_close} />),
});

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_save: bool,
}

#[component]
pub fn Sets(&Props { can_save }: &Props) -> Html {
    let game = use_editor_context().scenario.game;
    let opened = use_state(|| None);
    let has_sets = use_memo(*opened, |_| !tweak_sets::all(game).is_empty());
    html! {
        <>
            if can_save {
                <button class="link" onclick={sets(&opened, Some(Purpose::Save))}>
                    {"Save as a set…"}
                </button>
            }
            if *has_sets {
                <button class="link" onclick={sets(&opened, Some(Purpose::Apply))}>
                    {"Apply a set…"}
                </button>
            }
            if let Some(purpose) = *opened {
                {DIALOG.dialog(sets(&opened, None), move |draw, on_close| draw(purpose, on_close))}
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    on_close: Callback<()>,
}

#[component]
fn SaveDialog(DialogProps { on_close }: &DialogProps) -> Html {
    let context = use_editor_context();
    let all = tweak_sets::all(context.scenario.game);
    let taken = all.iter().filter(|set| !set.is_deleted()).map(|set| set.name().to_owned());
    html! {
        <NameDialog
            title="Name this set of tweaks"
            verb="Save"
            suggestion="My patch"
            taken={taken.collect::<Vec<_>>()}
            on_name={context.callback(
                |store, name: String| tweak_sets::save(&name, store.state().scenario())
            )}
            {on_close}
        />
    }
}

#[component]
fn ApplyDialog(DialogProps { on_close }: &DialogProps) -> Html {
    let context = use_editor_context();
    let game = context.scenario.game;
    let changes = use_state(|| 0);
    let entry = |stored: Stored| {
        let set = Scenario::parse(&[game], &stored.text);
        let store = context.store.clone();
        let size = set.as_ref().map_or_else(ToString::to_string, |set| {
            counted(set.tweaks.len() + set.custom.len(), "change", "changes")
        });
        let apply = on_close.reform(move |_| _ = store.edit(|it| it.take_tweaks(&set.clone()?)));
        html! {
            <div class="row stored">
                <button class="entry grow" disabled={stored.is_deleted()} onclick={apply}>
                    <b>{stored.name()}</b>
                    <small>{size}</small>
                </button>
                <DeleteOrRestore stored={stored.clone()} on_change={sets(&changes, *changes + 1)} />
            </div>
        }
    };
    html! {
        <Dialog title="Apply a set of tweaks" {on_close}>
            {for tweak_sets::all(game).into_iter().map(entry)}
        </Dialog>
    }
}
