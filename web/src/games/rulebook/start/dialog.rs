//! The start screen, which becomes the review once it holds a sheet.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::counted;
use hitsplat_rulebook::GAME;
use hitsplat_rulebook_sheets::{Changes, Import, Outcome, Review};
use yew::prelude::*;

use super::draft::{self, Draft};
use super::sources::Sources;
use super::{outcome, sheet};
use crate::keep::library::SaveKind;
use crate::keyboard::focus;
use crate::state::{Action, Notice, Offer, Store, View, use_live_state, use_store};
use crate::ui::{Dialog, Segments, alert, cross};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub offer: Rc<Offer>,
}

#[component]
pub fn StartDialog(Props { offer }: &Props) -> Html {
    let store = use_store();
    let state = use_live_state();
    let draft = Draft::of(offer).unwrap_or_default();
    let present = state.document_of(GAME.id).map(|document| document.scenario.clone());
    let is_start = draft.is_empty() && draft.is_new_game == Some(true);
    // A toast would lie under the dialog.
    let refusal = state.notice.as_ref().filter(|notice| notice.is_error);
    html! {
        <Dialog
            title={if is_start { "Start your game" } else { "Your tables" }}
            class="wide start"
            on_close={store.callback(|store, ()| draft::close(store))}
        >
            <style>{include_str!("style.css")}</style>
            {alert(refusal.map(|notice| &notice.text))}
            if draft.is_empty() {
                <h3>{"Bring your own tables"}</h3>
                <p class="hint">
                    {"A sheet of weapons is enough for a first fight. "}
                    {"A changed sheet can be brought again, and your rules stay."}
                </p>
                <Sources />
                if is_start { <Templates /> }
            } else {
                <Reviewing {draft} {present} />
            }
        </Dialog>
    }
}

#[component]
fn Templates() -> Html {
    let store = use_store();
    let templates = use_memo((), |()| GAME.presets().collect::<Vec<_>>());
    let card = |template: &Scenario| {
        let chosen = template.clone();
        let onclick = store.callback(move |store, _| {
            draft::close(store);
            store.open(chosen.clone(), 0);
            store.dispatch(Action::Show(View::Fight));
        });
        html!(<button class="entry" {onclick}><b>{&template.name}</b><small>{&template.about}</small></button>)
    };
    html! {
        <>
            <h3>{"Or pick a template, and make it yours"}</h3>
            <div class="templates">{for templates.iter().map(card)}</div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ReviewProps {
    draft: Rc<Draft>,
    present: Option<Rc<Scenario>>,
}

#[component]
fn Reviewing(ReviewProps { draft, present }: &ReviewProps) -> Html {
    let store = use_store();
    let review = use_memo((draft.clone(), present.clone()), |(draft, present)| {
        let is_meant = |it: &&Scenario| {
            draft.is_new_game.map_or_else(|| draft.import.belongs_in(it), |is_new| !is_new)
        };
        let into = present.as_deref().filter(is_meant);
        (draft.import.review(into), into.is_some())
    });
    let (review, is_update) = &*review;
    let sheets = draft.import.sources.iter().zip(&review.sheets).enumerate();
    let on_choose =
        store.callback(|store, index| draft::change(store, |it| it.is_new_game = Some(index == 0)));
    let drop_rules = store.callback(|store, _| draft::change(store, |it| it.import.rules = None));
    html! {
        <>
            if let Some(present) = present {
                <Segments
                    label="Where the tables go"
                    options={vec!["A new game".into(), format!("Into “{}”", present.name).into()]}
                    chosen={usize::from(*is_update)}
                    {on_choose}
                />
            }
            <div class="review">
                <div class="stack">
                    for (index, (source, found)) in sheets {
                        {sheet::card(&store, index, source, found)}
                    }
                    if draft.import.rules.is_some() {
                        <div class="sheet row">
                            <b class="grow">{"A file of rules"}</b>
                            {cross("Leave out the rules".into(), drop_rules)}
                        </div>
                    }
                    <details key={draft.import.sources.len()}>
                        <summary>{"Add another sheet, such as the units"}</summary>
                        <Sources />
                    </details>
                </div>
                <div class="stack">{outcome::shown(&store, &review.outcome, draft.import.drops_tweaks)}</div>
            </div>
            {footer(&store, draft, review)}
        </>
    }
}

fn footer(store: &Store, draft: &Rc<Draft>, review: &Review) -> Html {
    let outcome = review.outcome.as_ref().ok();
    let changes = outcome.and_then(|outcome| outcome.changes.as_ref());
    let status = match (review.open_questions(), outcome, changes) {
        (count @ 1.., ..) => {
            format!("{} your answer.", counted(count, "question needs", "questions need"))
        }
        (_, None, _) => "Nothing has been changed.".into(),
        (_, _, Some(changes)) => changes.summary(),
        (_, _, None) => "What is open now is kept, and Undo leads back to it.".into(),
    };
    let ready = outcome.filter(|_| review.open_questions() == 0);
    let onclick = ready.map(|Outcome { scenario, changes, .. }| {
        let scenario = Rc::new(scenario.clone());
        let summary = changes.as_ref().map(Changes::summary);
        let draft = draft.clone();
        store.callback(move |store, _| match &summary {
            Some(summary) => apply(store, &draft.import, summary),
            None => start(store, Scenario::clone(&scenario)),
        })
    });
    html! {
        <div class="row finish">
            <p class="grow" role="status">{status}</p>
            <button class="primary" disabled={onclick.is_none()} {onclick}>
                {if changes.is_some() { "Apply" } else { "Start the fight" }}
            </button>
        </div>
    }
}

/// Opens a new game under a name that no other has, and says where the former one is.
fn start(store: &Store, mut scenario: Scenario) {
    let state = store.state();
    let former = state.document_of(GAME.id).filter(|document| document.edited);
    let former = former.map(|document| document.scenario.name.clone());
    let kept = [SaveKind::Saved, SaveKind::Autosaved].into_iter().flat_map(|it| it.entries(&GAME));
    let taken: Vec<_> = kept.map(|entry| entry.name()).chain(former.clone()).collect();
    let stem = scenario.name.clone();
    let mut number = 1;
    while taken.contains(&scenario.name) {
        number += 1;
        scenario.name = format!("{stem} {number}");
    }
    draft::close(store);
    store.open_as_work(scenario);
    store.dispatch(Action::Show(View::Fight));
    // Later, as the dialog first gives the focus back to whatever opened it.
    Timeout::new(0, || focus::enter(focus::MAP)).forget();
    if let Some(former) = former {
        store
            .notify(Notice::news(format!("Your former game, “{former}”, is under File, Library.")));
    }
}

/// The sheets are read once more, for rules that are being typed and may be waiting for a column.
fn apply(store: &Store, import: &Import, summary: &str) {
    store.dispatch(Action::Resume(GAME.id));
    let applied = store.edit_tables(|scenario| {
        *scenario = import.review(Some(scenario)).outcome?.scenario;
        Ok(())
    });
    match applied {
        Ok(()) => {
            draft::close(store);
            store.notify(Notice::news(format!("Imported: {summary}")));
        }
        Err(problem) => store.notify(problem),
    }
}
