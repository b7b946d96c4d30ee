//! A fit: its cards with their sliders, and the fitting screen.

mod candidates;
mod screen;

use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::Table;
use hitsplat_taurion::catalogue::SlotKind;
use hitsplat_taurion::fit::{Fit, Loadout};
use hitsplat_taurion::present::wording;
use hitsplat_taurion::tables::{FITMENTS, VEHICLES};
use yew::prelude::*;

use crate::download::lazy_module;
use crate::panels::SubjectCard;
use crate::state::use_editor_context;
use crate::ui::Section;
use crate::ui::hooks::sets;

lazy_module!(taurion_fitting, "The fitting screen",
    static SCREEN: fn(screen::Props) -> Html = |props| html!(<screen::Screen ..props />));

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fit: Fit,
    #[prop_or(AttrValue::Static("Fit"))]
    pub title: AttrValue,
    /// The unit on the map that has it, if any.
    #[prop_or_default]
    pub unit: Option<AttrValue>,
    pub allows_illegal: bool,
    pub on_change: Callback<Loadout, Result<()>>,
    /// Whether the first weapon's sliders start open.
    #[prop_or(true)]
    pub open: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn FitCards(props: &Props) -> Html {
    let Props { fit, title, unit, on_change, open, children, .. } = props;
    let context = use_editor_context();
    let is_fitting = use_state(|| false);
    let count = |id: &str| fit.fitments.iter().filter(|fitment| fitment.id == id).count();
    let is_first =
        |index: usize| fit.fitments[..index].iter().all(|it| it.id != fit.fitments[index].id);
    let free =
        SlotKind::ALL.map(|kind| fit.vehicle.slot_count(kind).saturating_sub(fit.slots_used(kind)));
    let complexity = format!("complexity {} / {}", fit.complexity_used(), fit.complexity_allowed());
    let is_custom = |table, item| context.scenario.item(table, item).custom;
    // On the map a clone goes to the units that the user names. Elsewhere it goes into this fit.
    let takes_place_of = |table: &Table, original: &str| {
        let fit = fit.clone();
        let table = table.clone();
        let original = original.to_owned();
        let on_change = on_change.clone();
        unit.is_none().then(|| {
            context.callback(move |store, clone: String| {
                let swapped = on_change.emit(fit.loadout_swapping(&table, &original, &clone));
                swapped.unwrap_or_else(|problem| store.notify(problem));
            })
        })
    };
    html! {
        <Section {title} note={html!({complexity})}>
            {children.clone()}
            for fault in fit.faults() {
                <p class="alert">{"Illegal: "}{fault}</p>
            }
            <div>
                for (index, fitment) in fit.fitments.iter().enumerate().filter(|it| is_first(it.0)) {
                    <SubjectCard
                        key={&*fitment.id}
                        subject={context.subject(&FITMENTS, &fitment.id)}
                        unit={unit.clone()}
                        note={slot_note(fitment.slot, count(&fitment.id))}
                        detail={wording::summary(fitment)}
                        open={*open && index == 0 || unit.is_none() && is_custom(&FITMENTS, &fitment.id)}
                        on_cloned={takes_place_of(&FITMENTS, &fitment.id)}
                    />
                }
            </div>
            <SubjectCard
                subject={context.subject(&VEHICLES, &fit.vehicle.id)}
                unit={unit.clone()}
                note="hull"
                detail={wording::hull(&fit.vehicle)}
                on_cloned={takes_place_of(&VEHICLES, &fit.vehicle.id)}
            />
            <button class="add" onclick={sets(&is_fitting, true)}>
                <span>{"Change the fit…"}</span>
                <span>
                    {counted(free.iter().sum::<u32>(), "slot free", "slots free")}
                </span>
            </button>
            if *is_fitting {
                {fitting_screen(props, sets(&is_fitting, false))}
            }
        </Section>
    }
}

fn fitting_screen(props: &Props, on_close: Callback<()>) -> Html {
    let fit = props.fit.clone();
    let allows_illegal = props.allows_illegal;
    let on_change = props.on_change.clone();
    SCREEN.dialog(on_close, move |draw, on_close| {
        draw(screen::Props {
            fit: fit.clone(),
            allows_illegal,
            on_change: on_change.clone(),
            on_close,
        })
    })
}

fn slot_note(slot: SlotKind, count: usize) -> String {
    if count > 1 { format!("{count} × {}", slot.name()) } else { slot.name().into() }
}
