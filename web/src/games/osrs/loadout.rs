//! What a player wears, casts, prays and drinks, in either era. The fight and the calculator share
//! these controls.

use std::rc::Rc;

use hitsplat_osrs::fitting::{Fitting, Load, Toggle};
use hitsplat_osrs::outfit::Change;
use hitsplat_osrs::search::Listing;
use yew::prelude::*;

use super::finder::{self, Among, FinderButton};
use crate::state::{EditorContext, Notice};
use crate::ui::Labelled;
use crate::ui::hooks::sets;

#[derive(Clone)]
pub struct Controls {
    pub(super) context: EditorContext,
    pub(super) fitting: Rc<Fitting>,
    pub(super) on_change: Callback<Change>,
}

impl Controls {
    /// Whatever a change takes off to free a hand, the user is told of.
    pub fn new(context: &EditorContext, fitting: Fitting, on_change: Callback<Change>) -> Self {
        let fitting = Rc::new(fitting);
        let fitted = fitting.clone();
        let on_change = context.callback(move |store, change: Change| {
            let before = store.state().workspace.fight.inputs.clone();
            let displaced = fitted.displaced_by(&before, &change);
            let revision = store.state().revision;
            on_change.emit(change);
            if let Some(other) = displaced.filter(|_| store.state().revision != revision) {
                let news =
                    format!("{other} came off: a two-handed weapon leaves no hand for a shield.");
                store.notify(Notice::news(news));
            }
        });
        Self { context: context.clone(), fitting, on_change }
    }

    /// A search whose entries say what choosing each would gain, and what it would take off.
    pub(super) fn finder(
        &self,
        title: &str,
        among: Among,
        change: impl Fn(Listing) -> Change + Clone + 'static,
    ) -> finder::Props {
        let Self { context, fitting, .. } = self.clone();
        let on_pick = self.on_change.reform(change.clone());
        let remark = Callback::from(move |listing| {
            let change = change(listing);
            html! {
                <span class="remark">
                    if let Some(gain) = fitting.gain(&context.inputs, &change) {
                        <span class={(gain.value > Some(0.0)).then_some("toned health")}>
                            {gain.text}{" DPS"}
                        </span>
                    }
                    if let Some(other) = fitting.displaced_by(&context.inputs, &change) {
                        <small>{"takes off "}{other}</small>
                    }
                </span>
            }
        });
        yew::props!(finder::Props { title: title.to_owned(), among, on_pick, remark })
    }

    /// The combat tab: its buttons, and the spell or the darts that go with them.
    pub fn styles(&self) -> Html {
        let Ok(tab) = self.fitting.tab(&self.context.inputs) else { return Html::default() };
        html! {
            <div>
                if let Some(lack) = tab.shortfall { <p class="caution" role="status">{lack}</p> }
                <div class="styles" role="group" aria-label="Style">
                    for style in tab.styles {
                        <button
                            class="entry"
                            aria-pressed={style.is_chosen.to_string()}
                            onclick={self.on_change.reform(move |_| style.change.clone())}
                        >
                            {style.name}<small>{style.description}</small>
                        </button>
                    }
                </div>
                {tab.darts.map(|darts| self.load("Darts", darts, Change::Dart))}
                {tab.spells.map(|spells| self.load("Spell", spells, Change::Spell))}
            </div>
        }
    }

    fn load(&self, label: &'static str, load: Load, change: fn(Option<String>) -> Change) -> Html {
        let Load { table, chosen, ids } = load;
        let scenario = &self.context.scenario;
        let name = chosen.as_ref().map_or("Nothing".into(), |id| scenario.item(table, id).name);
        let finder = finder::Props {
            current: chosen,
            on_clear: Some(self.on_change.reform(move |()| change(None))),
            ..self.finder(label, Among::These(table, ids), move |listing| change(Some(listing.id)))
        };
        html! {
            <Labelled {label}>
                <FinderButton chosen={name.clone()} {finder}><span>{name}</span></FinderButton>
            </Labelled>
        }
    }

    pub fn prayers(&self) -> Html {
        self.toggles("prayers", self.fitting.prayers(&self.context.inputs), Change::TogglePrayer)
    }

    pub fn boosts(&self) -> Html {
        self.toggles("boosts", self.fitting.boosts(&self.context.inputs), Change::ToggleBoost)
    }

    fn toggles(&self, noun: &'static str, all: Vec<Toggle>, change: fn(String) -> Change) -> Html {
        html!(<Toggles {noun} {all} on_toggle={self.on_change.reform(change)} />)
    }
}

#[derive(PartialEq, Properties)]
struct TogglesProps {
    noun: &'static str,
    all: Vec<Toggle>,
    on_toggle: Callback<String>,
}

/// Those that are on or suit the style, and the rest when asked for.
#[component]
fn Toggles(TogglesProps { noun, all, on_toggle }: &TogglesProps) -> Html {
    let shows_all = use_state(|| false);
    let is_shown = |toggle: &&Toggle| *shows_all || toggle.is_on || toggle.is_likely;
    html! {
        <div class="chips" role="group" aria-label={*noun}>
            for Toggle { id, name, is_on, .. } in all.iter().filter(is_shown).cloned() {
                <button
                    key={id.clone()}
                    aria-pressed={is_on.to_string()}
                    onclick={on_toggle.reform(move |_| id.clone())}
                >
                    {name}
                </button>
            }
            if all.iter().any(|toggle| !toggle.is_likely) {
                <button class="quiet" onclick={sets(&shows_all, !*shows_all)}>
                    {if *shows_all { "Fewer " } else { "More " }}{*noun}
                </button>
            }
        </div>
    }
}
