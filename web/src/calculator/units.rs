//! The unit that is selected on the map, and the buttons that carry it into the question and back.

use hitsplat_engine::present::Unit;
use hitsplat_engine::problem::Result;
use hitsplat_engine::report::{Action, Casting};
use serde_json::json;
use yew::prelude::*;

use super::Session;
use crate::state::{self, Notice};
use crate::ui::{Choice, Picker};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
}

#[component]
pub fn MapUnit(Props { session }: &Props) -> Html {
    let context = &session.context;
    let mut units = context.state().workspace.fight.start.scene().units;
    units.retain(|unit| !unit.bars.is_empty());
    let selected = units.iter().find(|unit| Some(&unit.who.id) == context.selected.as_ref());
    let unit = selected.or(units.first()).cloned();
    let calculation = session.answers.of(&context.scenario).ok();
    let castings =
        unit.as_ref().zip(calculation).map(|(unit, it)| it.castings(&context.inputs, &unit.who.id));
    let castings = castings.unwrap_or_default();
    use_unit_from_the_map(session, unit.as_ref(), &castings);

    let Some(unit) = unit else { return Html::default() };
    let choice = |Unit { who, .. }: &Unit| Choice {
        id: who.id.to_string(),
        name: who.name.to_string(),
        ..Choice::default()
    };
    let choices = move |()| units.iter().map(choice).collect();
    let on_pick = context
        .callback(|store, id: String| store.dispatch(state::Action::Select(Some(id.into()))));
    html! {
        <div class="map-unit" role="group" aria-label="Units on the map">
            <span class="hint">{"On the map"}</span>
            <Picker label="On the map" current={unit.who.name.clone()} {choices} {on_pick} />
            {for castings.iter().map(|casting| buttons(session, &unit, casting))}
            if castings.is_empty() {
                <span class="hint">{"has no part in this question"}</span>
            }
        </div>
    }
}

/// Gives a unit that was opened from the map its first role, unless it has one already.
#[hook]
fn use_unit_from_the_map(session: &Session, unit: Option<&Unit>, castings: &[Casting]) {
    let context = session.context.clone();
    let is_in_question = castings.iter().any(|casting| casting.is_same == Ok(true));
    let first = castings.first().filter(|_| !is_in_question).zip(unit);
    let take = first.map(|(casting, unit)| on_unit(session, unit, Action::Take(casting.role)));
    use_effect(move || {
        if context.state().is_unit_to_calculate {
            context.dispatch(state::Action::Calculate(false));
            take.inspect(|take| take.emit(()));
        }
    });
}

fn on_unit(session: &Session, unit: &Unit, action: Action) -> Callback<()> {
    let id = json!(&*unit.who.id);
    session.on_value(&action).reform(move |()| id.clone())
}

/// They stay where they are once the two are the same, so that the keyboard keeps its place.
fn buttons(session: &Session, unit: &Unit, Casting { role, name, is_same }: &Casting) -> Html {
    let is_same = *is_same == Ok(true);
    let take = on_unit(session, unit, Action::Take(*role)).reform(drop);
    let give = {
        let edit = session.on_value::<Result<()>>(&Action::Give(*role));
        let id = json!(&*unit.who.id);
        let news = format!("On the map, {} is now as {name}.", unit.who.name);
        session.context.callback(move |store, _| match edit.emit(id.clone()) {
            Ok(()) => store.notify(Notice::news(&news)),
            Err(problem) => store.notify(Notice::error(problem.cause)),
        })
    };
    html! {
        <div class="segments">
            <button aria-pressed={is_same.to_string()} onclick={take}>
                {if is_same { "Is " } else { "Use as " }}{name}
            </button>
            <button
                aria-disabled={is_same.then_some("true")}
                title={format!("Change {} on the map to match {name}", unit.who.name)}
                aria-label={format!("Send to map: {name}")}
                onclick={(!is_same).then_some(give)}
            >
                {"Send to map"}
            </button>
        </div>
    }
}
