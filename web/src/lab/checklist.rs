//! Choosing several of many, by search.

use std::collections::BTreeSet;

use hitsplat_engine::present::words::grouped;
use yew::prelude::*;

use crate::ui::hooks::{sets, stores};
use crate::ui::{Choice, ChoiceName, Dialog, SearchField, use_paging};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// What is being chosen, as in "Entrants".
    pub label: AttrValue,
    /// What is chosen now, in a few words.
    pub current: AttrValue,
    /// Called only once the list is opened.
    pub choices: Callback<(), Vec<Choice>>,
    /// Ids. `None` stands for all of them.
    pub chosen: Option<Vec<String>>,
    /// Called as the list closes, so that a study does not start afresh at each tick.
    pub on_change: Callback<Ticked>,
}

pub struct Ticked {
    /// In the order of the choices.
    pub ids: Vec<String>,
    pub is_all: bool,
}

#[component]
pub fn Checklist(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let Props { label, current, .. } = props;
    html! {
        <>
            <button
                class="picker drops"
                aria-label={format!("{label}: {current}")}
                onclick={sets(&is_open, true)}
            >
                <span>{current}</span>
            </button>
            if *is_open {
                <OpenList list={props.clone()} on_close={sets(&is_open, false)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OpenProps {
    list: Props,
    on_close: Callback<()>,
}

#[component]
fn OpenList(OpenProps { list, on_close }: &OpenProps) -> Html {
    let all = use_memo((), |()| list.choices.emit(()));
    // It may hold ids that are no longer among the choices, which closing the list drops.
    let at_first: BTreeSet<_> = match &list.chosen {
        Some(ids) => ids.iter().cloned().collect(),
        None => ids_of(all.iter()),
    };
    let ticked = use_state(|| &at_first & &ids_of(all.iter()));
    let query = use_state(String::new);
    let paging = use_paging(200);
    let found = Choice::search(&query, &all, |choice| choice);
    let found_ids = ids_of(found.iter().copied());
    let close = {
        let (all, ticked, on_change) = (all.clone(), ticked.clone(), list.on_change.clone());
        on_close.reform(move |()| {
            if *ticked != at_first {
                let ids = all.iter().map(|it| it.id.clone()).filter(|id| ticked.contains(id));
                on_change
                    .emit(Ticked { ids: ids.collect(), is_all: *ticked == ids_of(all.iter()) });
            }
        })
    };
    let toggle = |id: &String| {
        let (id, ticked) = (id.clone(), ticked.clone());
        move |_| ticked.set(&*ticked ^ &BTreeSet::from([id.clone()]))
    };
    let is_searching = !query.trim().is_empty();
    html! {
        <Dialog title={&list.label} class="tall picking" on_close={&close}>
            <SearchField query={(*query).clone()} on_query={stores(&query)} />
            <div class="row checklist-actions">
                <button onclick={sets(&ticked, &*ticked | &found_ids)}>
                    {if is_searching { "Add these" } else { "All" }}
                </button>
                if is_searching {
                    <button onclick={sets(&ticked, found_ids.clone())}>{"Only these"}</button>
                }
                <button onclick={sets(&ticked, &*ticked - &found_ids)}>
                    {if is_searching { "Drop these" } else { "None" }}
                </button>
                <span class="hint grow" aria-live="polite">
                    {grouped(ticked.len())}{" of "}{grouped(all.len())}
                </span>
                <button class="primary" onclick={close.reform(drop)}>{"Done"}</button>
            </div>
            <div class="choices checklist">
                for choice in found.iter().take(paging.shown()) {
                    <label key={choice.id.clone()}>
                        <input
                            type="checkbox"
                            checked={ticked.contains(&choice.id)}
                            onchange={toggle(&choice.id)}
                        />
                        <ChoiceName choice={(*choice).clone()} />
                        <small>{&choice.detail}</small>
                    </label>
                }
                {paging.more(found.len())}
                if all.is_empty() {
                    <p class="hint">{"There is nothing to choose from."}</p>
                } else if found.is_empty() {
                    {Choice::none_match(&query, all.iter())}
                }
            </div>
        </Dialog>
    }
}

fn ids_of<'a>(choices: impl Iterator<Item = &'a Choice>) -> BTreeSet<String> {
    choices.map(|choice| choice.id.clone()).collect()
}
