//! The fitments that could go in, each with what it would change or why it cannot.

use hitsplat_taurion::catalogue::{Fitment, SlotKind};
use hitsplat_taurion::fit::{Fit, Loadout};
use hitsplat_taurion::present::figures::changes;
use hitsplat_taurion::tables::FITMENTS;
use yew::prelude::*;

use crate::games;
use crate::state::use_editor_context;
use crate::ui::hooks::stores;
use crate::ui::{Choice, ChoiceName, SearchField, Segments};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fit: Fit,
    /// The fitment that a pick takes the place of.
    pub replacing: Option<usize>,
    pub allows_illegal: bool,
    pub on_pick: Callback<Loadout>,
    pub on_preview: Callback<Option<Fit>>,
}

struct Candidate {
    choice: Choice,
    slot: SlotKind,
    result: Fit,
    fault: Option<String>,
    changes: Vec<(String, bool)>,
}

#[component]
pub fn Candidates(props: &Props) -> Html {
    let context = use_editor_context();
    let query = use_state(String::new);
    let kind = use_state(|| 0usize);
    let all = use_memo(
        (context.scenario.clone(), props.fit.clone(), props.replacing),
        |(_, fit, place)| {
            let candidate = |choice: Choice| {
                let fitment = Fitment::read(&context.inputs, &choice.id).ok()?;
                let slot = fitment.slot;
                let result = fit.with(*place, Some(fitment));
                Some(Candidate {
                    choice,
                    slot,
                    fault: result.faults().into_iter().next(),
                    changes: changes(fit, &result),
                    result,
                })
            };
            let mut all: Vec<_> = games::choices(&context.inputs, &FITMENTS)
                .into_iter()
                .filter_map(candidate)
                .collect();
            all.sort_by_cached_key(|it| {
                (
                    it.fault.is_some(),
                    !it.choice.custom,
                    it.result.complexity_used(),
                    it.slot,
                    it.choice.name.clone(),
                )
            });
            all
        },
    );
    let slot = kind.checked_sub(1).map(|index| SlotKind::ALL[index]);
    let found = search(&all, &query, slot);
    let on_enter = {
        let all = all.clone();
        let on_pick = props.on_pick.clone();
        Callback::from(move |typed: String| {
            if !typed.trim().is_empty()
                && let Some(first) = search(&all, &typed, slot).first()
            {
                on_pick.emit(first.result.loadout());
            }
        })
    };
    html! {
        <div class="candidates">
            <div class="row">
                <SearchField query={(*query).clone()} on_query={stores(&query)} {on_enter} />
                <Segments
                    label="Slot"
                    options={["All", "High", "Mid", "Low"].map(AttrValue::from).to_vec()}
                    chosen={*kind}
                    on_choose={stores(&kind)}
                />
            </div>
            <p class="hint">
                {match props.replacing {
                    Some(index) => format!("In place of {}:", props.fit.fitments[index].name),
                    None => "Pick one to add. Click a fitted one to compare replacements.".into(),
                }}
            </p>
            <div class="choices" onmouseleave={props.on_preview.reform(|_| None)}>
                {for found.iter().map(|candidate| entry(candidate, props))}
                if found.is_empty() {
                    {Choice::none_match(&query, all.iter().map(|it| &it.choice))}
                }
            </div>
        </div>
    }
}

fn search<'a>(all: &'a [Candidate], query: &str, slot: Option<SlotKind>) -> Vec<&'a Candidate> {
    let mut found = Choice::search(query, all, |it| &it.choice);
    found.retain(|it| slot.is_none_or(|slot| slot == it.slot));
    found
}

fn entry(Candidate { choice, result, fault, changes, .. }: &Candidate, props: &Props) -> Html {
    let loadout = result.loadout();
    let result = result.clone();
    let preview = props.on_preview.reform(move |()| Some(result.clone()));
    html! {
        <button
            class={classes!((fault.is_some() && !props.allows_illegal).then_some("barred"))}
            onclick={props.on_pick.reform(move |_| loadout.clone())}
            onmouseenter={preview.reform(drop)}
            onfocus={preview.reform(drop)}
        >
            <ChoiceName choice={choice.clone()} />
            <small>{&choice.detail}</small>
            <span class="effects">
                for (change, is_better) in changes {
                    <span class={classes!("toned", if *is_better { "safe" } else { "hit" })}>{change}</span>
                }
                if let Some(fault) = fault {
                    <span class="toned warning">{fault}</span>
                }
            </span>
        </button>
    }
}
