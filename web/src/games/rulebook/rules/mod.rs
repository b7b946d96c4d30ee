//! The Rules panel: the editor, what is wrong with its text, and the language's reference.

mod bundle;
mod verdict;

use std::rc::Rc;

use hitsplat_rulebook::assist::mistakes;
use hitsplat_rulebook::setup::Setup;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::Settings;
use super::unapplied::rules_of;
use crate::download::Failure;
use crate::state::{Action, Store, use_editor_context, use_live_state};
use crate::ui::hooks::sets;
use bundle::{Bundle, Editor};
use verdict::Verdict;

#[component]
pub fn Rules() -> Html {
    let state = use_live_state();
    let bundle = use_state(|| None);
    let setter = bundle.setter();
    use_effect_with(bundle.is_none(), move |&is_wanted| {
        if is_wanted {
            spawn_local(async move { setter.set(Some(Bundle::load().await)) });
        }
    });
    let workspace = &state.workspace;
    match (*bundle).clone() {
        None => html!(<div class="rules-panel" aria-busy="true"><div class="rules-editor" /></div>),
        Some(Err(failure)) => html!(<Failure {failure} on_retry={sets(&bundle, None)} />),
        Some(Ok(bundle)) => html! {
            <Writing
                {bundle}
                unapplied={workspace.document.unapplied_rules.clone()}
                wanted_line={workspace.wanted_line}
            />
        },
    }
}

#[derive(PartialEq, Properties)]
struct WritingProps {
    bundle: Bundle,
    unapplied: Option<Rc<str>>,
    wanted_line: Option<u32>,
}

#[component]
fn Writing(WritingProps { bundle, unapplied, wanted_line }: &WritingProps) -> Html {
    let context = use_editor_context();
    let node = use_node_ref();
    let editor = use_mut_ref(|| None::<Editor>);
    let shows_reference = use_state(|| false);
    let found = use_memo((context.scenario.clone(), unapplied.clone()), |(scenario, unapplied)| {
        let setup = || scenario.read_setup::<Setup>().unwrap_or_default();
        unapplied.as_ref().map(|text| mistakes(&setup(), text)).unwrap_or_default()
    });
    {
        let store = context.store.clone();
        let editor = editor.clone();
        use_effect_with((bundle.clone(), node.clone()), move |(bundle, node)| {
            editor.replace(node.cast().map(|parent| open(bundle, &parent, store)));
            move || _ = editor.take().map(|editor| editor.close())
        });
    }
    {
        let store = context.store.clone();
        let editor = editor.clone();
        let found = found.clone();
        use_effect_with(
            (context.scenario.clone(), unapplied.clone()),
            move |(scenario, unapplied)| {
                // If more has been typed since this was drawn, another redraw is on its way.
                let state = store.state();
                let document = &state.workspace.document;
                if (&document.scenario, &document.unapplied_rules) == (scenario, unapplied) {
                    editor.borrow().as_ref().inspect(|editor| editor.update(&text(&store), &found));
                }
            },
        );
    }
    let go_to = context.callback(move |store, byte| {
        editor.borrow().as_ref().inspect(|editor| editor.go_to(&text(store), byte));
    });
    {
        let store = context.store.clone();
        let go_to = go_to.clone();
        use_effect_with(*wanted_line, move |&line| {
            if let Some(line) = line {
                go_to.emit(end_of_line(&rules_of(store.state().scenario()), line, &text(&store)));
                store.dispatch(Action::ShowLine(None));
            }
        });
    }
    html! {
        <>
            <section class="rules-panel" aria-label="Rules editor">
                <div ref={node} class="rules-editor" />
                <Verdict unapplied={unapplied.clone()} mistakes={found} {go_to}>
                    <button
                        aria-expanded={shows_reference.to_string()}
                        onclick={sets(&shows_reference, !*shows_reference)}
                    >
                        {"Reference"}
                    </button>
                </Verdict>
            </section>
            if *shows_reference {
                <Reference bundle={bundle.clone()} on_close={sets(&shows_reference, false)} />
            }
            <Settings />
        </>
    }
}

/// What the editor should hold.
fn text(store: &Store) -> Rc<str> {
    let state = store.state();
    let unapplied = state.workspace.document.unapplied_rules.clone();
    unapplied.unwrap_or_else(|| rules_of(state.scenario()).into())
}

fn open(bundle: &Bundle, parent: &Element, store: Store) -> Editor {
    let reader = store.clone();
    let setup = move || reader.state().scenario().read_setup().unwrap_or_default();
    bundle.edit(parent, &text(&store), setup, move |text, continues| {
        store.write_rules(&text, continues)
    })
}

/// The byte at which a line of the applied rules ends in `shown`, where typing may have moved it.
fn end_of_line(applied: &str, line: u32, shown: &str) -> usize {
    let index = line.saturating_sub(1) as usize;
    let wanted = applied.split('\n').nth(index);
    let lines: Vec<_> = shown.split('\n').collect();
    let alike = (0..lines.len()).filter(|other| Some(lines[*other]) == wanted);
    let found = alike.min_by_key(|other| other.abs_diff(index)).unwrap_or(index);
    lines.iter().take(found + 1).map(|line| line.len() + 1).sum::<usize>() - 1
}

#[derive(PartialEq, Properties)]
struct ReferenceProps {
    bundle: Bundle,
    on_close: Callback<MouseEvent>,
}

/// Lies over the map, so that the rules and the odds both stay in view.
#[component]
fn Reference(ReferenceProps { bundle, on_close }: &ReferenceProps) -> Html {
    let node = use_node_ref();
    use_effect_with((bundle.clone(), node.clone()), |(bundle, node)| {
        node.cast().inspect(|parent| bundle.write_reference(parent));
    });
    let reference = html! {
        <section class="reference" aria-label="The rules language">
            <div class="dialog-head">
                <h2>{"The rules language"}</h2>
                <button class="quiet" aria-label="Close the reference" onclick={on_close}>{"✕"}</button>
            </div>
            <div ref={node} class="manual" tabindex="0" role="group" aria-label="Reference" />
        </section>
    };
    let main = gloo::utils::document().query_selector("main").ok().flatten();
    main.map(|main| create_portal(reference, main)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::end_of_line;

    #[test]
    fn a_line_is_found_where_typing_has_moved_it() {
        assert_eq!(end_of_line("a\nbb\nc", 2, "a\nbb\nc"), 4);
        assert_eq!(end_of_line("a\nbb\nc", 2, "a\nnew\nbb\nc"), 8);
        assert_eq!(end_of_line("a\nbb\nc", 3, "x"), 1);
    }
}
