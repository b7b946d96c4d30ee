//! Choosing one of many, by search.

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::nearest;
use hitsplat_engine::search::Search;
use hitsplat_engine::values::Item;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Dialog;
use super::hooks::{sets, stores};

#[derive(Clone, Default, PartialEq)]
pub struct Choice {
    pub id: String,
    pub name: String,
    /// Its figures, in a line.
    pub detail: String,
    /// The game publishes no name for it, so its code is shown beside the sandbox's.
    pub our_name: bool,
    pub custom: bool,
}

impl Choice {
    pub fn of(item: Item, detail: impl Into<String>) -> Self {
        let Item { id, name, our_name, custom } = item;
        Self { id, name, detail: detail.into(), our_name, custom }
    }

    /// The entries that match what was typed: an exact name first, and equals in the order given.
    pub fn search<'a, T>(query: &str, all: &'a [T], choice: fn(&T) -> &Choice) -> Vec<&'a T> {
        Search::new(query).among(all, |entry| {
            let Choice { name, id, detail, .. } = choice(entry);
            [name, id, detail]
        })
    }

    /// What to say when a search finds nothing.
    pub fn none_match<'a>(query: &str, all: impl IntoIterator<Item = &'a Choice>) -> Html {
        let names = all.into_iter().map(|choice| choice.name.as_str());
        let words = names.flat_map(|name| name.split(' ').chain([name]));
        let hint = nearest(query, words).map(|near| format!(" Did you mean “{near}”?"));
        html!(<p class="hint">{"Nothing matches “"}{query}{"”."}{hint.unwrap_or_default()}</p>)
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub choice: Choice,
}

#[component]
pub fn ChoiceName(NameProps { choice }: &NameProps) -> Html {
    const OURS: &str = "The game publishes no name for this. The label is ours; this is its code.";
    html! {
        <span class="item-name">
            <b>{&choice.name}</b>
            if choice.our_name {
                <span class="tag" title={OURS}>{"our name for "}{&choice.id}</span>
            } else if choice.custom {
                <span class="tag yours">{"yours"}</span>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub query: AttrValue,
    pub on_query: Callback<String>,
    /// Given what the field holds, which on a busy page may be ahead of `query`.
    #[prop_or_default]
    pub on_enter: Option<Callback<String>>,
}

#[component]
pub fn SearchField(SearchProps { query, on_query, on_enter }: &SearchProps) -> Html {
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = on_query.reform(move |event: InputEvent| typed(&event));
    let onkeydown = on_enter.clone().map(|on_enter| {
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                event.prevent_default();
                on_enter.emit(typed(&event));
            }
        })
    });
    html! {
        <input
            type="search"
            aria-label="Search"
            placeholder="Search"
            autofocus=true
            value={query}
            {oninput}
            {onkeydown}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What is being chosen, as in "Weapon".
    pub label: AttrValue,
    /// The name of the present choice.
    pub current: AttrValue,
    /// Called only once the list is opened.
    pub choices: Callback<(), Vec<Choice>>,
    /// Given the id.
    pub on_pick: Callback<String>,
    /// Offered when a search finds nothing. A click on it closes the list.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Picker(Props { label, current, choices, on_pick, children }: &Props) -> Html {
    const SHOWN: usize = 150;
    let open = use_state(|| false);
    let query = use_state(String::new);
    let all = use_memo(*open, |&open| if open { choices.emit(()) } else { Vec::new() });
    let found = Choice::search(&query, &all, |choice| choice);
    let close = {
        let open = open.clone();
        let query = query.clone();
        Callback::from(move |()| {
            open.set(false);
            query.set(String::new());
        })
    };
    let pick = {
        let on_pick = on_pick.clone();
        close.reform(move |id: String| on_pick.emit(id))
    };
    // Enter takes the closest match, and with no search leaves the choice as it was.
    let on_enter = {
        let all = all.clone();
        let close = close.clone();
        let pick = pick.clone();
        Callback::from(move |typed: String| {
            if typed.trim().is_empty() {
                close.emit(());
            } else if let Some(closest) = Choice::search(&typed, &all, |choice| choice).first() {
                pick.emit(closest.id.clone());
            }
        })
    };
    let picks = |choice: &Choice| {
        let id = choice.id.clone();
        pick.reform(move |_| id.clone())
    };
    html! {
        <>
            <button
                class="picker drops"
                aria-label={format!("{label}: {current}")}
                onclick={sets(&open, true)}
            >
                <span>{current}</span>
            </button>
            if *open {
                <Dialog title={label} class="tall picking" on_close={&close}>
                    <SearchField query={(*query).clone()} on_query={stores(&query)} {on_enter} />
                    <div class="choices">
                        for choice in found.iter().take(SHOWN) {
                            <button
                                aria-current={(choice.name == **current).then_some("true")}
                                onclick={picks(choice)}
                            >
                                <ChoiceName choice={(*choice).clone()} />
                                <small>{&choice.detail}</small>
                            </button>
                        }
                        if found.len() > SHOWN {
                            <p class="hint">{grouped(found.len() - SHOWN)}{" more. Type to narrow."}</p>
                        } else if all.is_empty() {
                            <p class="hint">{"There is nothing to choose from."}</p>
                        } else if found.is_empty() {
                            {Choice::none_match(&query, all.iter())}
                            <div onclick={close.reform(drop)}>{children.clone()}</div>
                        }
                    </div>
                </Dialog>
            }
        </>
    }
}
