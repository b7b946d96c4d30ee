//! The calculator's own components, in either era.

use hitsplat_engine::problem::read;
use hitsplat_engine::report::Custom;
use hitsplat_osrs::catalogue::Era;
use hitsplat_osrs::fitting::Fitting;
use hitsplat_osrs::{CALCULATOR, GAME};
use serde_json::{Value, json};
use yew::prelude::*;

use super::best::{self, Purpose};
use super::era::LaterChanges;
use super::finder::MonsterPicker;
use super::loadout::Controls;
use crate::calculator::{CalculatorPage, Session};
use crate::keep::library::SaveKind;
use crate::state::Store;
use crate::ui::Segments;

#[component]
pub fn Calculator() -> Html {
    html!(<CalculatorPage calculator={&CALCULATOR} custom={draw} />)
}

fn draw((session, custom): (Session, Custom)) -> Option<Html> {
    Some(match custom.id {
        "era" => era_switch(&session, custom.value.as_str()),
        "later-changes" => html!(<LaterChanges />),
        "folded" => html! {
            <Folded title={custom.title} is_in_use={custom.value == true}>
                {session.blocks(&custom.blocks)}
            </Folded>
        },
        "monster" => {
            let monster = custom.value.as_str()?.to_owned();
            let on_pick = session.on_value(&custom.action?).reform(Value::String);
            html!(<MonsterPicker {monster} {on_pick} />)
        }
        "best-gear" => html!(<best::Opener {session} purpose={Purpose::BestGear} />),
        "gear" => html! {
            <>
                {controls(session.clone(), custom)?.doll()}
                if Era::of(&session.context.scenario) == Era::Today {
                    <best::Opener {session} purpose={Purpose::SetUp} />
                }
            </>
        },
        "styles" => controls(session, custom)?.styles(),
        "prayers" => controls(session, custom)?.prayers(),
        "boosts" => controls(session, custom)?.boosts(),
        _ => return None,
    })
}

fn controls(session: Session, custom: Custom) -> Option<Controls> {
    let fitting: Fitting = read(&custom.value).ok()?;
    let action = custom.action?;
    let context = session.context.clone();
    let fitted = fitting.clone();
    let on_change = context.on_edit(move |scenario, change| {
        // An item whose stats are to be typed is newer than the page that is on show.
        let inputs = session.context.state().workspace.fight.inputs.clone();
        session.apply(scenario, &action, &json!(fitted.changed(&inputs, change)?))
    });
    Some(Controls::new(&context, fitting, on_change))
}

#[derive(PartialEq, Properties)]
struct FoldedProps {
    title: AttrValue,
    is_in_use: bool,
    children: Html,
}

/// It opens when it first holds anything unusual, and then stays as the user leaves it.
#[component]
fn Folded(FoldedProps { title, is_in_use, children }: &FoldedProps) -> Html {
    let has_opened = use_mut_ref(|| false);
    *has_opened.borrow_mut() |= *is_in_use;
    let open = *has_opened.borrow();
    html! {
        <details class="folded" {open}>
            <summary>{title}if *is_in_use { <span class="tag yours">{"in use"}</span> }</summary>
            {children.clone()}
        </details>
    }
}

/// `date` is that of today's catalogue, if it is in use.
fn era_switch(session: &Session, date: Option<&str>) -> Html {
    const ERAS: [Era; 2] = [Era::Today, Era::Classic];
    let context = &session.context;
    let chosen = usize::from(Era::of(&context.scenario) == ERAS[1]);
    let options = ["Today", "2017"].map(AttrValue::from).to_vec();
    let on_choose = context.callback(move |store, place: usize| {
        if place != chosen {
            go_to(store, ERAS[place]);
        }
    });
    html! {
        <div class="era">
            <Segments label="Era" {options} {chosen} {on_choose} />
            <small>{date.map_or("Melee only".into(), |date| format!("Wiki, {date}"))}</small>
        </div>
    }
}

/// Each era's work stays as it was left. This goes to the latest, or else to the era's first preset.
fn go_to(store: &Store, era: Era) {
    let is_of_era = |json: &Value| read::<Era>(&json["era"]).unwrap_or_default() == era;
    store.save();
    let saves = SaveKind::Autosaved.entries(&GAME);
    let mut saves = saves.iter().filter(|it| it.time().is_some() && !it.stored.is_deleted());
    if let Some(latest) = saves.find(|entry| is_of_era(entry.scenario())) {
        store.open_from_library(latest);
    } else if let Some(preset) = GAME.written_presets().find(is_of_era) {
        store.open_preset(&preset);
    }
}
