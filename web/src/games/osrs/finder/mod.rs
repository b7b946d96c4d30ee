//! The search for an item, a monster or a spell.

mod dialog;

use hitsplat_engine::values::Table;
use hitsplat_osrs::catalogue::Slot;
use hitsplat_osrs::search::Listing;
use yew::prelude::*;

use crate::download::lazy_module;
use crate::state::use_editor_context;
use crate::ui::hooks::sets;

lazy_module!(osrs_finder, "The search",
    static DIALOG: fn(Props) -> Html = |props| html!(<dialog::Finder ..props />));

/// What is searched.
#[derive(Clone, PartialEq)]
pub enum Among {
    All(Table),
    /// By id.
    These(&'static Table, Vec<String>),
    /// In a slot, or in any.
    Wearable(Option<Slot>),
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub among: Among,
    /// The id of the present choice.
    #[prop_or_default]
    pub current: Option<String>,
    pub on_pick: Callback<Listing>,
    /// If there may be no choice at all.
    #[prop_or_default]
    pub on_clear: Option<Callback<()>>,
    /// Shown across from an entry's name.
    #[prop_or_else(|| Callback::from(|_| Html::default()))]
    pub remark: Callback<Listing, Html>,
    /// What the search begins with.
    #[prop_or_default]
    pub typed: String,
    #[prop_or_default]
    pub on_close: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// The name of the present choice, for screen readers.
    #[prop_or_default]
    pub chosen: Option<AttrValue>,
    #[prop_or_else(|| classes!("picker", "drops"))]
    pub class: Classes,
    /// For one that looks like a text box: typing on it begins the search.
    #[prop_or_default]
    pub takes_typing: bool,
    pub finder: Props,
    pub children: Html,
}

/// A button that opens the search. That is fetched as the user nears it, so as to take their first key.
#[component]
pub fn FinderButton(props: &ButtonProps) -> Html {
    let ButtonProps { chosen, class, takes_typing, finder, children } = props;
    // Holds what was typed on the button, while the search is open.
    let opened = use_state(|| None::<String>);
    let onkeydown = takes_typing.then(|| {
        let opened = opened.clone();
        Callback::from(move |event: KeyboardEvent| {
            let key = event.key();
            if key.trim().chars().count() == 1 && !event.ctrl_key() && !event.meta_key() {
                event.prevent_default();
                opened.set(Some((*opened).clone().unwrap_or_default() + &key));
            }
        })
    });
    let label = chosen.as_ref().map(|chosen| format!("{}: {chosen}", finder.title));
    let dialog = (*opened).clone().map(|typed| {
        let finder = Props { typed, ..finder.clone() };
        DIALOG.dialog(sets(&opened, None), move |draw, on_close| {
            draw(Props { on_close, ..finder.clone() })
        })
    });
    html! {
        <>
            <button
                class={class.clone()}
                aria-label={label.clone()}
                aria-haspopup="dialog"
                title={label}
                onfocus={|_| DIALOG.preload()}
                onpointerenter={|_| DIALOG.preload()}
                onclick={sets(&opened, Some(String::new()))}
                {onkeydown}
                data-takes-typing={takes_typing.then_some("")}
            >
                {children.clone()}
            </button>
            {dialog.unwrap_or_default()}
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct MonsterProps {
    pub monster: String,
    /// Given the id.
    pub on_pick: Callback<String>,
}

#[component]
pub fn MonsterPicker(MonsterProps { monster, on_pick }: &MonsterProps) -> Html {
    let scenario = use_editor_context().scenario;
    let Ok(table) = scenario.catalogue.table("monsters").cloned() else { return Html::default() };
    let chosen = scenario.item(&table, monster).name;
    let finder = yew::props!(Props {
        title: "Monster",
        among: Among::All(table),
        current: monster.clone(),
        on_pick: on_pick.reform(|listing: Listing| listing.id),
    });
    html!(<FinderButton chosen={chosen.clone()} {finder}><span>{chosen}</span></FinderButton>)
}
