//! The fitting screen: slots on the left, the catalogue in the middle, what comes of it on the right.

use hitsplat_engine::present::words::{capitalised, grouped};
use hitsplat_engine::problem::Result;
use hitsplat_taurion::catalogue::{Fitment, SlotKind};
use hitsplat_taurion::fit::{Fit, Loadout};
use hitsplat_taurion::present::figures::figures;
use hitsplat_taurion::setup::Setup;
use hitsplat_taurion::tables::VEHICLES;
use yew::prelude::*;

use super::candidates::Candidates;
use crate::games::ItemPicker;
use crate::state::use_editor_context;
use crate::ui::hooks::{sets, stores};
use crate::ui::{Dialog, Section, Switch, alert, cross};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fit: Fit,
    pub allows_illegal: bool,
    pub on_change: Callback<Loadout, Result<()>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Screen(Props { fit, allows_illegal, on_change, on_close }: &Props) -> Html {
    let context = use_editor_context();
    let refusal = use_state_eq(|| None::<String>);
    let replacing = use_state_eq(|| None::<usize>);
    let preview = use_state_eq(|| None::<Fit>);
    let change = {
        let on_change = on_change.clone();
        let refusal = refusal.clone();
        let replacing = replacing.clone();
        let preview = preview.clone();
        Callback::from(move |loadout: Loadout| {
            refusal.set(on_change.emit(loadout).err().map(|problem| problem.cause));
            replacing.set(None);
            preview.set(None);
        })
    };
    let loadout = fit.loadout();
    let change_hull = change.reform(move |vehicle| Loadout { vehicle, ..loadout.clone() });
    let allow = context.on_edit_setup(|setup: &mut Setup, on| setup.allow_illegal_fits = on);
    html! {
        <Dialog title="Fitting" class="fitting" {on_close}>
            <div class="stack">
                <ItemPicker
                    label="Vehicle"
                    table={VEHICLES.clone()}
                    item={fit.vehicle.id.clone()}
                    on_pick={change_hull}
                />
                {alert(refusal.as_ref())}
                for kind in SlotKind::ALL {
                    {slot_list(fit, kind, &replacing, &change)}
                }
                <Switch label="Allow illegal fits" on={*allows_illegal} on_change={allow} />
            </div>
            <Candidates
                fit={fit.clone()}
                replacing={replacing.filter(|index| *index < fit.fitments.len())}
                {allows_illegal}
                on_pick={change}
                on_preview={stores(&preview)}
            />
            {stats(fit, preview.as_ref())}
        </Dialog>
    }
}

fn slot_list(
    fit: &Fit,
    kind: SlotKind,
    replacing: &UseStateHandle<Option<usize>>,
    change: &Callback<Loadout>,
) -> Html {
    let used = fit.slots_used(kind);
    let slots = fit.vehicle.slot_count(kind);
    let fitted = |(index, fitment): (usize, &Fitment)| {
        let is_chosen = **replacing == Some(index);
        let without = fit.with(Some(index), None).loadout();
        html! {
            <div class="row">
                <button
                    class="entry grow"
                    title="Compare replacements"
                    aria-pressed={is_chosen.to_string()}
                    onclick={sets(replacing, (!is_chosen).then_some(index))}
                >
                    {&fitment.name}
                </button>
                {cross(format!("Remove {}", fitment.name), change.reform(move |_| without.clone()))}
            </div>
        }
    };
    html! {
        <Section
            title={format!("{} slots", capitalised(kind.name()))}
            note={html!({format!("{used} / {slots}")})}
        >
            {for fit.fitments.iter().enumerate().filter(|(_, fitment)| fitment.slot == kind).map(fitted)}
            for _ in used..slots {
                <p class="empty-slot">{"empty"}</p>
            }
        </Section>
    }
}

/// With a candidate under the pointer, each figure shows what it would become.
fn stats(fit: &Fit, preview: Option<&Fit>) -> Html {
    let shown = preview.unwrap_or(fit);
    let used = shown.complexity_used();
    let allowed = shown.complexity_allowed();
    let share = 100.0 * used as f64 / allowed.max(1) as f64;
    html! {
        <Section title="Derived stats">
            <div class={classes!("bar", if used > allowed { "hit" } else { "accent" })}>
                <span class="label">{"Complexity"}</span>
                <span class="track"><i style={format!("width: {:.0}%", share.min(100.0))} /></span>
                <span class="figure">{grouped(allowed - used)}{" left"}</span>
            </div>
            <dl class="rows">
                for (now, then) in figures(fit).into_iter().zip(figures(shown)) {
                    <div>
                        <dt>{now.label}</dt>
                        <dd class="change">
                            {now.show()}
                            if then.value != now.value { {" → "}<b>{then.show()}</b> }
                        </dd>
                    </div>
                }
            </dl>
            for fault in shown.faults() {
                <p class="alert">{fault}</p>
            }
        </Section>
    }
}
